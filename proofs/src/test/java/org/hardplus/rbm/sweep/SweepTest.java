package org.hardplus.rbm.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.rbm.network.Activation.HARDPLUS;
import static org.hardplus.rbm.network.Activation.SOFTPLUS;
import static org.hardplus.rbm.network.Activation.THRESHOLD;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.work.Watcher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the fast evaluators with the plain one. */
@Tag("slow")
@net.jqwik.api.Tag("slow")
class SweepTest {
  private static final int[] SIZES = {1, 2, 7, 26, 31, 52, 58, 62, 64, 110, 200, 1400};
  private static final int[] BOUNDS = {30, 31, 32, 62, 63, 64, 114, 166};

  @Property(tries = 300, seed = "1")
  void exactSweepsAgreeWithFractions(@ForAll long seed) {
    Random random = new Random(seed);
    int n = random.nextInt(10) == 0 ? 10 + random.nextInt(3) : random.nextInt(7);
    Network network =
        SampleNetworks.drawn(
            random.nextBoolean() ? HARDPLUS : THRESHOLD,
            n,
            random.nextInt(7),
            numbers(random, n < 10),
            gains(random));
    assertAgrees(network, goal(random, n));
  }

  @Test
  void theHighBitsReachEveryBatchOfThe32BitPath() {
    Random random = new Random(2);
    Supplier<Rational> small = () -> Rational.of(random.nextInt(-999, 1000));
    Network network = SampleNetworks.drawn(HARDPLUS, 17, 6, small, gains(random, 2));
    assertThat(assertAgrees(network, goal(random, 17)).method()).isEqualTo("32-bit integers");
  }

  /** All terms have one sign, so the sums really reach the bound that chooses the path. */
  @ParameterizedTest
  @CsvSource({
    "30, -1, 32-bit integers",
    "30, 0, 64-bit integers",
    "31, 0, 64-bit integers",
    "62, -1, 64-bit integers",
    "62, 0, integers of 2 limbs",
    "63, 0, integers of 2 limbs",
    "114, -1, integers of 2 limbs",
    "114, 0, integers of 3 limbs"
  })
  void eachPathIsRightUpToItsBound(int bits, int beyond, String method) {
    Rational reach = Rational.ONE.shiftLeft(bits).add(Rational.of(beyond));
    for (int m : new int[] {1, 5}) {
      Rational share = reach.divide(Rational.of(4L * m)).floor();
      Rational rest = reach.subtract(share.multiply(Rational.of(4L * m - 1)));
      for (int signs = 0; signs < 4; signs++) {
        Rational inner = Rational.of(1 - 2 * (signs % 2));
        Network network =
            new Network(
                HARDPLUS,
                3,
                Collections.nCopies(m, Collections.nCopies(3, share.multiply(inner))),
                IntStream.range(0, m).mapToObj(j -> inner.multiply(j == 0 ? rest : share)).toList(),
                Collections.nCopies(m, Rational.of(1 - 2 * (signs / 2))),
                Rational.ZERO);
        assertThat(assertAgrees(network, new Goal.Range()).method()).isEqualTo(method);
      }
    }
  }

