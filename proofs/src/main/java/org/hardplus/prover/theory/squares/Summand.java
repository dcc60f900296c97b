package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** A constraint times a sum of squares with positive weights. */
record Summand(Constraint factor, Optional<QuadraticForm> form, List<Square> squares) {
  record Square(Rational weight, Polynomial base) {}

  /**
   * Completes squares in the Gram matrix, of which it reads and overwrites the lower triangle.
   * Empty unless that is positive semidefinite. It starts from the last member of the basis, so
   * that a constant first member leaves a constant square.
   */
  static Optional<Summand> of(GramBlock block, Rational[][] gram, Fuel fuel) {
    List<Square> squares = new ArrayList<>();
    for (int p = gram.length - 1; p >= 0; p--) {
      Rational pivot = gram[p][p];
      if (pivot.signum() < 0) {
        return Optional.empty();
      }
      List<Polynomial> base = new ArrayList<>(List.of(block.basis().get(p)));
      for (int i = 0; i < p; i++) {
        if (!gram[p][i].isZero()) {
          if (pivot.isZero()) {
            return Optional.empty();
          }
          Rational ratio = gram[p][i].divide(pivot);
          fuel.spend((i + 2L) * (2 + ratio.bitLength() / 4));
          base.add(block.basis().get(i).scale(ratio));
          for (int j = 0; j <= i; j++) {
            gram[i][j] = gram[i][j].subtract(ratio.multiply(gram[p][j]));
          }
        }
      }
      if (!pivot.isZero()) {
        squares.add(new Square(pivot, Polynomials.sum(base)));
      }
    }
    return Optional.of(new Summand(block.factor(), block.form(), squares));
  }

  Constraint constraint() {
    return constraint(Constraint.plain(Polynomial.ONE));
  }

  /** The same, where the sign of one of the bases is known. */
  Constraint constraint(Constraint known) {
    List<Constraint> parts = new ArrayList<>();
    for (Square square : squares) {
      Polynomial base = square.base();
      Constraint squared =
          form.map(rows -> rows.at(base))
              .orElseGet(
                  () -> (base.equals(known.value()) ? known : Constraint.plain(base)).squared());
      parts.add(squared.scale(square.weight()));
    }
    return factor.times(Constraint.sum(parts));
  }
}
