package org.hardplus.points;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.points.Condition.Comparison;
import org.hardplus.points.Condition.Junction;
import org.hardplus.points.Condition.Wanted;

/** Compiles terms without definitions for one machine. */
final class Compiler {
  /** The last of the samples. A function's value there stands for its value everywhere else. */
  static final double ELSEWHERE = 97;

  private static final double[] REAL_SAMPLES = {0, 1, -1, 2, 0.5, -0.25, -3, 0.01, -60, ELSEWHERE};
  private static final double[] WHOLE_SAMPLES = {0, 1, -1, 2, 3, -2, 4, 5, -60, ELSEWHERE};

  private final Machine machine;
  private final FloatOperations operations;
  private final List<Head.Variable> variables;

  Compiler(Machine machine, List<Head.Variable> variables) {
    this.machine = machine;
    this.operations = new FloatOperations(machine);
    this.variables = variables;
  }

  /** The formula, or its negation, under so many binders. */
  Condition condition(Term formula, boolean positive, int depth) {
    if (formula.head() instanceof Binder binder) {
      return quantified(binder, formula, positive, depth);
    }
    Op op = (Op) formula.head();
    return switch (op) {
      case TRUE, FALSE -> junction((op == Op.TRUE) == positive, List.of());
      case NOT -> condition(formula.body(), !positive, depth);
      case AND, OR, IMPLIES ->
          junction(
              (op == Op.AND) == positive,
              List.of(
                  condition(formula.argument(0), positive != (op == Op.IMPLIES), depth),
                  condition(formula.body(), positive, depth)));
      case INTEGER -> {
        Term nearest = Op.FLOOR.of(Op.ADD.of(formula.body(), Terms.number(Rational.of(1, 2))));
        yield condition(Op.EQUAL.of(formula.body(), nearest), positive, depth);
      }
      default -> comparison(op, formula, positive, depth);
    };
  }

  static Condition junction(boolean all, List<Condition> parts) {
    return new Junction(
        all,
        new Condition.Alternatives() {
          @Override
          public int count() {
            return parts.size();
          }

          @Override
          public Condition select(int position) {
            return parts.get(position);
          }
        });
  }

  private Condition comparison(Op op, Term relation, boolean positive, int depth) {
    int larger = (op == Op.GREATER || op == Op.AT_LEAST) == positive ? 0 : 1;
    Term difference = Op.SUBTRACT.of(relation.argument(larger), relation.argument(1 - larger));
    Wanted wanted =
        switch (op) {
          case EQUAL, UNEQUAL -> (op == Op.EQUAL) == positive ? Wanted.ZERO : Wanted.NOT_ZERO;
          case LESS, GREATER -> positive ? Wanted.POSITIVE : Wanted.NOT_NEGATIVE;
          default -> positive ? Wanted.NOT_NEGATIVE : Wanted.POSITIVE;
        };
    return new Comparison(machine, charged(difference, depth), wanted);
  }

  /** A quantifier over infinitely many numbers is sampled, and one over functions passes. */
  private Condition quantified(Binder binder, Term formula, boolean positive, int depth) {
    if (binder.type().arity() > 0) {
      return junction(true, List.of());
    }
    machine.makeRoomFor(depth);
    Condition body = condition(formula.body(), positive, depth + 1);
    boolean all = (binder.kind() == Binder.Kind.FORALL) == positive;
    if (binder.ranged()) {
      Quantity first = quantity(formula.argument(0), depth);
      return new Junction(all, new Run(first, quantity(formula.argument(1), depth), body, depth));
    } else if (binder.type() instanceof Type.Range range) {
      return new Junction(
          all, new Run(constant(range.least()), constant(range.greatest()), body, depth));
    }
    double[] samples = binder.type().equals(Type.INT) ? WHOLE_SAMPLES : REAL_SAMPLES;
    return new Junction(
        all,
        new Condition.Alternatives() {
          @Override
          public int count() {
            return samples.length;
          }

          @Override
          public Condition select(int position) {
            machine.indices[depth] = samples[position];
            return body;
          }
        });
  }

