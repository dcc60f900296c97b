package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Schedule;

/**
 * Looks for a point where there are vectors, sets, suprema, series or random variables. It goes
 * through miniatures, the smallest first, and searches each as a problem about numbers.
 */
public final class MiniatureSearch {

  private static final long LEAST_FUEL_EACH = 15_000;
  private static final int FORMS_AT_A_GLANCE = 5;
  private static final int MAX_FORMS = 300;

  private static final long GROUNDING_FUEL = 400_000;
  private static final long TRIAL_SHRINKING_FUEL = 50_000;
  private static final long SHRINKING_FUEL = 600_000;
  private static final int PLAIN_BITS = 3;
  private static final int EXTREME_BITS = 24;
  private static final int REFINEMENTS = 3;
  private static final int LESSONS_AT_ONCE = 4;
  private static final int MAX_SIMPLIFIED_SIZE = 600;
  private static final List<String> LAWS =
      List.of("convex", "subgradient", "strongly_convex", "smooth", "lipschitz");

  private final List<Parameter> variables;
  private final List<Term> formulas;
  private final Fuel fuel;
  private final Schedule.Depth depth;

  MiniatureSearch(List<Parameter> variables, List<Term> formulas, Fuel fuel, Schedule.Depth depth) {
    this.variables = variables;
    this.formulas =
        formulas.stream()
            .flatMap(
                formula ->
                    Formulas.conjuncts(
                        Formulas.unfolded(formula, definition -> !Notions.staysFolded(definition)))
                        .stream())
            .distinct()
            .toList();
    this.fuel = fuel;
    this.depth = depth;
  }

  /** Whether there is more to the formulas than numbers and functions of numbers. */
  public static boolean isNeeded(List<Parameter> variables, List<Term> formulas) {
    Set<Head> seen = new HashSet<>();
    return variables.stream()
            .anyMatch(
                variable ->
                    variable.shape().kind() != Shape.Kind.PLAIN || isHigher(variable.type().sort()))
        || formulas.stream().anyMatch(formula -> hasNotion(formula, seen));
  }

  /** As g(x)*(y - x) is, in a law about a gradient that the text writes out. */
  private static boolean isLinearisation(Term term) {
    return term.is(Op.MULTIPLY)
        && term.argument(0).head() instanceof Head.Variable
        && term.body().is(Op.SUBTRACT)
        && term.argument(0).arguments().equals(List.of(term.body().body()))
        && term.body().arguments().stream().allMatch(part -> part.head() instanceof Head.Bound);
  }

  private static boolean isHigher(Sort sort) {
    return sort.arguments().stream().anyMatch(argument -> argument.arity() > 0);
  }

  private static boolean hasNotion(Term term, Set<Head> seen) {
    return Formulas.find(
            term,
            part ->
                part.is(Op.SUP)
                    || isLinearisation(part)
                    || (part.head() instanceof Definition definition
                        && seen.add(definition)
                        && (Notions.staysFolded(definition)
                            || Notions.is(definition, "same_entries")
                            || LAWS.stream().anyMatch(law -> Notions.is(definition, law))
                            || definition.parameters().stream()
                                .anyMatch(each -> each.shape().kind() != Shape.Kind.PLAIN)
                            || hasNotion(definition.body(), seen))))
        .isPresent();
  }

  <T> Optional<T> find(Function<Map<String, Certificate.Value>, Optional<T>> judge) {
    if (failsOnNumbersAlone()) {
      return Optional.empty();
    }
    long end = fuel.spent() + 2 * depth.numericFuel;
    FunctionRoles roles = FunctionRoles.in(variables, formulas);
    List<Miniature.Form> forms =
        new MiniatureForms(variables, roles, formulas)
            .first(depth == Schedule.Depth.GLANCE ? FORMS_AT_A_GLANCE : MAX_FORMS);
    // The early forms are the likeliest, and a deeper search spreads its fuel over more.
    int spread = 3 * (1 + depth.ordinal() * depth.ordinal());
    for (int i = 0; i < forms.size() && fuel.spent() < end; i++) {
      long share = LEAST_FUEL_EACH + depth.numericFuel / Math.min(spread + i, forms.size());
      Miniature miniature = new Miniature(variables, roles, forms.get(i));
      Optional<T> accepted =
          fuel.within(Long.MAX_VALUE / 2, () -> point(miniature, share)).flatMap(judge);
      if (accepted.isPresent()) {
        return accepted;
      }
    }
    return variables.isEmpty() && depth != Schedule.Depth.GLANCE
        ? judge.apply(Map.of())
        : Optional.empty();
  }

