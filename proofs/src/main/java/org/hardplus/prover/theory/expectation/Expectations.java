package org.hardplus.prover.theory.expectation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.vectors.Expansion;

/** The expectations on a branch, as the methods of this package work on them. */
final class Expectations {
  private static final String DERIVED = "derived expectation";

  private final Branch branch;
  private final Proof proof;
  private final Search search;
  private final ProbabilitySpace space;
  private final Expansion expansion;
  private final Moments moments;
  private final GenericOutcome outcome;
  private final List<Term> integrands;

  private Expectations(Branch branch, Search search, ProbabilitySpace space) {
    this.branch = branch;
    this.proof = branch.proof();
    this.search = search;
    this.space = space;

    this.moments = Moments.of(branch, space);
    this.outcome = moments.outcome();
    this.expansion =
        branch.shared(
            "expansion " + outcome.variable().name(),
            Expansion.class,
            () -> new Expansion(branch, Moments.LINEARITY));
    this.integrands = written(branch, space).stream().map(outcome::inside).toList();
    integrands.forEach(outcome::lookAt);
  }

  /** A tactic that takes a step once for each set of expectations, goals and general facts. */
  static Tactic tactic(String name, long fuel, Consumer<Expectations> step) {
    return (branch, search) ->
        ProbabilitySpace.of(branch)
            .map(
                space -> {
                  int written = written(branch, space).size();
                  String state =
                      name
                          + " "
                          + written
                          + " "
                          + branch.goals().size()
                          + " "
                          + branch.instances().universals().stream()
                              .filter(fact -> !fact.formula().mentions(space.finite()))
                              .count();
                  return written > 0
                      && branch.firstTime(state)
                      && branch.isChangedBy(
                          () ->
                              branch
                                  .fuel()
                                  .within(
                                      fuel,
                                      () -> {
                                        Expectations expectations =
                                            new Expectations(branch, search, space);
                                        if (!branch.closeWith(
                                            expectations
                                                .outcome
                                                .branch()
                                                .contradiction()
                                                .filter(
                                                    found -> expectations.outcome.isGeneric()))) {
                                          step.accept(expectations);
                                        }
                                        return Optional.empty();
                                      }));
                })
            .orElse(false);
  }

  /** Those that no method of this package brought in. */
  static List<Term> written(Branch branch, ProbabilitySpace space) {
    return branch.atoms().withHead(space.mean()::equals).stream()
        .filter(atom -> !branch.hasMark(DERIVED, Polynomial.variable(atom)))
        .map(branch.proof().atoms()::term)
        .toList();
  }

  Branch branch() {
    return branch;
  }

  Search search() {
    return search;
  }

  /** The normal forms of terms that do not depend on the outcome. */
  Expansion expansion() {
    return expansion;
  }

  Moments moments() {
    return moments;
  }

  GenericOutcome outcome() {
    return outcome;
  }

  /** What stands under each written expectation. */
  List<Term> integrands() {
    return integrands;
  }

  /** The products in the normal forms of the integrands. */
  Set<Monomial> products() {
    Set<Monomial> products = new LinkedHashSet<>();
    integrands.forEach(
        integrand ->
            products.addAll(
                outcome.parts(outcome.expansion().normal(outcome.polynomial(integrand))).keySet()));
    return products;
  }

  /** The events whose indicators are factors of those. */
  List<Indicator> events() {
    return products().stream()
        .flatMap(product -> Polynomials.variables(product).stream())
        .distinct()
        .flatMap(atom -> Indicator.of(outcome, atom).stream())
        .toList();
  }

  /**
   * Whether a denied goal is of a kind that an upper bound on the polynomial's expectation could
   * refute.
   */
  boolean wantsUpperBound(Polynomial integrand) {
    Polynomial mean = expansion.normal(outcome.mean(integrand));
    for (Constraint goal : branch.goals()) {
      Polynomial value = expansion.normal(goal.value());
      for (int atom : goal.isInequality() ? Polynomials.variables(mean) : Set.<Integer>of()) {
        Polynomial slope =
            Polynomials.coefficientOf(value, atom, 1)
                .multiply(Polynomials.coefficientOf(mean, atom, 1));
        if (space.isMean(atom) && !slope.isZero()) {
          return branch.entails(slope.negate(), Sign.NONNEGATIVE).isEmpty();
        }
      }
    }
    return true;
  }

  /** Adds the expectation of a relation that holds at every outcome, if that exists. */
  void integrate(Constraint pointwise) {
    moments.integral(pointwise.value()).ifPresent(integral -> add(integral.sign(pointwise)));
  }

  /** Adds a relation between expectations, in normal form. */
  void add(Constraint relation) {
    Constraint normal = relation.plus(expansion.equation(relation.value()).negate());
    if (outcome.isGeneric()
        && (normal.isAbsurd() || !normal.value().isConstant())
        && branch.firstTime("expected " + normal.sign(), Polynomials.direction(normal.value()))) {
      markDerived(outcome.term(normal.value()));
      branch.add(normal, new Origin(Origin.Kind.MEANING, 1));
    }
  }