  /** The instances of a formula over a range of integers. */
  private final class Run implements Condition.Alternatives {
    private final Quantity first;
    private final Quantity last;
    private final Condition body;
    private final int depth;
    private double start;

    Run(Quantity first, Quantity last, Condition body, int depth) {
      this.first = first;
      this.last = last;
      this.body = body;
      this.depth = depth;
    }

    @Override
    public int count() {
      start = Math.rint(first.value());
      double end = Math.rint(last.value());
      return machine.canRun(start, end) ? (int) Math.max(0, end - start + 1) : -1;
    }

    @Override
    public Condition select(int position) {
      machine.spend(1);
      machine.indices[depth] = start + position;
      return body;
    }
  }

  private Quantity charged(Term term, int depth) {
    Quantity quantity = quantity(term, depth);
    int size = term.size();
    return () -> {
      machine.spend(size);
      return quantity.value();
    };
  }

  private Quantity constant(Rational number) {
    double value = Doubles.near(number);
    return () -> machine.exactly(value);
  }

  private Quantity quantity(Term term, int depth) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return constant(literal.value());
    } else if (head instanceof Head.Bound bound) {
      int level = depth - 1 - bound.index();
      return () -> machine.exactly(machine.indices[level]);
    } else if (head instanceof Binder) {
      return accumulation(term, depth);
    } else if (head instanceof Op op) {
      return operation(op, term, depth);
    }
    List<Quantity> arguments = term.arguments().stream().map(t -> quantity(t, depth)).toList();
    if (head instanceof Table table) {
      return () -> machine.exactly(lookUp(table, values(arguments)));
    }
    int variable = variables.indexOf(head);
    if (arguments.isEmpty()) {
      return () -> machine.number(variable);
    }
    return () -> {
      List<Double> at = values(arguments);
      return at.size() < arguments.size() ? Double.NaN : machine.entry(new Cell(variable, at));
    };
  }

  /** Those that have a value. */
  private List<Double> values(List<Quantity> arguments) {
    List<Double> values = new ArrayList<>(arguments.size());
    for (Quantity argument : arguments) {
      double value = machine.snapped(argument.value());
      if (Double.isFinite(value)) {
        values.add(value);
      }
    }
    return values;
  }

  private static double lookUp(Table table, List<Double> at) {
    return at.size() < table.shape().size()
        ? Double.NaN
        : Doubles.near(table.at(at.stream().map(index -> Rational.of(Math.round(index))).toList()));
  }

  private Quantity operation(Op op, Term term, int depth) {
    Quantity last = quantity(term.body(), depth);
    if (op == Op.IF) {
      Condition test = condition(term.argument(0), true, depth);
      Quantity taken = quantity(term.argument(1), depth);
      return () -> test.miss() == 0 ? taken.value() : last.value();
    } else if (term.arguments().size() == 1) {
      return () -> operations.apply(op, last.value());
    }
    Quantity first = quantity(term.argument(0), depth);
    return () -> {
      double x = first.value();
      double size = machine.magnitude;
      return operations.apply(op, x, size, last.value());
    };
  }

  private Quantity accumulation(Term term, int depth) {
    machine.makeRoomFor(depth);
    Op op = term.is(Binder.Kind.SUM) ? Op.ADD : Op.MULTIPLY;
    Quantity first = quantity(term.argument(0), depth);
    Quantity last = quantity(term.argument(1), depth);
    Quantity body = charged(term.body(), depth + 1);
    return () -> {
      double start = Math.rint(first.value());
      double end = Math.rint(last.value());
      if (!machine.canRun(start, end)) {
        return Double.NaN;
      }
      double total = machine.exactly(op == Op.ADD ? 0 : 1);
      for (long k = (long) start; k <= (long) end; k++) {
        double size = machine.magnitude + Math.abs(total) / 8;
        machine.indices[depth] = (double) k;
        total = operations.apply(op, total, size, body.value());
      }
      return total;
    };
  }
}