  /** A solution for few samples is held against many, and those that it misses join the few. */
  private Optional<Map<String, Certificate.Value>> point(Miniature miniature, long share) {
    List<Parameter> unknowns = new ArrayList<>(miniature.unknowns());
    List<Term> conditions =
        new ArrayList<>(conditions(miniature, unknowns, false).orElse(List.of(Terms.FALSE)));
    List<Head.Variable> own = miniature.unknowns().stream().map(Parameter::variable).toList();
    Problem problem =
        new Problem(unknowns, conditions, own.stream().map(Head.Variable::term).toList());
    Optional<List<Term>> solution =
        conditions.contains(Terms.FALSE)
            ? Optional.empty()
            : solution(problem, share, TRIAL_SHRINKING_FUEL);
    List<Term> checks =
        solution
            .flatMap(any -> conditions(miniature, new ArrayList<>(), true))
            .orElse(List.of())
            .stream()
            .filter(check -> !conditions.contains(check) && own.containsAll(check.variables()))
            .toList();
    for (int round = 0; round <= REFINEMENTS && solution.isPresent(); round++) {
      List<Term> missed = missed(checks, own, solution.get());
      if (missed.isEmpty()) {
        List<Term> simplest =
            solution
                .filter(values -> isWithin(values, PLAIN_BITS))
                .or(
                    () ->
                        solution(problem, share, SHRINKING_FUEL)
                            .filter(values -> missed(checks, own, values).isEmpty()))
                .orElse(solution.get());
        Map<String, Certificate.Value> point = new LinkedHashMap<>();
        for (Term value : miniature.values()) {
          point.put(
              variables.get(point.size()).name(),
              PointValues.spelled(
                  ExactPoints.withPlainRoots(Substitution.replace(value, own, simplest))));
        }
        return Optional.of(point);
      }
      conditions.addAll(Math.max(0, conditions.size() - 1), missed);
      // An extreme number has only outrun the furthest sample.
      solution =
          solution(problem, share, TRIAL_SHRINKING_FUEL)
              .filter(values -> isWithin(values, EXTREME_BITS));
    }
    return Optional.empty();
  }

  private List<Term> missed(List<Term> checks, List<Head.Variable> unknowns, List<Term> values) {
    Grounding constants = Grounding.ofConstants(fuel);
    return checks.stream()
        .filter(check -> constants.isFalse(Substitution.replace(check, unknowns, values)))
        .limit(LESSONS_AT_ONCE)
        .toList();
  }

  private static boolean isWithin(List<Term> values, int bits) {
    return values.stream()
        .allMatch(
            value ->
                Formulas.find(
                        value,
                        part ->
                            Terms.literal(part)
                                .filter(number -> number.bitLength() > bits)
                                .isPresent())
                    .isEmpty());
  }

  private Optional<List<Term>> conditions(
      Miniature miniature, List<Parameter> unknowns, boolean dense) {
    Grounding grounding = new Grounding(fuel, miniature.space(), unknowns, dense);
    List<Head.Variable> names = variables.stream().map(Parameter::variable).toList();
    List<Term> all = Stream.concat(miniature.conditions().stream(), formulas.stream()).toList();
    return fuel.within(
        GROUNDING_FUEL,
        () -> {
          // The short formulas come first, since one that is false saves the work on the others.
          Map<Term, Term> grounded = new HashMap<>();
          for (Term formula : all.stream().sorted(Comparator.comparingInt(Term::size)).toList()) {
            Term instance = Substitution.replace(formula, names, miniature.values());
            fuel.spend(2L * formula.size() + instance.size() / 2);
            grounded.put(formula, grounding.ground(instance, Grounding.Wish.TRUE));
            if (grounded.containsValue(Terms.FALSE)) {
              return Optional.of(List.of(Terms.FALSE));
            }
          }
          return Optional.of(simplified(all.stream().map(grounded::get).toList()));
        });
  }

  /** Most samples of a law say the same, once they are multiplied out. */
  private List<Term> simplified(List<Term> conditions) {
    Proof scratch = new Proof(List.of(), fuel);
    Map<Object, Term> distinct = new LinkedHashMap<>();
    for (Term part : Formulas.conjuncts(Terms.all(conditions))) {
      if (part.size() > MAX_SIMPLIFIED_SIZE
          || Formulas.find(part, MiniatureSearch::isHighPower).isPresent()) {
        distinct.put(part, part);
        continue;
      }
      fuel.spend(5L * part.size());
      int literal = scratch.normalizer().literal(part);
      Term shortest = literal == Normalizer.FALSE ? Terms.FALSE : part;
      if (Formulas.core(shortest).isRelation()) {
        Formulas.Gap gap = Formulas.gap(part);
        Term expanded =
            scratch.atoms().relation(scratch.atoms().polynomial(gap.difference()), gap.sign());
        shortest = 2 * expanded.size() < part.size() ? expanded : part;
      }
      distinct.putIfAbsent(literal, shortest);
    }
    distinct.remove(Normalizer.TRUE);
    return List.copyOf(distinct.values());
  }

