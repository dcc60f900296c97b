package org.hardplus.solver;

import java.util.List;
import java.util.function.Function;

/**
 * How hard a search tries.
 *
 * @param routine cheap tactics, run before every split
 * @param tactics run once the linear model meets every clause, before any speculative split
 * @param lastResorts run when there is nothing left to split
 * @param speculation how many speculative splits may lie on one path
 */
public record Strategy(
    List<Tactic> routine, List<Tactic> tactics, List<Tactic> lastResorts, int speculation) {
  /** What one branch of mathematics adds to a strategy. */
  public record Part(List<Tactic> routine, List<Tactic> tactics, List<Tactic> lastResorts) {
    public static final Part NONE = new Part(List.of(), List.of(), List.of());
  }

  /** Within each kind, the tactics of an earlier part run first. */
  public static Strategy of(List<Part> parts, int speculation) {
    return new Strategy(
        all(parts, Part::routine),
        all(parts, Part::tactics),
        all(parts, Part::lastResorts),
        speculation);
  }

  private static List<Tactic> all(List<Part> parts, Function<Part, List<Tactic>> kind) {
    return parts.stream().flatMap(part -> kind.apply(part).stream()).toList();
  }
}
