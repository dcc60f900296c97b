package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;

/** Squares a comparison of two sides, each of which is one product of roots times a factor. */
public final class SquaredSides {
  private static final long SIGN_FUEL = 60_000;

  private SquaredSides() {}

  /** The relation without those roots, if the lesser side is known not to be negative. */
  public static Optional<Constraint> of(Branch branch, Constraint relation) {
    Atoms atoms = branch.proof().atoms();
    Map<Monomial, Polynomial> sides =
        Polynomials.collect(
            relation.value(),
            atom ->
                atoms.head(atom) == Op.SQRT && Polynomials.degreeIn(relation.value(), atom) == 1);
    if (sides.size() != 2 || relation.sign() == Sign.NONZERO) {
      return Optional.empty();
    }
    List<Map.Entry<Monomial, Polynomial>> simplestFirst = new ArrayList<>(sides.entrySet());
    simplestFirst.sort(Comparator.comparingInt(side -> side.getValue().degree()));
    for (var side : simplestFirst) {
      Polynomial lesser = side.getValue().multiply(Polynomials.of(side.getKey())).negate();
      Optional<Constraint> sign =
          relation.isEquation()
              ? Optional.of(Constraint.plain(lesser))
              : sign(branch, side.getValue().negate())
                  .map(branch.arithmetic().signOf(side.getKey())::times)
                  .filter(found -> found.value().equals(lesser) && found.sign().isNonnegative());
      if (sign.isPresent()) {
        return Optional.of(
            withoutSquaredRoots(
                branch, relation.times(relation.plus(sign.get().scale(Rational.TWO)))));
      }
    }
    return Optional.empty();
  }

  public static Constraint withoutSquaredRoots(Branch branch, Constraint relation) {
    Constraint plain = relation;
    Atoms atoms = branch.proof().atoms();
    for (int atom : Polynomials.variables(relation.value())) {
      if (atoms.head(atom) == Op.SQRT) {
        Monomial square = Monomial.of(atom, 2);
        plain = branch.reduce(plain, Polynomials.of(square).subtract(atoms.argument(atom)), square);
      }
    }
    return plain;
  }

  private static Optional<Constraint> sign(Branch branch, Polynomial value) {
    Atoms atoms = branch.proof().atoms();
    boolean ofParameters =
        !value.isConstant()
            && Polynomials.variables(value).stream()
                .allMatch(
                    atom ->
                        Formulas.find(atoms.term(atom), part -> part.head() instanceof Binder)
                            .isEmpty());
    return ofParameters
        ? branch.setting().forSigns().prove(branch, value, Sign.NONNEGATIVE, SIGN_FUEL)
        : branch.entails(value, Sign.NONNEGATIVE);
  }
}
