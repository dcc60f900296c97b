package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Removes an atom s with an equation s^2 = q. Each constraint then reads b + a*s, and its product
 * with b - a*s is free of s.
 */
record SquareRoot(int atom, List<Constraint> system, Constraint equation) {
  static Optional<SquareRoot> of(int atom, List<Constraint> system) {
    return system.stream()
        .filter(each -> each.isEquation() && Powers.isPureSquare(each.value(), atom))
        .findFirst()
        .map(equation -> new SquareRoot(atom, system, equation));
  }

  Optional<Constraint> refute(Systems systems) {
    return SignCases.bySign(
        systems.proof(),
        Polynomial.variable(atom),
        side -> {
          List<Constraint> all = SignCases.with(system, side);
          return systems
              .glance(all)
              .or(() -> side.isEquation() ? systems.refute(all) : onSide(systems, side));
        });
  }

  private Optional<Constraint> onSide(Systems systems, Constraint side) {
    Proof proof = systems.proof();
    List<Constraint> free = new ArrayList<>(List.of(reduce(proof, side.squared())));
    List<Constraint> pending = new ArrayList<>();
    for (Constraint constraint : system) {
      Constraint reduced = reduce(proof, constraint);
      if (Polynomials.degreeIn(reduced.value(), atom) == 0) {
        free.add(reduced);
      } else {
        pending.add(reduced);
      }
    }
    return byConjugates(systems, side, free, Systems.inequalities(pending));
  }

  private Constraint reduce(Proof proof, Constraint constraint) {
    return constraint.reducedBy(equation, Monomial.of(atom, 2), proof.fuel());
  }

  /** The cases for the signs of b - a*s, where the side says that s or -s is positive. */
  private Optional<Constraint> byConjugates(
      Systems systems, Constraint side, List<Constraint> free, List<Constraint> pending) {
    if (pending.isEmpty()) {
      return systems.refute(free);
    }
    Proof proof = systems.proof();
    Constraint first = pending.get(0);
    List<Constraint> later = pending.subList(1, pending.size());
    Polynomial plain = Polynomials.coefficientOf(first.value(), atom, 0);
    if (plain.isZero()) {
      return byConjugates(systems, side, SignCases.with(free, over(proof, first, side)), later);
    }
    Polynomial conjugate = plain.add(plain).subtract(first.value());
    SignCases.Refuter inCase =
        sign -> {
          Constraint sum = first.plus(sign);
          List<Constraint> known =
              SignCases.with(free, sign.value().equals(conjugate) ? sum : over(proof, sum, side));
          proof.fuel().spend(2 * Powers.weight(conjugate) * conjugate.size());
          known.add(reduce(proof, first.times(sign)));
          return systems.glance(known).or(() -> byConjugates(systems, side, known, later));
        };
    return Span.isStrict(first)
        ? SignCases.bySign(proof, conjugate, inCase)
        : SignCases.bySide(proof, conjugate, inCase);
  }

  private static Constraint over(Proof proof, Constraint multiple, Constraint side) {
    Polynomial quotient =
        Powers.exactQuotient(multiple.value(), side.value(), proof.fuel()).orElseThrow();
    return multiple.divided(proof, side, quotient);
  }
}
