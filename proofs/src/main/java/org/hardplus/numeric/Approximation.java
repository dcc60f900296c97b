package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/**
 * Evaluates a term in decimal floating point: with big-math up to 100 digits, and with apfloat past
 * that. There is no error bound, so a result may guide a search and never decides anything.
 */
public final class Approximation {
  public static final int BIG_MATH_DIGITS = 100;

  private static final long WORK = 2_000_000;
  private static final long GLANCE_WORK = 20_000;

  /** What a variable stands for. A number is a function of no arguments. */
  @FunctionalInterface
  public interface Value {
    BigDecimal at(List<BigDecimal> arguments);

    static Value of(BigDecimal number) {
      return arguments -> number;
    }
  }

  private final Map<Head.Variable, Value> variables;
  private final MathContext context;
  private final DecimalOperations operations;
  private long workLeft;

  Approximation(Library library, int digits, Map<Head.Variable, Value> variables, long work) {
    this.variables = variables;
    this.context = new MathContext(digits);
    this.operations = new DecimalOperations(library, context);
    this.workLeft = work;
  }

  /** Works with that many digits. Empty if the term seems undefined, or is too much work. */
  public static Optional<BigDecimal> of(
      Term number, Map<Head.Variable, Value> variables, int digits) {
    Library library = digits <= BIG_MATH_DIGITS ? new BigMathLibrary() : new ApfloatLibrary();
    return new Approximation(library, digits, variables, WORK).evaluate(number);
  }

  /** An estimate, up to 100, of how many digits a closed term loses to cancellation. */
  public static int cancelledDigits(Term number) {
    Approximation glance =
        new Approximation(new BigMathLibrary(), BIG_MATH_DIGITS, Map.of(), GLANCE_WORK);
    return glance.evaluate(number).map(value -> glance.operations.cancelledDigits()).orElse(0);
  }

  Optional<BigDecimal> evaluate(Term number) {
    try {
      return Optional.of(value(number, List.of()));
    } catch (ArithmeticException noValue) {
      return Optional.empty();
    }
  }

  private void spend(long units) {
    workLeft -= units;
    if (workLeft < 0) {
      throw new ArithmeticException("too much work");
    }
  }

  /** The list holds the values of the enclosing binders, the innermost last. */
  private BigDecimal value(Term term, List<Value> bound) {
    spend(1);
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return literal.value().toBigDecimal(context);
    } else if (head instanceof Op op) {
      return operation(op, term, bound);
    } else if (head instanceof Binder binder) {
      return accumulate(binder.kind() == Binder.Kind.SUM ? Op.ADD : Op.MULTIPLY, term, bound);
    } else if (head instanceof Definition definition) {
      return value(definition.namelessBody(), arguments(term, bound));
    }
    List<BigDecimal> point = term.arguments().stream().map(part -> value(part, bound)).toList();
    if (head instanceof Table table) {
      return table.at(point.stream().map(Rational::of).toList()).toBigDecimal(context);
    }
    Value variable =
        head instanceof Head.Bound inner
            ? bound.get(bound.size() - 1 - inner.index())
            : variables.get(head);
    if (variable == null) {
      throw new ArithmeticException("a variable has no value");
    }
    return variable.at(point);
  }

  private BigDecimal operation(Op op, Term term, List<Value> bound) {
    if (op == Op.IF) {
      return value(term.argument(holds(term.argument(0), bound) ? 1 : 2), bound);
    }
    BigDecimal first = value(term.argument(0), bound);
    if (op == Op.EXP || op == Op.LOG || op == Op.SOFT || op == Op.SQRT || op == Op.POWER) {
      spend(context.getPrecision());
    }
    return term.arguments().size() == 1
        ? operations.apply(op, first)
        : operations.apply(op, first, value(term.argument(1), bound));
  }

  private BigDecimal accumulate(Op op, Term term, List<Value> bound) {
    BigDecimal total = op == Op.ADD ? BigDecimal.ZERO : BigDecimal.ONE;
    long last = limit(term, 1, bound);
    for (long k = limit(term, 0, bound); k <= last; k++) {
      total = operations.apply(op, total, value(term.body(), at(k, bound)));
    }
    return total;
  }

  private long limit(Term binding, int end, List<Value> bound) {
    if (((Binder) binding.head()).ranged()) {
      return value(binding.argument(end), bound).longValueExact();
    }
    if (((Binder) binding.head()).type() instanceof Type.Range range) {
      return (end == 0 ? range.least() : range.greatest()).intValueExact();
    }
    throw new ArithmeticException("a quantifier has no finite range");
  }

  private List<Value> arguments(Term call, List<Value> bound) {
    List<Value> values = new ArrayList<>();
    for (Term argument : call.arguments()) {
      values.add(
          argument.is(Binder.Kind.FUN)
              ? point -> value(Terms.insideFunction(argument), extended(bound, point))
              : Value.of(value(argument, bound)));
    }
    return values;
  }

  private static List<Value> at(long index, List<Value> bound) {
    return extended(bound, List.of(BigDecimal.valueOf(index)));
  }

  private static List<Value> extended(List<Value> bound, List<BigDecimal> numbers) {
    List<Value> values = new ArrayList<>(bound);
    numbers.forEach(number -> values.add(Value.of(number)));
    return values;
  }

  private boolean holds(Term formula, List<Value> bound) {
    spend(1);
    if (formula.head() instanceof Definition definition) {
      return holds(definition.namelessBody(), arguments(formula, bound));
    }
    if (formula.head() instanceof Binder) {
      boolean sought = formula.is(Binder.Kind.EXISTS);
      long last = limit(formula, 1, bound);
      for (long k = limit(formula, 0, bound); k <= last; k++) {
        if (holds(formula.body(), at(k, bound)) == sought) {
          return sought;
        }
      }
      return !sought;
    }
    return switch ((Op) formula.head()) {
      case TRUE -> true;
      case NOT -> !holds(formula.body(), bound);
      case AND -> holds(formula.argument(0), bound) && holds(formula.body(), bound);
      case OR -> holds(formula.argument(0), bound) || holds(formula.body(), bound);
      case IMPLIES -> !holds(formula.argument(0), bound) || holds(formula.body(), bound);
      case INTEGER -> DecimalOperations.isInteger(value(formula.body(), bound));
      case EQUAL -> order(formula, bound) == 0;
      case UNEQUAL -> order(formula, bound) != 0;
      case LESS -> order(formula, bound) < 0;
      case AT_MOST -> order(formula, bound) <= 0;
      case GREATER -> order(formula, bound) > 0;
      case AT_LEAST -> order(formula, bound) >= 0;
      default -> false;
    };
  }

  private int order(Term relation, List<Value> bound) {
    return value(relation.argument(0), bound).compareTo(value(relation.argument(1), bound));
  }

  /** Whether some operation lost so many digits that fewer than {@code wanted} may be left. */
  boolean leavesFewerThan(int wanted) {
    return context.getPrecision() - operations.cancelledDigits() < wanted;
  }
}
