package org.hardplus.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.hardplus.checker.InputError;
import org.hardplus.checker.LargeStack;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.ProcessorClock;
import org.hardplus.run.Failures;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The option {@code --watch}, which runs a command again whenever one of its files changes. It asks
 * for the files' dates, since Java's own watcher takes seconds on macOS and sees nothing on many
 * shared folders.
 */
final class Watch {
  private static final long POLL_MILLIS = 10;

  /** A run that is out of date gets this long to end by itself. */
  private static final long GRACE_MILLIS = 300;

  /** Many files are asked for less often, so that waiting takes only a small part of a core. */
  private static final int REST_PER_LOOK = 20;

  @Option(
      names = "--watch",
      description = "Stay running, and check again what an edit touches. Ctrl-C ends it.")
  private boolean enabled;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  private record Followed(Supplier<List<Path>> files, List<String> stamps) {}

  private final Map<Path, Followed> followed = new ConcurrentHashMap<>();
  private final Map<String, String> shown = new ConcurrentHashMap<>();
  private final Failures failures = new Failures();
  private volatile int exit;

  boolean enabled() {
    return enabled;
  }

  /** To be called before the file is read, so that no edit falls in between. */
  void follow(Path file) {
    follow(file, () -> List.of(file));
  }

  /** The same for the files that a path stands for, which may become more or fewer. */
  void follow(Path path, Supplier<List<Path>> files) {
    if (enabled) {
      followed.computeIfAbsent(path, key -> new Followed(files, stamps(files)));
    }
  }

  /** Whether the user has not yet been told this of the subject. */
  boolean isNews(String subject, Supplier<String> what) {
    if (!enabled) {
      return true;
    }
    String text = what.get();
    return !text.equals(shown.put(subject, text));
  }

  Function<Task, Attempt> sparing(Function<Task, Attempt> prover) {
    return enabled ? failures.sparing(prover) : prover;
  }

  /** Runs the command once or, if watching, until nobody reads its output. */
  int run(IntSupplier command) {
    if (!enabled) {
      return command.getAsInt();
    }
    PrintWriter out = spec.commandLine().getOut();
    try {
      while (!out.checkError()) {
        followed.clear();
        Thread round = LargeStack.thread(() -> once(command));
        round.start();
        awaitChange();
        round.join(GRACE_MILLIS);
        round.interrupt();
        round.join();
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return exit;
  }

  private void once(IntSupplier command) {
    try {
      exit = command.getAsInt();
    } catch (RuntimeException | Error failure) {
      if (Thread.currentThread().isInterrupted()) {
        return;
      }
      exit = ((Main) spec.root().userObject()).report(failure);
    }
    spec.commandLine().getOut().flush();
    spec.commandLine().getErr().println("Watching for changes. Ctrl-C ends it.\n");
  }

  /** An editor may save in several steps, so this also waits until the files stand still. */
  private void awaitChange() throws InterruptedException {
    long rest = 0;
    boolean changed = false;
    while (!changed) {
      Thread.sleep(Math.max(POLL_MILLIS, rest));
      ProcessorClock look = new ProcessorClock();
      changed =
          followed.values().stream().anyMatch(each -> !each.stamps.equals(stamps(each.files)));
      rest = look.elapsed().multipliedBy(REST_PER_LOOK).toMillis();
    }
    List<List<String>> before;
    do {
      before = allStamps();
      Thread.sleep(POLL_MILLIS);
    } while (!before.equals(allStamps()));
  }

  private List<List<String>> allStamps() {
    return followed.values().stream().map(each -> stamps(each.files)).toList();
  }

  private static List<String> stamps(Supplier<List<Path>> files) {
    try {
      return files.get().stream().map(Watch::stamp).toList();
    } catch (InputError unlisted) {
      return List.of();
    }
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
      return file + " " + about.lastModifiedTime() + " " + about.size() + " " + about.fileKey();
    } catch (IOException absent) {
      return "";
    }
  }
}
