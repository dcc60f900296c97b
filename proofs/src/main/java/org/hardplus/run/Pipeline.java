package org.hardplus.run;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hardplus.checker.Exit;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.report.Outcome;
import org.hardplus.store.StoredCertificates;

/** The way from selected claims to verdicts and files, for the commands and the Java API alike. */
public final class Pipeline {
  /** Where the files go, and whether each certificate embeds its lemmas. */
  public record Output(Path folder, boolean standalone) {}

  /**
   * What came of a run.
   *
   * @param all every outcome, with those of the lemmas that are listed only if they fail
   * @param faults the claims and lemmas that met a fault in the program
   * @param setAside the new names of the user's files that stood in the way
   */
  public record Outcomes(
      List<Outcome> all, List<Outcome> listed, List<Outcome.Unknown> faults, List<Path> setAside) {
    public int exitCode() {
      if (!faults.isEmpty()) {
        return Exit.FAULT;
      }
      return all.stream().allMatch(Outcome::isExpected) ? Exit.OK : Exit.UNEXPECTED;
    }
  }

  private Pipeline() {}

  /** The listener sees each outcome in the claims' order, once its certificate is written. */
  public static Outcomes run(
      Selection selection, Settings settings, Optional<Output> output, Consumer<Outcome> listener) {
    return run(selection, settings, output, listener, claim -> true);
  }

  /** The same, where the urgent claims are decided and shown before the others. */
  public static Outcomes run(
      Selection selection,
      Settings settings,
      Optional<Output> output,
      Consumer<Outcome> listener,
      Predicate<Claim> urgent) {
    List<Claim> shown =
        selection.claims().stream()
            .filter(claim -> !selection.quiet().contains(claim.id()))
            .toList();
    Optional<OutputFolder> folder =
        output.map(where -> new OutputFolder(where.folder(), shown, where.standalone()));
    Engine engine =
        new Engine(
            selection,
            settings,
            folder.map(OutputFolder::earlier).orElseGet(StoredCertificates::none));
    List<Outcome> decided =
        engine.diagnose(
            selection.claims().stream()
                .sorted(Comparator.comparing(claim -> !urgent.test(claim)))
                .toList(),
            outcome -> {
              if (selection.lists(outcome)) {
                folder.ifPresent(open -> open.add(outcome));
              }
              listener.accept(outcome);
            });
    Map<String, Integer> places = new HashMap<>();
    selection.claims().forEach(claim -> places.put(claim.id(), places.size()));
    List<Outcome> all =
        decided.stream()
            .sorted(
                Comparator.comparing(
                    outcome -> places.getOrDefault(outcome.claim().id(), places.size())))
            .toList();
    List<Outcome> listed = all.stream().filter(selection::lists).toList();
    return new Outcomes(
        all,
        listed,
        engine.faults(),
        folder.map(open -> open.finish(listed, List.of())).orElse(List.of()));
  }
}
