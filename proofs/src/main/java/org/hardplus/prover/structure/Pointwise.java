package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.theory.suprema.ValueSet;

/** Compares two expectations at each outcome, and a supremum with a bound at each point. */
record Pointwise(Situation situation, Comparison goal) {
  Optional<Fact> underExpectations() {
    if (!goal.isOneOnOne() || goal.relation() == Op.LESS) {
      return Optional.empty();
    }
    return situation.context().facts().stream()
        .flatMap(fact -> Formulas.conjuncts(fact.formula()).stream())
        .filter(laws -> Notions.is(laws.head(), "is_expectation"))
        .findFirst()
        .flatMap(this::underExpectations);
  }

  private Optional<Fact> underExpectations(Term laws) {
    WrittenProduct lesser = goal.lesser().get(0);
    WrittenProduct greater = goal.greater().get(0);
    Optional<Head> mean = Terms.plainHead(laws.argument(0));
    Predicate<Term> isMean = factor -> mean.equals(Optional.of(factor.head()));
    List<Term> left = lesser.only(isMean).factors();
    List<Term> right = greater.only(isMean).factors();
    return left.size() != 1 || right.size() != 1
        ? Optional.empty()
        : situation.by(
            goal.isEquation() ? Standard.MEAN_EQUATED : Standard.MEAN_COMPARED,
            laws.argument(0),
            laws.argument(1),
            left.get(0).body(),
            right.get(0).body(),
            lesser.without(left.get(0)).term(),
            greater.without(right.get(0)).term());
  }

  /** A maximum on the lesser side is bounded at each index, by another's term or as it stands. */
  Optional<Fact> underMaxima() {
    List<Multiple> lesser = multiples(goal.lesser(), true);
    if (goal.relation() != Op.AT_MOST
        || lesser.size() != 1
        || lesser.get(0).whole().factors().size() != 1) {
      return Optional.empty();
    }
    ValueSet values = lesser.get(0).values();
    Head.Variable index = values.fresh();
    Comparison beside = lesser.get(0).at(index, goal);
    Comparison together = beside;
    List<Multiple> greater = multiples(goal.greater(), true);
    for (Multiple other : greater) {
      together = other.at(index, together);
    }
    return Stream.of(together, beside)
        .distinct()
        .flatMap(atIndex -> throughout(values, index, atIndex).stream())
        .findFirst();
  }

  private Optional<Fact> throughout(ValueSet values, Head.Variable index, Comparison atIndex) {
    Term[] limits = values.quantifier().arguments().subList(0, 2).toArray(Term[]::new);
    Binder each = Binder.ranged(Binder.Kind.FORALL, values.binder().name());
    return Optional.of(Terms.bind(each, index, atIndex.formula(), limits))
        .filter(situation::isPlausible)
        .flatMap(situation::show)
        .flatMap(
            shown ->
                Situation.all(
                        List.of(
                            Op.AT_MOST.of(limits),
                            Op.INTEGER.of(limits[0]),
                            Op.INTEGER.of(limits[1])),
                        situation::routine)
                    .map(range -> Stream.concat(range.stream(), Stream.of(shown)).toList()))
        .flatMap(this::withWeights);
  }

  /** Only a maximum with a weight that is no plain number needs more than linear arithmetic. */
  private Optional<Fact> withWeights(List<Fact> facts) {
    List<Term> signs =
        multiples(goal.greater(), true).stream()
            .map(Multiple::weight)
            .filter(Term::hasVariables)
            .map(weight -> Op.AT_LEAST.of(weight, Terms.ZERO))
            .toList();
    return Situation.all(signs, situation::aside)
        .flatMap(
            shown ->
                situation.from(
                    Stream.concat(facts.stream(), shown.stream()).toList(),
                    goal.formula(),
                    signs.isEmpty() ? Schedule.EVIDENT : Schedule.SIDE_CONDITION));
  }

