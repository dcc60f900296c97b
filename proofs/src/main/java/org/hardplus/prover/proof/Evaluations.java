package org.hardplus.prover.proof;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** Runs the kernel's evaluator at rising precision, to learn what a step could ask of it. */
public final class Evaluations {
  public static final int GLANCE_BITS = 128;

  static final int LEAST_BITS = 64;

  private static final int[] PRECISIONS = {LEAST_BITS, 256, 2_048, 16_384};
  private static final int ROUGH_BITS = 2_048;
  private static final int SQUARED_BITS_PER_UNIT = 256;
  private static final long BOX_WORK = 200_000;

  /** Spent every few million operations of an evaluation, so that a timeout can end it. */
  private static final long UNITS_THAT_READ_THE_CLOCK = 2_000;

  /** What evaluation says of a formula, and the precision at which it says so. */
  public record Outcome(Truth truth, int bits) {}

  private Evaluations() {}

  public static Outcome decide(Term formula, long work, Fuel fuel) {
    return decide(formula, work, fuel, Integer.MAX_VALUE);
  }

  /** Without the highest precision, which is cheap even where two sides are equal. */
  public static Outcome decideRoughly(Term formula, long work, Fuel fuel) {
    return decide(formula, work, fuel, ROUGH_BITS);
  }

  /** Runs an evaluation that the end of the fuel or of the time can stop. */
  public static <T> T watched(Fuel fuel, Supplier<T> evaluation) {
    return Work.watched(() -> fuel.spend(UNITS_THAT_READ_THE_CLOCK), evaluation);
  }

  private static Outcome decide(Term formula, long work, Fuel fuel, int mostBits) {
    long left = work;
    for (int i = 0; i < PRECISIONS.length && PRECISIONS[i] <= mostBits; i++) {
      int bits = PRECISIONS[i];
      Evaluator evaluator = new Evaluator(Map.of(), bits, left);
      Truth truth;
      try {
        truth = watched(fuel, () -> evaluator.truth(formula));
      } catch (LimitException tooLong) {
        break;
      }
      fuel.spend(Math.min(evaluator.work(), 2_000));
      if (truth != Truth.UNDECIDED) {
        return new Outcome(truth, bits);
      }
      fuel.spend((long) bits * bits / SQUARED_BITS_PER_UNIT);
      left -= evaluator.work();
    }
    return new Outcome(Truth.UNDECIDED, 0);
  }

  /** What one short evaluation says. A step can ask the same at {@link #GLANCE_BITS}. */
  public static Truth atAGlance(Term formula, Fuel fuel) {
    Evaluator evaluator = new Evaluator(Map.of(), GLANCE_BITS, BOX_WORK);
    try {
      Truth truth = evaluator.truth(formula);
      fuel.spend(100 + evaluator.work());
      return truth;
    } catch (LimitException tooLong) {
      // A number that is too large is refused long before the work is done.
      fuel.spend(BOX_WORK / 50);
      return Truth.UNDECIDED;
    }
  }

  /** Whether evaluation shows the formula wherever the terms are in their intervals. */
  public static boolean shows(Term formula, Map<Term, Interval> box, int bits, Fuel fuel) {
    Evaluator evaluator = new Evaluator(box, bits, BOX_WORK);
    try {
      return evaluator.truth(formula) == Truth.TRUE;
    } catch (LimitException tooLong) {
      return false;
    } finally {
      fuel.spend(100 + evaluator.work());
    }
  }

  public static Optional<Interval> enclose(Term number, int bits, long work) {
    try {
      return Optional.of(new Evaluator(Map.of(), bits, work).enclose(number));
    } catch (ArithmeticException | LimitException noEnclosure) {
      return Optional.empty();
    }
  }

  /** The value of a constant, if evaluation finds it to be rational. */
  public static Optional<Rational> exactValue(Term number, int bits, long work) {
    return enclose(number, bits, work).filter(Interval::isPoint).map(Interval::lower);
  }
}
