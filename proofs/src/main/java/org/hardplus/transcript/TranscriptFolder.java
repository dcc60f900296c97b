package org.hardplus.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.LargeStack;
import org.hardplus.checking.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Latex;
import org.hardplus.report.document.Markdown;
import org.hardplus.report.notation.Element;
import org.hardplus.report.picture.LibraryPlots;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.Svg;

/** Writes index.html, each claim's transcript in four formats, and a page for each lemma. */
public final class TranscriptFolder {
  /** A page's graph has all that its claim rests on, if that is no more than this. */
  private static final int SMALL_GRAPH = 30;

  private final Path out;
  private final Subjects subjects;

  private TranscriptFolder(Path out, List<Outcome> outcomes) {
    this.out = out;
    this.subjects = new Subjects(outcomes);
  }

  public static void update(Path out, List<Outcome> outcomes) {
    update(out, outcomes, List.of());
  }

  /** The plots go on the front page, and into the transcript of the last claim. */
  public static void update(Path out, List<Outcome> outcomes, List<Plot> plots) {
    new TranscriptFolder(out, outcomes).write(plots);
  }

  private void write(List<Plot> plots) {
    FutureTask<Boolean> lemmaPages = new FutureTask<>(this::writeLemmas, true);
    LargeStack.thread(lemmaPages).start();
    try {
      writeClaims(plots);
    } finally {
      LargeStack.await(lemmaPages);
    }
    OutputFiles.write(
        out.resolve("index.html"), new IndexPage(subjects).write(plots).getBytes(UTF_8));
  }

  private void writeLemmas() {
    for (Subject lemma : subjects.lemmas) {
      page(lemma, new ClaimDocument(subjects, lemma).write(List.of()));
    }
  }

  private void writeClaims(List<Plot> plots) {
    for (Subject claim : subjects.claims) {
      List<Plot> own = new ArrayList<>();
      if (!claim.library().isEmpty()) {
        claim.certified.ifPresent(certified -> own.addAll(LibraryPlots.of(certified.theorem())));
      }
      if (claim == subjects.claims.get(subjects.claims.size() - 1)) {
        own.addAll(plots);
      }
      transcripts(claim, new ClaimDocument(subjects, claim).write(own));
    }
  }

  private void transcripts(Subject claim, Document document) {
    page(claim, document);
    writeForPasting(out.resolve("transcripts"), claim.fileName(), document);
    Path text = out.resolve(claim.path + ".txt");
    if (claim.certified.isPresent()) {
      write(claim.path + ".txt", Transcript.of(claim.certified.get(), claim.notes()));
    } else if (Files.isRegularFile(text) && isTranscript(text, claim.id())) {
      OutputFiles.remove(text);
    }
  }

  /** Writes NAME.md with the files of its plots, and NAME.tex. */
  static void writeForPasting(Path folder, String name, Document document) {
    OutputFiles.write(folder.resolve(name + ".md"), Markdown.of(document).getBytes(UTF_8));
    OutputFiles.write(folder.resolve(name + ".tex"), Latex.of(document).getBytes(UTF_8));
    for (Block block : document.blocks()) {
      if (block instanceof Block.Figure figure) {
        OutputFiles.write(folder.resolve(figure.file()), Svg.file(figure.plot()).getBytes(UTF_8));
      }
    }
  }

  private void page(Subject subject, Document document) {
    Element links = Element.of("nav", link("← All claims", subject.top() + "index.html"));
    if (subject.outcome.isPresent()) {
      links.with(
          link("Markdown", subject.fileName() + ".md"), link("LaTeX", subject.fileName() + ".tex"));
    }
    Element main = Element.of("main", links, Element.of("h1", document.title()));
    Html.blocks(main, document.blocks());
    List<Subject> shown = new ArrayList<>(subjects.below(subject));
    if (shown.size() > SMALL_GRAPH) {
      shown.retainAll(subjects.lemmasOf(subject));
    }
    if (shown.size() > 1) {
      shown.add(subject);
      main.with(
          Element.of("h2", "What it rests on"),
          Element.of("p", Graph.LEGEND).withClass("faint"),
          new Graph(subjects, shown, subject.top()).draw());
    }
    write(subject.path + ".html", Html.page(document.title(), main));
  }

  private static Element link(String text, String path) {
    return Element.of("a", text).attr("href", Html.address(path));
  }

  private void write(String path, String text) {
    OutputFiles.write(out.resolve(path), text.getBytes(UTF_8));
  }

  private static boolean isTranscript(Path file, String id) {
    byte[] heading = (Transcript.HEADING + id + "\n").getBytes(UTF_8);
    try (InputStream stream = Files.newInputStream(file)) {
      return Arrays.equals(stream.readNBytes(heading.length), heading);
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }
}
