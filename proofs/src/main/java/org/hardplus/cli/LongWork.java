package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.hardplus.checker.Display;
import org.hardplus.rbm.work.Cluster;
import org.hardplus.rbm.work.SavedShares;
import org.hardplus.rbm.work.Watcher;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What the commands that enumerate share: a progress bar, the means to resume, and the cluster if
 * there is one.
 */
final class LongWork {
  private static final Duration BETWEEN_WRITES = Duration.ofSeconds(2);

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where a long run saves its progress, so that the same call resumes it. Default: out.")
  private Path folder = Path.of("out");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  /** The saved progress is deleted once the work has ended well. */
  <T> T run(Function<Watcher, T> work) {
    PrintWriter err = spec.commandLine().getErr();
    SavedShares saved =
        new SavedShares(
            folder.resolve("progress"),
            Main.Version.text(),
            BETWEEN_WRITES,
            notice -> err.println(Display.line(notice)));
    T result =
        work.apply(
            new Watcher() {
              @Override
              public <R> R watch(String task, long total, Function<LongConsumer, R> pass) {
                try (Progress progress = Progress.onTerminal(task, total, err)) {
                  return pass.apply(progress::advance);
                }
              }

              @Override
              public Optional<SavedShares> saved() {
                return Optional.of(saved);
              }

              @Override
              public Optional<Cluster> cluster() {
                return ((Main) spec.root().userObject()).surroundings().cluster();
              }
            });
    saved.delete();
    return result;
  }
}
