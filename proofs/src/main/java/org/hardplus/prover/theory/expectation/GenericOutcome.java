package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.matching.TermPool;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * One outcome of which nothing special is assumed, with a copy of a branch on which all that holds
 * at every outcome is known of it. What is shown here holds at every outcome.
 */
final class GenericOutcome {
  private final ProbabilitySpace space;
  private final Proof proof;
  private final Atoms atoms;
  private final Head.Variable variable;
  private final Branch branch;
  private final int witnesses;
  private final Set<Integer> beingReplaced = new HashSet<>();
  private final Map<Integer, Boolean> varying = new HashMap<>();
  private final Expansion expansion;

  /** The branch is changed. The terms say which instances of its general facts are wanted. */
  GenericOutcome(
      ProbabilitySpace space, Head.Variable variable, Branch branch, List<Term> integrands) {
    this.space = space;
    this.proof = space.proof();
    this.atoms = proof.atoms();
    this.variable = variable;
    this.branch = branch;
    this.witnesses = branch.choices().offered().size();
    branch.instances().onlyAtNumbers(true);
    addRandomFacts(branch);
    integrands.forEach(this::offer);
    Search.saturate(branch);
    this.expansion = new Expansion(branch, this::definition).under(variable, branch);
  }

  /** Takes the lines that are random at this outcome. */
  void addRandomFacts(Branch target) {
    for (Fact universal : target.instances().universals()) {
      if (Notions.isAboutOutcomes(universal.formula())) {
        target.add(proof.instantiate(universal, List.of(variable.term())), Origin.GIVEN);
      }
    }
  }

  /**
   * Takes what is known of all vectors at the random ones too. That is dear, and so waits until it
   * is asked for.
   */
  void addVectorInstances() {
    branch.instances().onlyAtNumbers(false);
    Search.saturate(branch);
    branch.instances().onlyAtNumbers(true);
  }

  private void offer(Term integrand) {
    TermPool pool = branch.instances().pool();
    Formulas.findAll(
            integrand, part -> part.head() instanceof Head.Variable && part.mentions(variable))
        .forEach(call -> pool.add(Formulas.closed(call), 0));
    pool.add(space.mean(function(integrand)), 0);
    pool.addParts(space.exists(function(integrand)), 0);
  }

  /** Draws the conclusions that general facts have for an integrand. */
  void lookAt(Term integrand) {
    int before = branch.instances().pool().size();
    offer(integrand);
    if (branch.instances().pool().size() != before) {
      Search.saturate(branch);
    }
  }

  /** What follows from a witness that was chosen at this outcome need not hold at the others. */
  boolean isGeneric() {
    return branch.choices().offered().size() == witnesses;
  }

  /** The same outcome, under one more assumption that does not speak of it. */
  GenericOutcome assuming(Term assumption, Term integrand) {
    return new GenericOutcome(space, variable, branch.assuming(assumption), List.of(integrand));
  }

  /** A random variable that stands alone on the left of an equation is replaced by the right. */
  private Optional<Constraint> definition(Expansion within, int atom) {
    if (!(atoms.head(atom) instanceof Head.Variable) || !varies(atom) || !beingReplaced.add(atom)) {
      return Optional.empty();
    }
    Polynomial value = Polynomial.variable(atom);
    Optional<Constraint> found = Optional.empty();
    for (Constraint known : List.copyOf(branch.arithmetic().constraints())) {
      if (found.isEmpty()
          && known.isEquation()
          && Polynomials.coefficientOf(known.value(), atom, 1).equals(Polynomial.ONE)
          && Polynomials.degreeIn(known.value(), atom) == 1
          && atoms
              .polynomial(Formulas.core(known.fact(proof).formula()).argument(0))
              .equals(value)) {
        found = Optional.of(within.continued(value, known));
      }
    }
    beingReplaced.remove(atom);
    return found.filter(
        equation ->
            Polynomials.coefficientOf(equation.value(), atom, 1).equals(Polynomial.ONE)
                && Polynomials.degreeIn(equation.value(), atom) == 1);
  }

  ProbabilitySpace space() {
    return space;
  }

