package org.hardplus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One run of a whole process, for benchmarks. The peak memory is known on Linux only. */
public record Measured(double seconds, long megabytes, int exit, String output) {
  private static final int POLL_MILLIS = 20;

  public static Measured of(Object... command) throws IOException, InterruptedException {
    Path output = Files.createTempFile("hardplus", ".out");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    long megabytes = 0;
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      megabytes = Math.max(megabytes, peakMegabytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    String text = Files.readString(output);
    Files.delete(output);
    return new Measured(seconds, megabytes, process.exitValue(), text);
  }

  /** A run of {@code bin/hardplus}, which must succeed. */
  public static Measured hardplus(Object... arguments) throws IOException, InterruptedException {
    Measured run = of(Stream.concat(Stream.of("bin/hardplus"), Stream.of(arguments)).toArray());
    if (run.exit() != 0) {
      throw new IllegalStateException(List.of(arguments) + " ended with exit code " + run.exit());
    }
    return run;
  }

  public static Measured median(int runs, Object... arguments)
      throws IOException, InterruptedException {
    List<Measured> all = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      all.add(hardplus(arguments));
    }
    all.sort(Comparator.comparingDouble(Measured::seconds));
    return all.get(runs / 2);
  }

  /** The median of runs that only start up, after one that may build the jar. */
  public static Measured startUp() throws IOException, InterruptedException {
    hardplus("--version");
    return median(5, "--version");
  }

  private static long peakMegabytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
          .sum();
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
