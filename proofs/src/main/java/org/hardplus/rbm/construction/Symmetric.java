package org.hardplus.rbm.construction;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Targets;

/** The constructions for a function of the number of ones. */
public enum Symmetric {
  /** Theorem 7 of Martens et al.: n² + 1 neurons. */
  MARTENS,
  /** Theorem 3.1 of Gu et al. at w = (1, ..., 1): 2n + 1 neurons. */
  GU,
  /** floor(3n/2) neurons. */
  COMPACT;

  private static final String PURPOSE = "a symmetric function";
  private static final int OPERATIONS = 100;

  public Blueprint plan(Targets targets, Accuracy accuracy, SizeLimit limit) {
    int n = targets.n();
    Size size = limit.admit(neurons(n), n, OPERATIONS);
    Rational margin = accuracy.margin(size);
    Template text =
        switch (this) {
          case MARTENS -> martens(targets, margin);
          case GU -> accuracy.isExact() ? gu(targets) : halfSteps(targets, margin);
          case COMPACT ->
              Template.named("compact").with("beta", margin.subtract(leastBend(targets)).ceil());
        };
    return accuracy.plan(size, PURPOSE, text.withList("t", targets.values()));
  }

  private long neurons(long n) {
    return switch (this) {
      case MARTENS -> n * n + 1;
      case GU -> 2 * n + 1;
      case COMPACT -> 3 * n / 2;
    };
  }

  /** Without a margin, d and M are those that {@code constants} prints. */
  private static Template martens(Targets targets, Rational margin) {
    Rational cube = Rational.of(targets.n()).pow(3);
    Rational d = Constants.defaultD(targets).add(cube.multiply(margin));
    Constants constants = Constants.of(targets, Optional.of(d), Optional.empty());
    return Template.named("martens").with("d", d).with("M", constants.m().add(margin));
  }

  private static Template gu(Targets targets) {
    return Template.named("gu").with("beta", leastBend(targets).shiftLeft(-1).floor());
  }

  /**
   * Gu's hinges lie on whole numbers, where softplus is log 2 above hardplus. Targets at the halves
   * too move them in between, and need the same 2n + 1 neurons.
   */
  private static Template halfSteps(Targets targets, Rational margin) {
    int count = 2 * targets.n() + 1;
    List<Rational> halves =
        IntStream.range(0, count)
            .mapToObj(k -> targets.at(k / 2).add(targets.at((k + 1) / 2)).shiftLeft(-1))
            .toList();
    List<Rational> values = HalvedParameters.grid(Rational.ZERO, Rational.of(1, 2), count);
    return HalvedParameters.of(
            halves, values, Collections.nCopies(targets.n(), Rational.ONE), margin)
        .fill(Template.named("half-steps"), count)
        .withList("h", halves);
  }

  /** The least second difference, or 0 if none is negative. */
  private static Rational leastBend(Targets t) {
    return IntStream.range(1, t.n())
        .mapToObj(k -> t.at(k + 1).add(t.at(k - 1)).subtract(t.at(k).shiftLeft(1)))
        .reduce(Rational.ZERO, Rational::min);
  }
}
