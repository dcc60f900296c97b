package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * A polynomial as a homogeneous form in linear quantities that are known not to be negative, such
 * as a, b and 1 - a - b.
 *
 * @param coordinates those quantities, by the variable that stands for each in the form
 */
record Orthant(Polynomial form, Map<Integer, Constraint> coordinates) {
  static final int MAX_COORDINATES = 4;

  /** No atom has so high a number. */
  private static final int FIRST_NAME = 1 << 28;

  static Optional<Orthant> of(Proof proof, Polynomial value, List<Constraint> facts) {
    Fuel fuel = proof.fuel();
    Set<Integer> atoms = Polynomials.variables(value);
    if (atoms.size() > MAX_COORDINATES) {
      return Optional.empty();
    }
    List<Constraint> bounds =
        Farkas.irredundant(
            proof,
            facts.stream()
                .filter(
                    fact ->
                        fact.isInequality()
                            && fact.value().degree() == 1
                            && atoms.containsAll(Polynomials.variables(fact.value())))
                .toList());
    Map<Integer, Constraint> coordinates = new LinkedHashMap<>();
    List<Polynomial> written = new ArrayList<>(bounds.stream().map(Constraint::value).toList());
    Polynomial form = value;
    Constraint last = Constraint.plain(Polynomial.ONE);
    Polynomial lastWritten = Polynomial.ONE;
    for (int i = 0; i < bounds.size(); i++) {
      Polynomial bound = written.get(i);
      int atom = Polynomials.variables(bound).first();
      if (atom < FIRST_NAME) {
        int name = FIRST_NAME + coordinates.size();
        Polynomial solved =
            Polynomial.variable(atom)
                .add(
                    Polynomial.variable(name)
                        .subtract(bound)
                        .scale(Polynomials.coefficientOf(bound, Monomial.of(atom)).reciprocal()));
        coordinates.put(name, bounds.get(i));
        written.replaceAll(other -> Powers.substitute(other, atom, solved, fuel));
        form = Powers.substitute(form, atom, solved, fuel);
      } else if (bound.constantTerm().signum() > 0
          && Polynomials.positivePart(Polynomials.withoutConstant(bound)).isZero()) {
        last = bounds.get(i);
        lastWritten = bound;
      }
    }
    if (coordinates.size() < atoms.size()) {
      return Optional.empty();
    }
    SortedMap<Integer, Polynomial> parts = Homogenising.byDegree(form);
    if (parts.size() > 1 || !lastWritten.isConstant()) {
      int name = FIRST_NAME + coordinates.size();
      coordinates.put(name, last);
      Polynomial one =
          Polynomial.variable(name)
              .subtract(Polynomials.withoutConstant(lastWritten))
              .scale(lastWritten.constantTerm().reciprocal());
      form = Polynomial.ZERO;
      for (int degree = parts.firstKey(); degree <= parts.lastKey(); degree++) {
        form = Powers.multiply(form, one, fuel).add(parts.getOrDefault(degree, Polynomial.ZERO));
      }
    }
    return Optional.of(new Orthant(form, coordinates))
        .filter(orthant -> coordinates.size() <= MAX_COORDINATES);
  }
}
