package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/**
 * Bounds the probability of an inequality by moments: Markov, Chebyshev, Cantelli and
 * Paley-Zygmund.
 */
record Tails(Expectations expectations) {
  private static final long SIGN_FUEL = 150_000;
  private static final int MAX_BOUNDS = 8;

  /** The inequalities among the events and their complements on which an upper bound may help. */
  static List<Indicator> wanted(Expectations expectations) {
    return expectations.events().stream()
        .flatMap(event -> Stream.of(event, event.complement()))
        .filter(event -> event.gap().isPresent() && expectations.wantsUpperBound(event.value()))
        .toList();
  }

  /** Markov's inequality for each variable that seems to be large on the event. */
  void addMarkov() {
    for (Indicator event : wanted(expectations)) {
      candidates(event).stream()
          .limit(MAX_BOUNDS)
          .forEach(
              variable ->
                  level(event, variable).ifPresent(level -> addMarkov(event, variable, level)));
    }
  }

  private List<Term> candidates(Indicator event) {
    GenericOutcome outcome = expectations.outcome();
    Polynomial gap = event.gap().orElseThrow();
    Term relation = Formulas.core(event.condition());
    List<Term> sides =
        relation.arguments().stream().filter(side -> side.mentions(outcome.variable())).toList();
    Term side =
        sides.size() == 1 ? sides.get(0) : outcome.term(gap.subtract(outcome.fixedPart(gap)));
    boolean upper = sides.size() > 1 || !outcome.varies(gap.subtract(outcome.polynomial(side)));
    List<Term> candidates =
        new ArrayList<>(upper ? List.of(side, Formulas.power(side, 2)) : List.of());
    if (!side.is(Op.ABS) && !side.is(Op.SQRT)) {
      candidates.add(
          Formulas.power(Op.SUBTRACT.of(side, outcome.space().mean(outcome.function(side))), 2));
    }
    Polynomial varying = gap.subtract(outcome.fixedPart(gap));
    for (Constraint bound : expectations.moments().ranges().relations()) {
      if (bound.isInequality()
          && Polynomials.direction(bound.value().subtract(outcome.fixedPart(bound.value())))
              .equals(Polynomials.direction(varying))) {
        candidates.add(outcome.term(bound.value()));
      }
    }
    expectations.integrands().stream()
        .filter(integrand -> !integrand.is(Op.IF))
        .forEach(candidates::add);
    Set<Polynomial> seen = new HashSet<>();
    return candidates.stream()
        .filter(candidate -> seen.add(outcome.expansion().normal(outcome.polynomial(candidate))))
        .toList();
  }

  /**
   * The value of the variable where the inequality is an equation, if that does not depend on the
   * outcome.
   */
  private Optional<Term> level(Indicator event, Term variable) {
    GenericOutcome outcome = expectations.outcome();
    Term relation = Formulas.core(event.condition());
    List<Term> levels =
        new ArrayList<>(
            List.of(
                Formulas.replaced(variable, relation.argument(0), relation.body()),
                Formulas.replaced(variable, relation.body(), relation.argument(0))));
    addLevels(event.gap().orElseThrow(), variable, levels);
    return levels.stream()
        .map(outcome::polynomial)
        .filter(level -> !outcome.varies(level) && !level.isZero())
        .map(outcome::term)
        .findFirst();
  }

  private void addLevels(Polynomial zero, Term variable, List<Term> levels) {
    GenericOutcome outcome = expectations.outcome();
    for (int atom : Polynomials.variables(zero)) {
      Term term = outcome.term(atom);
      Powers.root(zero, atom)
          .filter(root -> outcome.varies(atom))
          .ifPresent(
              root -> {
                levels.add(Formulas.replaced(variable, term, outcome.term(root)));
                if (term.is(Op.ABS)) {
                  levels.add(Formulas.replaced(variable, term.body(), outcome.term(root)));
                  addLevels(outcome.polynomial(term.body()).subtract(root), variable, levels);
                } else if (term.is(Op.SQRT)) {
                  levels.add(Formulas.replaced(variable, term.body(), outcome.term(root.pow(2))));
                }
              });
    }
  }

