package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.matching.Schema;

/** A fact that may bound a moment generating function, such as that a variable is sub-Gaussian. */
record ExponentLaw(GenericOutcome outcome, Fact universal) {
  private static final Head.Variable FACTOR = Schema.unknown("factor", Sort.NUMBER);

  /** A bound for an exponent. */
  record Instance(Polynomial exponent, SubGaussian.Bound bound) {}

  /** The instance whose exponent differs from this one by a constant. */
  Optional<Instance> at(Polynomial wanted) {
    Binder binder = (Binder) universal.formula().head();
    if (binder.ranged()
        || !binder.type().equals(Type.REAL)
        || !universal.formula().mentions(outcome.space().mean())) {
      return Optional.empty();
    }
    Term general =
        Formulas.unfolded(
            Formulas.at(universal.formula(), FACTOR.term()),
            outcome.branch().setting().transparent());
    return Formulas.findAll(general, this::isGenerating).stream()
        .flatMap(mean -> factor(outcome.polynomial(outcome.inside(mean).body()), wanted).stream())
        .flatMap(factor -> instance(factor, wanted).stream())
        .findFirst();
  }

  private boolean isGenerating(Term part) {
    return part.isClosed()
        && part.head().equals(outcome.space().mean())
        && part.body().body().is(Op.EXP);
  }

  private Optional<Polynomial> factor(Polynomial exponent, Polynomial wanted) {
    int unknown = Polynomials.asVariable(outcome.polynomial(FACTOR.term())).orElseThrow();
    Polynomial unit = Polynomials.coefficientOf(exponent, unknown, 1);
    return outcome.varies(unit)
        ? Powers.exactQuotient(
                wanted.subtract(outcome.fixedPart(wanted)),
                unit.subtract(outcome.fixedPart(unit)),
                outcome.proof().fuel())
            .filter(factor -> !outcome.varies(factor))
        : Optional.empty();
  }

  private Optional<Instance> instance(Polynomial factor, Polynomial wanted) {
    Proof proof = outcome.proof();
    List<Term> values = List.of(outcome.term(factor));
    Fact instance = outcome.branch().setting().unfolded(proof.instantiate(universal, values));
    List<Term> conditions = new ArrayList<>();
    Term rest = instance.formula();
    while (rest.is(Op.IMPLIES)) {
      conditions.add(rest.argument(0));
      rest = rest.body();
    }
    Term bounded =
        Formulas.conjuncts(rest).stream()
            .filter(
                part ->
                    part.is(Op.AT_MOST)
                        && Formulas.find(part.argument(0), this::isGenerating).isPresent())
            .findFirst()
            .orElse(Terms.TRUE);
    Optional<Term> mean =
        Formulas.find(bounded, this::isGenerating)
            .filter(
                found ->
                    !outcome.varies(
                        outcome.polynomial(outcome.inside(found).body()).subtract(wanted)));
    if (mean.isEmpty()) {
      return Optional.empty();
    }
    Branch assumed = outcome.branch().assuming(Terms.all(conditions));
    assumed.add(instance, Origin.GIVEN);
    assumed.instances().universals().stream()
        .filter(
            other ->
                other.formula().mentions(outcome.space().finite())
                    && other.formula().head().equals(universal.formula().head()))
        .forEach(granted -> assumed.add(proof.instantiate(granted, values), Origin.QUIET));
    Search.saturate(assumed);
    Term exponent =
        bounded.argument(0).is(Op.LOG)
            ? bounded.body()
            : bounded.body().is(Op.EXP) ? bounded.body().body() : Op.LOG.of(bounded.body());
    Optional<Fact> exists = assumed.entails(outcome.space().exists(mean.get().body()));
    return exists
        .flatMap(fact -> atMost(assumed, mean.get(), exponent, fact))
        .filter(
            fact ->
                assumed.choices().offered().size() == outcome.branch().choices().offered().size())
        .map(
            below ->
                new Instance(
                    outcome.polynomial(outcome.inside(mean.get()).body()),
                    new SubGaussian.Bound(
                        outcome.polynomial(exponent),
                        conditions.isEmpty() ? List.of() : List.of(Terms.all(conditions)),
                        () -> List.of(exists.orElseThrow(), below))));
  }

  /** The fact may bound the logarithm in place of the expectation. */
  private Optional<Fact> atMost(Branch assumed, Term mean, Term exponent, Fact exists) {
    Proof proof = outcome.proof();
    Term goal = Op.AT_MOST.of(mean, Op.EXP.of(exponent));
    return assumed
        .entails(goal)
        .or(
            () -> {
              Fact positive =
                  proof
                      .lemmas()
                      .conclude(Standard.EXP_POSITIVE, List.of(), outcome.inside(mean).body());
              assumed.add(
                  outcome.by(Standard.MEAN_POSITIVE, List.of(exists, positive), mean.body()),
                  Origin.QUIET);
              assumed.add(Standard.BELOW_EXP_BY_LOG, Origin.QUIET, mean, exponent);
              Search.saturate(assumed);
              return assumed.entails(goal);
            });
  }
}
