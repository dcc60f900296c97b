package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fuel;

/**
 * A few random points that meet the assumptions of a claim, in doubles. They are found once, and
 * then show at little cost which subgoals are not worth a proof. They never give a verdict.
 */
public final class Specimens {
  private static final int WANTED = 4;
  private static final int MAX_STARTS = 16;
  private static final long BUDGET = 500_000;
  private static final long FUEL_FOR_A_START = 150_000;
  private static final int REPAIRS = 40;
  private static final int RETRIES = 6;
  private static final int LONGEST_RANGE = 12;

  /** How often values are drawn for the variables that a proof has brought in. */
  private static final int DRAWS = 8;

  /** A smaller relative miss may come from rounding in the assumptions. */
  private static final double CLEAR = 1e-7;

  private record Specimen(TrialPoint point, Set<Slot> cells) {}

  private final FiniteView view;
  private final List<Parameter> variables;
  private final Set<Head.Variable> endless;
  private final Fuel fuel;
  private final Random random = new Random(1);
  private final List<Specimen> found = new ArrayList<>();
  private int starts;
  private long spent;

  public Specimens(Statement statement, Fuel fuel) {
    this.view = new FiniteView(statement);
    this.variables = view.variables();
    this.endless = view.endless();
    this.fuel = fuel;
  }

  /** Whether the goal is clearly false at one of them, where the further conditions hold. */
  public boolean refute(Term goal, List<Term> conditions, List<Parameter> further) {
    return misses(goal, conditions, further, true).anyMatch(miss -> miss > CLEAR);
  }

  /** By how much an inequality holds at them, counting less than 1 for each. */
  public double slack(Term inequality) {
    return misses(Terms.not(inequality), List.of(), List.of(), false)
        .map(gap -> gap / (1 + gap))
        .sum();
  }

  private DoubleStream misses(
      Term goal, List<Term> conditions, List<Parameter> further, boolean relative) {
    collect();
    if (found.isEmpty() || further.stream().anyMatch(each -> each.type().arity() > 0)) {
      return DoubleStream.empty();
    }
    List<Parameter> all = Stream.concat(variables.stream(), further.stream()).toList();
    return view
        .of(Terms.all(conditions))
        .flatMap(given -> view.of(goal).map(aim -> landscape(all, List.of(given, aim), relative)))
        .stream()
        .flatMapToDouble(
            landscape -> found.stream().flatMapToDouble(each -> misses(landscape, each)));
  }

  private Landscape landscape(List<Parameter> unknowns, List<Term> conditions, boolean relative) {
    fuel.spend(conditions.stream().mapToLong(Term::size).sum());
    Landscape landscape = new Landscape(new Problem(unknowns, conditions, List.of()), fuel);
    landscape.machine().longestRange = LONGEST_RANGE;
    landscape.machine().relative = relative;
    return landscape;
  }

  private DoubleStream misses(Landscape landscape, Specimen specimen) {
    int count = landscape.variables().size();
    return IntStream.range(0, count > variables.size() ? DRAWS : 1)
        .mapToObj(draw -> landscape.visit(drawn(specimen, count)))
        .filter(visit -> visit.constraints() == 0 && visit.aim() < Condition.NO_VALUE)
        .mapToDouble(Landscape.Visit::aim);
  }

  private TrialPoint drawn(Specimen specimen, int count) {
    double[] numbers =
        IntStream.range(0, count)
            .mapToDouble(
                i ->
                    i < variables.size()
                        ? specimen.point().number(i)
                        : random.nextInt(FiniteView.LARGEST_INTEGER + 1))
            .toArray();
    return new TrialPoint(numbers, cell -> valueAt(cell, specimen));
  }

  /** A value that a law would restrict is not known unless the law was met there. */
  private double valueAt(Slot cell, Specimen specimen) {
    return specimen.cells().contains(cell)
            || !endless.contains(variables.get(cell.variable()).variable())
        ? specimen.point().get(cell)
        : Double.NaN;
  }

  private void collect() {
    Optional<List<Term>> assumptions = wantsMore() ? view.assumptions() : Optional.empty();
    if (assumptions.isEmpty()) {
      starts = MAX_STARTS;
      return;
    }
    Landscape landscape = landscape(variables, assumptions.get(), true);
    while (wantsMore()) {
      long before = fuel.spent();
      fuel.hurried(1, () -> fuel.within(FUEL_FOR_A_START, () -> mended(landscape)))
          .ifPresent(visit -> found.add(new Specimen(visit.point(), Set.copyOf(visit.cells()))));
      starts++;
      spent += fuel.spent() - before;
    }
  }

  private boolean wantsMore() {
    return found.size() < WANTED && starts < MAX_STARTS && spent < BUDGET;
  }

  /** Sizes stay small if they can, but above 0 and 1, which hide most differences of formulas. */
  private Optional<Landscape.Visit> mended(Landscape landscape) {
    List<Slot> integers =
        IntStream.range(0, variables.size())
            .filter(i -> variables.get(i).type().arity() == 0)
            .mapToObj(Slot::of)
            .filter(landscape::isWhole)
            .toList();
    boolean signed = starts % 2 == 1;
    ToDoubleFunction<Slot> draw =
        cell ->
            landscape.fit(
                cell,
                landscape.isWhole(cell)
                    ? 2 + random.nextInt(endless.isEmpty() && signed ? 5 : 2)
                    : (0.1 + 0.8 * random.nextDouble())
                        * (signed && cell.isEntry() && random.nextBoolean() ? -1 : 1)
                        * (starts % 4 == 3 ? 4 : 1));
    TrialPoint start =
        new TrialPoint(
            IntStream.range(0, variables.size()).mapToObj(Slot::of).mapToDouble(draw).toArray(),
            draw);
    Repair repair = new Repair(landscape, random, Repair.Aim.TYPICAL);
    Landscape.Visit visit = repair.mend(start, integers, true, REPAIRS);
    for (int again = 0; again < RETRIES && !visit.isSolution(); again++) {
      if (again % 2 == 0) {
        repair.mend(visit.point(), List.of(), true, 1);
      } else {
        visit = new Newton(landscape, visit).run(random);
      }
      visit = repair.mend(visit.point(), integers, true, REPAIRS);
    }
    TrialPoint reached = visit.point();
    boolean small =
        integers.stream()
            .allMatch(cell -> Math.abs(reached.get(cell)) <= FiniteView.LARGEST_INTEGER);
    return Optional.of(visit).filter(end -> end.isSolution() && (small || endless.isEmpty()));
  }
}
