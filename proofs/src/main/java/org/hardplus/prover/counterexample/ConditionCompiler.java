package org.hardplus.prover.counterexample;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Estimate;
import org.hardplus.prover.counterexample.Condition.Comparison;
import org.hardplus.prover.counterexample.Condition.Junction;
import org.hardplus.prover.counterexample.Condition.Wanted;

/** Compiles formulas without definitions to conditions on one machine. */
final class ConditionCompiler {
  /** The last of the samples. A function's value there stands for its value everywhere else. */
  static final double ELSEWHERE = 97;

  private static final double[] REAL_SAMPLES = {0, 1, -1, 2, 0.5, -0.25, -3, 0.01, -60, ELSEWHERE};
  private static final double[] WHOLE_SAMPLES = {0, 1, -1, 2, 3, -2, 4, 5, -60, ELSEWHERE};

  private final PointEvaluator machine;

  ConditionCompiler(PointEvaluator machine) {
    this.machine = machine;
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
    return new Comparison(machine, machine.compile(difference, depth), wanted);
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
      return new Junction(all, new Run(formula.argument(0), formula.argument(1), body, depth));
    } else if (binder.type() instanceof Type.Range range) {
      return new Junction(
          all, new Run(Terms.number(range.least()), Terms.number(range.greatest()), body, depth));
    }
    double[] samples =
        Arrays.stream(binder.type().equals(Type.REAL) ? REAL_SAMPLES : WHOLE_SAMPLES)
            .filter(sample -> sample >= 0 || !binder.type().equals(Type.NAT))
            .toArray();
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
    private final Supplier<Estimate> first;
    private final Supplier<Estimate> last;
    private final Condition body;
    private final int depth;
    private double start;

    Run(Term first, Term last, Condition body, int depth) {
      this.first = machine.compile(first, depth);
      this.last = machine.compile(last, depth);
      this.body = body;
      this.depth = depth;
    }

    @Override
    public int count() {
      start = Math.rint(first.get().orNaN());
      double end = Math.rint(last.get().orNaN());
      return machine.canRun(start, end) ? (int) Math.max(0, end - start + 1) : -1;
    }

    @Override
    public Condition select(int position) {
      machine.spend(1);
      machine.indices[depth] = start + position;
      return body;
    }
  }
}
