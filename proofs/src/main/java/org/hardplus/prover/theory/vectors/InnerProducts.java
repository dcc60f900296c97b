package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.polynomial.FormSearch;
import org.hardplus.prover.theory.squares.QuadraticForm;
import org.hardplus.prover.theory.sums.Series;

/**
 * Refutes a branch by a semidefinite program over the inner products of its vectors. The proof is a
 * sum of squared norms and of multiples of the hypotheses.
 */
public record InnerProducts(Expansion.Operation further, long fuel) implements Tactic {
  @Override
  public boolean advance(Branch branch, Search search) {
    if (!Series.hasVectors(branch)
        || !branch.proof().lemmas().has(Standard.SUM_SCALED)
        || !branch.isFresh("inner products " + fuel)) {
      return false;
    }
    return branch
        .fuel()
        .within(
            fuel,
            () -> {
              List<QuadraticForm> forms = forms(new Expansion(branch, further));
              return Optional.of(!forms.isEmpty() && new FormSearch(branch, forms).advance(search));
            })
        .orElse(false);
  }

  /** The inner products in each space, and the forms that are assumed not to be negative. */
  public static List<QuadraticForm> forms(Expansion expansion) {
    return forms(new Spaces(expansion));
  }

  static List<QuadraticForm> forms(Spaces spaces) {
    List<QuadraticForm> forms = new ArrayList<>();
    for (Space space : spaces.all()) {
      Branch branch = space.outside().branch();
      if (!space.basis().isEmpty()) {
        forms.add(space.form());
      }
      if (!space.basis().isEmpty() && space.indices().size() == 1) {
        branch
            .instances()
            .universals()
            .forEach(universal -> assumed(space, universal).ifPresent(forms::add));
      }
    }
    return forms;
  }

  /** A fact that says of all vectors that a quadratic form is not negative, as psd does. */
  private static Optional<QuadraticForm> assumed(Space space, Fact universal) {
    Branch branch = space.outside().branch();
    Proof proof = branch.proof();
    if (!VectorInstances.isAboutVectorsOf(space, universal)) {
      return Optional.empty();
    }
    List<Integer> unknowns = new ArrayList<>();
    Polynomial general = Polynomial.ZERO;
    for (Polynomial member : space.basis()) {
      Polynomial unknown = proof.atoms().polynomial(proof.fresh("c", 0).term());
      unknowns.add(Polynomials.asVariable(unknown).orElseThrow());
      general = general.add(member.multiply(unknown));
    }
    return at(space, universal, general)
        .map(instance -> Polynomials.collect(instance.value(), unknowns::contains))
        .filter(terms -> terms.keySet().stream().allMatch(term -> term.degree() == 2))
        .map(
            terms ->
                space.form(
                    (j, k) ->
                        terms
                            .getOrDefault(
                                Monomial.of(unknowns.get(j)).multiply(Monomial.of(unknowns.get(k))),
                                Polynomial.ZERO)
                            .scale(Rational.of(1, j.equals(k) ? 1 : 2)),
                    member -> at(space, universal, member).orElseThrow()));
  }

  /** What such a fact says of one vector, in normal form. */
  static Optional<Constraint> at(Space space, Fact universal, Polynomial member) {
    Branch branch = space.outside().branch();
    Fact instance = branch.proof().instantiate(universal, List.of(space.function(member)));
    return Constraint.of(branch.proof(), branch.setting().unfolded(instance))
        .filter(form -> form.sign() == Sign.NONNEGATIVE)
        .map(form -> form.plus(space.outside().equation(form.value()).negate()));
  }
}
