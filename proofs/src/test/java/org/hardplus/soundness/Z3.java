package org.hardplus.soundness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** One z3 process for many queries. Its limit is in CPU time, so a busy machine changes little. */
final class Z3 implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMillis(200);
  private static final Duration PAUSE = Duration.ofMillis(3);

  /** What z3 says of a claim. */
  enum Answer {
    TRUE,
    FALSE,
    UNKNOWN
  }

  private Process process = start();

  Answer decide(Problem problem) {
    String query = Smt.query(problem);
    try {
      Duration end = used().plus(LIMIT);
      Writer input = process.outputWriter(UTF_8);
      input.write("(reset)\n" + query);
      input.flush();
      BufferedReader output = process.inputReader(UTF_8);
      while (!output.ready()) {
        if (!process.isAlive() || used().compareTo(end) > 0) {
          close();
          process = start();
          return Answer.UNKNOWN;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
      String line = output.readLine();
      return switch (line) {
        case "unsat" -> Answer.TRUE;
        case "sat" -> Answer.FALSE;
        case "unknown" -> Answer.UNKNOWN;
        default -> throw new IllegalStateException("z3 says " + line + " to\n" + query);
      };
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Duration used() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private static Process start() {
    try {
      return new ProcessBuilder("z3", "-in").redirectErrorStream(true).start();
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
