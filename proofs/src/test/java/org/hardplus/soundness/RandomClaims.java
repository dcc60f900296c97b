package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes small claims that are true, false, or as close to the border as it can put them. */
final class RandomClaims {
  private static final String SHIFTS = "1e-9 1e-9 1e-9 1/2 1";

  /** How a claim is made. */
  enum Family {
    LAW,
    CHANGED_LAW,
    SAMPLED_BOUND,
    PLAUSIBLE_FORMULA,
    ANY_FORMULA
  }

  private final Dice dice;
  private final boolean transcendental;
  private final List<Variable> variables = new ArrayList<>();
  private final RandomTerms terms;

  RandomClaims(Dice dice) {
    this.dice = dice;
    this.transcendental = dice.oneIn(14);
    for (String name : List.of("x", "y", "z").subList(0, dice.pick(List.of(1, 1, 2, 2, 2, 3)))) {
      variables.add(variable(name));
    }
    this.terms = new RandomTerms(dice, List.copyOf(variables), transcendental);
  }

  Family family() {
    return Family.values()[dice.pick(List.of(0, 1, 1, 1, 1, 2, 2, 3, 3, 4))];
  }

  Problem make(Family family) {
    Problem problem =
        switch (family) {
          case LAW -> law();
          case CHANGED_LAW -> dice.oneIn(5) ? changed(changed(law())) : changed(law());
          case SAMPLED_BOUND -> sampledBound();
          case PLAUSIBLE_FORMULA -> plausibleFormula();
          case ANY_FORMULA -> anyFormula();
        };
    return problem.withoutUnusedVariables();
  }

  private Variable variable(String name) {
    int least = dice.between(-2, 1);
    return switch (dice.below(10)) {
      case 0, 1 -> new Variable(name, Variable.Kind.INT, 0, 0);
      case 2 -> new Variable(name, Variable.Kind.RANGE, 0, 1);
      case 3 -> new Variable(name, Variable.Kind.RANGE, least, least + dice.below(4));
      default -> new Variable(name, Variable.Kind.REAL, 0, 0);
    };
  }

  /** A law with random terms for its variables. It is true unless one of those is undefined. */
  private Problem law() {
    Problem law = dice.pick(Laws.ALL.stream().filter(this::isWanted).toList());
    Map<String, Node> values = new HashMap<>();
    int operations = dice.below(5);
    for (Variable variable : law.variables()) {
      int size = dice.below(operations + 1);
      operations -= size;
      Node name = Node.name(variable.name());
      if (variable.kind() == Variable.Kind.INT || (size == 0 && dice.oneIn(2))) {
        variables.add(variable);
        values.put(name.word(), dice.oneIn(2) ? name : Symbol.PLUS.of(name, wholeNumber()));
      } else {
        values.put(name.word(), terms.term(size));
      }
    }
    List<Node> assumptions = new ArrayList<>();
    if (dice.oneIn(6)) {
      assumptions.add(terms.relation(dice.below(2)));
    }
    law.assumptions().forEach(assumption -> assumptions.add(assumption.replace(values)));
    return rephrased(new Problem(variables, assumptions, law.goal().replace(values)));
  }

  private boolean isWanted(Problem law) {
    return law.isAlgebraic() != transcendental;
  }

  private Node wholeNumber() {
    return Node.number(dice.between(-3, 3));
  }

  /** Sometimes moves the last assumption into the goal. */
  private Problem rephrased(Problem problem) {
    if (problem.assumptions().isEmpty() || !dice.oneIn(3)) {
      return problem;
    }
    List<Node> rest = new ArrayList<>(problem.assumptions());
    Node guard = rest.remove(rest.size() - 1);
    Node goal = problem.goal();
    List<Node> forms =
        List.of(
            Symbol.IMPLIES.of(guard, goal),
            Symbol.OR.of(Symbol.NOT.of(guard), goal),
            Symbol.NOT.of(Symbol.AND.of(guard, Symbol.NOT.of(goal))),
            // Here the guard comes too late to make the goal defined.
            Symbol.OR.of(goal, Symbol.NOT.of(guard)));
    return new Problem(problem.variables(), rest, dice.pick(forms));
  }

