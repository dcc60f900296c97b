package org.hardplus.rbm.construction;

import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Floats;

/** How the values of the formulas for the weights and biases become the numbers in the tables. */
sealed interface Rounding {
  Rational round(Rational value);

  /** The precision at which to evaluate a formula that has no exact value. */
  default int bits() {
    return Long.SIZE;
  }

  /** Objects if the roundings together move the weights and biases too far. */
  default void checkTotal(Rational moved) {}

  record None() implements Rounding {
    @Override
    public Rational round(Rational value) {
      return value;
    }
  }

  /** To multiples of 2^-places. */
  record Dyadic(int places, int bits) implements Rounding {
    @Override
    public Rational round(Rational value) {
      return Calculations.rounded(value, places);
    }
  }

  /** To doubles, which may move the output by so much in all. */
  record Doubles(Rational allowed) implements Rounding {
    @Override
    public Rational round(Rational value) {
      return Floats.exact(Floats.near(value));
    }

    @Override
    public void checkTotal(Rational moved) {
      if (moved.compareTo(allowed) > 0) {
        throw new InputError(
            "doubles cannot reach this EPS: rounding the weights to them may move the output by "
                + Calculations.roughly(moved)
                + ", and only "
                + Calculations.roughly(allowed)
                + " of EPS is left for that; give a larger EPS, or leave out --npz to keep exact"
                + " fractions");
      }
    }
  }
}
