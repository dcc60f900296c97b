package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Bounds the expectation of an exponential by another exponential: from an assumption, by
 * Hoeffding's lemma, or factor by factor for a sum of independent variables.
 */
record SubGaussian(Moments moments) {
  /**
   * That the expectation of exp of something exists, and is at most exp of the exponent.
   *
   * @param conditions what is assumed for that, and may rest on
   */
  record Bound(Polynomial exponent, List<Term> conditions, Supplier<List<Fact>> facts) {}

  Optional<Fact> existence(Term integrand) {
    GenericOutcome outcome = moments.outcome();
    return integrand.is(Op.EXP)
        ? bound(outcome.polynomial(integrand.body()))
            .filter(bound -> bound.conditions().isEmpty() && outcome.isGeneric())
            .map(
                bound ->
                    outcome
                        .proof()
                        .logic(
                            outcome.space().exists(outcome.function(integrand)),
                            bound.facts().get()))
        : Optional.empty();
  }

  Optional<Bound> bound(Polynomial exponent) {
    GenericOutcome outcome = moments.outcome();
    Polynomial fixed = outcome.fixedPart(exponent);
    Polynomial varying = exponent.subtract(fixed);
    if (varying.isZero()) {
      return Optional.empty();
    }
    return assumed(exponent)
        .or(
            () ->
                ofSum(varying)
                    .or(() -> ofMembers(varying))
                    .or(() -> ofBounded(varying))
                    .map(bound -> shifted(bound, varying, fixed)));
  }

  private Bound shifted(Bound bound, Polynomial exponent, Polynomial shift) {
    GenericOutcome outcome = moments.outcome();
    return shift.isZero()
        ? bound
        : new Bound(
            bound.exponent().add(shift),
            bound.conditions(),
            () ->
                List.of(
                    outcome.by(
                        Standard.EXPONENT_SHIFTED,
                        bound.facts().get(),
                        outcome.function(exponent),
                        outcome.term(bound.exponent()),
                        outcome.term(shift))));
  }

  /** From a fact about every real l, or about one exponent. */
  private Optional<Bound> assumed(Polynomial exponent) {
    GenericOutcome outcome = moments.outcome();
    outcome.lookAt(Op.EXP.of(outcome.term(exponent)));
    for (Fact universal : outcome.branch().instances().universals()) {
      Optional<Bound> bound =
          universal.formula().mentions(outcome.space().finite())
              ? Optional.empty()
              : new ExponentLaw(outcome, universal)
                  .at(exponent)
                  .map(
                      found ->
                          shifted(
                              found.bound(),
                              found.exponent(),
                              exponent.subtract(found.exponent())));
      if (bound.isPresent()) {
        return bound;
      }
    }
    return Optional.empty();
  }

  private Optional<Bound> ofBounded(Polynomial exponent) {
    GenericOutcome outcome = moments.outcome();
    Proof proof = outcome.proof();
    Polynomial factor = outcome.parts(exponent).values().iterator().next();
    return Powers.exactQuotient(exponent, factor, proof.fuel())
        .flatMap(moments.ranges()::range)
        .flatMap(
            range ->
                moments
                    .integral(range.value())
                    .map(
                        mean -> {
                          Polynomial spread =
                              factor
                                  .multiply(range.greatest().subtract(range.least()))
                                  .pow(2)
                                  .scale(Rational.of(1, 8));
                          Polynomial plain =
                              factor.multiply(outcome.mean(range.value())).add(spread);
                          Bound bound =
                              new Bound(
                                  plain,
                                  List.of(),
                                  () ->
                                      List.of(
                                          outcome.by(
                                              Standard.HOEFFDING_LEMMA,
                                              List.of(
                                                  range.above().fact(proof),
                                                  range.below().fact(proof)),
                                              outcome.function(range.value()),
                                              outcome.term(range.least()),
                                              outcome.term(range.greatest()),
                                              outcome.term(factor))));
                          return rewritten(bound, exponent, mean.equation().times(factor));
                        }));
  }

  /** With the exponent of the bound less a polynomial that is zero. */
  Bound rewritten(Bound bound, Polynomial exponent, Constraint zero) {
    Polynomial other = bound.exponent().subtract(zero.value());
    return zero.value().isZero()
        ? bound
        : new Bound(
            other,
            bound.conditions(),
            () -> {
              Proof proof = moments.outcome().proof();
              Head.Variable hole = proof.fresh("q", 0);
              Term equation =
                  Op.EQUAL.of(proof.atoms().term(bound.exponent()), proof.atoms().term(other));
              return List.of(
                  proof.rewrite(
                      proof.logic(equation, zero.fact(proof)),
                      hole,
                      formula(proof.atoms().term(exponent), hole.term()),
                      bound.facts().get()));
            });
  }

