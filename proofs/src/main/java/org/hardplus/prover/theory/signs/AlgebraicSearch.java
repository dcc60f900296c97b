package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Looks for a point that meets a condition, in several orders and with ever larger projections. */
final class AlgebraicSearch {
  /** How many orders are tried, with how much fuel each, and how large a resultant may be. */
  record Round(int orders, long units, long unitsForResultant, int maxDegree) {}

  static final Round GLANCE = new Round(2, 40_000, 1_000, 24);
  static final Round LOOK = new Round(6, 200_000, 8_000, 48);
  static final Round STUDY = new Round(6, 2_000_000, 250_000, 160);

  private final SignCondition condition;
  private final Fuel fuel;
  private final List<List<Integer>> orders;

  AlgebraicSearch(SignCondition condition, Fuel fuel) {
    this.condition = condition;
    this.fuel = fuel;
    this.orders = orders(condition);
  }

  /** A variable that the point leaves out may have any value. */
  Optional<Map<Integer, Coordinate>> find(Round round, BiPredicate<Integer, Coordinate> allowed) {
    Resultants projection = new Resultants(fuel, round.unitsForResultant(), round.maxDegree());
    for (List<Integer> order : orders.subList(0, Math.min(orders.size(), round.orders()))) {
      Map<Integer, List<Polynomial>> projected =
          fuel.within(round.units(), () -> Optional.of(projection.of(condition, order)))
              .orElse(Map.of());
      Optional<Map<Integer, Coordinate>> point =
          fuel.within(
              round.units(), () -> new Lifting(order, projected, allowed, fuel).satisfy(condition));
      if (point.isPresent()) {
        return point;
      }
    }
    return Optional.empty();
  }

  /** Variables of low degree come late, since they are cheap to project and to solve for. */
  private static List<List<Integer>> orders(SignCondition condition) {
    Map<Integer, Integer> degrees =
        Powers.degrees(condition.relations().stream().map(SignCondition.Relation::value).toList());
    List<Integer> order = new ArrayList<>(degrees.keySet());
    order.sort(Comparator.comparingInt(variable -> -degrees.getOrDefault(variable, 0)));
    Set<List<Integer>> orders = new LinkedHashSet<>();
    Random random = new Random(0);
    for (int i = 0; i < 2 * STUDY.orders(); i++) {
      orders.add(solvedLast(order, condition.equations()));
      orders.add(List.copyOf(order));
      if (i == 0) {
        Collections.reverse(order);
      } else {
        Collections.shuffle(order, random);
      }
    }
    return List.copyOf(orders);
  }

  /** Gives each equation a variable of least degree that comes after its other variables. */
  private static List<Integer> solvedLast(List<Integer> order, List<Polynomial> equations) {
    List<Integer> free = new ArrayList<>(order);
    List<Integer> solved = new ArrayList<>();
    List<Polynomial> left = new ArrayList<>(equations);
    while (true) {
      int best = -1;
      int least = Integer.MAX_VALUE;
      for (int variable : free) {
        List<Integer> degrees =
            left.stream()
                .map(equation -> Polynomials.degreeIn(equation, variable))
                .filter(degree -> degree > 0)
                .toList();
        if (degrees.size() == 1 && degrees.get(0) <= least) {
          best = variable;
          least = degrees.get(0);
        }
      }
      int chosen = best;
      if (!left.removeIf(equation -> Polynomials.variables(equation).contains(chosen))) {
        free.addAll(solved);
        return free;
      }
      free.remove(Integer.valueOf(chosen));
      solved.add(0, chosen);
    }
  }
}