  private Problem changed(Problem problem) {
    List<Node> assumptions = new ArrayList<>(problem.assumptions());
    List<Variable> typed = new ArrayList<>(problem.variables());
    Node goal = problem.goal();
    int choice = dice.below(assumptions.isEmpty() ? 5 : 10);
    if (choice == 0) {
      int position = dice.below(typed.size());
      typed.set(position, variable(typed.get(position).name()));
      // An exponent has to stay in a range.
      if (problem.has(node -> isPowerOf(node, typed.get(position)))) {
        return problem;
      }
    } else if (choice < 5) {
      goal = changed(goal);
    } else if (choice < 7) {
      assumptions.remove(dice.below(assumptions.size()));
    } else {
      int position = dice.below(assumptions.size());
      assumptions.set(position, changed(assumptions.get(position)));
    }
    return new Problem(typed, assumptions, goal);
  }

  private static boolean isPowerOf(Node node, Variable exponent) {
    return node.symbol() == Symbol.POWER && node.part(1).word().equals(exponent.name());
  }

  /** Shifts one relation in either direction, or changes whether it is strict. */
  private Node changed(Node formula) {
    Symbol symbol = formula.symbol();
    if (!symbol.isRelation()) {
      int position = symbol.isBinder() ? 3 : dice.below(formula.parts().size());
      return formula.with(position, changed(formula.part(position)));
    } else if (dice.oneIn(3)) {
      Symbol other =
          switch (symbol) {
            case LESS -> Symbol.AT_MOST;
            case GREATER -> Symbol.AT_LEAST;
            case AT_MOST -> Symbol.LESS;
            case AT_LEAST -> Symbol.GREATER;
            default -> dice.pick(List.of(Symbol.AT_MOST, Symbol.GREATER));
          };
      return other.of(formula.part(0), formula.part(1));
    }
    Symbol shift = dice.oneIn(2) ? Symbol.PLUS : Symbol.MINUS;
    return formula.with(1, shift.of(formula.part(1), Node.number(dice.word(SHIFTS))));
  }

  /** A random term on a box, bounded by the least or greatest value that sampling met. */
  private Problem sampledBound() {
    Node term = terms.term(dice.between(2, 5));
    List<Node> box = new ArrayList<>();
    for (Variable variable : variables) {
      Node name = Node.name(variable.name());
      if (variable.kind() != Variable.Kind.RANGE && term.has(name::equals)) {
        int least = dice.between(-2, 1);
        box.add(
            Symbol.AND.of(
                (dice.oneIn(5) ? Symbol.LESS : Symbol.AT_MOST).of(Node.number(least), name),
                Symbol.AT_MOST.of(name, Node.number(least + dice.between(1, 3)))));
      }
    }
    boolean above = dice.oneIn(2);
    Problem inBox = new Problem(variables, box, term).vacuity();
    Optional<Fraction> extreme =
        Sampling.points(variables, 60, dice).stream()
            .map(Direct::new)
            .filter(point -> point.status(inBox) != Direct.Status.EXCLUDED)
            .flatMap(point -> point.valueIfKnown(term).stream())
            .map(value -> above ? roundedUp(value.high()) : roundedUp(value.low().negated()))
            .reduce(Fraction::max);
    Fraction bound = extreme.orElse(Fraction.ZERO);
    Node goal =
        above
            ? Symbol.AT_MOST.of(term, Node.number(bound))
            : Symbol.AT_LEAST.of(term, Node.number(bound.negated()));
    return new Problem(variables, box, dice.oneIn(2) ? goal : changed(goal));
  }

  private static Fraction roundedUp(Fraction value) {
    Fraction grid = Fraction.of(-3600, 1);
    return value.times(grid).floor().times(grid.inverse());
  }

  /** Most random formulas are plainly false, so this keeps one that survives a few points. */
  private Problem plausibleFormula() {
    boolean mayBeVacuous = dice.oneIn(4);
    while (true) {
      Problem problem = anyFormula();
      if (Sampling.counterexample(problem, 12, dice).isEmpty()
          && (mayBeVacuous || Sampling.counterexample(problem.vacuity(), 3, dice).isPresent())) {
        return problem;
      }
    }
  }

  private Problem anyFormula() {
    List<Node> assumptions = new ArrayList<>();
    for (int left = dice.below(3); left > 0; left--) {
      assumptions.add(dice.oneIn(4) ? terms.formula(1) : terms.relation(dice.below(2)));
    }
    return new Problem(variables, assumptions, terms.formula(dice.below(4)));
  }
}
