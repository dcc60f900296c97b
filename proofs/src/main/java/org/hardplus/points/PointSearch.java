package org.hardplus.points;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.derive.Fuel;

/**
 * Looks for a point at which some formulas hold. Floating point leads the way, and the caller has
 * the last word on every point.
 */
public final class PointSearch {
  private static final int GUESSES_PER_PROBLEM = 2;

  /** How far a search goes. */
  public enum Depth {
    /** A few milliseconds, and only points that evaluation decides. */
    GLANCE(25_000, 0),
    SEARCH(600_000, 6),
    LONG_SEARCH(3_000_000, 6),
LAST_RESORT(15_000_000, 12);

    private final long fuel;
    private final int guesses;

    Depth(long fuel, int guesses) {
      this.fuel = fuel;
      this.guesses = guesses;
    }
  }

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
    return fuel.within(Long.MAX_VALUE / 2, () -> find(Problem.of(variables, formulas), judge));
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
      Exploration exploration = new Exploration(each, fuel, depth.ordinal());
      exploration.run(explorations.isEmpty() ? depth.fuel : depth.fuel / (problems.size() - 1));
      Optional<T> accepted = exploration.solution(variables).flatMap(judge);
      if (accepted.isPresent()) {
        return accepted;
      }
      explorations.add(exploration);
    }
    Set<Map<String, Certificate.Value>> guesses = new LinkedHashSet<>();
    if (depth.guesses > 0) {
      explorations.forEach(
          each -> each.guesses(variables).limit(GUESSES_PER_PROBLEM).forEach(guesses::add));
    }
    return guesses.stream()
        .sorted(Comparator.comparingInt(point -> point.toString().length()))
        .limit(depth.guesses)
        .map(judge)
        .flatMap(Optional::stream)
        .findFirst();
  }
}
