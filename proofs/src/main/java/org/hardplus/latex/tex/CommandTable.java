package org.hardplus.latex.tex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The meanings of commands. One that is given inside a group ends with it. */
final class CommandTable {
  /**
   * Commands that keep their usual sense. Styles define them anew for their looks, in ways that
   * only TeX can follow.
   */
  private static final Set<String> FIXED =
      Stream.of(
              ("begin end [ ] ( ) \\ par item part chapter section subsection "
                      + "subsubsection paragraph maketitle appendix label ref eqref cref Cref autoref cite citep citet footnote caption tag "
                      + "nonumber notag left right frac sqrt text emph textbf textit qed qedhere proof endproof title author "
                      + "bf it rm sf tt sc sl em cal subparagraph normalsize small footnotesize scriptsize tiny large Large LARGE huge Huge")
                  .split(" "))
          .map(name -> "\\" + name)
          .collect(Collectors.toUnmodifiableSet());

  private final Map<String, Meaning> current = new HashMap<>();
  private final Set<String> reserved = new HashSet<>(FIXED);
  private final Deque<Group> groups = new ArrayDeque<>();

  private record Group(String opener, Map<String, Optional<Meaning>> hidden) {}

  Optional<Meaning> of(String command) {
    return Optional.ofNullable(current.get(command));
  }

  Meaning of(TexToken token) {
    return of(token.text()).orElseGet(() -> new Meaning.Plain(token.kind(), token.text()));
  }

  boolean isDefined(String command) {
    return reserved.contains(command)
        || of(command)
            .filter(meaning -> !meaning.equals(new Meaning.Plain(TexToken.Kind.COMMAND, "\\relax")))
            .isPresent();
  }

  /** Gives a meaning that no paper can change. */
  void reserve(String command, Meaning meaning) {
    current.put(command, meaning);
    reserved.add(command);
  }

  void primitive(String names, Consumer<TexToken> action) {
    reserveAll(names, new Meaning.Primitive(false, action));
  }

  void expandable(String names, Consumer<TexToken> action) {
    reserveAll(names, new Meaning.Primitive(true, action));
  }

  void reserveAll(String names, Meaning meaning) {
    for (String name : names.split(" ")) {
      reserve("\\" + name, meaning);
    }
  }

  void define(String command, Meaning meaning, boolean global) {
    if (reserved.contains(command) && !makesBracket(command, meaning)
        || !command.startsWith("\\")) {
      return;
    }
    if (global) {
      groups.forEach(group -> group.hidden.remove(command));
    } else if (!groups.isEmpty()) {
      groups.element().hidden.putIfAbsent(command, of(command));
    }
    current.put(command, meaning);
  }

  /** Some authors turn \( or \[ into the large bracket that it looks like. */
  private static boolean makesBracket(String command, Meaning meaning) {
    return command.matches("\\\\[()\\[\\]]")
        && meaning instanceof Meaning.Macro macro
        && TexToken.spell(macro.body())
            .matches("(\\\\!)?\\\\(m?left|m?right|[bB]igg?[lr]?) ?\\" + command.charAt(1));
  }

  /** The opener is a brace, or the name of an environment. */
  void enter(String opener) {
    if (groups.size() < TokenStack.DEPTH) {
      groups.push(new Group(opener, new HashMap<>()));
    }
  }

  /**
   * Ends the innermost such group, with those left open in it. A stray brace ends no environment.
   */
  void leave(String opener) {
    boolean open =
        opener.equals("{")
            ? !groups.isEmpty() && groups.element().opener.equals(opener)
            : groups.stream().anyMatch(group -> group.opener.equals(opener));
    while (open) {
      Group group = groups.pop();
      group.hidden.forEach(
          (command, meaning) ->
              meaning.ifPresentOrElse(
                  old -> current.put(command, old), () -> current.remove(command)));
      open = !group.opener.equals(opener);
    }
  }

  /** Keeps what the open groups have defined. */
  void keepAll() {
    groups.clear();
  }
}
