package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * A region in which each atom lies between linear bounds in the later atoms: a box, a simplex or a
 * cone. A polynomial has its sign there if all its Bernstein coefficients have.
 */
record Region(List<Level> levels) {
  /**
   * The range of one atom, with at least one bound.
   *
   * @param thickness a positive multiple of the width, if that is not a number
   */
  record Level(Span range, Constraint thickness) {
    /** The value at which to cut the range in two. */
    Polynomial middle() {
      Optional<Polynomial> low = range.low();
      Optional<Polynomial> high = range.high();
      if (low.stream().allMatch(Polynomial::isConstant)
          && high.stream().allMatch(Polynomial::isConstant)) {
        return Polynomial.constant(Fractions.middle(range.lowNumber(), range.highNumber()));
      }
      if (low.isPresent() && high.isPresent()) {
        return low.get().add(high.get()).scale(Rational.of(1, 2));
      }
      Polynomial end = low.or(() -> high).orElseThrow();
      Rational step = end.constantTerm().abs().ceil().add(Rational.ONE);
      return end.add(Polynomial.constant(low.isPresent() ? step : step.negate()));
    }
  }

  /** The same with another bound for the atom of one level. */
  Region with(int level, Constraint bound) {
    List<Level> changed = new ArrayList<>(levels);
    Level old = levels.get(level);
    changed.set(level, new Level(old.range().with(bound), old.thickness()));
    return new Region(changed);
  }

  List<Constraint> bounds() {
    return levels.stream()
        .flatMap(
            level -> Stream.of(level.range().lower(), level.range().upper(), level.thickness()))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The point in the middle of each range, except that one level may be at the given value. */
  Map<Integer, Rational> point(int moved, Polynomial value, Fuel fuel) {
    Map<Integer, Rational> point = new HashMap<>();
    for (int i = levels.size() - 1; i >= 0; i--) {
      Polynomial coordinate = i == moved ? value : levels.get(i).middle();
      point.put(levels.get(i).range().atom(), Powers.evaluate(coordinate, point, fuel));
    }
    return point;
  }

  /** The coefficients of the polynomials in one common basis: a row for each of its members. */
  List<List<Rational>> coefficients(List<Polynomial> polynomials, Fuel fuel) {
    List<List<Rational>> rows = new ArrayList<>();
    collect(polynomials, 0, rows, fuel);
    return rows;
  }

  private void collect(
      List<Polynomial> polynomials, int level, List<List<Rational>> rows, Fuel fuel) {
    if (polynomials.stream().allMatch(Polynomial::isConstant)) {
      rows.add(polynomials.stream().map(Polynomial::constantTerm).toList());
      return;
    }
    Span range = levels.get(level).range();
    int degree =
        polynomials.stream()
            .mapToInt(each -> Polynomials.degreeIn(each, range.atom()))
            .max()
            .orElse(0);
    List<List<Polynomial>> expansions =
        polynomials.stream().map(each -> range.expand(each, degree, fuel)).toList();
    for (int i = 0; i <= degree; i++) {
      int position = i;
      collect(expansions.stream().map(each -> each.get(position)).toList(), level + 1, rows, fuel);
    }
  }

  /** The sign of a polynomial none of whose coefficients is negative. */
  Constraint nonnegative(Proof proof, Polynomial polynomial, Fuel fuel) {
    return nonnegative(proof, polynomial, 0, fuel);
  }

  private Constraint nonnegative(Proof proof, Polynomial polynomial, int level, Fuel fuel) {
    if (polynomial.isConstant()) {
      return Constraint.plain(polynomial);
    }
    Span range = levels.get(level).range();
    int degree = Polynomials.degreeIn(polynomial, range.atom());
    if (degree == 0) {
      return nonnegative(proof, polynomial, level + 1, fuel);
    }
    Constraint sum = range.sum(polynomial, part -> nonnegative(proof, part, level + 1, fuel), fuel);
    Polynomial width = range.width().map(Constraint::value).orElse(Polynomial.ONE);
    if (width.isConstant()) {
      return sum;
    }
    Constraint thickness = levels.get(level).thickness();
    Rational ratio = width.coefficient(0).divide(thickness.value().coefficient(0));
    return sum.divided(proof, thickness.scale(ratio).power(degree), polynomial);
  }
}
