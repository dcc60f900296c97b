package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** The least and the greatest value that constraints in one atom allow it, rounded outwards. */
final class Hull {
  private static final Rational PRECISION = Rational.ONE.shiftLeft(-24);

  private Hull() {}

  /** The bounds that are better than those in the group, which must have a solution. */
  static List<Constraint> bounds(Proof proof, List<Constraint> group) {
    Fuel fuel = proof.fuel();
    Polynomial atom = Polynomial.variable(Polynomials.variables(group.get(0).value()).first());
    List<Root> roots =
        new ArrayList<>(Root.isolate(group.stream().map(Constraint::value).toList(), fuel));
    SignCases.Refuter beyond = side -> Univariate.refute(proof, SignCases.with(group, side), null);
    List<Constraint> bounds = new ArrayList<>();
    for (Rational direction : List.of(Rational.ONE, Rational.MINUS_ONE)) {
      firstRoot(group, roots, direction, fuel)
          .map(root -> root.recognized(fuel).within(PRECISION, fuel))
          .map(root -> atom.subtract(Polynomial.constant(before(root, direction))).scale(direction))
          .filter(
              bound ->
                  group.stream()
                      .noneMatch(
                          old ->
                              old.isInequality()
                                  && Polynomials.direction(old.value()).equals(bound)))
          .flatMap(
              bound ->
                  Constraint.byContradiction(proof, bound, Sign.POSITIVE, beyond)
                      .or(() -> Constraint.byContradiction(proof, bound, Sign.NONNEGATIVE, beyond)))
          .ifPresent(bounds::add);
      Collections.reverse(roots);
    }
    return bounds;
  }

  /** The root at which the solutions begin, going in this direction. */
  private static Optional<Root> firstRoot(
      List<Constraint> group, List<Root> roots, Rational direction, Fuel fuel) {
    List<DensePolynomial> polynomials =
        group.stream().map(each -> DensePolynomial.of(each.value())).toList();
    for (int i = 0; i <= roots.size() && !roots.isEmpty(); i++) {
      Root previous = roots.get(Math.max(0, i - 1));
      Root next = roots.get(Math.min(i, roots.size() - 1));
      Rational from =
          i == 0 ? end(next, direction.negate()).subtract(direction) : end(previous, direction);
      Rational to = i == roots.size() ? from.add(direction) : end(next, direction.negate());
      Rational sample = from.add(to).shiftLeft(-1);
      boolean inGap = true;
      boolean onRoot = i < roots.size();
      for (int j = 0; j < group.size(); j++) {
        int sign = polynomials.get(j).signAt(sample, fuel);
        inGap &= group.get(j).sign().admits(sign);
        onRoot =
            onRoot
                && group.get(j).sign().admits(next.isRootOf(polynomials.get(j), fuel) ? 0 : sign);
      }
      if (inGap || onRoot) {
        return inGap && i == 0 ? Optional.empty() : Optional.of(inGap ? previous : next);
      }
    }
    return Optional.empty();
  }

  private static Rational end(Root root, Rational direction) {
    return direction.signum() > 0 ? root.high() : root.low();
  }

  private static Rational before(Root root, Rational direction) {
    Rational near = end(root, direction.negate());
    Rational far = near.subtract(PRECISION.multiply(direction));
    return root.isExact() ? near : Fractions.simplest(near.min(far), near.max(far));
  }
}
