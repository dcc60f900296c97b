package org.hardplus.soundness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The known inequalities of laws.txt, from which nearly true claims are made. */
final class Laws {
  private static final List<Variable> VARIABLES =
      List.of(
          new Variable("a", Variable.Kind.REAL, 0, 0),
          new Variable("b", Variable.Kind.REAL, 0, 0),
          new Variable("c", Variable.Kind.REAL, 0, 0),
          new Variable("i", Variable.Kind.INT, 0, 0),
          new Variable("j", Variable.Kind.INT, 0, 0));

  static final List<Problem> ALL = read();

  private Laws() {}

  private static List<Problem> read() {
    try (InputStream text = Objects.requireNonNull(Laws.class.getResourceAsStream("laws.txt"))) {
      return new String(text.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(Laws::law)
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Problem law(String line) {
    Deque<String> words = new ArrayDeque<>(List.of(line.split(" +")));
    List<Node> formulas = new ArrayList<>();
    while (!words.isEmpty()) {
      formulas.add(node(words));
    }
    Node goal = formulas.remove(formulas.size() - 1);
    return new Problem(VARIABLES, formulas, goal).withoutUnusedVariables();
  }

  private static Node node(Deque<String> words) {
    String word = words.remove();
    Optional<Symbol> symbol = Symbol.spelled(word);
    if (symbol.isEmpty()) {
      return Character.isLetter(word.charAt(0)) ? Node.name(word) : Node.number(word);
    }
    List<Node> parts = new ArrayList<>();
    while (parts.size() < arity(symbol.get())) {
      parts.add(node(words));
    }
    return new Node(symbol.get(), "", parts);
  }

  private static int arity(Symbol symbol) {
    return switch (symbol) {
      case NOT, NEGATIVE, ABS, FLOOR, CEIL, SQRT, HARD, THRESH, EXP, LOG, SOFT -> 1;
      case IF -> 3;
      default -> symbol.isBinder() ? 4 : 2;
    };
  }
}
