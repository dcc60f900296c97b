package org.hardplus.checker;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the refusal of certificates that are past a limit. */
public final class LimitsBenchmark {
  private LimitsBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    List<Oversized> cases = new ArrayList<>(Oversized.quick());
    cases.addAll(Oversized.slow());
    Path file = Files.createTempFile("oversized", ".json");
    System.out.println("| Certificate | kB | CPU, s | Refusal |\n|---|--:|--:|---|");
    for (Oversized oversized : cases) {
      Files.writeString(file, oversized.json().get());
      StringWriter printed = new StringWriter();
      PrintWriter out = new PrintWriter(printed);
      long start = processNanos();
      int exit = Verify.run(List.of(file.toString()), out, out);
      double seconds = (processNanos() - start) / 1e9;
      String message = printed.toString().lines().findFirst().orElse("").replace(file + ":", "");
      System.out.printf(
          "| %s | %d | %.1f | exit %d,%s |%n",
          oversized, Files.size(file) / 1000 + 1, seconds, exit, message);
    }
    Files.delete(file);
  }

  /** With the collector's and the compiler's, and whatever else runs on the machine. */
  private static long processNanos() {
    return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
        .getProcessCpuTime();
  }
}
