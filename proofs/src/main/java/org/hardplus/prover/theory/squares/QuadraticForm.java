package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * A symmetric matrix of polynomials that is known to be positive semidefinite, such as that of the
 * inner products of some vectors.
 *
 * @param square for a coefficient of each row, that the form is not negative there
 */
public record QuadraticForm(
    List<List<Polynomial>> entries, Function<List<Polynomial>, Constraint> square) {
  /** No atom has a number this large, so the rows can be written as variables beside the atoms. */
  private static final int FIRST_ROW = 1 << 28;

  /** Each row times each monomial. */
  List<Polynomial> rows(List<Monomial> monomials) {
    return monomials.stream()
        .flatMap(
            monomial ->
                IntStream.range(0, entries.size())
                    .mapToObj(j -> Polynomials.of(monomial.multiply(Monomial.of(FIRST_ROW + j)))))
        .toList();
  }

  private List<Polynomial> coefficients(Polynomial rows) {
    return IntStream.range(0, entries.size())
        .mapToObj(j -> Polynomials.coefficientOf(rows, FIRST_ROW + j, 1))
        .toList();
  }

  /** The form between two combinations of its rows. */
  Polynomial between(Polynomial left, Polynomial right) {
    List<Polynomial> a = coefficients(left);
    List<Polynomial> b = coefficients(right);
    List<Polynomial> parts = new ArrayList<>();
    for (int j = 0; j < a.size(); j++) {
      for (int k = 0; k < b.size() && !a.get(j).isZero(); k++) {
        parts.add(a.get(j).multiply(b.get(k)).multiply(entries.get(j).get(k)));
      }
    }
    return Polynomials.sum(parts);
  }

  Constraint at(Polynomial rows) {
    return square.apply(coefficients(rows));
  }

  /** With equations substituted, by a rewriting that is the same in every constraint. */
  public QuadraticForm rewritten(UnaryOperator<Constraint> rewriting) {
    return new QuadraticForm(
        entries.stream()
            .map(
                row ->
                    row.stream()
                        .map(entry -> rewriting.apply(Constraint.plain(entry)).value())
                        .toList())
            .toList(),
        square.andThen(rewriting));
  }

  /** Cauchy-Schwarz between two of its rows. */
  public Discriminant discriminant(Proof proof, int j, int k) {
    BiFunction<Integer, Integer, Term> entry =
        (row, column) -> proof.atoms().term(entries.get(row).get(column));
    return new Discriminant(
        proof,
        entry.apply(j, j),
        entry.apply(j, k),
        entry.apply(k, k),
        (a, b) ->
            at(
                a.multiply(Polynomial.variable(FIRST_ROW + j))
                    .add(b.multiply(Polynomial.variable(FIRST_ROW + k)))));
  }

  public Set<Integer> atoms() {
    return entries.stream()
        .flatMap(List::stream)
        .flatMap(entry -> Polynomials.variables(entry).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
