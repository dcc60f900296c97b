package org.hardplus.report.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;

/** Evaluates a term in doubles, to draw it. Truth is 1 or 0; what fails or is slow is NaN. */
public final class Floats {
  private static final int WORK = 20_000;
  private static final int MAX_DEPTH = 300;

  private interface Value extends ToDoubleFunction<double[]> {}

  private final Map<Head.Variable, Double> variables;
  private int workLeft = WORK;
  private int depth;

  private Floats(Map<Head.Variable, Double> variables) {
    this.variables = variables;
  }

  static double of(Term term, Map<Head.Variable, Double> variables) {
    return new Floats(variables).value(term, List.of());
  }

  /** Whether a closed term takes few operations to evaluate. */
  public static boolean isQuick(Term term) {
    Floats run = new Floats(Map.of());
    run.value(term, List.of());
    return run.workLeft > 0;
  }

  static double soft(double y) {
    return Math.max(y, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(y)));
  }

  private double value(Term term, List<Value> bound) {
    workLeft = depth < MAX_DEPTH ? workLeft - 1 : 0;
    if (workLeft <= 0) {
      return Double.NaN;
    }
    depth++;
    double value = compute(term, bound);
    depth--;
    return value;
  }

  private double compute(Term term, List<Value> bound) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return Doubles.near(literal.value());
    } else if (head instanceof Head.Variable variable) {
      return variables.getOrDefault(variable, Double.NaN);
    } else if (head instanceof Binder binder) {
      return binder.ranged() ? overRange(binder.kind(), term, bound) : Double.NaN;
    } else if (head instanceof Definition definition) {
      return value(
          definition.namelessBody(),
          term.arguments().stream().map(argument -> closure(argument, bound)).toList());
    } else if (term.is(Op.IF) || term.is(Op.AND) || term.is(Op.OR) || term.is(Op.IMPLIES)) {
      return branch(term, bound);
    }
    double[] arguments = new double[term.arguments().size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = value(term.argument(i), bound);
      if (!Double.isFinite(arguments[i])) {
        return Double.NaN;
      }
    }
    if (head instanceof Head.Bound variable) {
      return bound.get(bound.size() - 1 - variable.index()).applyAsDouble(arguments);
    }
    return head instanceof Table table ? entry(table, arguments) : apply((Op) head, arguments);
  }

  private Value closure(Term term, List<Value> bound) {
    if (term.sort().arity() == 0) {
      double value = value(term, bound);
      return none -> value;
    }
    return arguments -> value(Terms.insideFunction(term), with(bound, arguments));
  }

  private static List<Value> with(List<Value> bound, double... numbers) {
    List<Value> more = new ArrayList<>(bound);
    for (double number : numbers) {
      more.add(none -> number);
    }
    return more;
  }

  private double branch(Term term, List<Value> bound) {
    double condition = value(term.argument(0), bound);
    if (Double.isNaN(condition)) {
      return condition;
    } else if (term.is(Op.IF)) {
      return value(term.argument(condition > 0 ? 1 : 2), bound);
    }
    boolean settled = (condition > 0) == term.is(Op.OR);
    return settled ? truth(!term.is(Op.AND)) : value(term.body(), bound);
  }

  private double overRange(Binder.Kind kind, Term term, List<Value> bound) {
    double first = value(term.argument(0), bound);
    double last = value(term.argument(1), bound);
    boolean adds = kind == Binder.Kind.SUM || kind == Binder.Kind.EXISTS;
    double total = first == Math.rint(first) && last == Math.rint(last) ? truth(!adds) : Double.NaN;
    for (long k = 0; first + k <= last && workLeft > 0; k++) {
      double part = value(term.body(), with(bound, first + k));
      total = adds ? total + part : total * part;
    }
    if (workLeft <= 0) {
      return Double.NaN;
    }
    return kind == Binder.Kind.EXISTS ? Math.signum(total) : total;
  }

  private static double entry(Table table, double[] indices) {
    List<Rational> exact = new ArrayList<>();
    for (double index : indices) {
      exact.add(Rational.of(Math.round(index)));
    }
    return Doubles.near(table.at(exact));
  }

  private static double apply(Op op, double[] arguments) {
    double x = arguments.length > 0 ? arguments[0] : 0;
    double y = arguments.length > 1 ? arguments[1] : 0;
    return switch (op) {
      case ADD -> x + y;
      case SUBTRACT -> x - y;
      case MULTIPLY -> x * y;
      case DIVIDE -> x / y;
      case POWER -> StrictMath.pow(x, y);
      case NEGATE -> -x;
      case EXP -> StrictMath.exp(x);
      case LOG -> StrictMath.log(x);
      case SQRT -> Math.sqrt(x);
      case ABS -> Math.abs(x);
      case MIN -> Math.min(x, y);
      case MAX -> Math.max(x, y);
      case FLOOR -> Math.floor(x);
      case CEIL -> Math.ceil(x);
      case SOFT -> soft(x);
      case HARD -> Math.max(x, 0);
      case THRESH -> truth(x >= 0);
      case EQUAL -> truth(x == y);
      case UNEQUAL -> truth(x != y);
      case LESS -> truth(x < y);
      case AT_MOST -> truth(x <= y);
      case GREATER -> truth(x > y);
      case AT_LEAST -> truth(x >= y);
      case INTEGER -> truth(x == Math.rint(x));
      case NOT -> 1 - x;
      case TRUE, FALSE -> truth(op == Op.TRUE);
      case IF, AND, OR, IMPLIES -> throw new IllegalArgumentException(op + " is a branch");
    };
  }

  private static double truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
