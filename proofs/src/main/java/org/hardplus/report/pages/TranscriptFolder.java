package org.hardplus.report.pages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Latex;
import org.hardplus.report.document.Markdown;
import org.hardplus.report.narration.ClaimDocument;
import org.hardplus.report.narration.Subject;
import org.hardplus.report.narration.Subjects;
import org.hardplus.report.notation.Element;
import org.hardplus.report.picture.LibraryPlots;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.Svg;
import org.hardplus.store.OwnFiles;

/** Writes index.html, each claim's transcript in four formats, and two for each lemma. */
public final class TranscriptFolder {
  /** Past half of this, a page's graph drops the standard library; past this, indirect lemmas. */
  private static final int SMALL_GRAPH = 30;

  private static final String SCOPE =
      "A verdict is about the formulas under Statement. Titles, findings and places in a paper are their author's words, which the kernel does not check.";

  private final OwnFiles files;
  private final Subjects subjects;

  private TranscriptFolder(Path out, List<Outcome> outcomes) {
    this.subjects = new Subjects(out, outcomes);
    this.files = new OwnFiles(out);
    StalePages.remove(out, subjects, files);
  }

  /**
   * The plots go on the front page, and into the transcript of the last claim. Returns the new
   * names of the user's files that stood in the way.
   */
  public static List<Path> update(Path out, List<Outcome> outcomes, List<Plot> plots) {
    return new TranscriptFolder(out, outcomes).write(plots);
  }

  /** apfloat is slow to start. The plain texts call it first, while the index needs none of it. */
  private List<Path> write(List<Plot> plots) {
    FutureTask<Boolean> others = new FutureTask<>(this::writeTextsAndLemmas, true);
    LargeStack.thread(others).start();
    String index;
    try {
      index = new IndexPage(subjects).write(plots);
      writeClaims(plots);
    } finally {
      LargeStack.await(others);
    }
    files.write("index.html", index);
    return files.finish();
  }

  private void writeTextsAndLemmas() {
    subjects.claims.forEach(this::text);
    for (Subject lemma : subjects.lemmas) {
      Document document = new ClaimDocument(subjects, lemma).write(List.of());
      page(lemma, document);
      files.write(lemma.path + ".md", Markdown.of(document));
    }
  }

  private void writeClaims(List<Plot> plots) {
    for (Subject claim : subjects.claims) {
      List<Plot> own = new ArrayList<>();
      if (claim.isBundled()) {
        claim.certified.ifPresent(certified -> own.addAll(LibraryPlots.of(certified.theorem())));
      }
      if (claim == subjects.claims.get(subjects.claims.size() - 1)) {
        own.addAll(plots);
      }
      Document document = new ClaimDocument(subjects, claim).write(own);
      page(claim, document);
      writeForPasting(files, Subjects.FOLDER, claim.fileName(), document);
    }
  }

  private void text(Subject claim) {
    if (claim.certified.isPresent()) {
      files.write(claim.path + ".txt", claim.plainText());
    } else {
      files.remove(claim.path + ".txt");
    }
  }

  /** Writes NAME.md with the files of its plots, and NAME.tex. */
  public static void writeForPasting(
      OwnFiles files, String folder, String name, Document document) {
    files.write(folder + name + ".md", Markdown.of(document));
    files.write(folder + name + ".tex", Latex.of(document));
    for (Block block : document.blocks()) {
      if (block instanceof Block.Figure figure) {
        files.write(folder + figure.file(), Svg.file(figure.plot()));
      }
    }
  }

  private void page(Subject subject, Document document) {
    Element links = Element.of("nav", link("← All claims", subject.top() + "index.html"));
    if (subject.certified.isPresent()) {
      links.with(link("Certificate", subject.top() + subjects.certificateOf(subject)));
    }
    links.with(link("Markdown", subject.fileName() + ".md"));
    if (subject.outcome.isPresent()) {
      links.with(link("LaTeX", subject.fileName() + ".tex"));
    }
    Element main = Element.of("main", links, Html.line("h1", document.title()));
    Html.blocks(main, document.blocks());
    List<Subject> shown = new ArrayList<>(subjects.below(subject));
    if (shown.size() > SMALL_GRAPH / 2) {
      shown.removeIf(lemma -> Subjects.isStandard(lemma.id()));
    }
    if (shown.size() > SMALL_GRAPH) {
      shown.retainAll(subjects.lemmasOf(subject));
    }
    if (shown.size() > 1 || subject.verdict() == Verdict.CONDITIONAL) {
      shown.add(subject);
      main.with(
          Element.of("h2", "What it rests on"),
          Element.of("p", Graph.LEGEND).withClass("faint"),
          new Graph(subjects, shown, subject.top()).draw());
    }
    boolean plots = document.blocks().stream().anyMatch(Block.Figure.class::isInstance);
    main.with(
        Html.block(
            new Block.Note(
                SCOPE + (plots ? " Plots are drawn in floating point, and prove nothing." : ""))));
    files.write(subject.path + ".html", Html.page(subject.title(), main));
  }

  private static Element link(String text, String path) {
    return Element.of("a", text).attr("href", Html.address(path));
  }
}