  Proof proof() {
    return proof;
  }

  Branch branch() {
    return branch;
  }

  /** The normal forms at this outcome. They leave the expectations in them as they are. */
  Expansion expansion() {
    return expansion;
  }

  Head.Variable variable() {
    return variable;
  }

  boolean varies(int atom) {
    return varying.computeIfAbsent(atom, key -> atoms.term(atom).mentions(variable));
  }

  boolean varies(Polynomial value) {
    return Polynomials.variables(value).stream().anyMatch(this::varies);
  }

  /** The coefficient of each product of atoms that depend on the outcome, but for the empty one. */
  Map<Monomial, Polynomial> parts(Polynomial value) {
    Map<Monomial, Polynomial> parts = Polynomials.collect(value, this::varies);
    parts.remove(Monomial.ONE);
    return parts;
  }

  /** The terms that do not depend on the outcome. */
  Polynomial fixedPart(Polynomial value) {
    return Polynomials.freeOf(value, this::varies);
  }

  Term term(Polynomial value) {
    return atoms.term(value);
  }

  Term term(int atom) {
    return atoms.term(atom);
  }

  Polynomial polynomial(Term term) {
    return atoms.polynomial(term);
  }

  /** What stands under an expectation, at this outcome. */
  Term inside(Term expectation) {
    return Substitution.apply(expectation.body(), List.of(variable.term()));
  }

  Term function(Term integrand) {
    proof.fuel().spend(integrand.size());
    return Terms.bind(
        Binder.typed(Binder.Kind.FUN, Background.OUTCOME.name(), Type.REAL), variable, integrand);
  }

  Term function(Polynomial integrand) {
    return function(term(integrand));
  }

  /** The atom that is the expectation of the integrand. */
  Polynomial mean(Polynomial integrand) {
    return atoms.polynomial(space.mean(function(integrand)));
  }

  /** That the polynomial is zero, by logic from a fact that is proved when it is first needed. */
  Constraint equation(Polynomial zero, Supplier<Fact> fact) {
    return zero.isZero() ? Constraint.plain(zero) : Constraint.shown(proof, zero, Sign.ZERO, fact);
  }

  /** The goal of a lemma about the space. What it asks of every outcome is given for this one. */
  Fact by(Standard lemma, List<Fact> given, Term... values) {
    return conclude(space.instance(lemma, values), given, Optional.empty(), List.of());
  }

  /** Likewise where it asks something of each index, which is given for this one. */
  Fact by(Standard lemma, List<Fact> given, SumIndex index, List<Fact> atIndex, Term... values) {
    return conclude(
        space.instance(lemma, values),
        with(given, List.of(index.whole())),
        Optional.of(index),
        atIndex);
  }

  private Fact conclude(
      Fact instance, List<Fact> given, Optional<SumIndex> index, List<Fact> atIndex) {
    List<Fact> premises = with(given, List.of(instance, space.laws()));
    for (Term condition : Formulas.conjuncts(instance.formula().argument(0))) {
      if (condition.is(Binder.Kind.FORALL)) {
        premises.add(general(condition, given, index, atIndex));
      }
    }
    return proof.logic(instance.formula().body(), premises);
  }

  /** A formula about every outcome, from facts that give it at this one. */
  Fact everywhere(Term formula, List<Fact> given) {
    return general(formula, given, Optional.empty(), List.of());
  }

  private Fact general(
      Term formula, List<Fact> given, Optional<SumIndex> index, List<Fact> atIndex) {
    if (!formula.is(Binder.Kind.FORALL)) {
      return proof.logic(formula, given);
    } else if (((Binder) formula.head()).ranged()) {
      Term body = index.orElseThrow().inside(formula);
      return index
          .orElseThrow()
          .throughout(body, general(body, with(given, atIndex), index, List.of()));
    }
    return proof.generalize(
        general(Formulas.at(formula, variable.term()), given, index, atIndex), variable);
  }

  static List<Fact> with(List<Fact> facts, List<Fact> more) {
    List<Fact> all = new ArrayList<>(facts);
    all.addAll(more);
    return all;
  }
}
