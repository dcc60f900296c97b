package org.hardplus.export.coq;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Coq on an exported project. */
public record CoqBuild(Path folder) {
  private static final Pattern STATED =
      Pattern.compile("^(?:Theorem|Lemma|Example) (\\S+) :$", Pattern.MULTILINE);
  private static final Pattern ASSUMED = Pattern.compile("^(\\S+)\\s+:", Pattern.MULTILINE);

  /** All that Coq's reals, classical logic and extensionality assume. */
  public static final Set<String> CLASSICAL =
      Set.of(
          "ClassicalDedekindReals.sig_forall_dec",
          "ClassicalDedekindReals.sig_not_dec",
          "Classical_Prop.classic",
          "FunctionalExtensionality.functional_extensionality_dep",
          "PropExtensionality.propositional_extensionality");

  /** Interval also rests on Coq's machine integers. */
  public static final Pattern MACHINE_INTEGERS = Pattern.compile("(PrimInt63|Uint63)\\.\\w+");

  /** A program's exit code, and all that it printed. */
  public record Answer(int exit, String text) {}

  public Answer make(String... arguments) throws IOException {
    Answer makefile = run(List.of("coq_makefile", "-f", "_CoqProject", "-o", "Makefile"));
    return makefile.exit() != 0
        ? makefile
        : run(Stream.concat(Stream.of("make", "-j2"), Stream.of(arguments)).toList());
  }

  /** Checks a further file against what has been built. */
  public Answer compile(String text) throws IOException {
    Files.writeString(folder.resolve("Question.v"), text);
    return run(List.of("coqc", "-noglob", "-Q", ".", "Hardplus", "Question.v"));
  }

  /** The names of all that Theorems.v states. */
  public List<String> stated() throws IOException {
    return STATED
        .matcher(Files.readString(folder.resolve("Theorems.v")))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  /** What {@code Print Assumptions} shows for these theorems together. */
  public Set<String> assumptions(List<String> theorems) throws IOException {
    StringBuilder text =
        new StringBuilder("From Hardplus Require Theorems.\nDefinition upto_0 := I.\n");
    for (int i = 0; i < theorems.size(); i++) {
      text.append(
          "Definition upto_%d : True := let _ := Theorems.%s in upto_%d.\n"
              .formatted(i + 1, theorems.get(i), i));
    }
    Answer answer = compile(text + "Print Assumptions upto_" + theorems.size() + ".\n");
    if (answer.exit() != 0) {
      throw new IllegalStateException(answer.text());
    }
    return ASSUMED
        .matcher(answer.text())
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Those assumptions of the whole project that are neither Coq's own nor Interval's. */
  public List<String> foreignAssumptions() throws IOException {
    return assumptions(stated()).stream()
        .filter(name -> !CLASSICAL.contains(name) && !MACHINE_INTEGERS.matcher(name).matches())
        .toList();
  }

  private Answer run(List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Answer(process.onExit().join().exitValue(), text);
  }
}
