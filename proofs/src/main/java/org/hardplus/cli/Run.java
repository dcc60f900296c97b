package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.hardplus.checker.Display;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.report.Outcome;
import org.hardplus.run.Pipeline;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options and the work that {@code audit} and {@code check} share. */
final class Run {
  @Mixin private final SearchOptions search = new SearchOptions();
  @Mixin private final RunOptions options = new RunOptions();

  @Option(
      names = "--standalone",
      description = "Embed in each certificate all the lemmas on which it rests.")
  private boolean standalone;

  @Option(
      names = "--timing",
      description = "Show the time that each claim took, and the methods that used it.")
  private boolean timing;

  @Mixin private final JsonOption json = new JsonOption();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  /** With {@code reuse}, the certificates in the output folder are tried before any search. */
  int execute(Supplier<Selection> selection, Duration defaultTimeout, boolean reuse, Watch watch) {
    Main main = (Main) spec.root().userObject();
    return options.reporting(
        xml ->
            execute(
                selection.get(),
                new Settings(watch.sparing(main.prover()), search.timeout(defaultTimeout), reuse),
                watch,
                xml));
  }

  private int execute(
      Selection selection, Settings settings, Watch watch, Optional<JUnitReport> xml) {
    Surroundings surroundings = ((Main) spec.root().userObject()).surroundings();

    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Lines lines = options.lines(out, surroundings);
    TextReport text = new TextReport(lines, selection, timing);
    Pipeline.Outcomes outcomes = decide(selection, settings, watch, text);
    List<Outcome> listed = outcomes.listed();
    reportSetAside(outcomes.setAside(), err);
    xml.ifPresent(report -> report.write(listed));
    if (json.enabled()) {
      JsonOption.print(out, generator -> new JsonReport(generator).outcomes(listed, timing));
    } else {
      text.finish(outcomes.all(), search.folder());
    }
    if (lines.annotated()) {
      listed.forEach(new Annotations(json.enabled() ? err : out, surroundings)::add);
      new JobSummary(surroundings, err).write(listed);
    }
    for (Outcome.Unknown fault : outcomes.faults()) {
      err.println(Display.block("", fault.claim().id() + ": " + fault.why().reason()));
    }
    return outcomes.exitCode();
  }

  static void reportSetAside(List<Path> files, PrintWriter err) {
    for (Path kept : files) {
      err.println(
          Display.line("A file that you wrote or edited was in the way. It is kept as " + kept));
    }
  }

  private Pipeline.Outcomes decide(
      Selection selection, Settings settings, Watch watch, TextReport text) {
    Set<String> edited =
        selection.claims().stream()
            .filter(claim -> watch.isNews(claim.id(), () -> wording(claim)))
            .map(Claim::id)
            .collect(Collectors.toSet());
    try (Progress progress =
        Progress.onTerminal("claims", selection.claims().size(), spec.commandLine().getErr())) {
      return Pipeline.run(
          selection,
          settings,
          Optional.of(new Pipeline.Output(search.folder(), standalone)),
          outcome -> {
            progress.advance(1);
            Claim claim = outcome.claim();
            boolean news =
                watch.isNews("verdict " + claim.id(), () -> outcome.verdict() + wording(claim));
            if (!json.enabled() && (news || !outcome.isExpected())) {
              progress.above(() -> text.add(outcome));
            }
          },
          claim -> edited.contains(claim.id()));
    }
  }

  private static String wording(Claim claim) {
    return claim.text(new StatementPrinter())
        + claim.expected()
        + claim.script().stream().map(Token::text).toList();
  }
}
