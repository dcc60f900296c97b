package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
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
        .filter(Constraint::isEquation)
        .filter(
            each -> {
              List<Polynomial> powers = Powers.of(each.value(), atom);
              return powers.size() == 3 && powers.get(1).isZero() && powers.get(2).isConstant();
            })
        .findFirst()
        .map(equation -> new SquareRoot(atom, system, equation));
  }

  Optional<LazyContradiction> refute(Proof proof, Systems.Refuter glance, Systems.Refuter rest) {
    return SignCases.bySign(
        proof,
        Polynomial.variable(atom),
        side -> {
          List<Constraint> all = SignCases.with(system, side);
          return glance
              .apply(all)
              .or(() -> side.isEquation() ? rest.apply(all) : onSide(proof, side, glance, rest));
        });
  }

  private Optional<LazyContradiction> onSide(
      Proof proof, Constraint side, Systems.Refuter glance, Systems.Refuter rest) {
    List<Constraint> free = new ArrayList<>(List.of(reduce(proof, side.squared())));
    List<Constraint> pending = new ArrayList<>();
    for (Constraint constraint : system) {
      Constraint reduced = reduce(proof, constraint);
      if (Polynomials.degreeIn(reduced.value(), atom) == 0) {
        free.add(reduced);
      } else if (reduced.sign() != Sign.NONZERO) {
        pending.add(reduced);
        if (reduced.isEquation()) {
          pending.add(reduced.scale(Rational.MINUS_ONE));
        }
      }
    }
    return new Conjugates(this, proof, side, glance, rest).refute(free, pending);
  }

  private Constraint reduce(Proof proof, Constraint constraint) {
    return constraint.reducedBy(equation, Monomial.of(atom, 2), proof.fuel());
  }

  /** The cases for the signs of b - a*s, where the side says that s or -s is positive. */
  private record Conjugates(
      SquareRoot root, Proof proof, Constraint side, Systems.Refuter glance, Systems.Refuter rest) {
    Optional<LazyContradiction> refute(List<Constraint> free, List<Constraint> pending) {
      if (pending.isEmpty()) {
        return rest.apply(free);
      }
      Constraint first = pending.get(0);
      List<Constraint> later = pending.subList(1, pending.size());
      Polynomial plain = Polynomials.coefficientOf(first.value(), root.atom, 0);
      Polynomial conjugate = plain.add(plain).subtract(first.value());
      SignCases.Refuter inCase =
          sign -> {
            Constraint sum = first.plus(sign);
            List<Constraint> known = new ArrayList<>(free);
            known.add(sign.value().equals(conjugate) ? sum : withoutRoot(sum));
            proof.fuel().spend(2 * Powers.weight(conjugate) * conjugate.size());
            known.add(root.reduce(proof, first.times(sign)));
            return glance.apply(known).or(() -> refute(known, later));
          };
      if (plain.isZero()) {
        return refute(SignCases.with(free, withoutRoot(first)), later);
      }
      return Span.isStrict(first)
          ? SignCases.bySign(proof, conjugate, inCase)
          : SignCases.bySide(proof, conjugate, inCase);
    }

    private Constraint withoutRoot(Constraint multiple) {
      Polynomial quotient =
          Powers.exactQuotient(multiple.value(), side.value(), proof.fuel()).orElseThrow();
      return Tidying.divided(proof, multiple, side, quotient);
    }
  }
}
