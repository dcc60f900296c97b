package org.hardplus.export.coq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hardplus.checker.Exit;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.store.AllCores;
import org.hardplus.store.OutputFiles;

/**
 * A Coq project in a folder, made from the certificates that the kernel accepts.
 *
 * @param items one for each file that was given
 * @param theorems how many the project has, with those of lemmas
 */
public record CoqExport(
    List<Item> items, int theorems, boolean needsInterval, List<String> skipped) {
  /** What became of a certificate. */
  public enum Fate {
    EXPORTED,
    TOO_LARGE,
    REJECTED
  }

  /** The detail is the name of the {@code Theorem}, or the reason that there is none. */
  public record Item(Path file, String id, Fate fate, String detail) {}

  /** Takes the paths that {@code verify} takes. A user's file that is in the way is renamed. */
  public static CoqExport of(List<Path> paths, Path folder, Consumer<Path> onSetAside) {
    Verification verification = Verification.of(paths, Optional.empty(), AllCores::run);
    Exhibits exhibits =
        new Exhibits(verification.results().stream().map(Replay.Result::file).toList());
    Map<Exhibit, Demands> demands = new HashMap<>();
    Function<Exhibit, Demands> demandsOf = exhibit -> demands.computeIfAbsent(exhibit, Demands::of);
    Map<Exhibit, Optional<String>> obstacles = new HashMap<>();
    CoqProject project =
        new CoqProject(
            verification.accepted().stream()
                .map(accepted -> exhibits.in(accepted.file()))
                .filter(exhibit -> obstacle(exhibit, demandsOf, obstacles).isEmpty())
                .toList(),
            demandsOf);
    write(project, folder, onSetAside);
    List<Item> items = new ArrayList<>();
    for (Replay.Result result : verification.results()) {
      if (result instanceof Replay.Rejected rejected) {
        items.add(new Item(result.file(), rejected.id(), Fate.REJECTED, rejected.reason()));
      } else {
        Exhibit exhibit = exhibits.in(result.file());
        Optional<String> obstacle = obstacle(exhibit, demandsOf, obstacles);
        items.add(
            new Item(
                result.file(),
                exhibit.certificate().id(),
                obstacle.isEmpty() ? Fate.EXPORTED : Fate.TOO_LARGE,
                obstacle.orElseGet(() -> project.theorem(exhibit))));
      }
    }
    return new CoqExport(items, project.size(), project.needsInterval(), verification.skipped());
  }

  private static Optional<String> obstacle(
      Exhibit exhibit, Function<Exhibit, Demands> demands, Map<Exhibit, Optional<String>> known) {
    if (!known.containsKey(exhibit)) {
      Optional<String> found = demands.apply(exhibit).excess();
      for (Exhibit lemma : exhibit.provedLemmas()) {
        found =
            found.or(
                () ->
                    obstacle(lemma, demands, known)
                        .map(reason -> "it rests on " + lemma.certificate().id() + ": " + reason));
      }
      known.put(exhibit, found);
    }
    return known.getOrDefault(exhibit, Optional.empty());
  }

  static void write(CoqProject project, Path folder, Consumer<Path> onSetAside) {
    Map<String, String> files = project.files();
    OutputFiles.createFolder(folder);
    OutputFiles.refuseLink(folder.resolve("support"));
    OutputFiles.refuseLink(folder.resolve("proofs"));
    files.forEach(
        (name, text) -> {
          Path file = folder.resolve(name);
          if (!OutputFiles.isFreeOrStartsWith(file, CoqProject.start(name))) {
            onSetAside.accept(OutputFiles.setAside(file));
          }
          OutputFiles.write(file, text.getBytes(UTF_8));
        });
    // An earlier export may have had more files of steps.
    for (int n = 1; Files.exists(folder.resolve(CoqProject.stepsPath(n))); n++) {
      String name = CoqProject.stepsPath(n);
      if (!files.containsKey(name)
          && OutputFiles.isFreeOrStartsWith(folder.resolve(name), CoqProject.start(name))) {
        OutputFiles.remove(folder.resolve(name));
      }
    }
  }

  public long count(Fate fate) {
    return items.stream().filter(item -> item.fate() == fate).count();
  }

  public int exitCode() {
    if (count(Fate.REJECTED) > 0) {
      return Exit.UNEXPECTED;
    }
    return count(Fate.TOO_LARGE) > 0 ? Exit.UNUSABLE : Exit.OK;
  }
}
