package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Compares two sums summand by summand, and two products factor by factor. */
record Parts(Situation situation, Comparison goal) {
  /** Leaves out the factors that every summand has. */
  Optional<Fact> withoutCommonFactors() {
    Atoms atoms = situation.proof().atoms();
    Comparison rest = goal;
    List<Term> common = new ArrayList<>();
    for (Term factor : goal.gap().size() > 1 ? goal.gap().get(0).factors() : List.<Term>of()) {
      Function<WrittenProduct, Optional<Term>> copy =
          part ->
              part.factors().stream()
                  .filter(other -> atoms.polynomial(other).equals(atoms.polynomial(factor)))
                  .findFirst();
      if (rest.gap().stream().map(copy).allMatch(Optional::isPresent)) {
        Optional<Fact> sign =
            goal.isEquation() ? Optional.empty() : situation.aside(signOf(factor));
        if (goal.isEquation() || sign.isPresent()) {
          common.add(factor);
          rest = rest.map(part -> part.without(copy.apply(part).orElseThrow()));
        }
      }
    }
    Term smaller = rest.formula();
    if (common.isEmpty() || !situation.isPlausible(smaller)) {
      return Optional.empty();
    }
    return situation
        .show(smaller)
        .map(
            fact ->
                common.stream()
                    .map(
                        factor ->
                            goal.isEquation()
                                ? Constraint.plain(atoms.polynomial(factor))
                                : situation.constraint(
                                    situation.aside(signOf(factor)).orElseThrow()))
                    .reduce(situation.constraint(fact), Constraint::times)
                    .fact(situation.proof()));
  }

  private Term signOf(Term factor) {
    return (goal.relation() == Op.LESS ? Op.GREATER : Op.AT_LEAST).of(factor, Terms.ZERO);
  }

  /** Where one side is zero, each summand of the other may have the sign. */
  Optional<Fact> eachOfOneSign() {
    if (!goal.lesser().isEmpty() || goal.greater().size() < 2 || goal.isEquation()) {
      return Optional.empty();
    }
    List<Term> terms = goal.greater().stream().map(WrittenProduct::term).toList();
    return Situation.all(
            terms.stream().map(term -> Op.AT_LEAST.of(term, Terms.ZERO)).toList(), situation::aside)
        .flatMap(
            weak ->
                goal.relation() == Op.AT_MOST
                    ? Optional.of(situation.added(weak))
                    : IntStream.range(0, terms.size())
                        .mapToObj(
                            i ->
                                situation
                                    .aside(Op.GREATER.of(terms.get(i), Terms.ZERO))
                                    .map(
                                        strict -> {
                                          List<Fact> all = new ArrayList<>(weak);
                                          all.set(i, strict);
                                          return situation.added(all);
                                        }))
                        .flatMap(Optional::stream)
                        .findFirst());
  }

  /** Summands that look alike are compared, and all the others together. */
  Optional<Fact> pairedSummands() {
    if (goal.gap().size() < 3) {
      return Optional.empty();
    }
    List<WrittenProduct> lesser = new ArrayList<>(goal.lesser());
    List<WrittenProduct> greater = new ArrayList<>(goal.greater());
    List<Term> steps = new ArrayList<>();
    Op weak = goal.isEquation() ? Op.EQUAL : Op.AT_MOST;
    for (Likeness.Pair pair : Likeness.pairs(terms(goal.lesser()), terms(goal.greater()))) {
      WrittenProduct left = goal.lesser().get(pair.left());
      WrittenProduct right = goal.greater().get(pair.right());
      Term step = (steps.isEmpty() ? goal.relation() : weak).of(left.term(), right.term());
      if (Stripping.hasStructure(step) && situation.isPlausible(step)) {
        steps.add(step);
        lesser.remove(left);
        greater.remove(right);
      }
    }
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    steps.add(0, new Comparison(lesser, weak, greater).formula());
    return situation.isPlausible(steps.get(0))
        ? Situation.all(steps, situation::show).map(situation::added)
        : Optional.empty();
  }

  private static List<Term> terms(List<WrittenProduct> parts) {
    return parts.stream().map(WrittenProduct::term).toList();
  }

