package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.theory.polynomial.FormSearch;
import org.hardplus.prover.theory.squares.QuadraticForm;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.InnerProducts;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * The matrices of covariances, of random numbers and of random vectors, which are positive
 * semidefinite.
 */
record Covariances(Expectations expectations) {
  private static final int MAX_ROWS = 6;

  /** Random numbers, or the entries of random vectors at an index, each less its expectation. */
  private record Basis(Optional<SumIndex> index, List<Polynomial> centred) {
    Term total(Term entry) {
      return index.map(coordinate -> coordinate.sum(entry)).orElse(entry);
    }
  }

  private List<Basis> bases() {
    GenericOutcome outcome = expectations.outcome();
    Map<Optional<SumIndex>, Set<Polynomial>> factors = new LinkedHashMap<>();
    for (Monomial product : expectations.products()) {
      Term term = outcome.term(Polynomials.of(product));
      Optional<Moments.Inside> inside =
          outcome.proof().isOverCoordinates(term) && term.is(Binder.Kind.SUM)
              ? expectations.moments().inside(term)
              : Optional.empty();
      Polynomial entry =
          inside
              .map(found -> outcome.polynomial(found.index().inside(term)))
              .orElse(Polynomials.of(product));
      for (Monomial part : outcome.parts(entry).keySet()) {
        for (int atom : part.degree() == 2 ? Polynomials.variables(part) : List.<Integer>of()) {
          Polynomial factor = Polynomial.variable(atom);
          if (inside
              .map(Moments.Inside::moments)
              .orElse(expectations.moments())
              .integral(factor.pow(2))
              .isPresent()) {
            factors
                .computeIfAbsent(inside.map(Moments.Inside::index), key -> new LinkedHashSet<>())
                .add(factor.subtract(outcome.mean(factor)));
          }
        }
      }
    }
    return factors.entrySet().stream()
        .map(entry -> new Basis(entry.getKey(), entry.getValue().stream().limit(MAX_ROWS).toList()))
        .toList();
  }

  private Term product(Basis basis, Polynomial left, Polynomial right) {
    GenericOutcome outcome = expectations.outcome();
    return basis.total(Op.MULTIPLY.of(outcome.term(left), outcome.term(right)));
  }

  private Optional<Constraint> variance(Basis basis, Polynomial member) {
    Term square = product(basis, member, member);
    return expectations
        .moments()
        .integral(square)
        .flatMap(integral -> expectations.outcome().expansion().sign(square).map(integral::sign));
  }

  void addVariances() {
    bases()
        .forEach(
            basis ->
                basis
                    .centred()
                    .forEach(member -> variance(basis, member).ifPresent(expectations::add)));
  }

  /** A semidefinite program over these matrices and the inner products of the other vectors. */
  void refute() {
    List<QuadraticForm> forms =
        new ArrayList<>(
            bases().stream()
                .filter(basis -> basis.centred().size() > 1)
                .flatMap(basis -> form(basis).stream())
                .toList());
    if (!forms.isEmpty() && expectations.outcome().isGeneric()) {
      forms.addAll(InnerProducts.forms(expectations.expansion()));
      new FormSearch(expectations.branch(), forms).advance(expectations.search());
    }
  }

  private Optional<QuadraticForm> form(Basis basis) {
    Expansion expansion = expectations.expansion();
    List<Polynomial> members = basis.centred();
    List<List<Polynomial>> entries = new ArrayList<>();
    for (Polynomial left : members) {
      List<Polynomial> row =
          members.stream()
              .flatMap(
                  right -> expectations.moments().integral(product(basis, left, right)).stream())
              .map(integral -> expansion.normal(integral.value()))
              .toList();
      if (row.size() < members.size()) {
        return Optional.empty();
      }
      entries.add(row);
    }
    return Optional.of(
        new QuadraticForm(
            entries,
            factors -> {
              Constraint square =
                  variance(
                          basis,
                          Polynomials.sum(
                              IntStream.range(0, members.size())
                                  .mapToObj(j -> members.get(j).multiply(factors.get(j)))
                                  .toList()))
                      .orElseThrow();
              return square.plus(expansion.equation(square.value()).negate());
            }));
  }
}
