package org.hardplus.prover.algebra;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.jspecify.annotations.Nullable;

/**
 * Where an atom x lies, and the Bernstein form of a polynomial there. Its bounds are polynomials in
 * other atoms.
 *
 * @param lower the sign of x - low
 * @param upper the sign of high - x
 */
public record Span(int atom, @Nullable Constraint lower, @Nullable Constraint upper) {
  public static Span whole(int atom) {
    return new Span(atom, null, null);
  }

  /** Whether the constraint is an inequality in which the atom is only multiplied by a number. */
  public static boolean isBound(Constraint constraint, int atom) {
    return constraint.isInequality()
        && Polynomials.degreeIn(constraint.value(), atom) == 1
        && Polynomials.coefficientOf(constraint.value(), atom, 1).isConstant();
  }

  public static boolean isLower(Constraint bound, int atom) {
    return Polynomials.coefficientOf(bound.value(), Monomial.of(atom)).signum() > 0;
  }

  /** A bound in the form x - low or high - x. */
  public static Constraint unit(Constraint bound, int atom) {
    return bound.scale(
        Polynomials.coefficientOf(bound.value(), Monomial.of(atom)).abs().reciprocal());
  }

  /** This range with the bound in place of the one on its side. */
  public Span with(Constraint bound) {
    Constraint unit = unit(bound, atom);
    return isLower(bound, atom) ? new Span(atom, unit, upper) : new Span(atom, lower, unit);
  }

  /** The bound that this one would replace. */
  public @Nullable Constraint onSideOf(Constraint bound) {
    return isLower(bound, atom) ? lower : upper;
  }

  /** This range with the bound, unless it has a better one. All bounds must be numbers. */
  public Span narrowed(Constraint bound) {
    Constraint old = onSideOf(bound);
    Constraint unit = unit(bound, atom);
    int order =
        old == null ? -1 : unit.value().constantTerm().compareTo(old.value().constantTerm());
    return order < 0 || (order == 0 && isStrict(unit)) ? with(unit) : this;
  }

  public static boolean isStrict(@Nullable Constraint bound) {
    return bound != null && bound.sign() == Sign.POSITIVE;
  }

  public Optional<Polynomial> low() {
    return Optional.ofNullable(lower)
        .map(bound -> Polynomial.variable(atom).subtract(bound.value()));
  }

  public Optional<Polynomial> high() {
    return Optional.ofNullable(upper).map(bound -> Polynomial.variable(atom).add(bound.value()));
  }

  public @Nullable Rational lowNumber() {
    return lower == null ? null : lower.value().constantTerm().negate();
  }

  public @Nullable Rational highNumber() {
    return upper == null ? null : upper.value().constantTerm();
  }

  /** What the two bounds say of high - low. */
  public Optional<Constraint> width() {
    return lower == null || upper == null ? Optional.empty() : Optional.of(lower.plus(upper));
  }

  /**
   * The c(i) for which (high - low)^n times the polynomial is the sum of c(i)*(x - low)^i*(high -
   * x)^(n - i). With one bound, the polynomial is the sum of c(i) times the powers of the distance.
   */
  public List<Polynomial> expand(Polynomial polynomial, int degree, Fuel fuel) {
    List<Polynomial> values = Powers.of(polynomial, atom, degree);
    shift(values, low().or(this::high).orElse(Polynomial.ZERO), fuel);
    Optional<Constraint> width = width();
    if (upper != null) {
      Polynomial step = width.map(Constraint::value).orElse(Polynomials.constant(-1));
      Polynomial power = Polynomial.ONE;
      for (int i = 1; i <= degree; i++) {
        power = Powers.multiply(power, step, fuel);
        values.set(i, Powers.multiply(values.get(i), power, fuel));
      }
    }
    if (width.isPresent()) {
      Collections.reverse(values);
      shift(values, Polynomial.ONE, fuel);
      Collections.reverse(values);
    }
    return values;
  }

  private static void shift(List<Polynomial> values, Polynomial offset, Fuel fuel) {
    boolean unit = offset.equals(Polynomial.ONE);
    for (int i = 0; i < values.size() && !offset.isZero(); i++) {
      for (int j = values.size() - 2; j >= i; j--) {
        Polynomial carried =
            unit ? values.get(j + 1) : Powers.multiply(values.get(j + 1), offset, fuel);
        values.set(j, Powers.add(values.get(j), carried, fuel));
      }
    }
  }

  /**
   * The sum that {@link #expand} describes, given a way to show that no coefficient is negative.
   * Between two bounds it is divided by the power of the width, if that is a number.
   */
  public Constraint sum(
      Polynomial polynomial, Function<Polynomial, Constraint> nonnegative, Fuel fuel) {
    int degree = Polynomials.degreeIn(polynomial, atom);
    List<Polynomial> values = expand(polynomial, degree, fuel);
    Optional<Rational> scale =
        width()
            .map(Constraint::value)
            .filter(Polynomial::isConstant)
            .map(width -> width.constantTerm().pow(-degree));
    Rational margin = scale.isPresent() ? takeMargin(values) : Rational.ZERO;
    Constraint rising = Objects.requireNonNull(lower != null ? lower : upper);
    Constraint falling = lower != null && upper != null ? upper : Constraint.plain(Polynomial.ONE);
    Constraint sum = series(values.stream().map(nonnegative).toList(), rising, falling, fuel);
    sum = scale.map(sum::scale).orElse(sum);
    return margin.isZero() ? sum : sum.plus(Constraint.plain(Polynomial.constant(margin)));
  }

  /** The sum of c(i)*rising^i*falling^(n - i). */
  public static Constraint series(
      List<Constraint> coefficients, Constraint rising, Constraint falling, Fuel fuel) {
    Constraint sum = coefficients.get(coefficients.size() - 1);
    Constraint power = Constraint.plain(Polynomial.ONE);
    for (int i = coefficients.size() - 2; i >= 0; i--) {
      fuel.spend(4L * sum.value().size() * rising.value().size());
      sum = sum.times(rising);
      power = power.times(falling);
      if (!coefficients.get(i).value().isZero()) {
        sum = sum.plus(coefficients.get(i).times(power));
      }
    }
    return sum;
  }

  /** Between weak bounds no product is known to be positive, so a constant is split off. */
  private Rational takeMargin(List<Polynomial> values) {
    if (isStrict(lower) || isStrict(upper) || !values.stream().allMatch(Polynomial::isConstant)) {
      return Rational.ZERO;
    }
    int degree = values.size() - 1;
    List<Rational> binomials = new ArrayList<>(List.of(Rational.ONE));
    Rational margin = values.get(0).constantTerm();
    for (int i = 1; i <= degree; i++) {
      binomials.add(binomials.get(i - 1).multiply(Rational.of(degree - i + 1L, i)));
      margin = margin.min(values.get(i).constantTerm().divide(binomials.get(i)));
    }
    for (int i = 0; i <= degree; i++) {
      values.set(i, values.get(i).subtract(Polynomial.constant(margin.multiply(binomials.get(i)))));
    }
    return margin;
  }
}