  /** The two factors that look most alike are compared, and the others together. */
  Optional<Fact> pairedFactors() {
    if (!goal.isOneOnOne() || goal.relation() == Op.LESS) {
      return Optional.empty();
    }
    WrittenProduct left = goal.lesser().get(0);
    WrittenProduct right = goal.greater().get(0);
    if (left.single().isPresent() && right.single().isPresent()) {
      return Optional.empty();
    }
    List<Likeness.Pair> pairs = new ArrayList<>(Likeness.pairs(left.factors(), right.factors()));
    if (pairs.size() == 2 && goal.factors().size() == 4) {
      // The second pair would only repeat the first.
      pairs.set(1, new Likeness.Pair(pairs.get(0).left(), pairs.get(1).right()));
    }
    return pairs.stream()
        .filter(
            pair ->
                left.factors().get(pair.left()).is(Op.DIVIDE)
                    == right.factors().get(pair.right()).is(Op.DIVIDE))
        .limit(2)
        .map(
            pair -> {
              Term a = left.factors().get(pair.left());
              Term b = right.factors().get(pair.right());
              Term x = left.without(a).term();
              Term y = right.without(b).term();
              return goal.isEquation()
                  ? equalFactors(a, b, x, y)
                  : situation
                      .by(Standard.PRODUCT_MONOTONE, a, b, x, y)
                      .or(() -> situation.by(Standard.PRODUCT_MONOTONE, x, y, a, b));
            })
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Fact> equalFactors(Term a, Term b, Term x, Term y) {
    List<Term> equations = List.of(Op.EQUAL.of(a, b), Op.EQUAL.of(x, y));
    Atoms atoms = situation.proof().atoms();
    return !equations.stream().allMatch(situation::isPlausible)
        ? Optional.empty()
        : Situation.all(equations, situation::show)
            .map(
                both ->
                    situation
                        .constraint(both.get(0))
                        .times(atoms.polynomial(x))
                        .plus(situation.constraint(both.get(1)).times(atoms.polynomial(b)))
                        .fact(situation.proof()));
  }

  /** Opens the brackets around large terms, so that those can cancel or be compared. */
  Optional<Fact> multipliedOut() {
    List<WrittenProduct> gap = new ArrayList<>();
    for (WrittenProduct part : goal.gap()) {
      part.factors().stream()
          .filter(
              factor ->
                  WrittenProduct.isSum(factor)
                      && Formulas.find(factor, Formulas::isSeries).isPresent())
          .findFirst()
          .ifPresentOrElse(
              sum ->
                  WrittenProduct.summands(sum)
                      .forEach(each -> gap.add(part.without(sum).times(each))),
              () -> gap.add(part));
    }
    return gap.size() == goal.gap().size()
        ? Optional.empty()
        : situation.show(Comparison.of(situation.proof(), gap, goal.relation()).formula());
  }

  /** A sum in a denominator is multiplied across, so that its terms can be compared. */
  Optional<Fact> withoutDenominator() {
    return goal.factors().stream()
        .filter(factor -> factor.is(Op.DIVIDE) && factor.body().is(Binder.Kind.SUM))
        .findFirst()
        .filter(reciprocal -> goal.relation() == Op.AT_MOST)
        .flatMap(this::withoutDenominator);
  }

  private Optional<Fact> withoutDenominator(Term reciprocal) {
    List<WrittenProduct> over =
        goal.gap().stream().filter(part -> part.factors().contains(reciprocal)).toList();
    return situation.by(
        Standard.DENOMINATOR_CLEARED,
        WrittenProduct.sum(over.stream().map(part -> part.without(reciprocal)).toList()),
        WrittenProduct.sum(goal.gap().stream().filter(part -> !over.contains(part)).toList()),
        reciprocal.body());
  }

  /** A condition that stands at the top of the goal is taken to hold, and then to fail. */
  Optional<Fact> byCases() {
    return goal.factors().stream()
        .filter(factor -> factor.is(Op.IF) && !Notions.isCut(factor))
        .findFirst()
        .flatMap(
            choice ->
                inCase(choice, true)
                    .flatMap(
                        holds ->
                            inCase(choice, false)
                                .map(
                                    fails ->
                                        situation.proof().logic(goal.formula(), holds, fails))));
  }

  private Optional<Fact> inCase(Term choice, boolean holds) {
    Proof proof = situation.proof();
    Term condition = holds ? choice.argument(0) : Terms.not(choice.argument(0));
    Fact value =
        proof.logic(
            Op.EQUAL.of(choice, choice.argument(holds ? 1 : 2)),
            proof.apply(Rule.BRANCHES, List.of(), choice),
            proof.assume(condition));
    return situation
        .given(condition, inside -> inside.rewriting(goal.formula(), value))
        .map(
            implication ->
                proof.discharge(
                    proof.logic(goal.formula(), implication, proof.assume(condition)),
                    List.of(condition)));
  }
}
