package org.hardplus.prover.algebra;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Calculation modulo equations, by a Groebner basis that is cut off at a degree and a size. */
public final class Ideal {
  private static final int MAX_RULES = 24;

  private final Fuel fuel;
  private final List<Constraint> rules = new ArrayList<>();
  private final Map<Monomial, Polynomial> remainders = new HashMap<>();

  /** At degree 0, each equation is only reduced by those before it. */
  public Ideal(List<Constraint> system, int degree, Fuel fuel) {
    List<Constraint> equations = system.stream().filter(Constraint::isEquation).toList();
    this.fuel = fuel;
    Deque<Constraint> waiting = new ArrayDeque<>(equations);
    while (!waiting.isEmpty() && rules.size() < Math.max(MAX_RULES, equations.size())) {
      Constraint equation = reduce(waiting.remove());
      if (!equation.value().isZero()) {
        Constraint rule =
            equation.scale(Polynomials.leadingCoefficient(equation.value()).reciprocal());
        for (Constraint other : rules) {
          Monomial common = Polynomials.leastCommonMultiple(leading(rule), leading(other));
          if (common.degree() <= degree && !common.equals(leading(rule).multiply(leading(other)))) {
            waiting.add(
                rule.times(cofactor(rule, common))
                    .plus(other.times(cofactor(other, common).negate())));
          }
        }
        rules.add(rule);
      }
    }
  }

  private static Monomial leading(Constraint rule) {
    return Polynomials.leading(rule.value());
  }

  private static Polynomial cofactor(Constraint rule, Monomial multiple) {
    return Polynomials.of(Polynomials.quotient(multiple, leading(rule)));
  }

  /** Whether no equation rewrites the monomial. */
  public boolean isStandard(Monomial monomial) {
    return rules.stream().noneMatch(rule -> Polynomials.divides(leading(rule), monomial));
  }

  /** The value that {@link #reduce} would leave. It is linear in the polynomial. */
  public Polynomial remainder(Polynomial polynomial) {
    if (rules.isEmpty()) {
      return polynomial;
    }
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < polynomial.size(); i++) {
      Polynomial part =
          remainders.computeIfAbsent(
              polynomial.monomial(i),
              monomial -> reduce(Constraint.plain(Polynomials.of(monomial))).value());
      fuel.spend(2L * part.size());
      parts.add(part.scale(polynomial.coefficient(i)));
    }
    return Polynomials.sum(parts);
  }

  public Constraint reduce(Constraint constraint) {
    Constraint cancelling = cancelling(constraint.value());
    return cancelling.value().isZero() ? constraint : constraint.plus(cancelling);
  }

  /** The constraints reduced, and then 1 > 0, which is absurd if the equations contradict. */
  public List<Constraint> reduce(List<Constraint> system) {
    return SignCases.with(system, Constraint.plain(Polynomial.ONE)).stream()
        .map(this::reduce)
        .toList();
  }

  /**
   * The equation that leaves the remainder when it is added to the polynomial. Each monomial goes
   * to the first rule that fits it, which keeps this linear even if the basis is incomplete.
   */
  public Constraint cancelling(Polynomial polynomial) {
    List<Constraint> parts = new ArrayList<>();
    Polynomial rest = polynomial;
    for (int before = -1; before != parts.size(); ) {
      before = parts.size();
      Polynomial value = rest;
      fuel.spend(1 + (long) value.size() * rules.size());
      boolean[] taken = new boolean[value.size()];
      for (Constraint rule : rules) {
        List<Polynomial> multiplier = new ArrayList<>();
        for (int i = 0; i < value.size(); i++) {
          if (!taken[i] && Polynomials.divides(leading(rule), value.monomial(i))) {
            taken[i] = true;
            multiplier.add(cofactor(rule, value.monomial(i)).scale(value.coefficient(i).negate()));
          }
        }
        if (!multiplier.isEmpty()) {
          fuel.spend(4L * multiplier.size() * rule.value().size());
          Constraint part = rule.times(Polynomials.sum(multiplier));
          parts.add(part);
          rest = rest.add(part.value());
        }
      }
    }
    return Constraint.sum(parts);
  }
}
