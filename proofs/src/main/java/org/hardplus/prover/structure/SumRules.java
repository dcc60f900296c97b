package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.theory.vectors.SumIndex;

/** Compares sums term by term, after their ranges and weights have been made to match. */
record SumRules(Situation situation, Comparison goal) {
  private static final Rational MAX_TAKEN_OFF = Rational.TWO;

  private Proof proof() {
    return situation.proof();
  }

  private List<SumPart> sums(List<WrittenProduct> side) {
    return side.stream().flatMap(part -> SumPart.of(proof(), part, goal).stream()).toList();
  }

  /** Where every summand is a multiple of a sum over one range. */
  Optional<Fact> termwise() {
    return goal.relation() == Op.LESS
        ? Optional.empty()
        : SumPart.overOneRange(proof(), goal.gap(), goal).flatMap(this::termwise);
  }

  private Optional<Fact> termwise(List<SumPart> all) {
    SumPart range = all.get(0);
    Head.Variable index = range.freshIndex(proof());
    Function<List<WrittenProduct>, Term> side =
        parts ->
            WrittenProduct.sum(sums(parts).stream().map(part -> part.at(index.term())).toList());
    Term each =
        range.over(
            Binder.Kind.FORALL,
            index,
            goal.relation().of(side.apply(goal.lesser()), side.apply(goal.greater())));
    if (!situation.isPlausible(each)) {
      return Optional.empty();
    }
    return situation
        .show(each)
        .flatMap(
            shown ->
                situation
                    .aside(Op.AND.of(Op.INTEGER.of(range.first()), Op.INTEGER.of(range.last())))
                    .map(
                        whole ->
                            summed(
                                all,
                                new SumIndex(proof(), index, range.first(), range.last(), whole),
                                shown)));
  }

  private Fact summed(List<SumPart> all, SumIndex index, Fact each) {
    Term gap = Terms.ZERO;
    Constraint linear = situation.constraint(index.by(Standard.SUM_ZERO, List.of()));
    for (SumPart part : all) {
      linear =
          linear.plus(
              situation.constraint(
                  index.by(
                      Standard.SUM_LINEAR,
                      List.of(),
                      part.weight().term(),
                      index.function(gap),
                      part.summand())));
      gap = Op.ADD.of(gap, part.at(index.term()).term());
    }
    Fact total =
        index.by(
            goal.isEquation() ? Standard.SUM_VANISHES : Standard.SUM_NONNEGATIVE,
            List.of(each),
            index.function(gap));
    return situation.constraint(total).plus(linear.negate()).fact(proof());
  }

