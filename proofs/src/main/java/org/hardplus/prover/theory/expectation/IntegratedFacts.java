package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Takes the expectations of what holds at every outcome: of the assumptions, of their instances and
 * products, and of squares. Assumptions about each member of a sequence are added up.
 */
record IntegratedFacts(Expectations expectations) {
  private static final int MAX_FACTORS = 16;
  private static final long CASES_FUEL = 100_000;

  void add() {
    GenericOutcome outcome = expectations.outcome();
    Ranges ranges = expectations.moments().ranges();
    outcome.addVectorInstances();
    expectations.integrands().forEach(ranges::addSigns);
    Set<Monomial> wanted = expectations.products();
    List<Constraint> relations = ranges.relations();
    for (Constraint relation : relations) {
      if (!Collections.disjoint(outcome.parts(relation.value()).keySet(), wanted)) {
        expectations.integrate(relation);
      }
    }
    addProducts(relations, wanted);
    ranges
        .twoValued()
        .forEach(variable -> wanted.forEach(product -> interpolate(variable, product)));
    new Covariances(expectations).addVariances();
    addSums();
  }

  /** Those that have no further moment of the highest degree. */
  private void addProducts(List<Constraint> relations, Set<Monomial> wanted) {
    GenericOutcome outcome = expectations.outcome();
    List<Constraint> factors =
        relations.stream()
            .filter(relation -> outcome.parts(relation.value()).size() <= 2)
            .limit(MAX_FACTORS)
            .toList();
    for (int i = 0; i < factors.size(); i++) {
      Constraint factor = factors.get(i);
      List<Constraint> others = new ArrayList<>(factors.subList(0, i));
      for (Monomial product : wanted) {
        for (Monomial part : outcome.parts(factor.value()).keySet()) {
          if (Polynomials.divides(part, product) && !part.equals(product)) {
            others.add(outcome.branch().arithmetic().signOf(Polynomials.quotient(product, part)));
          }
        }
      }
      for (Constraint other : others) {
        Constraint product = factor.times(other);
        outcome.proof().fuel().spend(10L * product.value().size());
        Set<Monomial> parts = outcome.parts(outcome.expansion().normal(product.value())).keySet();
        if (product.sign() != Sign.ANY
            && product.sign() != Sign.NONZERO
            && parts.stream().anyMatch(part -> part.degree() > 1)
            && parts.stream().allMatch(part -> part.degree() == 1 || wanted.contains(part))) {
          expectations.integrate(product);
        }
      }
    }
  }

  /** A function of a variable with two values is the line through its two values. */
  private void interpolate(Ranges.TwoValued variable, Monomial product) {
    GenericOutcome outcome = expectations.outcome();
    Term term = outcome.term(Polynomials.of(product));
    Term atom = outcome.term(variable.atom());
    Term first = Formulas.replaced(term, atom, outcome.term(variable.first()));
    Term second = Formulas.replaced(term, atom, outcome.term(variable.second()));
    if (!term.equals(atom) && !first.mentions(outcome.variable())) {
      Polynomial value = Polynomial.variable(variable.atom());
      Polynomial gap =
          outcome
              .polynomial(term)
              .multiply(variable.second().subtract(variable.first()))
              .subtract(outcome.polynomial(first).multiply(variable.second().subtract(value)))
              .subtract(outcome.polynomial(second).multiply(value.subtract(variable.first())));
      expectations
          .prove(gap, Sign.ZERO, expectations.search(), CASES_FUEL)
          .ifPresent(expectations::integrate);
    }
  }

  /** For each sum of expectations, what is known of expectations at its index, added up. */
  private void addSums() {
    GenericOutcome outcome = expectations.outcome();
    Branch branch = expectations.branch();
    for (Constraint goal : List.copyOf(branch.goals())) {
      Constraint same = expectations.expansion().equation(goal.value());
      if (!same.value().isZero() && expectations.hasRange(same.value())) {
        expectations.addGoal(goal.plus(same.negate()));
      }
    }
    for (int atom : branch.atoms().withHead(Binder.class::isInstance)) {
      Term sum = outcome.term(atom);
      if (sum.is(Binder.Kind.SUM)
          && sum.mentions(outcome.space().mean())
          && !outcome.proof().isOverCoordinates(sum)) {
        addSums(sum);
      }
    }
  }

  void addSums(Term sum) {
    GenericOutcome outcome = expectations.outcome();
    Proof proof = outcome.proof();
    Branch branch = expectations.branch();
    expectations
        .expansion()
        .inside(sum)
        .ifPresent(
            inside -> {
              SumIndex index = inside.index();
              for (Fact universal : branch.instances().universals()) {
                Term formula = universal.formula();
                if (((Binder) formula.head()).type().arity() == 0
                    && !formula.body().is(Binder.Kind.FORALL)
                    && !formula.mentions(outcome.space().finite())
                    && formula.mentions(outcome.space().mean())
                    && branch.firstTime(
                        "added up " + universal.step(),
                        outcome.polynomial(index.sum(Terms.ZERO)))) {
                  Branch each = inside.expansion().branch().assuming(Terms.TRUE);
                  int before = each.arithmetic().constraints().size();
                  each.add(proof.instantiate(universal, List.of(index.term())), Origin.QUIET);
                  Search.saturate(each);
                  List<Constraint> all = each.arithmetic().constraints();
                  all.subList(before, all.size()).stream()
                      .filter(
                          law ->
                              law.sign() != Sign.NONZERO
                                  && Polynomials.variables(law.value()).stream()
                                      .anyMatch(outcome.space()::hasMean))
                      .flatMap(law -> law.sides(proof).stream())
                      .toList()
                      .forEach(
                          law ->
                              expectations.add(index.summedSign(outcome.term(law.value()), law)));
                }
              }
            });
  }
}
