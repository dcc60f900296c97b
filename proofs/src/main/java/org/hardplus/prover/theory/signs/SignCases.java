package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Case splits on the sign of a polynomial. */
final class SignCases {
  /** Looks for a contradiction with one more constraint. */
  interface Refuter extends Function<Constraint, Optional<LazyContradiction>> {}

  private SignCases() {}

  /** Shows that a polynomial is positive, or not negative, by refuting the opposite. */
  static Optional<Constraint> show(Proof proof, Polynomial value, boolean strict, Refuter refuter) {
    Sign sign = strict ? Sign.POSITIVE : Sign.NONNEGATIVE;
    Supplier<Term> denial = () -> Op.NOT.of(proof.atoms().relation(value, sign));
    Constraint opposite =
        Constraint.given(
            value.negate(),
            strict ? Sign.NONNEGATIVE : Sign.POSITIVE,
            () -> proof.assume(denial.get()));
    return refuter
        .apply(opposite)
        .map(
            refutation ->
                Constraint.given(
                    value,
                    sign,
                    () -> proof.absurd(refutation.absurd().contradiction(proof), denial.get())));
  }

  /** Refutes -value > 0, and then value >= 0. */
  static Optional<LazyContradiction> bySide(Proof proof, Polynomial value, Refuter refuter) {
    return show(proof, value, false, refuter).flatMap(refuter);
  }

  /** Refutes -value > 0, value > 0 and value = 0. */
  static Optional<LazyContradiction> bySign(Proof proof, Polynomial value, Refuter refuter) {
    return show(proof, value, false, refuter)
        .flatMap(
            above ->
                show(proof, value.negate(), false, refuter)
                    .flatMap(below -> refuter.apply(zero(proof, above, below))));
  }

  /** From p >= 0 and -p >= 0, that p = 0. */
  static Constraint zero(Proof proof, Constraint above, Constraint below) {
    return Constraint.byContradiction(
            proof,
            above.value(),
            Sign.ZERO,
            nonzero -> Optional.of(above.times(below).plus(nonzero.squared())))
        .orElseThrow();
  }

  /** Whether two signs contradict each other, if one polynomial is a multiple of the other. */
  static boolean clash(Sign first, Sign second, int signOfRatio) {
    return first.plus(Sign.ofConstant(-signOfRatio).times(second)).isNonzero();
  }

  /** The first minus the multiple of the second that has the same polynomial. */
  static Constraint cancel(Constraint first, Constraint second) {
    return first.plus(
        second.scale(first.value().coefficient(0).divide(second.value().coefficient(0)).negate()));
  }

  /** The constraints that say p >= 0 or more, with each equation in both directions. */
  static List<Constraint> inequalities(List<Constraint> system) {
    List<Constraint> inequalities = new ArrayList<>();
    for (Constraint constraint : system) {
      if (constraint.sign().isNonnegative() && !constraint.value().isConstant()) {
        inequalities.add(constraint);
        if (constraint.isEquation()) {
          inequalities.add(constraint.scale(Rational.MINUS_ONE));
        }
      }
    }
    return inequalities;
  }

  /** Adds the linear constraints to the arithmetic. Returns a contradiction if there is one. */
  static Optional<Constraint> addLinear(LinearArithmetic linear, List<Constraint> system) {
    for (Constraint constraint : system) {
      Optional<Constraint> absurd =
          constraint.value().degree() <= 1 ? linear.add(constraint) : Optional.empty();
      if (absurd.isPresent()) {
        return absurd;
      }
    }
    return Optional.empty();
  }

  static <T> List<T> with(List<T> list, T further) {
    List<T> longer = new ArrayList<>(list);
    longer.add(further);
    return longer;
  }

  static Constraint power(Constraint base, int exponent) {
    if (exponent <= 1) {
      return exponent == 0 ? Constraint.plain(Polynomial.ONE) : base;
    }
    Constraint even = power(base, exponent / 2).squared();
    return exponent % 2 == 1 ? even.times(base) : even;
  }
}
