package org.hardplus.prover.theory.series;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.theory.sums.Index;

/** The term of a series as rest(k) + tail(k) - tail(k + 1), found by partial fractions. */
record Telescoping(Polynomial rest, Polynomial tail) {
  private static final int MAX_SHIFT = 6;
  private static final int MAX_DEGREE = 8;

  static Telescoping of(Proof proof, Index index, Polynomial summand) {
    Polynomial rest = partialFractions(proof, index, factored(proof, index, summand));
    Polynomial tail = Polynomial.ZERO;
    for (Monomial early : index.collect(rest).keySet()) {
      Polynomial passed = Polynomial.ZERO;
      for (int shift = 1; shift <= MAX_SHIFT && rest.size() > 1 && early.degree() > 0; shift++) {
        passed = passed.add(index.shifted(Polynomials.of(early), shift - 1));
        Polynomial late = index.shifted(Polynomials.of(early), shift);
        if (late.size() == 1) {
          Polynomial factor =
              index
                  .collect(rest)
                  .getOrDefault(late.monomial(0), Polynomial.ZERO)
                  .scale(late.coefficient(0).reciprocal());
          rest = rest.add(factor.multiply(Polynomials.of(early).subtract(late)));
          tail = tail.subtract(factor.multiply(passed));
        }
      }
    }
    return new Telescoping(rest, tail);
  }

  /** With each quadratic denominator that has rational roots in its two factors. */
  private static Polynomial factored(Proof proof, Index index, Polynomial value) {
    Atoms atoms = proof.atoms();
    Polynomial result = value;
    for (int atom : index.varying(value)) {
      Polynomial divisor = atoms.head(atom) == Op.DIVIDE ? atoms.argument(atom) : Polynomial.ZERO;
      List<Polynomial> parts = Powers.of(divisor, index.atom());
      if (parts.size() == 3 && parts.stream().allMatch(Polynomial::isConstant)) {
        Rational centre = parts.get(1).constantTerm().divide(Rational.TWO);
        Rational square = centre.pow(2).subtract(parts.get(0).constantTerm()).max(Rational.ZERO);
        Polynomial radius =
            Polynomial.constant(
                Rational.of(square.numerator().sqrt(), square.denominator().sqrt()));
        Polynomial middle = index.value().add(Polynomial.constant(centre));
        if (middle.add(radius).multiply(middle.subtract(radius)).equals(divisor)) {
          Polynomial both =
              atoms
                  .call(Op.DIVIDE, middle.add(radius))
                  .multiply(atoms.call(Op.DIVIDE, middle.subtract(radius)));
          result = Powers.substitute(result, atom, both, proof.fuel());
        }
      }
    }
    return result;
  }

  private static Polynomial partialFractions(Proof proof, Index index, Polynomial value) {
    proof.fuel().spend(20L * value.size());
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < value.size(); i++) {
      Polynomial term = Polynomials.term(value, i);
      parts.add(
          term.degree() > MAX_DEGREE
              ? term
              : simpler(proof.atoms(), index, term)
                  .map(next -> partialFractions(proof, index, next))
                  .orElse(term));
    }
    return Polynomials.sum(parts);
  }

  /** By k/(k - a) = 1 + a/(k - a), or by the partial fractions of 1/((k - a)(k - b)). */
  private static Optional<Polynomial> simpler(Atoms atoms, Index index, Polynomial term) {
    Map<Integer, Polynomial> poles = new TreeMap<>();
    for (int atom : index.varying(term)) {
      if (atoms.head(atom) == Op.DIVIDE) {
        index
            .root(atoms.argument(atom))
            .filter(root -> index.value().subtract(root).equals(atoms.argument(atom)))
            .ifPresent(root -> poles.put(atom, root));
      }
    }
    for (Map.Entry<Integer, Polynomial> pole : poles.entrySet()) {
      Polynomial fraction = Polynomial.variable(pole.getKey());
      Polynomial others = Polynomials.cofactor(term, Monomial.of(pole.getKey()));
      if (Polynomials.degreeIn(term, index.atom()) > 0) {
        return Optional.of(
            Polynomials.cofactor(others, Monomial.of(index.atom()))
                .multiply(Polynomial.ONE.add(fraction.multiply(pole.getValue()))));
      }
      for (Map.Entry<Integer, Polynomial> second : poles.entrySet()) {
        Polynomial gap = pole.getValue().subtract(second.getValue());
        if (gap.isConstant() && !gap.isZero()) {
          Polynomial difference =
              fraction
                  .subtract(Polynomial.variable(second.getKey()))
                  .scale(gap.constantTerm().reciprocal());
          return Optional.of(
              Polynomials.cofactor(others, Monomial.of(second.getKey())).multiply(difference));
        }
      }
    }
    return Optional.empty();
  }
}
