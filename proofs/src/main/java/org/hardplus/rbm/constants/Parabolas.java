package org.hardplus.rbm.constants;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** The parabolas γ_j X(e_j - X) for one d, and the conditions on them. */
final class Parabolas {
  private final Targets targets;
  private final Rational d;
  private final List<Rational> gammas;

  /** γ_j e_j, which has a value even where γ_j is zero. */
  private final List<Rational> slopes;

  Parabolas(Targets targets, Rational d) {
    this.targets = targets;
    this.d = d;
    this.gammas = differences(j -> Rational.of(1, (long) j * j));
    this.slopes = differences(j -> Rational.of(2, j));
  }

  /** For each j, the weighted t_j + d less the next one; there is none after j = n. */
  private List<Rational> differences(IntFunction<Rational> weight) {
    List<Rational> weighted =
        indices().mapToObj(j -> targets.at(j).add(d).multiply(weight.apply(j))).toList();
    return indices()
        .mapToObj(
            j -> weighted.get(j - 1).subtract(j < targets.n() ? weighted.get(j) : Rational.ZERO))
        .toList();
  }

  private IntStream indices() {
    return IntStream.rangeClosed(1, targets.n());
  }

  private Rational gamma(int j) {
    return gammas.get(j - 1);
  }

  private Rational slope(int j) {
    return slopes.get(j - 1);
  }

  private Rational e(int j) {
    return slope(j).divide(gamma(j));
  }

  private Rational zeroInput() {
    return targets.at(0).add(d);
  }

  Rational boundOnM() {
    return slopes.stream().reduce(zeroInput(), Rational::max);
  }

  void checkD() {
    List<String> failures =
        Stream.of(
                firstFailure("γ_j > 0", j -> gamma(j).signum() <= 0, this::describeGamma),
                firstFailure("j <= e_j <= j + 1", this::isEdgeAstray, j -> "e_" + j + " = " + e(j)),
                failure("t_0 + d >= 0", zeroInput().signum() < 0))
            .flatMap(Optional::stream)
            .toList();
    if (!failures.isEmpty()) {
      String advice = "Any d from " + Constants.defaultD(targets) + " up will do.";
      throw unsuitable("d = " + d, failures, advice);
    }
  }

  private String describeGamma(int j) {
    boolean dividedBy = gamma(j).isZero() && j < targets.n();
    return "γ_" + j + " = " + gamma(j) + (dividedBy ? ", so e_" + j + " is undefined" : "");
  }

  private boolean isEdgeAstray(int j) {
    if (j == targets.n() || gamma(j).isZero()) {
      return false;
    }
    Rational edge = e(j);
    return edge.compareTo(Rational.of(j)) < 0 || edge.compareTo(Rational.of(j + 1L)) > 0;
  }

  void checkM(Rational m) {
    List<String> failures =
        Stream.of(
                firstFailure(
                    "M > γ_j e_j",
                    j -> m.compareTo(slope(j)) <= 0,
                    j -> "γ_" + j + " e_" + j + " = " + slope(j)),
                failure("M > t_0 + d", m.compareTo(zeroInput()) <= 0))
            .flatMap(Optional::stream)
            .toList();
    if (!failures.isEmpty()) {
      throw unsuitable("M = " + m, failures, "Any M above " + boundOnM() + " will do.");
    }
  }

  private static InputError unsuitable(String choice, List<String> failures, String advice) {
    return new InputError(
        choice
            + " does not suit these targets:\n  "
            + String.join("\n  ", failures)
            + "\n"
            + advice);
  }

  private Optional<String> failure(String conditionOnZeroInput, boolean fails) {
    return fails
        ? Optional.of(conditionOnZeroInput + " fails: t_0 + d = " + zeroInput())
        : Optional.empty();
  }

  private Optional<String> firstFailure(
      String condition, IntPredicate fails, IntFunction<String> values) {
    int[] failing = indices().filter(fails).toArray();
    if (failing.length == 0) {
      return Optional.empty();
    }
    String others = failing.length == 1 ? "" : " (and at " + (failing.length - 1) + " more)";
    return Optional.of(
        condition + " fails at j = " + failing[0] + others + ": " + values.apply(failing[0]));
  }

  List<Constants.Block> blocks() {
    List<Constants.Block> blocks = new ArrayList<>();
    Rational a = Rational.ZERO;
    Rational b = Rational.ZERO;
    for (int j = targets.n(); j >= 1; j--) {
      a = a.subtract(gamma(j));
      b = b.add(slope(j));
      blocks.add(new Constants.Block(j, gamma(j), e(j), a, b));
    }
    Collections.reverse(blocks);
    return List.copyOf(blocks);
  }
}
