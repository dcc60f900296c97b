package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.suprema.ValueSet;

/** The laws of the largest entry and of the sum of absolute values. */
record OtherNorms(Branch branch, Spaces spaces) {
  private static final int MAX_NORMS = 8;

  /** A norm on the branch. Its entry is as written, at the index of its space. */
  private record Norm(Space space, Term entry, Polynomial member) {}

  void add() {
    Proof proof = branch.proof();
    List<Norm> largest =
        branch.atoms().of(Op.SUP).stream()
            .flatMap(atom -> ValueSet.ofAtom(proof, atom).stream())
            .flatMap(values -> norm(values.quantifier(), values::termAt).stream())
            .limit(MAX_NORMS)
            .toList();
    List<Norm> totals =
        branch.atoms().withHead(Binder.class::isInstance).stream()
            .map(proof.atoms()::term)
            .filter(sum -> sum.is(Binder.Kind.SUM) && sum.body().is(Op.ABS))
            .flatMap(
                sum -> norm(sum, at -> Substitution.instantiate(sum.body(), List.of(at))).stream())
            .limit(MAX_NORMS)
            .toList();
    largest.forEach(first -> totals.forEach(second -> addHolder(first, second)));
    addTriangles(Standard.LARGEST_OF_COMBINATION, largest);
    addTriangles(Standard.TOTAL_OF_COMBINATION, totals);
  }

  private Optional<Norm> norm(Term range, UnaryOperator<Term> termAt) {
    if (!branch.proof().isOverCoordinates(range)) {
      return Optional.empty();
    }
    return spaces
        .over(List.of(range))
        .flatMap(
            space ->
                Optional.of(termAt.apply(space.indices().get(0).term()))
                    .filter(size -> size.is(Op.ABS))
                    .map(Term::body)
                    .map(entry -> new Norm(space, entry, space.normal(entry))));
  }

  private void addHolder(Norm largest, Norm total) {
    SumIndex index = total.space().indices().get(0);
    if (largest.space() == total.space()) {
      branch.add(
          Standard.DOT_BELOW_LARGEST_ENTRY,
          Origin.GIVEN,
          index.last(),
          index.function(largest.entry()),
          index.function(total.entry()));
    }
  }

  private void addTriangles(Standard lemma, List<Norm> norms) {
    for (Norm whole : branch.proof().lemmas().has(lemma) ? norms : List.<Norm>of()) {
      Combinations.each(
          whole.space(),
          whole.member(),
          norms.stream().filter(other -> other != whole && other.space() == whole.space()).toList(),
          Norm::member,
          (factors, parts) -> addTriangle(lemma, whole, factors, parts));
    }
  }

  /** The lemma has the most parts that there can be, so those that are not needed get no weight. */
  private void addTriangle(Standard lemma, Norm whole, List<Polynomial> factors, List<Norm> parts) {
    Proof proof = branch.proof();
    SumIndex index = whole.space().indices().get(0);
    List<Term> values = new ArrayList<>(List.of(index.last(), index.function(whole.entry())));
    Term combination = Terms.ZERO;
    for (int i = 0; i < Combinations.MAX_PARTS; i++) {
      Term factor = i < parts.size() ? proof.atoms().term(factors.get(i)) : Terms.ZERO;
      Term entry = parts.get(i % parts.size()).entry();
      values.addAll(List.of(factor, index.function(entry)));
      combination = Op.ADD.of(combination, Op.MULTIPLY.of(factor, entry));
    }
    Term same = Op.EQUAL.of(whole.entry(), combination);
    Polynomial gap = proof.normalizer().difference(same);
    Constraint equation = whole.space().within().equation(gap);
    if (equation.value().equals(gap)
        && branch.firstTime(
            lemma.id(),
            values.stream().map(proof.atoms()::polynomial).toArray(Polynomial[]::new))) {
      branch.note(index.throughout(same, equation.fact(proof)));
      branch.add(lemma, Origin.GIVEN, values.toArray(Term[]::new));
    }
  }
}
