package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.theory.sums.Index;

/**
 * Finds a stronger statement that induction can carry, where the goal itself is too weak for it.
 */
record Strengthening(Situation situation, Comparison goal) {
  private static final int MAX_TRIED = 3;

  Optional<Fact> byInduction(List<Plan> plans) {
    if (goal.relation() != Op.AT_MOST) {
      return Optional.empty();
    }
    Proof proof = situation.proof();
    Term formula = goal.formula();
    return Stream.concat(dropped(), boundsBySums())
        .distinct()
        .limit(MAX_TRIED)
        .map(
            slack -> {
              Term stronger = Op.AT_MOST.of(Op.ADD.of(formula.argument(0), slack), formula.body());
              Term plain =
                  proof
                      .atoms()
                      .relation(proof.normalizer().difference(stronger).negate(), Sign.NONNEGATIVE);
              return !situation.isPlausible(plain)
                  ? Optional.<Fact>empty()
                  : situation
                      .stripping()
                      .induction(situation, plain, plans)
                      .flatMap(
                          strong ->
                              situation
                                  .show(Op.AT_LEAST.of(slack, Terms.ZERO))
                                  .map(sign -> situation.added(List.of(strong, sign))));
            })
        .flatMap(Optional::stream)
        .findFirst();
  }

  /**
   * What the last term of a sum, or of a bound on its terms, would leave for the next to cancel.
   * This is summation by parts.
   */
  private Stream<Term> dropped() {
    Proof proof = situation.proof();
    List<Term> found = new ArrayList<>();
    for (WrittenProduct part : goal.lesser()) {
      SumPart.of(proof, part, goal)
          .ifPresent(
              sum -> {
                Index index = new Index(proof);
                List<Polynomial> bounds =
                    new ArrayList<>(List.of(proof.atoms().polynomial(sum.at(index.term()).term())));
                Polynomial weight = proof.atoms().polynomial(sum.weight().term());
                laws(index).forEach(law -> bounds.add(law.multiply(weight)));
                bounds.stream()
                    .map(bound -> later(index, bound))
                    .filter(later -> !later.isZero())
                    .forEach(
                        later ->
                            found.add(
                                proof
                                    .atoms()
                                    .term(
                                        index
                                            .at(later, proof.atoms().polynomial(sum.last()))
                                            .negate())));
              });
    }
    return found.stream();
  }

  /** The terms with a factor that the polynomial also has one index earlier. */
  private static Polynomial later(Index index, Polynomial value) {
    List<Polynomial> atoms = index.varying(value).stream().map(Polynomial::variable).toList();
    return Polynomials.part(
        value,
        term ->
            index.varying(Polynomials.of(term)).stream()
                .anyMatch(atom -> atoms.contains(index.shifted(Polynomial.variable(atom), -1))));
  }

  /** The gaps of the inequalities that are assumed at every index. */
  private List<Polynomial> laws(Index index) {
    List<Polynomial> laws = new ArrayList<>();
    for (Term assumption : situation.context().assumptions()) {
      for (Term part : Formulas.conjuncts(Bearing.open(assumption))) {
        if (part.is(Binder.Kind.FORALL) && ((Binder) part.head()).type().arity() == 0) {
          Term body = index.inside(part);
          Formulas.conjuncts(body.is(Op.IMPLIES) ? body.body() : body).stream()
              .filter(law -> law.isRelation() && !law.is(Op.UNEQUAL))
              .forEach(
                  law ->
                      laws.add(
                          situation.proof().atoms().polynomial(Formulas.gap(law).difference())));
        }
      }
    }
    return laws;
  }

  /**
   * Where a term is bounded by a sum of the earlier ones, as in Gronwall's lemma, the goal may hold
   * of that bound.
   */
  private Stream<Term> boundsBySums() {
    Proof proof = situation.proof();
    Index index = new Index(proof);
    Optional<Term> lesser =
        goal.lesser().size() == 1 ? goal.lesser().get(0).single() : Optional.empty();
    return lesser.stream()
        .flatMap(
            call ->
                laws(index).stream()
                    .filter(
                        law ->
                            Formulas.find(proof.atoms().term(law), Formulas::isSeries).isPresent())
                    .flatMap(
                        law ->
                            index.places(law, List.of(call)).stream()
                                .map(place -> proof.atoms().term(index.at(law, place)))));
  }
}
