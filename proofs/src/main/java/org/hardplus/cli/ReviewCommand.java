package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.latex.Paper;
import org.hardplus.latex.PaperReader;
import org.hardplus.latex.tex.TexSource;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.run.Settings;
import org.hardplus.run.review.Review;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "review",
    description = "Check each step of the displayed formulas in a paper's LaTeX source.")
final class ReviewCommand implements Callable<Integer> {
  private static final String STANDARD_INPUT = "stdin";

  @Parameters(
      paramLabel = "PAPER",
      description = "A .tex file or a fragment of one, or - for standard input.")
  private Path source = Path.of("-");

  @Option(
      names = "--macros",
      paramLabel = "FILE",
      description = "Take the macros of this file too. May be repeated.")
  private List<Path> macros = new ArrayList<>();

  @Option(
      names = "--no-reuse",
      description = "Search for every step, whatever an earlier run left in --out.")
  private boolean searchAll;

  @Mixin private final Watch watch = new Watch();
  @Mixin private final SearchOptions search = new SearchOptions();
  @Mixin private final RunOptions options = new RunOptions();
  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    if (watch.enabled() && isPiped()) {
      throw new InputError("--watch needs a file, and cannot follow standard input");
    }
    return watch.run(() -> options.reporting(this::review));
  }

  private int review(Optional<JUnitReport> xml) {
    Main main = (Main) spec.root().userObject();
    Settings settings =
        new Settings(
            watch.sparing(main.prover()), search.timeout(SearchOptions.USUAL_TIMEOUT), !searchAll);
    PrintWriter err = spec.commandLine().getErr();
    Lines lines = options.lines(spec.commandLine().getOut(), main.surroundings());
    Paper paper = read(new Lines(err, lines.width(), false, lines.annotated()));
    ReviewText text = new ReviewText(lines);
    Map<String, Integer> seen = new HashMap<>();
    Review.Finished finished;
    try (Progress progress =
        Progress.onTerminal(
            "steps",
            paper.displays().stream().mapToInt(display -> display.steps().size()).sum(),
            err)) {
      finished =
          Review.run(
              paper,
              name(),
              settings,
              search.folder(),
              step -> {
                progress.advance(1);
                if (!json.enabled() && isNews(step, seen)) {
                  progress.above(() -> text.add(step));
                }
              });
    }
    ReviewedPaper reviewed = finished.paper();
    Run.reportSetAside(finished.setAside(), err);
    xml.ifPresent(report -> report.write(reviewed));
    if (json.enabled()) {
      JsonOption.print(lines.out(), generator -> new ReviewJson(generator).write(reviewed));
    } else {
      text.finish(reviewed, search.folder());
    }
    if (lines.annotated()) {
      // GitHub shows only the first few, so the likely slips come first.
      reviewed
          .findings()
          .forEach(new Annotations(json.enabled() ? err : lines.out(), main.surroundings())::add);
      new JobSummary(main.surroundings(), err).write(reviewed);
    }
    return finished.exitCode();
  }

  /** A step is known by its text, since an edit moves the lines below it. */
  private boolean isNews(ReviewedStep step, Map<String, Integer> seen) {
    String tex = step.step().tex();
    return watch.isNews(
            seen.merge(tex, 1, Integer::sum) + " " + tex, () -> step.status() + step.readAs())
        || step.searched();
  }

  private boolean isPiped() {
    return source.toString().equals("-");
  }

  /** No file of claims may be named like a bundled library. */
  private String name() {
    String name =
        isPiped()
            ? STANDARD_INPUT
            : String.valueOf(source.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return Loader.isBundled(name) ? name + "_paper" : name;
  }

  private Paper read(Lines err) {
    Paper paper =
        PaperReader.read(
            isPiped()
                ? TexSource.read(STANDARD_INPUT, System.in, macros)
                : TexSource.read(source, macros, watch::follow),
            name());
    paper
        .notices()
        .forEach(notice -> err.print(Colours.PLAIN, notice.place() + ": " + notice.cause()));
    if (paper.displays().isEmpty()) {
      throw new InputError(
          isPiped() ? Path.of(STANDARD_INPUT) : source,
          "it has no displayed formula, such as an equation or an align, so nothing was checked"
              + " (after a \\documentclass, only what follows \\begin{document} is read)");
    }
    return paper;
  }
}