  private static long size(Problem problem) {
    return problem.conditions().stream().mapToLong(Term::size).sum();
  }

  /**
   * Whether the aim is about numbers alone, as that of a division by zero is, and cannot be met.
   */
  private boolean failsOnNumbersAlone() {
    List<Term> plain =
        formulas.stream()
            .filter(
                formula ->
                    formula.variables().stream().allMatch(each -> each.sort().arity() == 0)
                        && !isNeeded(List.of(), List.of(formula)))
            .toList();
    if (plain.isEmpty() || !plain.contains(formulas.get(formulas.size() - 1))) {
      return false;
    }
    List<Parameter> numbers = variables.stream().filter(each -> each.type().arity() == 0).toList();
    Schedule.Depth brief = Schedule.Depth.values()[Math.max(0, depth.ordinal() - 1)];
    return new PointSearch(numbers, fuel, brief).find(plain, Optional::of).isEmpty();
  }

  private static boolean isHighPower(Term term) {
    return term.is(Op.POWER)
        && !term.argument(0).arguments().isEmpty()
        && Terms.literal(term.body())
            .filter(exponent -> exponent.abs().compareTo(Rational.of(4)) > 0)
            .isPresent();
  }

  /** The values of the problem at a point that seems to meet it. */
  private Optional<List<Term>> solution(Problem given, long share, long shrinkingFuel) {
    Problem problem = withoutTables(given);
    List<Problem> problems = new ArrayList<>();
    Equations.solved(problem)
        .forEach(
            each ->
                problems.add(
                    new Problem(each.unknowns(), simplified(each.conditions()), each.values())));
    problems.add(problem);
    problems.removeIf(each -> each.conditions().contains(Terms.FALSE) || size(each) > share / 4);
    for (Problem each : problems) {
      fuel.spend(4 * size(each));
      List<Parameter> unknowns = each.unknowns();
      Exploration exploration = new Exploration(each, fuel, depth.ordinal(), shrinkingFuel);
      exploration.run(each.equals(problems.get(0)) ? share : share / problems.size());
      Optional<List<Term>> found =
          exploration
              .solution(unknowns)
              .or(() -> exploration.guesses(unknowns).findFirst())
              .map(point -> Points.parse(new Statement(unknowns, List.of(), Terms.TRUE), point))
              .map(
                  values ->
                      each.values().stream()
                          .map(value -> Substitution.replace(value, each.freeVariables(), values))
                          .toList());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /**
   * A table that is read only at literals becomes its entries, for which equations can be solved.
   */
  private Problem withoutTables(Problem problem) {
    List<Parameter> unknowns = new ArrayList<>(problem.unknowns());
    List<Head.Variable> tables = new ArrayList<>();
    List<Term> written = new ArrayList<>();
    Term all = Terms.all(problem.conditions());
    for (Parameter unknown : problem.unknowns()) {
      Set<Term> reads =
          unknown.type().arity() == 0
              ? Set.of()
              : Formulas.findAll(all, part -> part.head().equals(unknown.variable()));
      if (!reads.isEmpty()
          && reads.stream()
              .flatMap(read -> read.arguments().stream())
              .allMatch(index -> Terms.literal(index).isPresent())) {
        Map<List<Term>, Term> entries = new LinkedHashMap<>();
        reads.forEach(
            read ->
                entries.put(
                    read.arguments(),
                    Problem.helper(unknowns, unknown.type().result()).variable().term()));
        tables.add(unknown.variable());
        written.add(
            PointValues.table(
                unknown.type().arity(),
                entries,
                Terms.number(Rational.parse(ExactPoints.plainest(unknown)))));
      }
    }
    fuel.spend(all.size());
    UnaryOperator<Term> replace =
        term -> Folding.calculated(Substitution.replace(term, tables, written));
    unknowns.removeIf(unknown -> tables.contains(unknown.variable()));
    return new Problem(
        unknowns,
        problem.conditions().stream().map(replace).toList(),
        problem.values().stream().map(replace).toList());
  }
}
