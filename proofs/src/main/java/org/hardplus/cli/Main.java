package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.checker.LargeStack;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import org.hardplus.run.StandardLibrary;
import org.hardplus.store.AllCores;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. A command returns its exit code, or throws an {@link InputError}. */
@Command(
    name = "hardplus",
    description = "Checks the mathematics in a paper's appendix, in exact arithmetic.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every verdict is the expected one and every certificate is accepted.",
      "1:A verdict differs from its 'expect', or a certificate is rejected.",
      "2:The call or a file is unusable, or past a limit.",
      "3:A fault in the program."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          AuditCommand.class,
          CheckCommand.class,
          ReviewCommand.class,
          SharpenCommand.class,
          VerifyCommand.class,
          ConstantsCommand.class,
          EvalCommand.class,
          BuildCommand.class,
          SweepCommand.class,
          LogZCommand.class,
          DistanceCommand.class,
          ExportCommand.class);

  /** The version that the build wrote into the jar. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {text()};
    }

    static String text() {
      return "hardplus "
          + Objects.requireNonNullElse(
              Main.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
  }

  private final List<String> arguments;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Function<Task, Attempt> prover;
  private final Surroundings surroundings;

  private Main(
      List<String> arguments,
      PrintWriter out,
      PrintWriter err,
      Function<Task, Attempt> prover,
      Surroundings surroundings) {
    this.arguments = arguments;
    this.out = out;
    this.err = err;
    this.prover = prover;
    this.surroundings = surroundings;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  Function<Task, Attempt> prover() {
    return prover;
  }

  public static void main(String[] arguments) {
    System.exit(runProcess(arguments, Surroundings.ofProcess(Optional.empty())));
  }

  static int runProcess(String[] arguments, Surroundings surroundings) {
    // Loading picocli's converters for these types would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    if (arguments.length > 0) {
      readAhead(arguments[0]);
    }
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    return run(List.of(arguments), out, err, Prover::attempt, surroundings);
  }

  /**
   * Reading the options takes as long as reading what the command needs, so they share the time.
   */
  private static void readAhead(String command) {
    switch (command) {
      case "check" -> LargeStack.thread(StandardLibrary.BUNDLED::readStart).start();
      case "review" -> LargeStack.thread(StandardLibrary.BUNDLED::readWhole).start();
      case "verify" -> LargeStack.thread(AllCores::prepare).start();
      default -> {}
    }
  }

  /** Returns the exit code. */
  public static int run(List<String> arguments, PrintWriter out, PrintWriter err) {
    return run(arguments, out, err, Prover::attempt);
  }

  static int run(
      List<String> arguments, PrintWriter out, PrintWriter err, Function<Task, Attempt> prover) {
    return run(arguments, out, err, prover, Surroundings.PIPE);
  }

  static int run(
      List<String> arguments,
      PrintWriter out,
      PrintWriter err,
      Function<Task, Attempt> prover,
      Surroundings surroundings) {
    Main main = new Main(arguments, out, err, prover, surroundings);
    try {
      return LargeStack.call(main::execute);
    } catch (RuntimeException | Error thrown) {
      return main.report(thrown);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Tells of what ended a command early, and returns the exit code. */
  int report(Throwable thrown) {
    Throwable failure =
        thrown instanceof CommandLine.ExecutionException && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    Exit exit =
        failure instanceof CommandLine.ParameterException misuse
            ? misuse(misuse)
            : Exit.after(failure);
    Mistake mistake = Mistake.of(failure, exit);
    boolean annotated =
        arguments.contains("--github")
            || (surroundings.isGitHub() && !arguments.contains("--no-github"));
    String message = Display.block("", exit.message() + localeAdvice(arguments));
    err.println(annotated ? Annotations.inert(message) : message);
    if (annotated) {
      new Annotations(arguments.contains("--json") ? err : out, surroundings).add(mistake);
      new JobSummary(surroundings, err).write(mistake);
    }
    if (arguments.contains("--json")) {
      JsonOption.print(out, json -> error(json, mistake, exit));
    }
    return exit.code();
  }

  private int execute() {
    CommandLine line = commandLine();
    line.setOut(out).setErr(err).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    if (arguments.isEmpty()) {
      line.usage(err);
      return Exit.UNUSABLE;
    }
    int exit = new CommandLine.RunLast().execute(line.parseArgs(arguments.toArray(String[]::new)));
    if (out.checkError()) {
      throw new InputError(
          "standard output is incomplete: the disk is full, or the pipe is closed");
    }
    return exit;
  }

  static CommandLine allCommands() {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    return new Main(List.of(), nowhere, nowhere, Prover::attempt, Surroundings.PIPE).commandLine();
  }

  private CommandLine commandLine() {
    CommandLine line = new CommandLine(this);
    // Given only a class, picocli would skip its model transformer.
    commandsFor(arguments).forEach(command -> line.addSubcommand(new CommandLine(command)));
    return line;
  }

  /** Only the command that is named, since reading the options of all would slow every start. */
  private static List<Class<?>> commandsFor(List<String> arguments) {
    if (arguments.equals(List.of("--version"))) {
      return List.of();
    }
    for (Class<?> command : COMMANDS) {
      String simpleName = arguments.isEmpty() ? "" : arguments.get(0) + "Command";
      if (command.getSimpleName().equalsIgnoreCase(simpleName)) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static Exit misuse(CommandLine.ParameterException misuse) {
    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
    List<String> near =
        misuse instanceof CommandLine.UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    String hint = near.isEmpty() ? "" : "\nDid you mean " + near.get(0) + "?";
    return new Exit(Exit.UNUSABLE, misuse.getMessage() + hint + "\nSee '" + command + " --help'.");
  }

  /** Java decodes arguments by the locale, and has lost the characters before we see them. */
  private static String localeAdvice(List<String> arguments) {
    return arguments.stream().anyMatch(argument -> argument.contains("\uFFFD"))
        ? "\nAn argument does not fit the locale's character set; set LC_ALL=C.UTF-8."
        : "";
  }

  private static void error(JsonGenerator json, Mistake mistake, Exit exit) throws IOException {
    json.writeStringField("error", exit.message());
    json.writeNumberField("exit", exit.code());
    if (!mistake.file().isEmpty()) {
      json.writeStringField("file", mistake.file());
    }
    if (mistake.line() > 0) {
      json.writeNumberField("line", mistake.line());
      json.writeNumberField("column", mistake.column());
    }
  }
}
