package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Plan;

/**
 * Puts a standard bound in the place of a factor of the lesser side, if the goal still seems to
 * hold.
 */
record UpperBounds(Situation situation, Comparison goal) {
  /** A larger term, and the way to the fact that it is larger. */
  private record Bound(Term larger, Supplier<Optional<Fact>> shown) {}

  /** The size of a sum is at most the sum of the sizes. */
  Optional<Fact> byTriangle() {
    return replacing(
        factor ->
            triangle(factor).stream()
                .map(fact -> new Bound(fact.formula().body(), () -> Optional.of(fact))));
  }

  private Optional<Fact> triangle(Term size) {
    return size.is(Op.ABS) && size.body().is(Binder.Kind.SUM)
        ? situation.by(Standard.SUM_TRIANGLE, Formulas.limitsAndSummand(size.body()))
        : new NormOfSum(situation).bound(size);
  }

  /** The log of a sum lies below its tangent at 1, as in every analysis of exponential weights. */
  Optional<Fact> byTangent() {
    return replacing(
        factor ->
            factor.is(Op.LOG) && Formulas.find(factor, Formulas::isSeries).isPresent()
                ? Stream.of(
                    new Bound(
                        Op.SUBTRACT.of(factor.body(), Terms.ONE),
                        () -> situation.by(Standard.LOG_BELOW_LINE, factor.body())))
                : Stream.empty());
  }

  /**
   * Where the other side has the root of a sum of squares, and a summand here has what is squared
   * as a factor.
   */
  Optional<Fact> byCauchySchwarz() {
    Atoms atoms = situation.proof().atoms();
    List<Term> squares =
        goal.greater().stream()
            .flatMap(part -> part.factors().stream())
            .filter(factor -> factor.is(Op.SQRT) && factor.body().is(Binder.Kind.SUM))
            .map(Term::body)
            .toList();
    return replacingSums(
        (sum, index) ->
            squares.stream()
                .filter(other -> sum.hasRangeOf(atoms, other))
                .flatMap(
                    other -> {
                      WrittenProduct body = sum.at(index.term());
                      Polynomial square =
                          atoms.polynomial(
                              Substitution.instantiate(other.body(), List.of(index.term())));
                      return body.factors().stream()
                          .filter(
                              factor ->
                                  atoms
                                      .polynomial(
                                          SumsOfRoots.power(
                                              WrittenProduct.of(
                                                  factor.is(Op.ABS) ? factor.body() : factor),
                                              2))
                                      .equals(square))
                          .map(factor -> SumsOfRoots.power(body.without(factor), 2))
                          .map(
                              rest ->
                                  new Bound(
                                      Op.MULTIPLY.of(
                                          Op.SQRT.of(other),
                                          Op.SQRT.of(sum.over(Binder.Kind.SUM, index, rest))),
                                      () ->
                                          situation.by(
                                              Standard.SUM_BELOW_ROOTS,
                                              sum.first(),
                                              sum.last(),
                                              Formulas.summand(other),
                                              Terms.fun(index, rest),
                                              sum.summand())));
                    }));
  }

  /**
   * A weight such as 1/sqrt(k) is largest at one end of the range or at an assumed bound, and comes
   * out of the sum with that value.
   */
  Optional<Fact> byLargestWeight() {
    return replacingSums(
        (sum, index) -> {
          WrittenProduct body = sum.at(index.term());
          List<Term> varying =
              body.factors().stream().filter(factor -> factor.mentions(index)).toList();
          return varying.stream()
              .filter(factor -> varying.size() > 1)
              .flatMap(
                  factor ->
                      Stream.concat(atAssumedBounds(factor, index), atEnds(factor, sum, index))
                          .map(
                              largest ->
                                  Op.MULTIPLY.of(
                                      largest,
                                      sum.over(
                                          Binder.Kind.SUM, index, body.without(factor).term()))))
              .filter(
                  larger ->
                      !Formulas.findAll(goal.formula(), part -> true).contains(larger.body())
                          && situation.isPlausible(Op.AT_MOST.of(sum.sum(), larger)))
              .map(
                  larger ->
                      new Bound(larger, () -> situation.show(Op.AT_MOST.of(sum.sum(), larger))));
        });
  }

  /**
   * A sum under a root or a log is at most the number of its terms times an assumed bound on each.
   * The rest is about numbers.
   */
  Optional<Fact> byCount(List<Plan> plans) {
    Proof proof = situation.proof();
    List<Fact> bounds = new ArrayList<>();
    for (Term series : Formulas.findAll(goal.formula(), this::isWrappedSum)) {
      SumPart sum = new SumPart(WrittenProduct.of(Terms.ONE), series);
      Head.Variable index = sum.freshIndex(proof);
      Term count = Op.ADD.of(Op.SUBTRACT.of(sum.last(), sum.first()), Terms.ONE);
      Term plainCount = proof.atoms().term(proof.atoms().polynomial(count));
      atAssumedBounds(sum.at(index.term()).term(), index)
          .map(largest -> Op.AT_MOST.of(series, Op.MULTIPLY.of(plainCount, largest)))
          .filter(situation::isPlausible)
          .flatMap(bound -> situation.show(bound).stream())
          .findFirst()
          .ifPresent(bounds::add);
    }
    return bounds.isEmpty()
        ? Optional.empty()
        : Abstraction.show(situation.knowing(bounds), goal.formula(), plans);
  }

