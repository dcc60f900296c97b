package org.hardplus.soundness;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Evaluates a random claim at one point, by the rules of docs/language.md. */
final class Direct {
  private static final Fraction TWO = Fraction.of(2, 1);

  /** What a claim does at a point. */
  enum Status {
    HOLDS,
    EXCLUDED,
    FALSE,
    UNDEFINED,
    /** A supremum that the claim writes does not exist. */
    MISSING,
    UNSURE;

    boolean refutes() {
      return this == FALSE || this == UNDEFINED;
    }
  }

  static final class Undefined extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Undefined() {
      super(null, null, false, false);
    }
  }

  private final Map<String, Fraction> point;

  Direct(Map<String, Fraction> point) {
    this.point = point;
  }

  Status status(Problem problem) {
    try {
      for (Node assumption : problem.assumptions()) {
        if (!holds(assumption)) {
          return Status.EXCLUDED;
        }
      }
      return holds(problem.goal()) ? Status.HOLDS : Status.FALSE;
    } catch (Undefined undefined) {
      return Status.UNDEFINED;
    } catch (Bounds.Unsure unsure) {
      return Status.UNSURE;
    }
  }

  Optional<Bounds> valueIfKnown(Node term) {
    try {
      return Optional.of(value(term));
    } catch (Undefined | Bounds.Unsure none) {
      return Optional.empty();
    }
  }

  private boolean holds(Node formula) {
    return switch (formula.symbol()) {
      case NOT -> !holds(formula.part(0));
      case AND -> holds(formula.part(0)) && holds(formula.part(1));
      case OR -> holds(formula.part(0)) || holds(formula.part(1));
      case IMPLIES -> !holds(formula.part(0)) || holds(formula.part(1));
      case FORALL -> !throughout(formula).contains(false);
      case EXISTS -> throughout(formula).contains(true);
      default -> compares(formula);
    };
  }

  /** The body must be defined everywhere, so no instance is skipped. */
  private List<Boolean> throughout(Node quantified) {
    return quantified.instances().stream().map(this::holds).toList();
  }

  private boolean compares(Node relation) {
    int sign = value(relation.part(0)).plus(value(relation.part(1)).negated()).sign();
    return switch (relation.symbol()) {
      case EQUAL -> sign == 0;
      case UNEQUAL -> sign != 0;
      case LESS -> sign < 0;
      case AT_MOST -> sign <= 0;
      case GREATER -> sign > 0;
      case AT_LEAST -> sign >= 0;
      default -> throw new IllegalArgumentException("not a formula: " + relation);
    };
  }

  private Bounds value(Node term) {
    return switch (term.symbol()) {
      case NUMBER -> Bounds.exactly(Fraction.parse(term.word()));
      case NAME -> Bounds.exactly(Objects.requireNonNull(point.get(term.word())));
      case IF -> value(term.part(holds(term.part(0)) ? 1 : 2));
      case SUM -> term.instances().stream().map(this::value).reduce(Bounds.ZERO, Bounds::plus);
      case PROD -> term.instances().stream().map(this::value).reduce(Bounds.ONE, Bounds::times);
      default ->
          term.parts().size() == 1
              ? apply(term.symbol(), value(term.part(0)))
              : apply(term.symbol(), value(term.part(0)), value(term.part(1)));
    };
  }

  static Bounds apply(Symbol symbol, Bounds a) {
    return switch (symbol) {
      case NEGATIVE -> a.negated();
      case ABS -> a.max(a.negated());
      case FLOOR -> a.floor();
      case CEIL -> a.negated().floor().negated();
      case HARD -> a.max(Bounds.ZERO);
      case THRESH -> a.sign() >= 0 ? Bounds.ONE : Bounds.ZERO;
      case SQRT -> provided(a.sign() >= 0, a).sqrt();
      case EXP -> a.exp();
      case LOG -> provided(a.sign() > 0, a).log();
      case SOFT -> a.exp().plus(Bounds.ONE).log();
      default -> throw new IllegalArgumentException("not a function of one number: " + symbol);
    };
  }

  static Bounds apply(Symbol symbol, Bounds a, Bounds b) {
    return switch (symbol) {
      case PLUS -> a.plus(b);
      case MINUS -> a.plus(b.negated());
      case TIMES -> a.times(b);
      case OVER -> a.times(provided(b.sign() != 0, b).inverse());
      case MAX -> a.max(b);
      case MIN -> a.negated().max(b.negated()).negated();
      case POWER -> power(a, b.low());
      default -> throw new IllegalArgumentException("not a function of two numbers: " + symbol);
    };
  }

  /** Random exponents are exact, and whole or half of a whole number. */
  private static Bounds power(Bounds base, Fraction exponent) {
    if (!exponent.isWhole()) {
      return power(apply(Symbol.SQRT, base), exponent.times(TWO));
    }
    Bounds factor = exponent.sign() < 0 ? apply(Symbol.OVER, Bounds.ONE, base) : base;
    Bounds product = Bounds.ONE;
    for (int left = exponent.top().abs().intValueExact(); left > 0; left--) {
      product = product.times(factor);
    }
    return product;
  }

  static <T> T provided(boolean defined, T argument) {
    if (!defined) {
      throw new Undefined();
    }
    return argument;
  }
}
