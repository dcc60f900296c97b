package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Says exactly when an inequality that is quadratic in a vector holds for all its values: the
 * principal minors of its matrix, bordered by the lower terms, are not negative. An equation holds
 * if its coefficients are 0.
 */
final class QuadraticLaws {
  private static final int MAX_COORDINATES = 3;
  private static final int MAX_SIZE = 600;

  private QuadraticLaws() {}

  /** Nothing, if the formula is no such inequality. */
  static Optional<Term> throughout(Head.Variable vector, Term formula, Proof scratch) {
    Fuel fuel = scratch.fuel();
    List<Term> coordinates =
        List.copyOf(Formulas.findAll(formula, part -> part.head().equals(vector)));
    if (!Formulas.core(formula).isRelation()
        || !List.of(Sign.NONNEGATIVE, Sign.ZERO).contains(Formulas.gap(formula).sign())
        || coordinates.size() > MAX_COORDINATES
        || formula.size() > MAX_SIZE
        || degree(Formulas.gap(formula).difference(), vector) > 2) {
      return Optional.empty();
    }
    fuel.spend(10L * formula.size());
    Atoms atoms = scratch.atoms();
    List<Polynomial> basis = new ArrayList<>(coordinates.stream().map(atoms::polynomial).toList());
    Set<Integer> own =
        basis.stream()
            .flatMap(each -> Polynomials.variables(each).stream())
            .collect(Collectors.toSet());
    Map<Monomial, Polynomial> coefficients =
        Polynomials.collect(atoms.polynomial(Formulas.gap(formula).difference()), own::contains);
    if (Formulas.gap(formula).sign() == Sign.ZERO) {
      return Optional.of(
          Terms.all(
              coefficients.values().stream()
                  .map(each -> Folding.calculated(atoms.relation(each, Sign.ZERO)))
                  .toList()));
    }
    basis.add(Polynomial.ONE);
    BinaryOperator<Polynomial> entry =
        (row, column) ->
            coefficients
                .getOrDefault(row.multiply(column).monomial(0), Polynomial.ZERO)
                .scale(row.equals(column) ? Rational.TWO : Rational.ONE);
    List<Term> minors = new ArrayList<>();
    for (int subset = 1; subset < 1 << basis.size(); subset++) {
      int chosen = subset;
      List<Polynomial> rows =
          IntStream.range(0, basis.size())
              .filter(i -> ((chosen >> i) & 1) == 1)
              .mapToObj(basis::get)
              .toList();
      minors.add(Folding.calculated(notNegative(determinant(rows, rows, entry, fuel), atoms)));
    }
    return Optional.of(Terms.all(minors));
  }

  /** At a minimiser the determinant is minus a square, and an equation is easier to meet. */
  private static Term notNegative(Polynomial minor, Atoms atoms) {
    Optional<Polynomial> root =
        minor.isConstant() || Polynomials.leadingCoefficient(minor).signum() > 0
            ? Optional.empty()
            : Polynomials.squareRoot(Polynomials.monic(minor));
    return atoms.relation(root.orElse(minor), root.isPresent() ? Sign.ZERO : Sign.NONNEGATIVE);
  }

  private static Polynomial determinant(
      List<Polynomial> rows,
      List<Polynomial> columns,
      BinaryOperator<Polynomial> entry,
      Fuel fuel) {
    Polynomial total = rows.isEmpty() ? Polynomial.ONE : Polynomial.ZERO;
    for (int i = 0; i < columns.size(); i++) {
      List<Polynomial> others = new ArrayList<>(columns);
      Polynomial factor = entry.apply(rows.get(0), others.remove(i));
      Polynomial minor =
          factor.isZero() ? factor : determinant(rows.subList(1, rows.size()), others, entry, fuel);
      fuel.spend(10L * factor.size() * minor.size());
      total = total.add((i % 2 == 0 ? factor : factor.negate()).multiply(minor));
    }
    return total;
  }

  /** It is 3 for anything higher, and for what is no polynomial in the vector. */
  private static int degree(Term term, Head.Variable vector) {
    if (!term.mentions(vector)) {
      return 0;
    } else if (term.head().equals(vector)) {
      return term.arguments().stream().anyMatch(Term::hasVariables) ? 3 : 1;
    }
    int first = degree(term.argument(0), vector);
    if (term.is(Op.ADD) || term.is(Op.SUBTRACT)) {
      return Math.max(first, degree(term.body(), vector));
    } else if (term.is(Op.MULTIPLY)) {
      return Math.min(3, first + degree(term.body(), vector));
    } else if (term.is(Op.POWER) && term.body().equals(Terms.number(2))) {
      return Math.min(3, 2 * first);
    }
    return term.is(Op.NEGATE) || (term.is(Op.DIVIDE) && !term.body().mentions(vector)) ? first : 3;
  }
}
