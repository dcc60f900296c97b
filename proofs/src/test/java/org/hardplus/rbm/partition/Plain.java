package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.model.Floats;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/** The definitions in plain intervals, far tighter than the paths that they judge. */
final class Plain {
  static final int BITS = 240;
  static final Interval ZERO = Interval.point(Rational.ZERO);

  private Plain() {}

  static Rbm machine(int visible, int hidden, Supplier<Rational> parameter) {
    return new Rbm(
        Stream.generate(() -> Stream.generate(parameter).limit(visible).toList())
            .limit(hidden)
            .toList(),
        Stream.generate(parameter).limit(visible).toList(),
        Stream.generate(parameter).limit(hidden).toList(),
        parameter.get());
  }

  /** Zeros, thirds, ordinary doubles and doubles of the scale's size, which may cancel. */
  static Rational parameter(Random random, double scale) {
    return switch (random.nextInt(6)) {
      case 0 -> Rational.of(random.nextInt(9) - 4, 3);
      case 1 -> Floats.exact(random.nextGaussian());
      case 2 -> Floats.exact(random.nextBoolean() ? scale : -scale);
      default -> Floats.exact(scale * (2 * random.nextDouble() - 1));
    };
  }

  static List<String> inputs(int n) {
    return IntStream.range(0, 1 << n).mapToObj(index -> Table.bits(index, n)).toList();
  }

  static List<Interval> logMasses(Rbm rbm) {
    int n = rbm.visible();
    Network hidden =
        Network.of(Activation.SOFTPLUS, n, rbm.weights(), rbm.hiddenBias(), rbm.offset());
    Network visible =
        Network.of(
            Activation.HARDPLUS,
            n,
            List.of(rbm.visibleBias()),
            List.of(Rational.ZERO),
            Rational.ZERO);
    return inputs(n).stream()
        .map(x -> hidden.enclosure(x, BITS).add(Interval.point(visible.preactivation(0, x))))
        .toList();
  }

  static Interval logSum(List<Interval> logs) {
    Interval greatest = logs.stream().reduce(Interval::max).orElseThrow();
    Interval shift = Interval.point(greatest.upper());
    Interval sum = logs.stream().map(log -> exp(log.subtract(shift))).reduce(ZERO, Interval::add);
    return Enclosures.log(sum, BITS).add(shift);
  }

  static Interval exp(Interval x) {
    return x.upper().compareTo(Rational.of(-1400)) < 0
        ? new Interval(Rational.ZERO, Rational.ONE.shiftLeft(-1400))
        : Enclosures.exp(x, BITS);
  }

  /** The reference must lie inside, but for its own tiny width. */
  static void assertEncloses(Interval actual, Interval reference, Rational greatestWidth) {
    assertThat(reference.width().shiftLeft(200))
        .isLessThan(reference.abs().upper().max(Rational.ONE));
    assertThat(actual.lower()).isLessThanOrEqualTo(reference.upper());
    assertThat(actual.upper()).isGreaterThanOrEqualTo(reference.lower());
    assertThat(actual.width()).isLessThanOrEqualTo(greatestWidth);
  }
}