  /** A supremum on the greater side gives way to its term at the same point. */
  Optional<Fact> underSuprema() {
    Proof proof = situation.proof();
    if (goal.relation() == Op.LESS
        || !proof.lemmas().has(Standard.SUP_APPROACHED)
        || suprema(goal.lesser()).isEmpty()
        || suprema(goal.greater()).isEmpty()) {
      return Optional.empty();
    } else if (goal.isEquation()) {
      Term left = WrittenProduct.sum(goal.lesser());
      Term right = WrittenProduct.sum(goal.greater());
      return Situation.all(
              List.of(Op.AT_MOST.of(left, right), Op.AT_MOST.of(right, left)), situation::show)
          .map(
              both ->
                  situation
                      .constraint(both.get(0))
                      .zero(proof, situation.constraint(both.get(1)))
                      .fact(proof));
    }
    Multiple first = suprema(goal.lesser()).get(0);
    ValueSet values = first.values();
    Head.Variable point = values.fresh();
    Comparison atPoint = first.at(point, goal);
    List<WrittenProduct> rest = new ArrayList<>(goal.gap());
    rest.remove(first.whole().scale(Rational.MINUS_ONE));
    return situation
        .aside(values.hasSupremum())
        .flatMap(
            exists ->
                situation
                    .given(
                        values.conditionAt(point.term()),
                        inside -> new Pointwise(inside, atPoint).belowTermsAt(point))
                    .map(
                        each ->
                            values.atMost(
                                exists, point, each, first.weight(), WrittenProduct.sum(rest))));
  }

  private Optional<Fact> belowTermsAt(Head.Variable point) {
    Proof proof = situation.proof();
    Comparison stronger = goal;
    List<Constraint> gains = new ArrayList<>();
    for (Multiple part : suprema(goal.greater())) {
      ValueSet values = part.values();
      Optional<List<Fact>> given =
          values.binder().type().sort().equals(point.sort())
              ? Situation.all(
                  List.of(
                      values.hasSupremum(),
                      values.conditionAt(point.term()),
                      Op.AT_LEAST.of(part.weight(), Terms.ZERO)),
                  situation::aside)
              : Optional.empty();
      if (given.isEmpty()) {
        return Optional.empty();
      }
      Fact bound = proof.instantiate(values.upperBound(given.get().get(0)), List.of(point.term()));
      gains.add(
          situation
              .constraint(
                  proof.logic(
                      Op.AT_MOST.of(values.termAt(point.term()), values.supremum()),
                      bound,
                      given.get().get(1)))
              .times(situation.constraint(given.get().get(2))));
      stronger = part.at(point, stronger);
    }
    return Optional.of(stronger.formula())
        .filter(situation::isPlausible)
        .flatMap(situation::show)
        .map(fact -> Constraint.sum(gains).plus(situation.constraint(fact)).fact(proof));
  }

  /** A summand that has a supremum or a maximum as a factor. */
  private record Multiple(WrittenProduct whole, ValueSet values) {
    Term weight() {
      return whole.without(values.supremum()).term();
    }

    Comparison at(Head.Variable point, Comparison comparison) {
      WrittenProduct term = WrittenProduct.of(values.termAt(point.term()));
      return comparison.map(
          part -> part == whole ? whole.without(values.supremum()).times(term) : part);
    }
  }

  private List<Multiple> suprema(List<WrittenProduct> side) {
    return multiples(side, false);
  }

  private List<Multiple> multiples(List<WrittenProduct> side, boolean overRange) {
    return side.stream()
        .flatMap(
            part ->
                part.factors().stream()
                    .filter(factor -> factor.is(Op.SUP))
                    .flatMap(factor -> ValueSet.of(situation.proof(), factor.body()).stream())
                    .filter(values -> values.binder().ranged() == overRange)
                    .limit(1)
                    .map(values -> new Multiple(part, values)))
        .toList();
  }
}
