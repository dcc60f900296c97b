package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Simplifies a system without changing its solutions. */
final class Tidying {
  private Tidying() {}

  /**
   * Divides out factors of known sign and keeps the strongest of parallel constraints. If that
   * shows a contradiction, it is all that is left.
   */
  static List<Constraint> tidy(Proof proof, List<Constraint> system) {
    LinearArithmetic linear = new LinearArithmetic(proof);
    Optional<Constraint> absurd = linear.addLinear(system);
    if (absurd.isPresent()) {
      return List.of(absurd.get());
    }
    List<Constraint> factors = strongest(proof, system);
    if (factors.stream().anyMatch(Constraint::isAbsurd)) {
      return factors;
    }
    List<Constraint> reduced = new ArrayList<>();
    for (Constraint constraint : factors) {
      Constraint rest = constraint;
      for (int atom : Polynomials.variables(Powers.commonFactor(constraint.value()))) {
        Optional<Constraint> sign = linear.signOf(Polynomial.variable(atom));
        rest = sign.isPresent() ? without(proof, rest, sign.get(), reduced) : rest;
      }
      for (Constraint factor : factors) {
        rest = without(proof, rest, factor, reduced);
      }
      reduced.add(rest);
    }
    return strongest(proof, reduced);
  }

  /** Divides by the factor as often as it goes. What that shows of the factor is a further fact. */
  private static Constraint without(
      Proof proof, Constraint multiple, Constraint factor, List<Constraint> further) {
    Constraint rest = multiple;
    while (factor.isInequality()
        && factor.value().degree() > 0
        && factor.value().degree() < rest.value().degree()
        && (Span.isStrict(factor) || Span.isStrict(rest))
        && Polynomials.divides(factor.value().monomial(0), rest.value().monomial(0))) {
      Optional<Polynomial> quotient =
          Powers.exactQuotient(rest.value(), factor.value(), proof.fuel());
      if (quotient.isEmpty()) {
        break;
      }
      Constraint whole = rest;
      rest = whole.divided(proof, factor, quotient.get());
      if (!Span.isStrict(factor)) {
        further.add(whole.divided(proof, rest, factor.value()));
      }
    }
    return rest;
  }

  private static List<Constraint> strongest(Proof proof, List<Constraint> system) {
    Map<Polynomial, Constraint> inequalities = new LinkedHashMap<>();
    Map<List<Polynomial>, Constraint> others = new LinkedHashMap<>();
    for (Constraint constraint : system) {
      Polynomial value = constraint.value();
      proof.fuel().spend(5 + 4 * Powers.weight(value));
      if (constraint.isAbsurd()) {
        return List.of(constraint);
      }
      if (constraint.isInequality() && !value.isConstant()) {
        inequalities.merge(slope(value), constraint, Tidying::stronger);
      } else if (!value.isConstant()) {
        Polynomial monic = value.scale(value.coefficient(0).reciprocal());
        others.putIfAbsent(
            List.of(monic, constraint.isEquation() ? Polynomial.ZERO : Polynomial.ONE), constraint);
      }
    }
    List<Constraint> result = new ArrayList<>(others.values());
    for (Polynomial slope : List.copyOf(inequalities.keySet())) {
      Constraint above = inequalities.remove(slope);
      Constraint below = inequalities.get(slope.negate());
      if (above != null && below != null) {
        Constraint gap = unit(above).plus(unit(below));
        if (gap.isAbsurd()) {
          return List.of(gap);
        }
        if (gap.value().isZero()) {
          inequalities.remove(slope.negate());
          above = unit(above).zero(proof, unit(below));
        }
      }
      if (above != null) {
        result.add(above);
      }
    }
    return result;
  }

  private static Polynomial slope(Polynomial value) {
    return Polynomials.direction(Polynomials.withoutConstant(value));
  }

  private static Constraint unit(Constraint constraint) {
    return constraint.scale(Polynomials.leadingCoefficient(constraint.value()).abs().reciprocal());
  }

  private static Constraint stronger(Constraint first, Constraint second) {
    int order = unit(first).value().constantTerm().compareTo(unit(second).value().constantTerm());
    return order < 0 || (order == 0 && first.sign() == Sign.POSITIVE) ? first : second;
  }
}
