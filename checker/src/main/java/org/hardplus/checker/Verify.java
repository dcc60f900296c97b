package org.hardplus.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The command line of the checker's own jar. */
public final class Verify {
  private static final String USAGE =
      """
      Usage: java -jar hardplus-checker.jar PATH... [--against FILE]
      Exit code 0 says that the printed verdicts hold, be they proved or refuted.
      --against also requires the statements and verdicts of a file or folder of claims.\
      """;

  private Verify() {}

  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(run(List.of(arguments), out, err));
  }

  /** Returns the exit code. */
  public static int run(List<String> arguments, PrintWriter out, PrintWriter err) {
    try {
      return LargeStack.call(() -> verify(arguments, out));
    } catch (RuntimeException | Error failure) {
      Exit exit = Exit.after(failure);
      err.println(Display.block("", exit.message()));
      return exit.code();
    }
  }

  private static int verify(List<String> arguments, PrintWriter out) {
    if (arguments.equals(List.of("--help"))) {
      out.println(USAGE);
      return Exit.OK;
    }
    List<Path> paths = new ArrayList<>();
    Optional<Path> against = Optional.empty();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--against") && against.isEmpty() && rest.hasNext()) {
        against = Optional.of(Path.of(rest.next()));
      } else if (argument.startsWith("-")) {
        throw new InputError("cannot use " + argument + " here\n" + USAGE);
      } else {
        paths.add(Path.of(argument));
      }
    }
    if (paths.isEmpty()) {
      throw new InputError("name a certificate or a folder of them\n" + USAGE);
    }
    Verification verification = Verification.of(paths, against, checks -> {});
    verification.print(out);
    return verification.passed() ? Exit.OK : Exit.UNEXPECTED;
  }
}
