package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * The polynomials in earlier variables at whose roots the picture in a later variable can change:
 * coefficients, discriminants and resultants. Those that cost too much are left out.
 */
final class Resultants {
  private static final int MAX_ON_A_LEVEL = 24;

  private record Pair(Polynomial first, Polynomial second, int variable) {}

  private final Fuel fuel;
  private final long unitsForEach;
  private final int maxDegree;
  private final Map<Pair, Optional<Polynomial>> resultants = new HashMap<>();

  Resultants(Fuel fuel, long unitsForEach, int maxDegree) {
    this.fuel = fuel;
    this.unitsForEach = unitsForEach;
    this.maxDegree = maxDegree;
  }

  /** For each variable of the order, the derived polynomials in which it is the last. */
  Map<Integer, List<Polynomial>> of(SignCondition condition, List<Integer> order) {
    Set<Polynomial> given = new LinkedHashSet<>();
    condition.relations().forEach(relation -> include(given, relation.value()));
    Set<Polynomial> pool = new LinkedHashSet<>(given);
    List<Polynomial> equations = new ArrayList<>(condition.equations());
    Map<Integer, List<Polynomial>> levels = new HashMap<>();
    for (int i = order.size() - 1; i >= 0; i--) {
      int variable = order.get(i);
      List<Polynomial> level =
          takeMentioning(pool, variable).stream().limit(MAX_ON_A_LEVEL).toList();
      levels.put(variable, level.stream().filter(each -> !given.contains(each)).toList());
      List<Polynomial> own = takeMentioning(equations, variable);
      if (own.isEmpty()) {
        projectAll(level, variable, pool);
      } else {
        Polynomial equation = own.get(0);
        projectAll(List.of(equation), variable, pool);
        level.forEach(
            other -> resultant(equation, other, variable).ifPresent(r -> include(pool, r)));
        own.stream()
            .skip(1)
            .forEach(other -> resultant(equation, other, variable).ifPresent(equations::add));
      }
    }
    return levels;
  }

  private static List<Polynomial> takeMentioning(Collection<Polynomial> pool, int variable) {
    List<Polynomial> taken =
        pool.stream()
            .filter(each -> Polynomials.degreeIn(each, variable) > 0)
            .sorted(Comparator.comparingInt(each -> Polynomials.degreeIn(each, variable)))
            .toList();
    taken.forEach(pool::remove);
    return taken;
  }

  private void projectAll(List<Polynomial> level, int variable, Set<Polynomial> pool) {
    for (int i = 0; i < level.size(); i++) {
      Polynomial polynomial = level.get(i);
      List<Polynomial> coefficients = Powers.of(polynomial, variable);
      include(pool, coefficients.get(coefficients.size() - 1));
      if (coefficients.size() > 2) {
        resultant(polynomial, derivative(coefficients, variable), variable)
            .ifPresent(discriminant -> include(pool, discriminant));
      }
      for (Polynomial other : level.subList(0, i)) {
        resultant(polynomial, other, variable).ifPresent(resultant -> include(pool, resultant));
      }
    }
  }

  private static Polynomial derivative(List<Polynomial> coefficients, int variable) {
    List<Polynomial> terms = new ArrayList<>();
    for (int i = 1; i < coefficients.size(); i++) {
      terms.add(
          coefficients
              .get(i)
              .multiply(Polynomial.of(Monomial.of(variable, i - 1), Rational.of(i))));
    }
    return Polynomials.sum(terms);
  }

  /** Adds the variables that divide the polynomial, and a fixed multiple of what is left. */
  private void include(Set<Polynomial> pool, Polynomial polynomial) {
    if (polynomial.isConstant()) {
      return;
    }
    fuel.spend(3 * Powers.weight(polynomial));
    Monomial common = Powers.commonFactor(polynomial);
    Polynomials.variables(common).forEach(variable -> pool.add(Polynomial.variable(variable)));
    Polynomial rest = Polynomials.cofactor(polynomial, common);
    if (!rest.isConstant()) {
      Rational scale = Polynomials.integralScale(rest);
      pool.add(rest.scale(rest.coefficient(0).signum() < 0 ? scale.negate() : scale));
    }
  }

  private Optional<Polynomial> resultant(Polynomial first, Polynomial second, int variable) {
    if (Polynomials.variables(first).size() == 1 && Polynomials.variables(second).size() == 1) {
      return Optional.empty();
    }
    return resultants.computeIfAbsent(
        new Pair(first, second, variable),
        pair ->
            fuel.within(unitsForEach, () -> Optional.of(eliminate(pair)))
                .filter(resultant -> resultant.degree() <= maxDegree));
  }

  /**
   * The end of Collins' reduced sequence of remainders: a multiple of the resultant, or where the
   * two share a factor, a polynomial that vanishes where they share more.
   */
  private Polynomial eliminate(Pair pair) {
    List<Polynomial> first = Powers.of(pair.first(), pair.variable());
    List<Polynomial> second = Powers.of(pair.second(), pair.variable());
    if (first.size() < second.size()) {
      List<Polynomial> shorter = first;
      first = second;
      second = shorter;
    }
    Polynomial known = Polynomial.ONE;
    while (second.size() > 1) {
      Polynomial pivot = second.get(second.size() - 1);
      List<Polynomial> rest = new ArrayList<>(first);
      Polynomial scale = Polynomial.ONE;
      while (rest.size() >= second.size()) {
        Polynomial top = rest.remove(rest.size() - 1).negate();
        int offset = rest.size() + 1 - second.size();
        rest.replaceAll(coefficient -> Powers.multiply(coefficient, pivot, fuel));
        for (int i = offset; i < rest.size(); i++) {
          rest.set(i, rest.get(i).add(Powers.multiply(top, second.get(i - offset), fuel)));
        }
        scale = Powers.multiply(scale, pivot, fuel);
      }
      while (!rest.isEmpty() && rest.get(rest.size() - 1).isZero()) {
        rest.remove(rest.size() - 1);
      }
      if (rest.isEmpty()) {
        return pivot;
      }
      Polynomial divisor = known;
      rest.replaceAll(
          coefficient -> Powers.exactQuotient(coefficient, divisor, fuel).orElseThrow());
      known = scale;
      first = second;
      second = rest;
    }
    return second.get(0);
  }
}
