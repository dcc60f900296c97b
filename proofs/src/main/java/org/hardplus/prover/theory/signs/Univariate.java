package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.IntegerAtoms;
import org.jspecify.annotations.Nullable;

/**
 * Decides constraints in one atom. It writes them as products of coprime square-free factors, and
 * cuts the line until on each piece the signs of the factors, with at most one of them taken case
 * by case, violate a constraint.
 */
final class Univariate {
  private static final int MAX_DEGREE = 400;
  private static final int MAX_DEPTH = 400;

  /** A constraint whose polynomial is a number of this sign times powers of the factors. */
  private record Factored(Constraint constraint, int signum, List<Integer> exponents) {}

  /** What is known of a factor, if the direction is 1, or of its negation, if it is -1. */
  private record Known(Constraint constraint, int direction) {}

  private final Proof proof;
  private final Fuel fuel;
  private final int atom;
  private final @Nullable UnaryOperator<Constraint> rounding;
  private final List<DensePolynomial> factors;
  private final List<Polynomial> polynomials;
  private final List<Factored> constraints;

  private Univariate(
      Proof proof, int atom, List<Constraint> given, @Nullable UnaryOperator<Constraint> rounding) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.atom = atom;
    this.rounding = rounding;
    this.factors =
        DensePolynomial.coprimeBasis(
            given.stream().map(each -> DensePolynomial.of(each.value())).toList(), fuel);
    this.polynomials = factors.stream().map(factor -> factor.in(atom)).toList();
    this.constraints = given.stream().map(this::factored).toList();
  }

  /**
   * A contradiction, exactly if no real number meets these constraints in one and the same atom, or
   * no integer if the atom is known to be one.
   */
  static Optional<Constraint> refute(
      Proof proof, List<Constraint> constraints, @Nullable IntegerAtoms integers) {
    Optional<Constraint> absurd = constraints.stream().filter(Constraint::isAbsurd).findFirst();
    List<Constraint> proper =
        constraints.stream()
            .filter(each -> !each.value().isConstant() && each.value().degree() <= MAX_DEGREE)
            .toList();
    if (absurd.isPresent() || proper.isEmpty()) {
      return absurd;
    }
    int atom = Polynomials.leading(proper.get(0).value()).variable(0);
    UnaryOperator<Constraint> rounding =
        integers != null && integers.atoms().contains(atom) ? integers::round : null;
    Span range = Span.whole(atom);
    List<Constraint> others = new ArrayList<>();
    for (Constraint constraint : proper) {
      if (Span.isBound(constraint, atom)) {
        range = range.narrowed(rounding == null ? constraint : rounding.apply(constraint));
      } else {
        others.add(constraint);
      }
    }
    return new Univariate(proof, atom, others, rounding).on(range, 0);
  }

  private Factored factored(Constraint constraint) {
    DensePolynomial rest = DensePolynomial.of(constraint.value());
    List<Integer> exponents = new ArrayList<>();
    for (DensePolynomial factor : factors) {
      int exponent = 0;
      while (rest.degree() > 0 && rest.gcd(factor, fuel).degree() > 0) {
        rest = rest.divide(factor, fuel);
        exponent++;
      }
      exponents.add(exponent);
    }
    return new Factored(constraint, rest.leading().signum(), exponents);
  }

  private Optional<Constraint> on(Span range, int depth) {
    fuel.spend(50);
    Optional<Constraint> empty = range.width().filter(Constraint::isAbsurd);
    if (empty.isPresent()) {
      return empty;
    }
    Rational low = range.lowNumber();
    Rational high = range.highNumber();
    if (low != null && low.equals(high)) {
      return violatedAt(low)
          .map(constraint -> Constraint.deferred(() -> atPoint(constraint, range)));
    }
    Rational middle = Fractions.middle(low, high);
    Rational sample = rounding == null ? middle : middle.floor();
    if (depth > MAX_DEPTH || violatedAt(sample).isEmpty()) {
      return Optional.empty();
    }
    List<Known> known = new ArrayList<>();
    List<Integer> open = new ArrayList<>();
    for (int i = 0; i < factors.size(); i++) {
      known.add(signOn(range, i));
      if (known.get(i).constraint().sign() != Sign.POSITIVE) {
        open.add(i);
      }
    }
    Optional<Constraint> found = violation(known);
    for (int i = 0; i < open.size() && found.isEmpty(); i++) {
      found = byCasesOf(open.get(i), known);
    }
    if (found.isPresent() || (open.size() == 1 && hasSolution(range, open.get(0), known))) {
      return found;
    }
    Polynomial cut = Polynomial.variable(atom).subtract(Polynomial.constant(middle));
    return SignCases.bySide(
        proof,
        cut,
        side -> on(range.with(rounding == null ? side : rounding.apply(side)), depth + 1));
  }

  private Constraint atPoint(Constraint constraint, Span point) {
    Constraint equation =
        Objects.requireNonNull(point.lower()).zero(proof, Objects.requireNonNull(point.upper()));
    return constraint.reducedBy(equation, Monomial.of(atom), fuel);
  }

  private Optional<Constraint> violatedAt(Rational point) {
    int[] signs = factors.stream().mapToInt(factor -> factor.signAt(point, fuel)).toArray();
    for (Factored factored : constraints) {
      int signum = factored.signum();
      for (int i = 0; i < signs.length; i++) {
        int exponent = factored.exponents().get(i);
        signum *= exponent == 0 ? 1 : exponent % 2 == 0 ? Math.abs(signs[i]) : signs[i];
      }
      if (!factored.constraint().sign().admits(signum)) {
        return Optional.of(factored.constraint());
      }
    }
    return Optional.empty();
  }

  /** Whether the one factor of unknown sign takes on the piece each sign that is not ruled out. */
  private boolean hasSolution(Span range, int factor, List<Known> known) {
    Rational low = range.lowNumber();
    Rational high = range.highNumber();
    if (rounding != null || low == null || high == null) {
      return false;
    }
    int atLow = factors.get(factor).signAt(low, fuel);
    int atHigh = factors.get(factor).signAt(high, fuel);
    boolean vanishesAtEnd =
        (atLow == 0 && !Span.isStrict(range.lower()))
            || (atHigh == 0 && !Span.isStrict(range.upper()));
    return atLow * atHigh < 0 || (vanishesAtEnd && known.get(factor).constraint().isInequality());
  }

  private Known signOn(Span range, int factor) {
    Known unknown = new Known(Constraint.plain(polynomials.get(factor)), 1);
    if (range.lower() == null && range.upper() == null) {
      return unknown;
    }
    int[] signs = factors.get(factor).signsBetween(range.lowNumber(), range.highNumber(), fuel);
    int direction = Integer.signum(Arrays.stream(signs).sum());
    if (direction == 0 || Arrays.stream(signs).anyMatch(sign -> sign == -direction)) {
      return unknown;
    }
    Polynomial value = polynomials.get(factor).scale(Rational.of(direction));
    return new Known(
        Constraint.given(
            value,
            isPositive(range, signs) ? Sign.POSITIVE : Sign.NONNEGATIVE,
            () -> range.sum(value, Constraint::plain, fuel).fact(proof)),
        direction);
  }

  /** Whether a term of the expansion is positive by the strictness of the bounds, or all are. */
  private static boolean isPositive(Span range, int[] signs) {
    boolean bounded = range.lower() != null && range.upper() != null;
    boolean rising = Span.isStrict(range.lower() != null ? range.lower() : range.upper());
    boolean falling = !bounded || Span.isStrict(range.upper());
    for (int i = 0; i < signs.length; i++) {
      if (signs[i] != 0 && (i == 0 || rising) && (i == signs.length - 1 || falling)) {
        return true;
      }
    }
    return Arrays.stream(signs).allMatch(sign -> sign != 0);
  }

  private Optional<Constraint> byCasesOf(int factor, List<Known> known) {
    Known before = known.get(factor);
    return SignCases.bySign(
        proof,
        polynomials.get(factor),
        supposed -> {
          int direction = supposed.value().equals(polynomials.get(factor)) ? 1 : -1;
          Constraint shown = before.constraint();
          if (clash(shown.sign(), supposed.sign(), direction * before.direction())) {
            return Optional.of(shown.cancelling(supposed));
          }
          List<Known> inCase = new ArrayList<>(known);
          inCase.set(factor, new Known(supposed, direction));
          return violation(inCase);
        });
  }

  private Optional<Constraint> violation(List<Known> known) {
    for (Factored factored : constraints) {
      fuel.spend(known.size());
      Sign sign = Sign.POSITIVE;
      int signum = factored.signum();
      for (int i = 0; i < known.size(); i++) {
        Sign own = known.get(i).constraint().sign();
        int exponent = factored.exponents().get(i);
        if (exponent > 0) {
          sign = sign.times(exponent % 2 == 0 ? own.squared() : own);
          signum *= exponent % 2 == 0 ? 1 : known.get(i).direction();
        }
      }
      if (clash(factored.constraint().sign(), sign, signum)) {
        return Optional.of(
            Constraint.deferred(() -> factored.constraint().cancelling(product(factored, known))));
      }
    }
    return Optional.empty();
  }

  /** Whether two signs contradict each other, if one polynomial is a multiple of the other. */
  private static boolean clash(Sign first, Sign second, int signOfRatio) {
    return first.plus(Sign.ofConstant(-signOfRatio).times(second)).isNonzero();
  }

  private static Constraint product(Factored factored, List<Known> known) {
    List<Constraint> powers = new ArrayList<>();
    for (int i = 0; i < known.size(); i++) {
      if (factored.exponents().get(i) > 0) {
        powers.add(known.get(i).constraint().power(factored.exponents().get(i)));
      }
    }
    return powers.stream().reduce(Constraint::times).orElseThrow();
  }
}
