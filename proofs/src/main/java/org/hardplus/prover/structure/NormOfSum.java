package org.hardplus.prover.structure;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** The triangle inequality for a multiple of a weighted sum of vectors. */
record NormOfSum(Situation situation) {
  /** Where the lesser side has the norm of several sums over one range, they are made one. */
  Optional<Fact> withOneSum(Comparison goal) {
    return goal.lesser().stream()
        .flatMap(part -> part.factors().stream())
        .filter(NormOfSum::isNorm)
        .flatMap(norm -> merged(norm.body(), goal).stream())
        .findFirst()
        .flatMap(equation -> situation.rewriting(goal.formula(), equation));
  }

  private Optional<Fact> merged(Term squares, Comparison goal) {
    Head.Variable coordinate = situation.proof().fresh("i", 0);
    List<WrittenProduct> parts = WrittenProduct.summands(entry(squares, coordinate));
    return SumPart.overOneRange(situation.proof(), parts, goal)
        .filter(sums -> sums.size() > 1)
        .flatMap(sums -> merged(squares, coordinate, sums));
  }

  private Optional<Fact> merged(Term squares, Head.Variable coordinate, List<SumPart> sums) {
    Proof proof = situation.proof();
    Head.Variable time = sums.get(0).freshIndex(proof);
    Term summand = WrittenProduct.sum(sums.stream().map(sum -> sum.at(time.term())).toList());
    Term square = Formulas.power(sums.get(0).over(Binder.Kind.SUM, time, summand), 2);
    return situation
        .by(
            Standard.SUM_CONGRUENT,
            Terms.ONE,
            squares.argument(1),
            Formulas.summand(squares),
            Terms.fun(coordinate, square))
        .map(same -> proof.logic(Op.EQUAL.of(squares, same.formula().body()), same));
  }

  /** Whether it is a norm that is written out in coordinates. */
  private static boolean isNorm(Term term) {
    Term squares = term.is(Op.SQRT) ? term.body() : Terms.ZERO;
    return squares.is(Binder.Kind.SUM)
        && squares.argument(0).equals(Terms.ONE)
        && squares.body().is(Op.POWER)
        && squares.body().body().equals(Terms.number(2));
  }

  private static Term entry(Term squares, Head.Variable coordinate) {
    return Substitution.instantiate(squares.body(), List.of(coordinate.term())).argument(0);
  }

  /** That the norm is at most the weighted sum of the norms. */
  Optional<Fact> bound(Term norm) {
    if (!isNorm(norm)) {
      return Optional.empty();
    }
    Term squares = norm.body();
    Head.Variable coordinate = situation.proof().fresh("i", 0);
    Term whole = entry(squares, coordinate);
    if (WrittenProduct.isSum(whole)) {
      return apart(squares.argument(1), coordinate, whole);
    }
    WrittenProduct entry = WrittenProduct.of(whole);
    return entry
        .only(factor -> factor.mentions(coordinate))
        .single()
        .filter(sum -> sum.is(Binder.Kind.SUM))
        .filter(sum -> !sum.argument(0).mentions(coordinate))
        .filter(sum -> !sum.argument(1).mentions(coordinate))
        .flatMap(
            sum -> bound(squares.argument(1), coordinate, new SumPart(entry.without(sum), sum)));
  }

  /** A sum over time is parted from the vectors beside it. */
  private Optional<Fact> apart(Term dimension, Head.Variable coordinate, Term entry) {
    Map<Boolean, List<WrittenProduct>> parts =
        WrittenProduct.summands(entry).stream()
            .collect(
                Collectors.groupingBy(
                    part -> part.factors().stream().anyMatch(Formulas::isSeries)));
    return parts.size() < 2
        ? Optional.empty()
        : situation
            .asMinor()
            .by(
                Standard.NORM_OF_TWO,
                dimension,
                Terms.fun(coordinate, WrittenProduct.sum(parts.getOrDefault(false, List.of()))),
                Terms.fun(coordinate, WrittenProduct.sum(parts.getOrDefault(true, List.of()))));
  }

  private Optional<Fact> bound(Term dimension, Head.Variable coordinate, SumPart sum) {
    Head.Variable time = sum.freshIndex(situation.proof());
    WrittenProduct summand =
        WrittenProduct.of(Substitution.instantiate(sum.sum().body(), List.of(time.term())));
    Term weight =
        summand.only(factor -> !factor.mentions(coordinate)).scale(summand.coefficient()).term();
    Term entry = summand.only(factor -> factor.mentions(coordinate)).term();
    Term multiple = sum.weight().term();
    Term weightSign = sum.over(Binder.Kind.FORALL, time, Op.AT_LEAST.of(weight, Terms.ZERO));
    return situation
        .asMinor()
        .by(
            Standard.NORM_OF_WEIGHTED_SUM,
            dimension,
            sum.first(),
            sum.last(),
            multiple,
            size(multiple, Op.AT_LEAST.of(multiple, Terms.ZERO)),
            Terms.fun(time, weight),
            Terms.fun(time, size(weight, weightSign)),
            Terms.fun(time, Terms.fun(coordinate, entry)))
        .map(fact -> situation.proof().unfold(fact, fact.formula().argument(0)));
  }

  private Term size(Term weight, Term sign) {
    return situation.aside(sign).isPresent() ? weight : Op.ABS.of(weight);
  }
}
