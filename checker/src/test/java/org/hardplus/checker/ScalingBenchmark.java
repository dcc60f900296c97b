package org.hardplus.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.fixtures.Draft;
import org.hardplus.checker.fixtures.Texts;

/** Shows that ten times the input costs the kernel about ten times the time. */
public final class ScalingBenchmark {
  /** Prepares an input of the size, and returns the work that is timed. */
  private interface Job {
    Callable<Object> prepare(int size) throws IOException;
  }

  private ScalingBenchmark() {}

  public static void main(String[] arguments) {
    LargeStack.call(
        () -> {
          System.out.println("| Input | n | n, ms | 10n, ms | Ratio |\n|---|--:|--:|--:|--:|");
          row("Claims in a file", 4000, n -> parsing(repeated(n, ScalingBenchmark::claim)));
          row("Defs in a file", 4000, n -> parsing(repeated(n, ScalingBenchmark::definition)));
          row("Steps in a proof", 8000, ScalingBenchmark::steps);
          row("Entries of a table, each used", 3000, ScalingBenchmark::table);
          row("Lemmas, each on the one before", 500, ScalingBenchmark::lemmas);
          return 0;
        });
  }

  private static void row(String name, int size, Job job) throws Exception {
    Callable<Object> small = job.prepare(size);
    Callable<Object> large = job.prepare(10 * size);
    double ofLarge = bestMilliseconds(large);
    double ofSmall = bestMilliseconds(small);
    System.out.printf(
        "| %s | %,d | %.0f | %.0f | %.1f |%n", name, size, ofSmall, ofLarge, ofLarge / ofSmall);
  }

  private static double bestMilliseconds(Callable<Object> work) throws Exception {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long best = Long.MAX_VALUE;
    for (int round = 0; round < 4; round++) {
      long start = clock.getCurrentThreadCpuTime();
      work.call();
      best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
    }
    return best / 1e6;
  }

  private static String repeated(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining("\n"));
  }

  private static String claim(int i) {
    return "claim c%d for x: real; n: int assume x > %1$d show sum(k = 1..n, k/x) >= 0"
        .formatted(i);
  }

  private static String definition(int i) {
    return i < 10 ? "def g%d(x) = x".formatted(i) : "def g%d(x) = g%d(x) + 1".formatted(i, i / 10);
  }

  private static Callable<Object> parsing(String text) {
    return () -> Texts.file(text);
  }

  private static Callable<Object> checking(Draft draft) {
    byte[] json = draft.json().getBytes(UTF_8);
    return () -> Theorem.check(CertificateReader.read(json), lemma -> null);
  }

  /** A chain x > 0, x > -1, x > -2, ... under one assumption, at three steps a link. */
  private static Callable<Object> steps(int count) {
    Draft draft = new Draft("claim a show true").steps("assume | x > 0");
    for (int i = 1; i <= count / 3; i++) {
      int known = draft.last();
      draft.steps("assume | x <= -" + i);
      draft.steps("combine %d %d | p0 + p1".formatted(known, draft.last()));
      draft.steps("absurd %d | x <= -%d".formatted(draft.last(), i));
    }
    return checking(draft.steps("logic | true"));
  }

  private static Callable<Object> table(int count) {
    String entries = repeated(count, i -> i + ",");
    Draft draft = new Draft("def T = [" + entries + "0] from 0 claim a show true");
    draft.steps(repeated(count, i -> "logic | T(" + i + ") = " + i));
    return checking(draft.steps("logic | true"));
  }

  private static Callable<Object> lemmas(int count) throws IOException {
    Path folder = Files.createTempDirectory("lemmas");
    folder.toFile().deleteOnExit();
    Draft previous = null;
    for (int i = count; i > 0; i--) {
      Draft draft = new Draft("claim c" + i + " show 1 < 2");
      if (previous == null) {
        draft.conclude("");
      } else {
        draft.using(previous).steps("lemma " + previous.id());
      }
      Files.writeString(folder.resolve(draft.id() + ".json"), draft.json()).toFile().deleteOnExit();
      previous = draft;
    }
    return () -> new Replay(List.of(folder), checks -> {});
  }
}
