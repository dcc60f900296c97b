package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A term or formula of a random claim. It shares no code with the checker's terms.
 *
 * @param word the spelling of a number or a name
 */
record Node(Symbol symbol, String word, List<Node> parts) {
  static Node number(Object spelling) {
    return new Node(Symbol.NUMBER, spelling.toString(), List.of());
  }

  static Node name(String name) {
    return new Node(Symbol.NAME, name, List.of());
  }

  Node part(int position) {
    return parts.get(position);
  }

  Node with(int position, Node part) {
    List<Node> changed = new ArrayList<>(parts);
    changed.set(position, part);
    return new Node(symbol, word, changed);
  }

  boolean has(Predicate<Node> test) {
    return test.test(this) || parts.stream().anyMatch(part -> part.has(test));
  }

  /** Puts terms in place of names. No index is bound twice, so nothing is captured. */
  Node replace(Map<String, Node> terms) {
    return symbol == Symbol.NAME
        ? terms.getOrDefault(word, this)
        : new Node(symbol, word, parts.stream().map(part -> part.replace(terms)).toList());
  }

  /** A binder's body at each value of its index. */
  List<Node> instances() {
    return IntStream.rangeClosed(Integer.parseInt(part(1).word), Integer.parseInt(part(2).word))
        .mapToObj(value -> part(3).replace(Map.of(part(0).word, number(value))))
        .toList();
  }

  /** Claim text with few brackets, so that the parser's precedence is tested too. */
  @Override
  public String toString() {
    int binding = symbol.binding;
    if (parts.isEmpty()) {
      return word;
    } else if (symbol.isBinder()) {
      return "%s(%s = %s..%s, %s)".formatted(symbol.text, part(0), part(1), part(2), part(3));
    } else if (binding == Symbol.TIGHTEST) {
      return parts.stream()
          .map(Node::toString)
          .collect(Collectors.joining(", ", symbol.text + "(", ")"));
    } else if (isChain()) {
      return part(0) + " " + part(1).symbol.text + " " + part(1).part(1);
    }
    return switch (symbol) {
      case NOT -> "not " + part(0).binding(binding + 1);
      case NEGATIVE -> "-" + part(0).binding(binding + 1);
      case POWER -> part(0).binding(binding + 1) + "^" + part(1).binding(binding);
      case IMPLIES -> part(0).binding(binding + 1) + " implies " + part(1).binding(binding + 1);
      case TIMES, OVER -> part(0).binding(binding) + symbol.text + part(1).binding(binding + 1);
      default -> part(0).binding(binding) + " " + symbol.text + " " + part(1).binding(binding + 1);
    };
  }

  private boolean isChain() {
    return symbol == Symbol.AND
        && parts.stream().allMatch(part -> part.symbol.isRelation())
        && part(0).part(1).equals(part(1).part(0));
  }

  private String binding(int needed) {
    int own = symbol.binding;
    if (word.contains("/")) {
      own = Symbol.OVER.binding;
    } else if (word.startsWith("-")) {
      own = Symbol.NEGATIVE.binding;
    }
    return own < needed ? "(" + this + ")" : toString();
  }
}
