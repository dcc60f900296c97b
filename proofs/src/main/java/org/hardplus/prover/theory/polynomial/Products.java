package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Refutes polynomial constraints by multiplying them with each other and with likely squares. */
public final class Products {
  private static final int MAX_PRODUCTS = 3_000;
  private static final int MAX_DIVISORS = 4_000;

  /** Which products are formed. */
  public enum Reach {
    /** Those, of any number of factors, with only monomials that divide one already present. */
    FAMILIAR,
    /** Also those of two factors that have at least one familiar monomial of their degree. */
    PAIRS,
    /** Also those of few factors up to one degree above the present one. */
    WIDE
  }

  /** A product, the position of its last factor, and how many factors it has. */
  private record Partial(Constraint product, int last, int factors) {}

  private final Fuel fuel;
  private final List<Constraint> given;
  private final Set<Monomial> familiar = new LinkedHashSet<>();
  private final Map<Polynomial, Constraint> found = new LinkedHashMap<>();
  private final int degree;

  private Products(List<Constraint> given, Fuel fuel) {
    this.fuel = fuel;
    this.given = given;
    for (Constraint constraint : given) {
      Polynomials.monomials(constraint.value()).forEach(this::addDivisors);
    }
    this.degree =
        Math.max(
            2, given.stream().mapToInt(constraint -> constraint.value().degree()).max().orElse(0));
  }

  public static Optional<Constraint> refute(List<Constraint> constraints, Reach reach, Fuel fuel) {
    List<Constraint> usable =
        constraints.stream().filter(each -> each.sign() != Sign.NONZERO).toList();
    Products products = new Products(usable, fuel);
    List<Constraint> factors = products.factors(constraints);
    products.multiply(factors, Integer.MAX_VALUE, products::staysFamiliar);
    if (reach != Reach.FAMILIAR) {
      products.multiply(factors, 2, products::touchesFamiliar);
    }
    if (reach == Reach.WIDE) {
      products.multiply(factors, 4, (a, b) -> a.degree() + b.degree() <= products.degree);
      products.multiply(factors, 3, (a, b) -> a.degree() + b.degree() <= products.degree + 1);
    }
    products.multiplyEquations(reach);
    return Farkas.refute(List.copyOf(products.found.values()), fuel);
  }

  private void addDivisors(Monomial monomial) {
    if (familiar.size() < MAX_DIVISORS && familiar.add(monomial)) {
      fuel.spend(4L * monomial.size());
      for (int variable : Polynomials.variables(monomial)) {
        addDivisors(Polynomials.quotient(monomial, Monomial.of(variable)));
      }
    }
  }

  /** Keeps the constraint unless one as strong has the same direction. */
  private boolean keep(Constraint constraint) {
    Polynomial direction = Polynomials.direction(constraint.value());
    Constraint known = found.get(direction);
    if (known == null
        || (known.sign() == Sign.NONNEGATIVE && constraint.sign() != Sign.NONNEGATIVE)) {
      found.put(direction, constraint);
      return true;
    }
    if (known.sign() != constraint.sign() && constraint.sign() != Sign.NONNEGATIVE) {
      // One says that it is zero and the other that it is positive; both are needed.
      found.put(direction.add(direction), constraint);
    }
    return false;
  }

  private List<Constraint> factors(List<Constraint> constraints) {
    given.forEach(this::keep);
    for (Constraint constraint : constraints) {
      if (constraint.sign() == Sign.NONZERO
          && staysFamiliar(constraint.value(), constraint.value())) {
        keep(constraint.squared());
      }
    }
    given.forEach(bound -> signBelow(bound).ifPresent(this::keep));
    List<Polynomial> roots = new ArrayList<>();
    for (Monomial monomial : familiar) {
      if (familiar.contains(monomial.multiply(monomial))) {
        roots.add(Polynomials.of(monomial));
      }
    }
    for (int i = 0; i < roots.size() && roots.size() <= 24; i++) {
      for (int j = 0; j < i; j++) {
        if (staysFamiliar(roots.get(i), roots.get(j))) {
          keep(Constraint.square(roots.get(i).subtract(roots.get(j))));
          keep(Constraint.square(roots.get(i).add(roots.get(j))));
        }
      }
    }
    roots.stream()
        .filter(root -> root.degree() == 1)
        .forEach(root -> keep(Constraint.square(root)));
    return found.values().stream()
        .filter(factor -> factor.isInequality() && !factor.value().isConstant())
        .sorted(Comparator.comparingInt(factor -> factor.value().size()))
        .toList();
  }

