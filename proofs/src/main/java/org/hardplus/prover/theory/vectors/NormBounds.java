package org.hardplus.prover.theory.vectors;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.theory.polynomial.SquaredSides;

/**
 * Bounds a norm by what lies inside it: its entries, the terms of a sum, the factors of a product.
 */
record NormBounds(Branch branch, Spaces spaces) {
  private static final Origin LATER = new Origin(Origin.Kind.INSTANCE, 1);

  private static final long SIGN_FUEL = 60_000;

  void addFor(List<Spaces.Normed> given) {
    Proof proof = branch.proof();
    for (Spaces.Normed normed : given) {
      addEntries(normed);
      normed
          .space()
          .parts(normed.member())
          .keySet()
          .forEach(part -> addTerms(normed.space(), proof.atoms().term(Polynomials.of(part))));
    }
    if (given.stream().anyMatch(normed -> normed.space().indices().size() == 2)) {
      spaces.all().forEach(space -> space.basis().forEach(member -> addImage(space, member)));
    }
    new OtherNorms(branch, spaces).add();
    if (!given.isEmpty() && Linearity.isEntrywise(branch)) {
      prepareForEntries();
    }
  }

  /** The methods for sums want a goal without roots, and the signs that any one entry shows. */
  private void prepareForEntries() {
    Proof proof = branch.proof();
    for (Fact universal : branch.instances().universals()) {
      if (proof.isOverCoordinates(universal.formula())
          && branch.firstTime("first entry " + universal.step())) {
        branch.add(proof.instantiate(universal, List.of(Terms.ONE)), LATER);
      }
    }
    Search.saturate(branch);
    for (Constraint goal : List.copyOf(branch.goals())) {
      Constraint plain =
          SquaredSides.of(branch, goal)
              .orElseGet(() -> SquaredSides.withoutSquaredRoots(branch, goal));
      if (branch.firstTime("squared goal", plain.value())) {
        branch.add(plain.fact(proof), Origin.GOAL);
      }
    }
  }

  /** The norm of a sum of vectors, by the triangle inequality and by Jensen's. */
  private void addTerms(Space space, Term entry) {
    Proof proof = branch.proof();
    boolean overTime =
        space.indices().size() == 1 && entry.is(Binder.Kind.SUM) && !proof.isOverCoordinates(entry);
    if (!overTime || !branch.firstTime("norm of sum", proof.atoms().polynomial(space.sum(entry)))) {
      return;
    }
    SumIndex index = space.indices().get(0);
    Head.Variable time = proof.fresh("t", 0);
    Term summand = Substitution.instantiate(entry.body(), List.of(time.term()));
    Term first = entry.argument(0);
    Term last = entry.argument(1);
    if (branch.atoms().of(Op.SQRT).stream()
        .anyMatch(
            root ->
                branch.arithmetic().constraints().stream()
                    .anyMatch(
                        each ->
                            !each.isEquation()
                                && each.value().size() > 1
                                && Polynomials.degreeIn(each.value(), root) == 1))) {
      branch.add(
          Standard.NORM_OF_SUM,
          Origin.GIVEN,
          index.last(),
          first,
          last,
          Terms.fun(time, index.function(summand)));
    }
    if (!proof.lemmas().has(Standard.WEIGHTED_MEAN_SQUARE)) {
      return;
    }
    Polynomials.collect(proof.atoms().polynomial(summand), index::varies)
        .forEach(
            (vector, weight) -> {
              Term weights = Terms.fun(time, proof.atoms().term(weight));
              Term vectors =
                  Terms.fun(time, index.function(proof.atoms().term(Polynomials.of(vector))));
              Fact instance =
                  proof
                      .lemmas()
                      .standard(
                          Standard.WEIGHTED_MEAN_SQUARE,
                          index.last(),
                          first,
                          last,
                          weights,
                          vectors)
                      .orElseThrow();
              Term signs =
                  Formulas.find(instance.formula(), part -> part.is(Binder.Kind.FORALL))
                      .orElseThrow();
              branch
                  .setting()
                  .forSigns()
                  .prove(branch, signs, SIGN_FUEL)
                  .ifPresent(
                      shown -> {
                        branch.note(shown);
                        branch.add(instance, Origin.GIVEN);
                      });
            });
  }

  /** A matrix times a vector or a matrix is at most the product of their norms. */
  private void addImage(Space space, Polynomial member) {
    Proof proof = branch.proof();
    Term product = proof.atoms().term(member);
    Optional<Expansion.Inside> inside =
        product.is(Binder.Kind.SUM) ? space.within().inside(product) : Optional.empty();
    if (inside.isEmpty()) {
      return;
    }
    SumIndex row = space.indices().get(0);
    SumIndex inner = inside.get().index();
    Polynomial body = proof.atoms().polynomial(inner.inside(product));
    Polynomials.collect(body, row::varies)
        .forEach(
            (matrix, vector) -> {
              Term entry = row.function(inner.function(proof.atoms().term(Polynomials.of(matrix))));
              Term[] values = {
                row.last(), inner.last(), entry, inner.function(proof.atoms().term(vector))
              };
              Fact bound =
                  proof
                      .lemmas()
                      .conclude(
                          Standard.IMAGE_BELOW_FROBENIUS,
                          List.of(row.whole(), inner.whole()),
                          values);
              Constraint each = Constraint.of(proof, bound).orElseThrow();
              Constraint all =
                  space.indices().size() == 1
                      ? each
                      : space.indices().get(1).summedSign(proof.atoms().term(each.value()), each);
              if (inner.isCoordinate()) {
                Norms.add(branch, all.plus(space.outside().equation(all.value()).negate()));
              }
            });
  }

  /**
   * The square of an entry is at most the sum of all squares, at each index that the branch has.
   */
  private void addEntries(Spaces.Normed normed) {
    Proof proof = branch.proof();
    Space space = normed.space();
    Set<List<Term>> places = new LinkedHashSet<>();
    for (Term entry :
        Formulas.findAll(
            normed.squared(),
            part ->
                part.head() instanceof Head.Variable
                    && part.arguments().size() >= space.indices().size())) {
      for (int atom : branch.atoms().withHead(entry.head()::equals)) {
        List<Term> arguments = proof.atoms().term(atom).arguments();
        List<Term> place =
            arguments.subList(arguments.size() - space.indices().size(), arguments.size());
        if (place.stream().allMatch(index -> index.sort().arity() == 0)) {
          places.add(place);
        }
      }
    }
    for (List<Term> place : places) {
      Term sum = normed.squared();
      for (Term index : place) {
        Expansion.Inside inside = space.outside().inside(sum).orElseThrow();
        Term body = inside.index().inside(sum);
        if (branch.firstTime(
            "entry", proof.atoms().polynomial(sum), proof.atoms().polynomial(index))) {
          branch.note(
              inside
                  .index()
                  .throughout(
                      Op.AT_LEAST.of(body, Terms.ZERO),
                      inside.expansion().sign(body).orElseThrow().fact(proof)));
          branch.add(
              Standard.SUM_TERM,
              LATER,
              sum.argument(0),
              sum.argument(1),
              index,
              Formulas.summand(sum));
        }
        sum = Substitution.instantiate(sum.body(), List.of(index));
      }
    }
  }
}
