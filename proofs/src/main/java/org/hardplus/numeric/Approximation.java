package org.hardplus.numeric;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/** One evaluation in floating point, which gives up after so many operations. */
public final class Approximation<N> implements Floating.Host<N> {
  private static final int BIG_MATH_DIGITS = 100;
  private static final long GLANCE_WORK = 20_000;

  private final NumberSystem<N> numbers;
  private final Map<Head.Variable, N> variables;
  private long workLeft;

  private Approximation(NumberSystem<N> numbers, Map<Head.Variable, N> variables, long work) {
    this.numbers = numbers;
    this.variables = variables;
    this.workLeft = work;
  }

  /** For drawing. Truth is 1 or 0, and what is undefined or slow is NaN. */
  public static double inDoubles(Term term, Map<Head.Variable, Double> variables) {
    Map<Head.Variable, Estimate> values = new HashMap<>();
    variables.forEach((variable, value) -> values.put(variable, Estimate.of(value)));
    return new Approximation<>(Estimates.DOUBLES, values, GLANCE_WORK)
        .evaluate(term)
        .map(Estimate::orNaN)
        .orElse(Double.NaN);
  }

  /** Whether a closed term takes few operations to evaluate. */
  public static boolean isQuick(Term term) {
    return new Approximation<>(Estimates.DOUBLES, Map.of(), GLANCE_WORK).evaluate(term).isPresent();
  }

  /** An estimate, up to 100, of how many digits a closed term loses to cancellation. */
  static int cancelledDigits(Term number) {
    Decimals decimals = Decimals.ofBigMath(BIG_MATH_DIGITS);
    return inDecimals(number, decimals, GLANCE_WORK).isPresent() ? decimals.cancelledDigits() : 0;
  }

  /** Empty if the closed term seems undefined, or is too much work. */
  static Optional<BigDecimal> inDecimals(Term number, Decimals decimals, long work) {
    Approximation<BigDecimal> run = new Approximation<>(decimals, Map.of(), work);
    decimals.chargeTo(run::spend);
    return run.evaluate(number);
  }

  private Optional<N> evaluate(Term term) {
    try {
      return Optional.of(new Floating<>(numbers, this).compile(term, List.of()).get());
    } catch (ArithmeticException noValue) {
      return Optional.empty();
    }
  }

  @Override
  public Floating.Value<N> variable(Head.Variable variable) {
    return arguments -> Objects.requireNonNullElseGet(variables.get(variable), numbers::none);
  }

  @Override
  public void spend(int operations) {
    workLeft -= operations;
    if (workLeft < 0) {
      throw new ArithmeticException("too much work");
    }
  }

  @Override
  public boolean allowsRange(double length) {
    return true;
  }
}
