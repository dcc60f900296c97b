package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Makes a system linear in an atom x that has degree two in one inequality f. At each bound t of x
 * either f holds too, or the slope (f(x) - f(t))/(x - t) has a sign. A concave f needs real roots.
 */
record QuadraticAtom(int atom, Constraint quadratic, List<Constraint> others) {
  static Optional<QuadraticAtom> of(int atom, List<Constraint> system) {
    List<Constraint> curved =
        system.stream().filter(each -> Polynomials.degreeIn(each.value(), atom) > 1).toList();
    if (curved.size() != 1
        || !curved.get(0).isInequality()
        || Polynomials.degreeIn(curved.get(0).value(), atom) > 2) {
      return Optional.empty();
    }
    List<Constraint> others = new ArrayList<>(system);
    others.removeAll(curved);
    return Optional.of(new QuadraticAtom(atom, curved.get(0), others));
  }

  Optional<Constraint> refute(Systems systems) {
    Proof proof = systems.proof();
    List<Polynomial> powers = Powers.of(quadratic.value(), atom);
    Polynomial curvature = powers.get(2);
    Polynomial slope =
        curvature.multiply(Polynomial.variable(atom)).scale(Rational.TWO).add(powers.get(1));
    List<Constraint> bounds = others.stream().filter(each -> Span.isBound(each, atom)).toList();
    proof.fuel().spend(Powers.weight(quadratic.value()) * quadratic.value().size());
    return SignCases.bySide(
        proof,
        curvature,
        side -> {
          List<Constraint> known = SignCases.with(others, side);
          if (Span.isStrict(side)) {
            known.add(Constraint.square(slope).plus(quadratic.times(side).scale(Rational.of(4))));
          }
          return atBounds(systems, known, bounds);
        });
  }

  private Optional<Constraint> atBounds(
      Systems systems, List<Constraint> known, List<Constraint> bounds) {
    Proof proof = systems.proof();
    if (bounds.isEmpty()) {
      return systems.refute(known);
    }
    Optional<Constraint> easy = systems.glance(known);
    if (easy.isPresent()) {
      return easy;
    }
    Constraint bound = bounds.get(0);
    List<Constraint> later = bounds.subList(1, bounds.size());
    Span range = Span.whole(atom).with(bound);
    Polynomial end = range.low().or(range::high).orElseThrow();
    Polynomial atEnd = Powers.substitute(quadratic.value(), atom, end, proof.fuel());
    return Constraint.byContradiction(
            proof,
            atEnd,
            quadratic.sign(),
            fails -> {
              Constraint rise = quadratic.plus(fails);
              Polynomial slope =
                  Powers.exactQuotient(rise.value(), bound.value(), proof.fuel()).orElseThrow();
              List<Constraint> more = SignCases.with(known, fails);
              more.add(rise.divided(proof, bound, slope));
              return atBounds(systems, more, later);
            })
        .flatMap(holds -> atBounds(systems, SignCases.with(known, holds), later));
  }
}
