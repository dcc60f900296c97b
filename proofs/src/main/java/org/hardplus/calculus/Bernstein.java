package org.hardplus.calculus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/** Shows a sign in one step, as a sum of products of exps and of distances from the ends. */
final class Bernstein {
  private static final int MAX_DEGREE = 60;

  private Bernstein() {}

  static Optional<Constraint> positive(Line line, Polynomial f, Range range) {
    List<Constraint> parts = new ArrayList<>();
    for (Map.Entry<Monomial, Polynomial> group :
        Line.collect(f, atom -> atom != line.atom()).entrySet()) {
      List<Integer> atoms = Polynomials.variables(group.getKey());
      Optional<Constraint> part =
          atoms.stream().allMatch(atom -> line.is(atom, Op.EXP))
              ? polynomial(line, group.getValue(), range)
              : Optional.empty();
      if (part.isEmpty()) {
        return part;
      }
      Constraint product = part.get();
      for (int atom : atoms) {
        product =
            times(
                product,
                line.positiveExp(line.argument(atom)),
                Polynomials.exponentOf(group.getKey(), atom));
      }
      parts.add(product);
    }
    return Optional.of(Constraint.sum(parts)).filter(sum -> sum.sign() == Sign.POSITIVE);
  }

  private static Optional<Constraint> polynomial(Line line, Polynomial p, Range range) {
    if (p.isConstant() || p.degree() > MAX_DEGREE) {
      return Optional.of(Constraint.plain(p)).filter(Constraint::isInequality);
    }
    for (Side side : Side.values()) {
      if (range.end(side).rational().isPresent()) {
        Constraint far =
            range.end(side.other()).rational().isPresent()
                ? line.distance(range, side.other())
                : Constraint.plain(Polynomial.ONE);
        Optional<Constraint> sum = expand(line, p, line.distance(range, side), far);
        if (sum.isPresent() || !far.value().isConstant()) {
          return sum;
        }
      }
    }
    return Optional.empty();
  }

  /** Writes p of degree n as a sum of c*near^k*far^(n - k), if no c is negative. */
  private static Optional<Constraint> expand(
      Line line, Polynomial p, Constraint near, Constraint far) {
    Fuel fuel = line.proof().fuel();
    Rational end =
        near.value()
            .constantTerm()
            .negate()
            .divide(near.value().coefficient(near.value().size() - 1));
    List<Rational> weights = new ArrayList<>();
    Polynomial rest = p;
    for (int k = p.degree(); k >= 0; k--) {
      fuel.spend(10L * k);
      Rational weight = valueAt(rest, end).divide(valueAt(far.value(), end).pow(k));
      if (weight.signum() < 0) {
        return Optional.empty();
      }
      weights.add(weight);
      rest =
          Polynomials.exactQuotient(
                  rest.subtract(far.value().pow(k).scale(weight)), near.value(), fuel)
              .orElseThrow();
    }
    Constraint sum = Constraint.plain(Polynomial.ZERO);
    Constraint power = Constraint.plain(Polynomial.ONE);
    for (int k = weights.size() - 1; k >= 0; k--) {
      sum = sum.times(near).plus(power.scale(weights.get(k)));
      power = far.value().isConstant() ? power : power.times(far);
    }
    return Optional.of(sum);
  }

  private static Rational valueAt(Polynomial p, Rational x) {
    Rational sum = Rational.ZERO;
    for (int i = 0; i < p.size(); i++) {
      sum = sum.add(p.coefficient(i).multiply(x.pow(p.monomial(i).degree())));
    }
    return sum;
  }

  private static Constraint times(Constraint product, Constraint factor, int count) {
    return count == 0 ? product : times(product.times(factor), factor, count - 1);
  }
}
