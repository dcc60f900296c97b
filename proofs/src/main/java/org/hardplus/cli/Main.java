package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. A command returns its exit code, or throws an {@link InputError}. */
@Command(
    name = "hardplus",
    description = "Checks the mathematics in a paper's appendix, in exact arithmetic.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      AuditCommand.class,
      CheckCommand.class,
      VerifyCommand.class,
      ConstantsCommand.class,
      EvalCommand.class,
      BuildCommand.class,
      SweepCommand.class,
      LogZCommand.class,
      DistanceCommand.class
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every verdict is the expected one and every certificate is accepted.",
      "1:A verdict differs from its 'expect', or a certificate is rejected.",
      "2:The call or a file is unusable, or past a limit.",
      "3:A fault in the program."
    })
public final class Main {
  /** The version that the build wrote into the jar. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"hardplus " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }

  private final Function<Task, Attempt> prover;

  private Main(Function<Task, Attempt> prover) {
    this.prover = prover;
  }

  Function<Task, Attempt> prover() {
    return prover;
  }

  public static void main(String[] arguments) {
    // Loading picocli's converters for these types would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(run(List.of(arguments), out, err));
  }

  /** Returns the exit code. */
  public static int run(List<String> arguments, PrintWriter out, PrintWriter err) {
    return run(arguments, out, err, Prover::attempt);
  }

  static int run(
      List<String> arguments, PrintWriter out, PrintWriter err, Function<Task, Attempt> prover) {
    try {
      return LargeStack.call(() -> new Main(prover).execute(arguments, out, err));
    } catch (RuntimeException | Error thrown) {
      Throwable failure =
          thrown instanceof CommandLine.ExecutionException && thrown.getCause() != null
              ? thrown.getCause()
              : thrown;
      Exit exit =
          failure instanceof CommandLine.ParameterException misuse
              ? misuse(misuse)
              : Exit.after(failure);
      err.println(Display.block("", exit.message()));
      if (arguments.contains("--json")) {
        JsonOption.print(out, json -> error(json, failure, exit));
      }
      return exit.code();
    } finally {
      out.flush();
      err.flush();
    }
  }

  private int execute(List<String> arguments, PrintWriter out, PrintWriter err) {
    CommandLine line = new CommandLine(this).setOut(out).setErr(err).setExpandAtFiles(false);
    if (arguments.isEmpty()) {
      line.usage(err);
      return Exit.UNUSABLE;
    }
    return new CommandLine.RunLast().execute(line.parseArgs(arguments.toArray(String[]::new)));
  }

  private static Exit misuse(CommandLine.ParameterException misuse) {
    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
    return new Exit(Exit.UNUSABLE, misuse.getMessage() + "\nSee '" + command + " --help'.");
  }

  private static void error(JsonGenerator json, Throwable failure, Exit exit) throws IOException {
    json.writeStringField("error", exit.message());
    json.writeNumberField("exit", exit.code());
    if (failure instanceof SourceError mistake) {
      place(json, mistake.file(), mistake.line(), mistake.column());
    } else if (failure instanceof InputError unusable && !unusable.file().isEmpty()) {
      place(json, unusable.file(), unusable.line(), unusable.column());
    }
  }

  private static void place(JsonGenerator json, String file, int line, int column)
      throws IOException {
    json.writeStringField("file", file);
    if (line > 0) {
      json.writeNumberField("line", line);
      json.writeNumberField("column", column);
    }
  }
}