  private boolean isWrappedSum(Term term) {
    return term.is(Binder.Kind.SUM)
        && term.isClosed()
        && !situation.proof().isOverCoordinates(term)
        && !goal.factors().contains(term);
  }

  /** The chance that a sum is far from 0 is at most what Chebyshev's inequality gives. */
  Optional<Fact> byChebyshev() {
    return replacing(
        chance -> {
          Term event = chance.arguments().size() == 1 ? chance.body() : chance;
          if (!event.is(Binder.Kind.FUN) || !event.body().is(Op.IF)) {
            return Stream.empty();
          }
          Term far = event.body().argument(0);
          if (!(far.is(Op.AT_LEAST) || far.is(Op.GREATER))
              || !far.argument(0).is(Op.ABS)
              || !far.body().isClosed()
              || Formulas.find(far.argument(0), Formulas::isSeries).isEmpty()) {
            return Stream.empty();
          }
          Term square = Formulas.withBody(event, Formulas.power(far.argument(0).body(), 2));
          Term larger =
              Op.DIVIDE.of(Formulas.withBody(chance, square), Formulas.power(far.body(), 2));
          Comparison bound = Comparison.of(situation.proof(), Op.AT_MOST.of(chance, larger));
          return Stream.of(new Bound(larger, new Pointwise(situation, bound)::underExpectations));
        });
  }

  private static Stream<Term> atEnds(Term factor, SumPart sum, Head.Variable index) {
    return Formulas.find(
                factor,
                part -> Formulas.isSeries(part) || part.is(Op.POWER) && part.body().mentions(index))
            .isPresent()
        ? Stream.empty()
        : Stream.of(sum.first(), sum.last()).map(end -> Substitution.replace(factor, index, end));
  }

  /** From laws such as |g(t)| <= G for all t. */
  private Stream<Term> atAssumedBounds(Term factor, Head.Variable index) {
    return situation.context().assumptions().stream()
        .flatMap(assumption -> Formulas.conjuncts(Bearing.open(assumption)).stream())
        .filter(law -> law.is(Binder.Kind.FORALL) && ((Binder) law.head()).type().arity() == 0)
        .map(law -> Substitution.instantiate(law.body(), List.of(index.term())))
        .flatMap(law -> Formulas.conjuncts(law.is(Op.IMPLIES) ? law.body() : law).stream())
        .filter(
            bound ->
                bound.is(Op.AT_MOST)
                    && bound.argument(0).mentions(index)
                    && !bound.body().mentions(index))
        .map(
            bound -> {
              Term bounded = bound.argument(0);
              return Formulas.replaced(
                  Formulas.replaced(Bearing.open(factor), bounded, bound.body()),
                  bounded.is(Op.ABS) ? bounded.body() : bounded,
                  bound.body());
            })
        .filter(largest -> !largest.mentions(index));
  }

  private Optional<Fact> replacingSums(BiFunction<SumPart, Head.Variable, Stream<Bound>> bounds) {
    return replacing(
        factor ->
            SumPart.of(situation.proof(), WrittenProduct.of(factor), goal).stream()
                .flatMap(sum -> bounds.apply(sum, sum.freshIndex(situation.proof()))));
  }

  private Optional<Fact> replacing(Function<Term, Stream<Bound>> bounds) {
    for (WrittenProduct part : goal.isEquation() ? List.<WrittenProduct>of() : goal.lesser()) {
      for (Term factor : part.factors()) {
        Optional<Fact> fact =
            bounds
                .apply(factor)
                .flatMap(bound -> replaced(part, factor, bound).stream())
                .findFirst();
        if (fact.isPresent()) {
          return fact;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Fact> replaced(WrittenProduct part, Term factor, Bound bound) {
    Term stronger =
        goal.map(
                each ->
                    each == part
                        ? part.without(factor).times(WrittenProduct.of(bound.larger()))
                        : each)
            .formula();
    return situation
        .aside(Op.AT_LEAST.of(part.without(factor).term(), Terms.ZERO))
        .filter(sign -> situation.isPlausible(stronger))
        .flatMap(
            sign ->
                bound
                    .shown()
                    .get()
                    .map(situation::constraint)
                    .map(larger -> larger.times(situation.constraint(sign))))
        .flatMap(
            gain ->
                situation
                    .show(stronger)
                    .map(fact -> gain.plus(situation.constraint(fact)).fact(situation.proof())));
  }
}
