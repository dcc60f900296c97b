package org.hardplus.report.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Subject;
import org.hardplus.report.narration.Subjects;
import org.hardplus.report.notation.Element;
import org.hardplus.report.picture.LibraryRows;

/** What papers.csv says of the bundled libraries in a run: their source, and how they fared. */
final class Papers {
  private static final List<LibraryRows.Group> LIBRARIES = LibraryRows.read("papers.csv");

  private Papers() {}

  static List<Element> of(Subjects subjects) {
    List<Element> papers = new ArrayList<>();
    for (LibraryRows.Group library : LIBRARIES) {
      if (subjects.claims.stream()
          .anyMatch(claim -> claim.isBundled() && claim.library().equals(library.id() + "."))) {
        Element paper =
            Element.of("section", Element.of("h3", library.head().get(1))).withClass("paper");
        for (CSVRecord row : library.parts()) {
          Optional<Line> text =
              row.get(1).equals("headline")
                  ? headline(subjects, library.id(), row)
                  : Optional.of(Line.of(row.get(2)));
          text.ifPresent(line -> paper.with(Html.block(line)));
        }
        papers.add(paper);
      }
    }
    return papers;
  }

  /** Said only where this very run bears it out. */
  private static Optional<Line> headline(Subjects subjects, String library, CSVRecord row) {
    List<Line> links = new ArrayList<>();
    for (String name : row.get(3).split(" ", -1)) {
      Optional<Subject> proved =
          subjects.claim(library + "." + name).filter(claim -> claim.verdict() == Verdict.PROVED);
      if (proved.isEmpty()) {
        return Optional.empty();
      }
      links.add(Line.of(Subjects.link("", proved.get(), name)));
    }
    return Optional.of(
        Line.strong(row.get(2) + ".")
            .text(" Proved from the axioms alone: ")
            .then(Line.joined(links, ", "))
            .text("."));
  }
}
