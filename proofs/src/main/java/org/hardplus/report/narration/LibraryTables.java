package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.numeric.Digits;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Numerals;
import org.hardplus.report.picture.LibraryRows;

/** The tables that tables.csv lists for bundled claims, in the kernel's exact arithmetic. */
final class LibraryTables {
  private static final List<LibraryRows.Group> TABLES = LibraryRows.read("tables.csv");

  private LibraryTables() {}

  /** The claim's own tables, and pointers to those of other claims that illustrate it. */
  static List<Block> of(Subjects subjects, Subject subject) {
    List<Block> blocks = new ArrayList<>();
    for (LibraryRows.Group table : subject.isBundled() ? TABLES : List.<LibraryRows.Group>of()) {
      if (table.id().equals(subject.id())) {
        subject.certified.ifPresent(
            certified -> blocks.addAll(section(table, certified.theorem())));
      }
      for (CSVRecord row : parts(table, "see")) {
        if (row.get(2).equals(subject.id())) {
          blocks.add(new Block.Heading("An example"));
          blocks.add(
              TitleNotation.of(row.get(3))
                  .text(": ")
                  .then(pointer(subjects, subject, table.id()))
                  .text("."));
        }
      }
    }
    return blocks;
  }

  private static Line pointer(Subjects subjects, Subject from, String id) {
    return subjects
        .claim(id)
        .map(to -> Line.of("see ").then(Line.of(Subjects.link(from.top(), to, id))))
        .orElseGet(
            () ->
                Line.of("run ")
                    .then(
                        Line.of(
                            new Inline.Name("bin/hardplus audit " + id, "", Optional.empty()))));
  }

  private static List<CSVRecord> parts(LibraryRows.Group table, String kind) {
    return table.parts().stream().filter(row -> row.get(1).equals(kind)).toList();
  }

  private static List<Block> section(LibraryRows.Group table, Theorem theorem) {
    CSVRecord head = table.head();
    Head.Variable index = new Head.Variable(head.get(1), 0);
    Function<String, Term> terms = LibraryRows.terms(theorem, index);
    List<CSVRecord> columns = parts(table, "column");
    List<List<Line>> rows = new ArrayList<>();
    for (int i = Integer.parseInt(head.get(2)); i <= Integer.parseInt(head.get(3)); i++) {
      Term value = Terms.number(i);
      rows.add(
          columns.stream()
              .map(column -> cell(Substitution.replace(terms.apply(column.get(3)), index, value)))
              .toList());
    }
    List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(head.get(4))));
    parts(table, "text").forEach(row -> blocks.add(TitleNotation.of(row.get(2))));
    blocks.add(
        new Block.Table(
            columns.stream().map(column -> TitleNotation.of(column.get(2))).toList(), rows));
    return blocks;
  }

  private static Line cell(Term number) {
    return Line.of(Numerals.fraction(Digits.of(number, 1).exact().orElseThrow()));
  }
}