  /** A summand with the number of terms of a sum as a factor is a sum over that range too. */
  Optional<Fact> spread() {
    Atoms atoms = proof().atoms();
    for (SumPart range : sums(goal.gap())) {
      Polynomial length =
          atoms.polynomial(Op.SUBTRACT.of(range.last(), range.first())).add(Polynomial.ONE);
      for (WrittenProduct part : goal.gap()) {
        Optional<Term> count =
            part.factors().stream()
                .filter(factor -> atoms.polynomial(factor).equals(length))
                .findFirst();
        if (count.isPresent()
            && SumPart.of(proof(), part, goal)
                .filter(own -> own.hasRangeOf(atoms, range.sum()))
                .isEmpty()) {
          return situation
              .asMinor()
              .by(Standard.SUM_CONSTANT, range.first(), range.last(), Terms.ONE)
              .flatMap(
                  ones ->
                      replacing(
                          part,
                          count.get(),
                          ones.formula().argument(0),
                          situation.constraint(ones).negate()));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Shows the goal with another factor in one summand of its gap, given that the old less the new
   * is zero.
   */
  private Optional<Fact> replacing(WrittenProduct part, Term factor, Term other, Constraint same) {
    List<WrittenProduct> gap = new ArrayList<>(goal.gap());
    gap.set(gap.indexOf(part), part.without(factor).times(WrittenProduct.of(other)));
    return situation
        .show(Comparison.of(proof(), gap, goal.relation()).formula())
        .map(
            fact -> {
              Constraint shown = situation.constraint(fact);
              return (goal.isEquation() ? shown.negate() : shown)
                  .plus(same.times(proof().atoms().polynomial(part.without(factor).term())))
                  .fact(proof());
            });
  }

  /** Takes off the last or first term of a sum, if another sum stops just short of it. */
  Optional<Fact> trimmed() {
    Atoms atoms = proof().atoms();
    List<SumPart> all = sums(goal.gap());
    for (SumPart part : all) {
      for (SumPart other : all) {
        Polynomial later = atoms.polynomial(Op.SUBTRACT.of(part.last(), other.last()));
        Polynomial earlier = atoms.polynomial(Op.SUBTRACT.of(other.first(), part.first()));
        Term[] values = Formulas.limitsAndSummand(part.sum());
        if (later.isConstant()
            && earlier.isConstant()
            && later.subtract(earlier.negate()).constantTerm().signum() > 0
            && (isFew(later) || isFew(earlier))) {
          Optional<Fact> instance =
              isFew(later)
                  ? Optional.of(proof().lemmas().axiom("sum_last", values))
                  : proof().lemmas().standard(Standard.SUM_FIRST, values);
          return instance
              .flatMap(situation.asMinor()::conclusion)
              .flatMap(equation -> rewriting(part.sum(), equation));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isFew(Polynomial count) {
    return count.constantTerm().signum() > 0 && count.constantTerm().compareTo(MAX_TAKEN_OFF) <= 0;
  }

  /** The equation has the sum on its left, up to calculation. */
  private Optional<Fact> rewriting(Term sum, Fact equation) {
    return situation.rewriting(
        goal.formula(), proof().logic(Op.EQUAL.of(sum, equation.formula().body()), equation));
  }

  /** Where the greater side is one sum, the lesser may be a part of it, or one of its terms. */
  Optional<Fact> withinOneSum() {
    List<SumPart> greater = sums(goal.greater());
    if (goal.relation() != Op.AT_MOST
        || greater.size() != 1
        || goal.greater().size() != 1
        || goal.lesser().isEmpty()) {
      return Optional.empty();
    }
    SumPart whole = greater.get(0);
    if (!whole.weight().term().equals(Terms.ONE)) {
      return weighted(whole);
    }
    Optional<SumPart> part =
        goal.lesser().size() == 1
            ? SumPart.of(proof(), goal.lesser().get(0), goal)
                .filter(other -> !other.hasRangeOf(proof().atoms(), whole.sum()))
            : Optional.empty();
    Term lesser = WrittenProduct.sum(goal.lesser());
    return part.flatMap(
            inner ->
                inner.weight().term().equals(Terms.ONE)
                    ? situation.by(
                        Standard.SUM_WITHIN,
                        whole.first(),
                        whole.last(),
                        inner.first(),
                        inner.last(),
                        inner.summand(),
                        whole.summand())
                    : weighted(inner))
        .or(
            () ->
                places(whole, lesser)
                    .filter(
                        place ->
                            sums(goal.lesser()).stream()
                                .noneMatch(other -> other.hasRangeOf(proof().atoms(), whole.sum())))
                    .map(
                        place ->
                            situation.by(
                                Standard.SUM_ABOVE_TERM,
                                whole.first(),
                                whole.last(),
                                place,
                                lesser,
                                whole.summand()))
                    .flatMap(Optional::stream)
                    .findFirst());
  }

  /** Takes the weight into the sum. */
  private Optional<Fact> weighted(SumPart part) {
    return situation
        .by(Standard.SUM_SCALED, part.first(), part.last(), part.weight().term(), part.summand())
        .flatMap(
            equation -> {
              Term inside = equation.formula().body();
              Comparison changed =
                  goal.map(
                      each ->
                          SumPart.of(proof(), each, goal).filter(part::equals).isPresent()
                              ? WrittenProduct.of(inside)
                              : each);
              Constraint same = situation.constraint(equation);
              boolean above = sums(goal.greater()).contains(part);
              return new SumRules(situation, changed)
                  .withinOneSum()
                  .map(
                      fact ->
                          situation
                              .constraint(fact)
                              .plus(above ? same : same.negate())
                              .fact(proof()));
            });
  }

  /** The indices in sight, those first at which the term looks most like the lesser side. */
  private Stream<Term> places(SumPart whole, Term lesser) {
    Stream<Term> variables =
        situation.context().assumptions().stream()
            .flatMap(each -> Formulas.conjuncts(each).stream())
            .filter(each -> each.is(Op.INTEGER))
            .map(Term::body);
    List<Term> candidates =
        new ArrayList<>(
            Stream.concat(Stream.of(whole.first(), whole.last()), variables).distinct().toList());
    Collections.reverse(candidates);
    return candidates.stream()
        .sorted(Comparator.comparingDouble(place -> -Likeness.of(lesser, whole.at(place).term())))
        .filter(
            place ->
                situation.routine(Terms.inRange(place, whole.first(), whole.last())).isPresent())
        .limit(2);
  }

  /**
   * Takes out of a sum the factors that do not depend on its index, if another summand has one of
   * them.
   */
  Optional<Fact> factoredOut() {
    for (SumPart part : sums(goal.gap())) {
      Head.Variable index = part.freshIndex(proof());
      WrittenProduct body =
          WrittenProduct.of(Substitution.instantiate(part.sum().body(), List.of(index.term())));
      WrittenProduct fixed = body.only(factor -> !factor.mentions(index));
      if (!Collections.disjoint(fixed.factors(), goal.factors())) {
        Term rest = body.only(factor -> factor.mentions(index)).term();
        Term weight = fixed.scale(body.coefficient()).term();
        return situation
            .by(Standard.SUM_SCALED, part.first(), part.last(), weight, Terms.fun(index, rest))
            .flatMap(
                equation ->
                    situation.rewriting(
                        goal.formula(),
                        proof()
                            .logic(
                                Op.EQUAL.of(part.sum(), equation.formula().argument(0)),
                                equation)));
      }
    }
    return Optional.empty();
  }

  /**
   * Where a sum is assumed to have a value, it stands in for that value. Two sums of equal value,
   * such as two distributions, may be added to either side, so that the goal holds term by term.
   */
  Optional<Fact> withAssumedTotals() {
    Atoms atoms = proof().atoms();
    List<SumPart> own = sums(goal.gap());
    List<Fact> totals =
        situation
            .totals()
            .filter(
                total ->
                    own.stream()
                        .anyMatch(sum -> sum.hasRangeOf(atoms, total.formula().argument(0))))
            .toList();
    for (WrittenProduct part : goal.gap()) {
      for (Fact total :
          Formulas.find(part.term(), Formulas::isSeries).isPresent() ? List.<Fact>of() : totals) {
        Term value = total.formula().body();
        if (value.equals(Terms.ONE) || part.factors().contains(value)) {
          return replacing(
              part, value, total.formula().argument(0), situation.constraint(total).negate());
        }
      }
    }
    if (totals.size() != 2
        || own.size() < goal.gap().size()
        || goal.relation() == Op.LESS
        || !totals.get(0).formula().body().equals(totals.get(1).formula().body())) {
      return Optional.empty();
    }
    return Stream.of(Rational.ONE, Rational.TWO, Rational.TWO.reciprocal())
        .flatMap(size -> Stream.of(size, size.negate()))
        .flatMap(
            times -> {
              List<WrittenProduct> gap = new ArrayList<>(goal.gap());
              gap.add(WrittenProduct.of(totals.get(0).formula().argument(0)).scale(times.negate()));
              gap.add(WrittenProduct.of(totals.get(1).formula().argument(0)).scale(times));
              Constraint nothing =
                  situation
                      .constraint(totals.get(0))
                      .plus(situation.constraint(totals.get(1)).negate())
                      .scale(times);
              return new SumRules(situation, Comparison.of(proof(), gap, goal.relation()))
                      .termwise()
                      .map(fact -> situation.constraint(fact).plus(nothing).fact(proof()))
                      .stream();
            })
        .findFirst();
  }
}
