package org.hardplus.prover.induction;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Finds the variables that are worth an induction, and where it could begin. */
final class Starts {
  private static final int MAX_STARTS = 4;

  private final Proof proof;
  private final List<Term> facts;
  private final Term goal;
  private final Set<Head.Variable> integers = new LinkedHashSet<>();

  /** The facts are not conjunctions. */
  Starts(Proof proof, List<Term> facts, Term goal) {
    this.proof = proof;
    this.facts = facts;
    this.goal = goal;
    for (Term fact : facts) {
      if (fact.is(Op.INTEGER)
          && fact.body().head() instanceof Head.Variable variable
          && variable.sort().arity() == 0) {
        integers.add(variable);
      }
    }
  }

  Set<Head.Variable> integers() {
    return integers;
  }

  /** The most promising first: upwards before downwards, and upper limits before the rest. */
  List<Start> all() {
    Set<Head.Variable> variables = new LinkedHashSet<>();
    goal.visit(
        part ->
            variables.addAll(Formulas.isSeries(part) ? part.argument(1).variables() : Set.of()));
    goal.visit(part -> counters(part).forEach(counter -> variables.addAll(counter.variables())));
    variables.retainAll(integers);
    // What is assumed of vectors says nothing of shorter ones.
    variables.removeIf(variable -> proof.dimensions().contains(variable.term()));
    Set<Start> starts = new LinkedHashSet<>();
    for (Head.Variable variable : variables) {
      List<Start> bounded = fromBounds(variable, false);
      starts.addAll(bounded.isEmpty() ? fromEmptyRange(variable) : bounded);
    }
    variables.forEach(variable -> starts.addAll(fromBounds(variable, true)));
    return starts.stream().limit(MAX_STARTS).toList();
  }

  /** The limits, the exponent or the indices of a term. */
  static List<Term> counters(Term term) {
    if (Formulas.isSeries(term)) {
      return term.arguments().subList(0, 2);
    }
    if (term.is(Op.POWER)) {
      return List.of(term.body());
    }
    return term.head() instanceof Head.Variable ? term.arguments() : List.of();
  }

  private List<Start> fromBounds(Head.Variable variable, boolean downward) {
    List<Start> starts = new ArrayList<>();
    for (Term fact : facts) {
      if (fact.mentions(variable)) {
        Combination.read(proof.normalizer(), fact)
            .filter(read -> read.sign() == Sign.POSITIVE || read.sign() == Sign.NONNEGATIVE)
            .flatMap(read -> least(variable, downward, read.value(), read.sign()))
            .ifPresent(value -> starts.add(new Start(variable, value, downward, true)));
      }
    }
    return starts;
  }

  /** The first value of the variable at which the polynomial has the sign. */
  private Optional<Term> least(
      Head.Variable variable, boolean downward, Polynomial value, Sign sign) {
    Polynomial counter = proof.atoms().polynomial(variable.term());
    Rational slope = Polynomials.coefficientOf(value, counter.monomial(0));
    if (slope.signum() != (downward ? -1 : 1)) {
      return Optional.empty();
    }
    Polynomial bound = counter.scale(slope).subtract(value).scale(slope.abs().reciprocal());
    Rational constant = bound.constantTerm();
    Rational rounded = sign == Sign.POSITIVE ? constant.floor().add(Rational.ONE) : constant.ceil();
    Polynomial whole = bound.add(Polynomial.constant(rounded.subtract(constant)));
    Term term = proof.atoms().term(downward ? whole.negate() : whole);
    return Optional.of(term)
        .filter(start -> !start.mentions(variable) && integers.containsAll(start.variables()));
  }

  private List<Start> fromEmptyRange(Head.Variable variable) {
    return Formulas.find(
            goal,
            part ->
                Formulas.isSeries(part) && part.isClosed() && part.argument(1).mentions(variable))
        .map(series -> Op.SUBTRACT.of(series.argument(1), series.argument(0)))
        .map(span -> proof.atoms().polynomial(span).add(Polynomial.ONE))
        .flatMap(length -> least(variable, false, length, Sign.NONNEGATIVE))
        .map(value -> List.of(new Start(variable, value, false, false)))
        .orElse(List.of());
  }
}