  /** Adds what follows from a fact by logic. */
  void add(Term gap, Sign sign, Supplier<Fact> fact) {
    add(Constraint.shown(proof, outcome.polynomial(gap), sign, fact));
  }

  /** Adds a formula about expectations as it is. */
  void add(Fact fact) {
    if (outcome.isGeneric()) {
      markDerived(fact.formula());
      branch.add(fact, new Origin(Origin.Kind.INSTANCE, 1));
    }
  }

  private void markDerived(Term term) {
    Formulas.findAll(term, part -> part.isClosed() && part.head().equals(space.mean())).stream()
        .map(outcome::polynomial)
        .filter(mean -> !branch.atoms().contains(Polynomials.asVariable(mean).orElseThrow()))
        .forEach(mean -> branch.firstTime(DERIVED, mean));
  }

  /**
   * Adds a bound on an expectation. Where the bound has a sum over a range, a goal with that
   * expectation is restated for the bound, so that the methods for sums take it up.
   */
  void addBound(Polynomial mean, Constraint bound) {
    add(bound);
    Constraint normal = bound.plus(expansion.equation(bound.value()).negate());
    for (int atom :
        hasRange(normal.value())
            ? Polynomials.variables(expansion.normal(mean))
            : Set.<Integer>of()) {
      for (Constraint goal : List.copyOf(branch.goals())) {
        Constraint plain = goal.plus(expansion.equation(goal.value()).negate());
        Polynomial inGoal = Polynomials.coefficientOf(plain.value(), atom, 1);
        Polynomial inBound = Polynomials.coefficientOf(normal.value(), atom, 1);
        for (int sign :
            goal.isInequality() && !inGoal.isZero() ? List.of(1, -1) : List.<Integer>of()) {
          branch
              .entails(inGoal.scale(Rational.of(sign)), Sign.POSITIVE)
              .flatMap(
                  first ->
                      branch
                          .entails(inBound.scale(Rational.of(-sign)), Sign.POSITIVE)
                          .map(second -> plain.times(second).plus(normal.times(first))))
              .ifPresent(this::addGoal);
        }
      }
    }
  }

  /**
   * Whether the polynomial has a sum or a product of expectations over a range other than the
   * coordinates.
   */
  boolean hasRange(Polynomial value) {
    return Polynomials.variables(value).stream()
        .map(outcome::term)
        .anyMatch(term -> Formulas.isSeries(term) && !proof.isOverCoordinates(term));
  }

  /** Whether the relation does not come from a method of this package. */
  boolean isAssumed(Constraint relation) {
    return !branch.hasMark("expected " + relation.sign(), Polynomials.direction(relation.value()));
  }

  void addGoal(Constraint denial) {
    if (outcome.isGeneric()) {
      markDerived(outcome.term(denial.value()));
      branch.add(denial.fact(proof), Origin.GOAL);
    }
  }

  /**
   * Shows a formula at the outcome, from those facts of the branch that have no other expectations.
   */
  Optional<Fact> prove(Term formula, Search by, long fuel) {
    return by.prove(without(formula), formula, fuel);
  }

  Optional<Constraint> prove(Polynomial value, Sign sign, Search by, long fuel) {
    return by.prove(without(outcome.term(value)), value, sign, fuel);
  }

  /**
   * A new branch for the outcome, without the laws of expectation, and with just the expectations
   * in the term.
   */
  Branch without(Term term) {
    Set<Polynomial> kept =
        Formulas.findAll(
                term,
                part ->
                    part.isClosed()
                        && part.mentions(space.mean())
                        && part.sort().equals(Sort.NUMBER))
            .stream()
            .map(outcome::polynomial)
            .collect(Collectors.toSet());
    Predicate<Fact> plain = fact -> !fact.formula().mentions(space.finite());
    Branch lean = new Branch(branch.setting());
    for (int atom : branch.arithmetic().integers().atoms()) {
      branch
          .entails(Op.INTEGER.of(outcome.term(atom)))
          .ifPresent(whole -> lean.add(whole, Origin.QUIET));
    }
    for (Constraint relation : branch.arithmetic().constraints()) {
      Set<Integer> atoms = Polynomials.variables(relation.value());
      if (atoms.stream()
          .noneMatch(
              atom ->
                  outcome.term(atom).mentions(space.finite())
                      || (space.hasMean(atom) && !kept.contains(Polynomial.variable(atom))))) {
        lean.add(
            relation,
            atoms.stream().allMatch(branch.atoms()::isGiven) ? Origin.GIVEN : Origin.QUIET);
      }
    }
    branch.predicates().stream().filter(plain).forEach(fact -> lean.add(fact, Origin.GIVEN));
    branch.instances().universals().stream()
        .filter(plain)
        .forEach(fact -> lean.add(fact, Origin.GIVEN));
    outcome.addRandomFacts(lean);
    return lean;
  }
}
