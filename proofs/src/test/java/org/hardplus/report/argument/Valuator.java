package org.hardplus.report.argument;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.numeric.Doubles;

/** Works out terms in doubles at one point, apart from the code that is tested. */
final class Valuator {
  private static final double TOLERANCE = 1e-7;

  private final Map<Head.Variable, ToDoubleFunction<List<Double>>> values;

  Valuator(Map<Head.Variable, ToDoubleFunction<List<Double>>> values) {
    this.values = values;
  }

  Valuator with(Head.Variable variable, ToDoubleFunction<List<Double>> value) {
    Map<Head.Variable, ToDoubleFunction<List<Double>>> more = new HashMap<>(values);
    more.put(variable, value);
    return new Valuator(more);
  }

  Valuator with(Head.Variable variable, double value) {
    return with(variable, none -> value);
  }

  /** With {@code lenient}, a relation may fail by rounding. */
  boolean holds(Term formula, boolean lenient) {
    if (formula.head() instanceof Definition definition) {
      return holds(definition.unfold(formula.arguments()), lenient);
    } else if (formula.head() instanceof Binder binder) {
      Stream<Term> instances =
          binder.ranged() ? instances(formula) : instances(Terms.matrix(formula), -3, 9);
      return binder.kind() == Binder.Kind.FORALL
          ? instances.allMatch(each -> holds(each, lenient))
          : (lenient && !binder.ranged()) || instances.anyMatch(each -> holds(each, lenient));
    }
    return switch ((Op) formula.head()) {
      case TRUE -> true;
      case FALSE -> false;
      case NOT -> !holds(formula.body(), !lenient);
      case AND -> holds(formula.argument(0), lenient) && holds(formula.body(), lenient);
      case OR -> holds(formula.argument(0), lenient) || holds(formula.body(), lenient);
      case IMPLIES -> !holds(formula.argument(0), !lenient) || holds(formula.body(), lenient);
      case INTEGER -> of(formula.body()) % 1 == 0;
      default -> compares(formula, lenient);
    };
  }

  private boolean compares(Term relation, boolean lenient) {
    double left = of(relation.argument(0));
    double right = of(relation.body());
    double slack = lenient ? TOLERANCE * (1 + Math.abs(left) + Math.abs(right)) : 0;
    if (lenient && (Double.isInfinite(left) || Double.isInfinite(right))) {
      return true;
    }
    return switch ((Op) relation.head()) {
      case EQUAL -> Math.abs(left - right) <= slack;
      case UNEQUAL -> lenient || left != right;
      case LESS -> left < right + slack;
      case AT_MOST -> left <= right + slack;
      case GREATER -> left + slack > right;
      default -> left + slack >= right;
    };
  }

  private Stream<Term> instances(Term ranged) {
    return instances(ranged.body(), (int) of(ranged.argument(0)), (int) of(ranged.argument(1)));
  }

  private static Stream<Term> instances(Term body, int from, int to) {
    return IntStream.rangeClosed(from, to)
        .mapToObj(k -> Substitution.instantiate(body, List.of(Terms.number(k))));
  }

  double of(Term term) {
    if (term.head() instanceof Head.Literal literal) {
      return Doubles.near(literal.value());
    } else if (term.head() instanceof Definition definition) {
      return of(definition.unfold(term.arguments()));
    } else if (term.head() instanceof Binder binder) {
      DoubleStream parts = instances(term).mapToDouble(this::of);
      return binder.kind() == Binder.Kind.SUM ? parts.sum() : parts.reduce(1, (a, b) -> a * b);
    } else if (term.is(Op.IF)) {
      return of(term.argument(holds(term.argument(0), false) ? 1 : 2));
    }
    List<Double> arguments = term.arguments().stream().map(this::of).toList();
    if (term.head() instanceof Head.Variable variable) {
      return Objects.requireNonNull(values.get(variable), () -> variable + " was never introduced")
          .applyAsDouble(arguments);
    }
    return apply((Op) term.head(), arguments.get(0), arguments.get(arguments.size() - 1));
  }

  private static double apply(Op op, double a, double b) {
    return switch (op) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? Double.NaN : a / b;
      case POWER -> Math.pow(a, b);
      case NEGATE -> -a;
      case EXP -> Math.exp(a);
      case LOG -> a > 0 ? Math.log(a) : Double.NaN;
      case SQRT -> Math.sqrt(a);
      case ABS -> Math.abs(a);
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case FLOOR -> Math.floor(a);
      case CEIL -> Math.ceil(a);
      case SOFT -> Math.log1p(Math.exp(a));
      case HARD -> Math.max(a, 0);
      case THRESH -> a >= 0 ? 1 : 0;
      default -> throw op.misplaced();
    };
  }
}
