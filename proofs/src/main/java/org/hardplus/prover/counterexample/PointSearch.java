package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.schedule.Schedule.Depth;
import org.hardplus.prover.theory.signs.PolynomialPoints;

/**
 * Looks for a point at which some formulas hold. Floating point leads the way, and the caller has
 * the last word on every point.
 */
public final class PointSearch {
  private static final int GUESSES_PER_PROBLEM = 2;
  private static final long SHRINKING_FUEL = 1_500_000;

  private final List<Parameter> variables;
  private final Fuel fuel;
  private final Depth depth;

  public PointSearch(List<Parameter> variables, Fuel fuel, Depth depth) {
    this.variables = variables;
    this.fuel = fuel;
    this.depth = depth;
  }

  /** What the judge makes of the first point that it accepts. The hardest formula comes last. */
  public <T> Optional<T> find(
      List<Term> formulas, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    return fuel.within(
        Long.MAX_VALUE / 2,
        () -> depth == Depth.GLANCE ? asStated(formulas, judge) : withLaws(formulas, judge));
  }

  /** Tables of values read better than formulas, and so come first where they can do. */
  private <T> Optional<T> withLaws(
      List<Term> formulas, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    FixedValues fixed = new FixedValues(variables, formulas);
    Supplier<Optional<T>> byTables = () -> asStated(formulas, judge);
    Supplier<Optional<T>> byFormulas =
        () ->
            fixed.hasFunction()
                ? new PointSearch(fixed.others(), fuel, depth)
                    .asStated(fixed.rest(), point -> judge.apply(fixed.completed(point)))
                : Optional.empty();
    return fixed.hasEndlessLaw() ? byFormulas.get().or(byTables) : byTables.get().or(byFormulas);
  }

  private <T> Optional<T> asStated(
      List<Term> formulas, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    return MiniatureSearch.isNeeded(variables, formulas)
        ? new MiniatureSearch(variables, formulas, fuel, depth).find(judge)
        : inMiniature(formulas, judge).or(() -> find(Problem.of(variables, formulas), judge));
  }

  /**
   * At small indices, the equations of a sequence can be solved one by one, and its laws sampled.
   */
  private <T> Optional<T> inMiniature(
      List<Term> formulas, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    return depth == Depth.SEARCH
            && Formulas.find(Terms.all(formulas), PointSearch::bindsMembers).isPresent()
        ? new MiniatureSearch(variables, formulas, fuel, depth).find(judge)
        : Optional.empty();
  }

  private static boolean bindsMembers(Term part) {
    return part.isRelation()
        && part.argument(0).head() instanceof Head.Variable sequence
        && sequence.sort().arity() > 0
        && (part.is(Op.EQUAL) || part.body().mentions(sequence));
  }

  private <T> Optional<T> find(
      Problem problem, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    List<Problem> problems = new ArrayList<>(List.of(problem));
    problems.addAll(Equations.solved(problem));
    if (depth != Depth.GLANCE) {
      problems.addAll(Families.of(problem));
    }
    List<Exploration> explorations = new ArrayList<>();
    for (Problem each : problems) {
      Exploration exploration = new Exploration(each, fuel, depth.ordinal(), SHRINKING_FUEL);
      exploration.run(
          explorations.isEmpty() ? depth.numericFuel : depth.numericFuel / (problems.size() - 1));
      Optional<T> accepted = exploration.solution(variables).flatMap(judge);
      if (accepted.isPresent()) {
        return accepted;
      }
      explorations.add(exploration);
    }
    return depth == Depth.GLANCE
        ? Optional.empty()
        : byGuesses(problem, explorations, judge)
            .or(() -> atHugeBoundaries(problem, judge))
            .or(() -> fuel.within(depth.numericFuel, () -> overLongRanges(problem, judge)));
  }

  private <T> Optional<T> overLongRanges(
      Problem problem, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    for (Problem each :
        depth == Depth.SEARCH ? List.<Problem>of() : Families.overLongRanges(problem)) {
      Exploration exploration =
          new Exploration(each, fuel, depth.ordinal(), SHRINKING_FUEL).withLongRanges();
      exploration.run(depth.numericFuel / 10);
      Optional<T> accepted = exploration.solution(variables).flatMap(judge);
      if (accepted.isPresent()) {
        return accepted;
      }
    }
    return Optional.empty();
  }

  /** No double comes near a boundary such as 10^434, so one variable is solved for as a term. */
  private <T> Optional<T> atHugeBoundaries(
      Problem problem, Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    return problem.unknowns().stream()
        .filter(unknown -> unknown.type().arity() == 0)
        .flatMap(unknown -> Families.atHugeBoundaries(problem, unknown).stream())
        .limit(depth.guesses)
        .map(
            each -> {
              Exploration exploration =
                  new Exploration(each, fuel, depth.ordinal(), SHRINKING_FUEL);
              exploration.run(depth.numericFuel / 10);
              return exploration.solution(variables).flatMap(judge);
            })
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Rational points come first, and then the short ones. */
  private <T> Optional<T> byGuesses(
      Problem problem,
      List<Exploration> explorations,
      Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    Set<Map<String, Certificate.Value>> guesses = new LinkedHashSet<>();
    explorations.forEach(
        each -> each.guesses(variables).limit(GUESSES_PER_PROBLEM).forEach(guesses::add));
    fuel.within(depth.algebraicFuel, () -> algebraic(problem)).ifPresent(guesses::add);
    return guesses.stream()
        .sorted(
            Comparator.comparing(PointSearch::isIrrational)
                .thenComparingInt(point -> point.toString().length()))
        .limit(depth.guesses)
        .map(judge)
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static boolean isIrrational(Map<String, Certificate.Value> point) {
    return point.values().stream()
        .anyMatch(
            value ->
                value instanceof Certificate.Expression expression
                    && !expression.text().matches("[-0-9./]+"));
  }

  /** The exact search, which reaches the thinnest regions but knows only polynomials. */
  private Optional<Map<String, Certificate.Value>> algebraic(Problem problem) {
    if (problem.unknowns().stream().anyMatch(unknown -> unknown.type().arity() > 0)
        || problem.has(PointSearch::isBeyondAlgebra)) {
      return Optional.empty();
    }
    List<Term> formulas = new ArrayList<>(problem.conditions());
    problem.unknowns().forEach(each -> formulas.add(each.type().contains(each.variable().term())));
    return PolynomialPoints.satisfying(Terms.all(formulas), problem.freeVariables(), fuel)
        .map(this::spelled);
  }

  private static boolean isBeyondAlgebra(Term term) {
    return term.head() instanceof Binder || term.is(Op.EXP) || term.is(Op.LOG) || term.is(Op.SOFT);
  }

  private Map<String, Certificate.Value> spelled(Map<String, Term> values) {
    Map<String, Certificate.Value> point = new LinkedHashMap<>();
    for (Parameter variable : variables) {
      Term value = values.getOrDefault(variable.name(), Terms.ZERO);
      point.put(variable.name(), new Certificate.Expression(ExactPoints.spell(value)));
    }
    return point;
  }
}