  /** What a bound says. */
  Term formula(Term exponent, Term bound) {
    GenericOutcome outcome = moments.outcome();
    Term function = outcome.function(Op.EXP.of(exponent));
    return Op.AND.of(
        outcome.space().exists(function),
        Op.AT_MOST.of(outcome.space().mean(function), Op.EXP.of(bound)));
  }

  private Optional<Bound> ofMembers(Polynomial exponent) {
    GenericOutcome outcome = moments.outcome();
    Atoms atoms = outcome.proof().atoms();
    return moments
        .independence()
        .firstMember(exponent)
        .flatMap(
            part -> {
              Polynomial rest = exponent.subtract(part);
              Optional<Bound> first = bound(part);
              Optional<Bound> second = first.flatMap(found -> bound(rest));
              if (second.isEmpty()) {
                return Optional.empty();
              }
              List<Term> conditions =
                  Stream.of(first, second)
                      .flatMap(bound -> bound.orElseThrow().conditions().stream())
                      .distinct()
                      .toList();
              List<Fact> facts =
                  GenericOutcome.with(
                      first.orElseThrow().facts().get(), second.get().facts().get());
              Moments knowing = moments.knowing(facts);
              Polynomial left = atoms.call(Op.EXP, part);
              Polynomial right = atoms.call(Op.EXP, rest);
              List<Integral> integrals =
                  Stream.of(left, right, left.multiply(right))
                      .flatMap(integrand -> knowing.integral(integrand).stream())
                      .toList();
              if (integrals.size() < 3
                  || !integrals
                      .get(2)
                      .value()
                      .equals(integrals.get(0).value().multiply(integrals.get(1).value()))) {
                return Optional.empty();
              }
              Integral product =
                  integrals
                      .get(2)
                      .continued(
                          integrals
                              .get(0)
                              .equation()
                              .times(outcome.mean(right))
                              .plus(integrals.get(1).equation().times(integrals.get(0).value()))
                              .negate());
              Polynomial p = first.orElseThrow().exponent();
              Polynomial q = second.get().exponent();
              return Optional.of(
                  new Bound(
                      p.add(q),
                      conditions,
                      () ->
                          List.of(
                              outcome.by(
                                  Standard.EXPONENTS_ADDED,
                                  GenericOutcome.with(facts, product.facts()),
                                  outcome.function(part),
                                  outcome.function(rest),
                                  atoms.term(p),
                                  atoms.term(q)))));
            });
  }

  private Optional<Bound> ofSum(Polynomial exponent) {
    GenericOutcome outcome = moments.outcome();
    Proof proof = outcome.proof();
    Independence independence = moments.independence();
    return independence
        .asSum(exponent)
        .flatMap(
            sum ->
                independence
                    .memberwise(sum.term())
                    .flatMap(
                        members -> {
                          SumIndex index = members.inside().index();
                          return new SubGaussian(members.inside().moments())
                              .bound(outcome.polynomial(index.inside(sum.term())))
                              .filter(
                                  each ->
                                      each.conditions().stream()
                                          .noneMatch(
                                              condition -> condition.mentions(index.variable())))
                              .map(
                                  each -> {
                                    Term value = outcome.term(each.exponent());
                                    Polynomial total = outcome.polynomial(index.sum(value));
                                    return new Bound(
                                        total,
                                        each.conditions(),
                                        () -> {
                                          Fact whole =
                                              outcome.by(
                                                  Standard.INDEPENDENT_EXPONENTS,
                                                  List.of(
                                                      members.covered(), members.family().fact()),
                                                  index,
                                                  each.facts().get(),
                                                  members.valuesAnd(value));
                                          Polynomial plain = outcome.polynomial(sum.term());
                                          Integral outside =
                                              Integral.of(
                                                      outcome,
                                                      proof.atoms().call(Op.EXP, plain),
                                                      () -> whole)
                                                  .shifted(
                                                      independence.exponential(sum.zero(), plain));
                                          Term gap =
                                              Op.AT_MOST.of(
                                                  outcome.term(outside.value()),
                                                  Op.EXP.of(outcome.term(total)));
                                          return List.of(
                                              outside.existence(),
                                              Constraint.of(proof, proof.logic(gap, whole))
                                                  .orElseThrow()
                                                  .plus(outside.equation().negate())
                                                  .fact(proof));
                                        });
                                  });
                        }));
  }
}
