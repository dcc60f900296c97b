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
import org.hardplus.prover.proof.Formulas;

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
      default -> {
        Formulas.Gap gap = Formulas.gap(positive ? formula : Op.NOT.of(formula));
        yield new Comparison(machine, machine.compile(gap.difference(), depth), gap.sign());
      }
    };
  }

  static Condition junction(boolean all, List<Condition> parts) {
    return new Junction(all, parts::size, parts::get);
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
      return over(all, formula.argument(0), formula.argument(1), body, depth);
    } else if (binder.type() instanceof Type.Range range) {
      return over(all, Terms.number(range.least()), Terms.number(range.greatest()), body, depth);
    }
    double[] samples =
        Arrays.stream(binder.type().equals(Type.REAL) ? REAL_SAMPLES : WHOLE_SAMPLES)
            .filter(sample -> sample >= 0 || !binder.type().equals(Type.NAT))
            .toArray();
    return new Junction(all, () -> samples.length, position -> at(samples[position], body, depth));
  }

  /** The instances of a formula over a range of integers. */
  private Condition over(boolean all, Term from, Term to, Condition body, int depth) {
    Supplier<Estimate> first = machine.compile(from, depth);
    Supplier<Estimate> last = machine.compile(to, depth);
    // The limits are read once for each run through the range.
    double[] start = new double[1];
    return new Junction(
        all,
        () -> {
          start[0] = Math.rint(first.get().orNaN());
          double end = Math.rint(last.get().orNaN());
          return machine.canRun(start[0], end) ? (int) Math.max(0, end - start[0] + 1) : -1;
        },
        position -> {
          machine.spend(1);
          return at(start[0] + position, body, depth);
        });
  }

  private Condition at(double index, Condition body, int depth) {
    machine.indices[depth] = index;
    return body;
  }
}
