package org.hardplus.soundness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.checker.Exit;
import org.hardplus.export.coq.CoqBuild;

/** Has Coq replay the audit, the standard library and the examples. */
final class CoqRun {
  /** Kept between runs, so that only what has changed is searched for and built again. */
  private static final Path KEPT = Path.of("target/coq");

  private CoqRun() {}

  public static void main(String[] arguments) throws IOException {
    List<List<Object>> searches =
        new ArrayList<>(List.of(List.of("audit"), List.of("audit", "std")));
    try (Stream<Path> examples = Files.list(Commands.ROOT.resolve("examples"))) {
      // The headlines only restate claims of the audit.
      examples
          .filter(file -> Files.isRegularFile(file) && !file.endsWith("headlines.claims"))
          .sorted()
          .forEach(
              file ->
                  searches.add(
                      List.of(file.toString().endsWith(".tex") ? "review" : "check", file)));
    }
    Path project = KEPT.resolve("project");
    List<Object> export =
        new ArrayList<>(List.of("export", "--to", "coq", "--json", "--out", project));
    for (int i = 0; i < searches.size(); i++) {
      System.err.println("hardplus " + searches.get(i));
      Path out = KEPT.resolve("out" + i);
      Commands.Result result =
          Commands.run(Stream.concat(searches.get(i).stream(), Stream.of("--out", out)).toArray());
      // The example papers have slips on purpose.
      boolean isPaper = searches.get(i).contains("review");
      require(result.exit() == (isPaper ? Exit.UNEXPECTED : Exit.OK), result.out() + result.err());
      export.add(out.resolve("certificates"));
    }
    Commands.Result exported = Commands.run(export.toArray());
    require(exported.exit() == 0, exported.out() + exported.err());

    System.err.println("make -j2 in " + project.toAbsolutePath());
    CoqBuild coq = new CoqBuild(project);
    long start = System.nanoTime();
    CoqBuild.Answer built = coq.make("-k");
    long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
    require(built.exit() == 0, built.text());
    List<String> foreign = coq.foreignAssumptions();
    require(foreign.isEmpty(), "The theorems also assume " + foreign);
    System.out.printf(
        "Coq accepts all %d theorems, in %d s. They assume only what Coq's library and Interval"
            + " do.%n",
        exported.json().get("theorems").asInt(), seconds);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      System.out.println(otherwise);
      System.exit(1);
    }
  }
}
