package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.List;

/** Small random terms and formulas over some variables. */
final class RandomTerms {
  private static final String NUMBERS = "0 1 1 1 2 2 3 4 -1 -1 -2 1/2 1/2 1/3 -3/2 0.1 2.5";
  private static final String OPERATIONS =
      "+ + + + - - - - * * * / / ^ ^ ^ neg abs abs min max floor ceil sqrt hard thresh if sum prod";

  private final Dice dice;
  private final List<Variable> variables;
  private final boolean transcendental;

  /** The indices of the binders around the place that is being filled. */
  private final List<Node> indices = new ArrayList<>();

  RandomTerms(Dice dice, List<Variable> variables, boolean transcendental) {
    this.dice = dice;
    this.variables = variables;
    this.transcendental = transcendental;
  }

  Node number() {
    return Node.number(dice.word(NUMBERS));
  }

  Node variable() {
    return !indices.isEmpty() && dice.oneIn(2)
        ? dice.pick(indices)
        : Node.name(dice.pick(variables).name());
  }

  /** A term with this many operations. */
  Node term(int size) {
    if (size <= 0) {
      return dice.oneIn(4) ? number() : variable();
    }
    Symbol symbol = symbol(transcendental && dice.oneIn(2) ? "exp log soft" : OPERATIONS);
    int left = dice.below(size);
    int right = size - 1 - left;
    return switch (symbol) {
      case PLUS, MINUS, TIMES, OVER, MIN, MAX -> symbol.of(term(left), term(right));
      case POWER -> symbol.of(term(size - 1), exponent());
      case IF -> symbol.of(relation(0), term(left), term(right));
      case SUM, PROD -> binder(symbol, size - 1);
      default -> symbol.of(term(size - 1));
    };
  }

  Node relation(int size) {
    int right = dice.below(size / 2 + 1);
    Node left = size == right ? variable() : term(size - right);
    return symbol("= != < < <= <= <= > > >= >= >=")
        .of(left, right == 0 && dice.oneIn(2) ? number() : term(right));
  }

  /** A formula with this many connectives. */
  Node formula(int size) {
    if (size <= 0) {
      return relation(dice.below(4));
    }
    Symbol symbol = symbol("and and or or or implies implies implies not forall exists");
    int left = dice.below(size);
    return switch (symbol) {
      case NOT -> symbol.of(formula(size - 1));
      case FORALL, EXISTS -> binder(symbol, size - 1);
      default -> symbol.of(formula(left), formula(size - 1 - left));
    };
  }

  private Node exponent() {
    List<Node> whole = new ArrayList<>(indices);
    variables.stream()
        .filter(variable -> variable.kind() == Variable.Kind.RANGE)
        .forEach(variable -> whole.add(Node.name(variable.name())));
    return !whole.isEmpty() && dice.oneIn(3)
        ? dice.pick(whole)
        : Node.number(dice.word("2 2 2 2 2 2 3 3 0 1 -1 -2 1/2 3/2 -1/2"));
  }

  /** Some ranges are empty. */
  private Node binder(Symbol symbol, int size) {
    Node index = Node.name("k" + indices.size());
    indices.add(index);
    boolean numeric = symbol == Symbol.SUM || symbol == Symbol.PROD;
    Node body = numeric ? term(Math.max(1, size)) : formula(size);
    indices.remove(index);
    int first = dice.between(-1, 1);
    int last = first + dice.between(-1, symbol == Symbol.PROD ? 1 : 2);
    return symbol.of(index, Node.number(first), Node.number(last), body);
  }

  private Symbol symbol(String choices) {
    return Symbol.spelled(dice.word(choices)).orElseThrow();
  }
}