  /** The terms are of random sizes and mostly of one sign, and add up to a bound, or beside it. */
  @Property(tries = 150, seed = "6")
  void exactSweepsAgreeAtTheBounds(@ForAll long seed) {
    Random random = new Random(seed);
    int n = random.nextInt(12) == 0 ? 12 : 1 + random.nextInt(5);
    int m = 1 + random.nextInt(5);
    int bits = BOUNDS[random.nextInt(BOUNDS.length)];
    Activation activation = random.nextBoolean() ? HARDPLUS : THRESHOLD;
    int count = m * (n + (activation == THRESHOLD ? 2 : 1));
    BigInteger total =
        BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(random.nextInt(-2, 2)));
    List<BigInteger> cuts = new ArrayList<>(List.of(BigInteger.ZERO, total));
    Stream.generate(() -> new BigInteger(bits, random).min(total))
        .limit(count - 1)
        .forEach(cuts::add);
    Collections.sort(cuts);
    int sign = random.nextBoolean() ? 1 : -1;
    Iterator<Rational> terms =
        IntStream.range(0, count)
            .mapToObj(i -> Rational.of(cuts.get(i + 1).subtract(cuts.get(i))))
            .map(size -> size.multiply(Rational.of(random.nextInt(8) == 0 ? -sign : sign)))
            .iterator();
    Supplier<Rational> unit = () -> random.nextInt(4) == 0 ? Rational.MINUS_ONE : Rational.ONE;
    List<List<Rational>> weights =
        Stream.generate(() -> SampleNetworks.list(n, terms::next)).limit(m).toList();
    List<Rational> biases = SampleNetworks.list(m, terms::next);
    List<Rational> gains = SampleNetworks.list(m, activation == THRESHOLD ? terms::next : unit);
    assertAgrees(
        new Network(activation, n, weights, biases, gains, Rational.ZERO), goal(random, n));
  }

  @ParameterizedTest
  @CsvSource({"HARDPLUS, 254", "HARDPLUS, 1022", "HARDPLUS, 1023", "THRESHOLD, 4100"})
  void manyFullLimbsDoNotOverflow(Activation activation, int m) {
    Rational ones = Rational.ONE.shiftLeft(200).subtract(Rational.ONE);
    Supplier<Rational> gain = () -> activation == THRESHOLD ? ones : Rational.ONE;
    assertAgrees(SampleNetworks.drawn(activation, 2, m, () -> ones, gain), new Goal.Range());
  }

  @Test
  void denominatorsTooLongToClearFallBackToFractions() {
    AtomicLong odd = new AtomicLong(1);
    Supplier<Rational> weight =
        () -> Rational.ONE.shiftLeft(4000).add(Rational.of(odd.addAndGet(2))).reciprocal().negate();
    Network network = SampleNetworks.drawn(HARDPLUS, 1, 36, weight, () -> Rational.ONE);
    SweepResult result = Sweep.fast(network, new Goal.Range(), 64).run(Watcher.NONE);
    assertThat(result.method()).isEqualTo("fractions");
    assertThat(result.greatest().value()).isEqualTo(Interval.point(network.outputBias()));
  }

  @Test
  void theorem7IsExactOnEveryInputAndTheFirstInputWinsTheTie() {
    Targets parity = Targets.parity(18);
    Sweep sweep =
        Sweep.fast(SampleNetworks.theorem7(parity), new Goal.Symmetric(parity.values()), 64);
    AtomicLong done = new AtomicLong();
    SweepResult result =
        sweep.run(
            new Watcher() {
              @Override
              public <R> R watch(String task, long total, Function<LongConsumer, R> pass) {
                return pass.apply(done::addAndGet);
              }
            });
    assertThat(done).hasValue(1 << 18);
    assertThat(result.error()).isEqualTo(point(0, "0".repeat(18)));
    assertThat(result.greatest()).isEqualTo(point(1, "0".repeat(17) + "1"));
  }

  @Property(tries = 120, seed = "3")
  void softplusEnclosuresHoldTheTrueValues(@ForAll long seed) {
    Random random = new Random(seed);
    int n = random.nextInt(30) == 0 ? 10 : random.nextInt(5);
    int shift = new int[] {0, 0, 4, 9, 60, 1400}[random.nextInt(6)];
    Supplier<Rational> weight =
        () ->
            Rational.of(random.nextInt(-3, 4))
                .shiftLeft(shift)
                .add(Rational.of(random.nextInt(-40, 40), 7));
    Network network = SampleNetworks.drawn(SOFTPLUS, n, random.nextInt(4), weight, gains(random));
    int precision =
        new int[] {2, 20, 64, 256, Sweep.MAX_FAST_PRECISION}[random.nextInt(n < 10 ? 5 : 3)];
    Goal goal = new Goal.Symmetric(SampleNetworks.list(n + 1, weight));
    SweepResult fast = Sweep.fast(network, goal, precision).run(Watcher.NONE);
    SweepResult plain = plain(network, goal, precision + 80);
    assertInside(plain.least().value(), fast.least().value());
    assertInside(plain.greatest().value(), fast.greatest().value());
    assertInside(plain.error().value(), fast.error().value());
    assertInside(network.enclosure(fast.least().input(), precision + 1600), fast.least().value());
  }

  /** The inputs of the neurons lie at zero, the end of the table, each cutoff, and underflow. */
  @ParameterizedTest
  @CsvSource({
    "40, 64, true",
    "-40, 64, true",
    "40, 868, true",
    "-40, 868, true",
    "41, 64, false",
    "-41, 64, false",
    "0, 900, false"
  })
  void softplusDoublesHoldUpToTheirBounds(int gainBits, int precision, boolean doubles) {
    Rational gain = Rational.ONE.shiftLeft(gainBits);
    for (int y : new int[] {0, 32, -32, 78, -78, 640, -640, -745}) {
      Network network =
          new Network(
              SOFTPLUS,
              2,
              List.of(List.of(Rational.of(-2), Rational.of(1, 3))),
              List.of(Rational.of(y + 1)),
              List.of(y % 64 == 0 ? gain : gain.negate()),
              Rational.ZERO);
      Goal goal = new Goal.Margin(BooleanFunctions.parity(), Rational.ZERO);
      SweepResult fast = Sweep.fast(network, goal, precision).run(Watcher.NONE);
      SweepResult plain = plain(network, goal, precision + 200);
      assertThat(fast.method().contains("doubles")).isEqualTo(doubles);
      assertInside(plain.least().value(), fast.least().value());
      assertInside(plain.greatest().value(), fast.greatest().value());
      assertInside(plain.margin().value(), fast.margin().value());
    }
  }

  @Property(tries = 2000, seed = "4")
  void theGapIsWithinItsStatedError(@ForAll long seed) {
    Random random = new Random(seed);
    double edge = random.nextInt(33 * 64) / 64.0;
    double t =
        new double[] {edge, Math.nextDown(edge + 1), random.nextDouble(700)}[random.nextInt(3)];
    Rational exact =
        Enclosures.softplus(
                Interval.point(Rational.of(new BigDecimal(-t))), 1200 / (t < 33 ? 8 : 1))
            .lower();
    Rational error = Rational.of(new BigDecimal(SoftplusGap.at(t))).subtract(exact).abs();
    assertThat(Doubles.near(error.divide(exact))).isLessThan(SoftplusGap.RELATIVE_ERROR);
  }

  @Test
  void anAccurateSweepIsAsNarrowAsAsked() {
    Network network = SampleNetworks.drawn(SOFTPLUS, 3, 2, () -> Rational.ONE, () -> Rational.TWO);
    for (int precision : new int[] {10, 30, 40, 200}) {
      SweepResult result = Sweep.accurate(network, new Goal.Range(), precision).run(Watcher.NONE);
      assertThat(result.least().value().width()).isLessThan(Rational.ONE.shiftLeft(2 - precision));
    }
  }

  private static void assertInside(Interval inner, Interval outer) {
    assertThat(outer.hull(inner)).isEqualTo(outer);
  }

  private static SweepResult.Extreme point(long value, String input) {
    return new SweepResult.Extreme(Interval.point(Rational.of(value)), input);
  }

  private static SweepResult plain(Network network, Goal goal, int precision) {
    return new Sweep(new Sweep.Plan(network, goal, precision, true)).run(Watcher.NONE);
  }

  private static SweepResult assertAgrees(Network network, Goal goal) {
    SweepResult fast = Sweep.fast(network, goal, 64).run(Watcher.NONE);
    SweepResult plain = plain(network, goal, 64);
    assertThat(fast.method()).isNotEqualTo(plain.method());
    assertThat(fast.isExact()).isTrue();
    assertThat(fast.least()).isEqualTo(plain.least());
    assertThat(fast.greatest()).isEqualTo(plain.greatest());
    if (goal instanceof Goal.Margin margin) {
      assertThat(fast.margin()).isEqualTo(plain.margin());
      assertThat(fast.bestSeparation(margin)).isEqualTo(plain.bestSeparation(margin));
    } else if (goal.hasTargets()) {
      assertThat(fast.error()).isEqualTo(plain.error());
    }
    return fast;
  }

  /** Few distinct high parts, so that they cancel and the low limbs decide signs and ties. */
  private static Supplier<Rational> numbers(Random random, boolean longDenominators) {
    BigInteger high = BigInteger.ONE.shiftLeft(SIZES[random.nextInt(SIZES.length)]);
    int noise = random.nextBoolean() ? 1 : high.bitLength();
    int denominator = new int[] {0, 0, 3, longDenominators ? 665 : 5}[random.nextInt(4)];
    return () ->
        Rational.of(
            high.multiply(BigInteger.valueOf(random.nextInt(-1, 2)))
                .add(new BigInteger(noise, random)),
            new BigInteger(denominator, random).add(BigInteger.ONE));
  }

  private static Supplier<Rational> gains(Random random) {
    return gains(random, random.nextInt(5));
  }

  private static Supplier<Rational> gains(Random random, int kind) {
    return () ->
        switch (kind) {
          case 0, 1 -> Rational.ONE;
          case 2 -> Rational.of(random.nextInt(-2, 3));
          case 3 -> Rational.of(random.nextInt(-9, 10), random.nextInt(1, 8));
          default -> Rational.of(random.nextInt(-1, 2)).shiftLeft(40 * random.nextInt(-2, 3));
        };
  }

  private static Goal goal(Random random, int n) {
    Supplier<Rational> target = () -> Rational.of(random.nextInt(-5, 6), 3);
    List<Goal> goals =
        List.of(
            new Goal.Range(),
            new Goal.Symmetric(SampleNetworks.list(n + 1, target)),
            new Goal.Tabulated(SampleNetworks.list(1 << n, target)),
            new Goal.Margin(BooleanFunctions.parity(), target.get()));
    return goals.get(random.nextInt(goals.size()));
  }

  @Test
  void innerProductsPairTheBitsAsDocumented() {
    for (int input = 0; input < 64; input++) {
      int[] x = Table.bits(input, 6).chars().map(bit -> bit - '0').toArray();
      assertThat(BooleanFunctions.innerProduct(6).test(input))
          .isEqualTo((x[0] * x[3] + x[1] * x[4] + x[2] * x[5]) % 2 == 1);
      assertThat(BooleanFunctions.adjacentInnerProduct().test(input))
          .isEqualTo((x[0] * x[1] + x[2] * x[3] + x[4] * x[5]) % 2 == 1);
    }
  }
}
