package org.hardplus.prover.counterexample;

import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.numeric.Estimate;

/** A compiled formula, with its negations pushed inward, that says how far it is from holding. */
sealed interface Condition {
  /** The miss of a strict comparison whose sides the doubles cannot tell apart. */
  double TIE = 1e-200;

  double NO_VALUE = 1e4;

  /** Zero if the formula seems to hold. */
  double miss();

  /** A comparison to blame for a miss. The machine is left with the indices at which it fails. */
  Optional<Comparison> blame(Random random);

  /** A condition on the sign of a number. */
  record Comparison(PointEvaluator machine, Supplier<Estimate> difference, Sign wanted)
      implements Condition {
    /** The difference, or zero if it may be rounding alone. */
    double residual() {
      return residual(difference.get());
    }

    static double residual(Estimate difference) {
      double value = difference.orNaN();
      return difference.sign() == 0 && !Double.isNaN(value) ? 0 : value;
    }

    boolean accepts(double residual) {
      return !Double.isNaN(residual) && wanted.admits((int) Math.signum(residual));
    }

    @Override
    public double miss() {
      Estimate estimate = difference.get();
      double residual = residual(estimate);
      if (Double.isNaN(residual)) {
        return machine.forgivesOverflow && estimate.isUnknown() ? TIE : NO_VALUE;
      } else if (accepts(residual)) {
        return 0;
      }
      double gap = Math.abs(residual);
      double measure = machine.relative ? gap / estimate.magnitude() : damped(gap);
      return gap == 0 ? TIE : Math.max(measure, 1e-150);
    }

    private static double damped(double gap) {
      return gap <= 1 ? gap : 1 + StrictMath.log(gap);
    }

    @Override
    public Optional<Comparison> blame(Random random) {
      return miss() > 0 ? Optional.of(this) : Optional.empty();
    }
  }

  /**
   * All or any of the arguments of a connective, or of the instances of a quantifier.
   *
   * @param size how many there are, or a negative number if they cannot be run through
   * @param part gives each by its number, from 0
   */
  record Junction(boolean all, IntSupplier size, IntFunction<Condition> part) implements Condition {
    @Override
    public double miss() {
      int count = size.getAsInt();
      double total = all && count >= 0 ? 0 : NO_VALUE;
      for (int i = 0; i < count && (all || total > 0); i++) {
        double miss = part.apply(i).miss();
        total = all ? total + miss : Math.min(total, miss);
      }
      return total;
    }

    @Override
    public Optional<Comparison> blame(Random random) {
      int count = size.getAsInt();
      int nearest = -1;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        if (all) {
          Optional<Comparison> blamed = part.apply(i).blame(random);
          if (blamed.isPresent()) {
            return blamed;
          }
        } else {
          double miss = part.apply(i).miss();
          if (miss == 0) {
            return Optional.empty();
          }
          nearest = miss < least ? i : nearest;
          least = Math.min(least, miss);
        }
      }
      return nearest < 0
          ? Optional.empty()
          : part.apply(random.nextInt(3) == 0 ? random.nextInt(count) : nearest).blame(random);
    }
  }
}