  /** That x is not negative, from x >= a*b^2 and a >= 0. It then costs one factor, not three. */
  private Optional<Constraint> signBelow(Constraint bound) {
    Polynomial value = bound.value();
    Polynomial above = Polynomials.positivePart(value);
    if (!bound.isInequality() || value.size() != 2 || above.degree() != 1 || value.degree() < 2) {
      return Optional.empty();
    }
    Polynomial below = above.subtract(value);
    Monomial product = Polynomials.leading(below);
    Constraint sign =
        Constraint.square(Polynomial.ONE).scale(Polynomials.leadingCoefficient(below));
    for (int variable : Polynomials.variables(product)) {
      int exponent = Polynomials.exponentOf(product, variable);
      Polynomial factor = Polynomial.variable(variable);
      Constraint known = exponent % 2 == 0 ? Constraint.square(factor) : found.get(factor);
      if (known == null || !known.isInequality()) {
        return Optional.empty();
      }
      sign = sign.times(known.power(exponent % 2 == 0 ? exponent / 2 : exponent));
    }
    return Optional.of(bound.plus(sign));
  }

  private boolean staysFamiliar(Polynomial a, Polynomial b) {
    for (int i = a.size() - 1; i >= 0; i--) {
      for (int j = b.size() - 1; j >= 0; j--) {
        fuel.spend(1);
        if (!familiar.contains(a.monomial(i).multiply(b.monomial(j)))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean touchesFamiliar(Polynomial a, Polynomial b) {
    fuel.spend((long) a.size() * b.size());
    for (int i = 0; i < a.size(); i++) {
      for (int j = 0; j < b.size(); j++) {
        Monomial left = a.monomial(i);
        Monomial right = b.monomial(j);
        if (left.degree() > 0 && right.degree() > 0 && familiar.contains(left.multiply(right))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Forms the products breadth first, so that the cap keeps those with few factors. */
  private void multiply(
      List<Constraint> factors, int mostFactors, BiPredicate<Polynomial, Polynomial> wanted) {
    List<Partial> partials = new ArrayList<>();
    for (int i = 0; i < factors.size(); i++) {
      partials.add(new Partial(factors.get(i), i, 1));
    }
    for (int next = 0;
        next < partials.size() && partials.get(next).factors() < mostFactors;
        next++) {
      Partial partial = partials.get(next);
      for (int i = 0; i <= partial.last() && partials.size() < MAX_PRODUCTS; i++) {
        Polynomial value = factors.get(i).value();
        if (wanted.test(partial.product().value(), value)) {
          fuel.spend(10 + 4L * partial.product().value().size() * value.size());
          Constraint product = partial.product().times(factors.get(i));
          keep(product);
          partials.add(new Partial(product, i, partial.factors() + 1));
        }
      }
    }
  }

  private void multiplyEquations(Reach reach) {
    for (Constraint equation : given) {
      if (equation.isEquation()) {
        for (Monomial monomial : familiar) {
          Polynomial multiplier = Polynomials.of(monomial);
          boolean wanted =
              staysFamiliar(equation.value(), multiplier)
                  || touchesFamiliar(equation.value(), multiplier)
                  || (reach != Reach.FAMILIAR && monomial.degree() == 1)
                  || (reach == Reach.WIDE
                      && equation.value().degree() + monomial.degree() <= degree + 1);
          if (wanted) {
            keep(equation.times(multiplier));
          }
        }
      }
    }
  }
}