  private void addMarkov(Indicator event, Term variable, Term level) {
    GenericOutcome outcome = expectations.outcome();
    Moments moments = expectations.moments();
    Optional<Integral> whole = moments.integral(variable);
    Optional<Fact> sign =
        whole.flatMap(
            found ->
                outcome
                    .expansion()
                    .sign(variable)
                    .map(known -> known.weakly(outcome.proof()).fact(outcome.proof()))
                    .or(
                        () ->
                            expectations.prove(
                                Op.AT_LEAST.of(variable, Terms.ZERO),
                                expectations.search(),
                                SIGN_FUEL)));
    Optional<Fact> large =
        sign.flatMap(
            found ->
                expectations.prove(
                    Op.IMPLIES.of(event.condition(), Op.AT_LEAST.of(variable, level)),
                    expectations.search(),
                    SIGN_FUEL));
    large
        .flatMap(found -> moments.integral(event.value()))
        .ifPresent(
            chance -> {
              Polynomial mean = outcome.mean(event.value());
              Polynomial gap =
                  outcome
                      .mean(outcome.polynomial(variable))
                      .subtract(mean.multiply(outcome.polynomial(level)));
              expectations.addBound(
                  mean,
                  Constraint.shown(
                      outcome.proof(),
                      gap,
                      Sign.NONNEGATIVE,
                      () ->
                          outcome.by(
                              Standard.MARKOV_INEQUALITY,
                              List.of(
                                  chance.existence(),
                                  whole.orElseThrow().existence(),
                                  sign.orElseThrow(),
                                  large.orElseThrow(),
                                  event.meaning()),
                              chance.function(),
                              outcome.function(variable),
                              level)));
            });
  }

  /**
   * A lower bound on the complement of each such event, where its gap is not negative on average.
   */
  void addSecondMoments() {
    GenericOutcome outcome = expectations.outcome();
    Moments moments = expectations.moments();
    for (Indicator unlikely : wanted(expectations)) {
      Indicator event = unlikely.complement();
      Polynomial gap = event.gap().orElseThrow();
      Optional<Integral> first = moments.integral(gap);
      Optional<Integral> second = first.flatMap(found -> moments.integral(gap.pow(2)));
      Optional<Constraint> sign = second.flatMap(found -> averageSign(gap));
      Optional<Fact> outside =
          sign.flatMap(
              found ->
                  expectations.prove(
                      Op.OR.of(event.condition(), Op.AT_MOST.of(outcome.term(gap), Terms.ZERO)),
                      expectations.search().routineOnly(),
                      SIGN_FUEL));
      outside
          .flatMap(found -> moments.integral(event.value()))
          .ifPresent(
              chance ->
                  expectations.add(
                      outcome.term(
                          outcome
                              .mean(event.value())
                              .multiply(outcome.mean(gap.pow(2)))
                              .subtract(outcome.mean(gap).pow(2))),
                      Sign.NONNEGATIVE,
                      () ->
                          outcome.by(
                              Standard.SECOND_MOMENT_METHOD,
                              List.of(
                                  chance.existence(),
                                  first.orElseThrow().existence(),
                                  second.orElseThrow().existence(),
                                  sign.orElseThrow().fact(outcome.proof()),
                                  outside.orElseThrow(),
                                  event.meaning()),
                              chance.function(),
                              outcome.function(gap))));
    }
  }

  private Optional<Constraint> averageSign(Polynomial integrand) {
    Branch branch = expectations.branch();
    Polynomial mean = expectations.outcome().mean(integrand);
    Constraint same = expectations.expansion().equation(mean);
    return branch
        .setting()
        .forSigns()
        .prove(branch, mean.subtract(same.value()), Sign.NONNEGATIVE, SIGN_FUEL)
        .map(same::plus);
  }
}
