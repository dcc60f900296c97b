package org.hardplus.rbm.partition;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Floats;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.work.Watcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogZTest {
  static final double[] SCALES = {1e-300, 1, 30, 130, 610, 1000, 1e6, 4e13, 1e15, 1e19, 1e300};
  static final int[] PRECISIONS = {DoubleBlocks.BITS, Wide.BITS, 150};

  @Property(tries = 120, seed = "5")
  void everyFormatEnclosesThePlainValue(@ForAll long seed) {
    Random random = new Random(seed);
    double scale = SCALES[random.nextInt(SCALES.length)];
    check(
        Plain.machine(random.nextInt(6), random.nextInt(7), () -> Plain.parameter(random, scale)));
  }

  @ParameterizedTest
  @CsvSource({
    "152, DOUBLE", "-152, DOUBLE", "152.001, WIDE", "-152.001, WIDE", "177.5, WIDE", "-190, WIDE",
    "1.7e13, WIDE", "-1.7e13, WIDE", "4e13, BIG", "1.7e308, BIG", "-1.7e308, BIG",
        "4.9e-324, DOUBLE"
  })
  void eachFormatHoldsUpToItsBoundary(double weight, Format expected) {
    Rational w = Floats.exact(weight);
    List<Rational> unlike = List.of(w, w.negate(), Rational.ONE);
    Rbm rbm = new Rbm(nCopies(9, nCopies(3, w)), unlike, nCopies(9, w), Rational.ZERO);
    assertThat(Machine.of(rbm).format(DoubleBlocks.BITS)).isEqualTo(expected);
    check(rbm);
  }

  @Test
  void aProductOfManyLargeFactorsHasItsExponentSplitOff() {
    Random random = new Random(7);
    check(Plain.machine(3, 301, () -> Floats.exact(40 * random.nextDouble())));
  }

  @Test
  void manyBlocksGiveTheSameBitsOnEveryRun() {
    Random random = new Random(8);
    Rbm rbm = Plain.machine(15, 16, () -> Plain.parameter(random, 3));
    Interval doubles = new LogZ(rbm).enclose(DoubleBlocks.BITS, Watcher.NONE);
    Interval otherLayer =
        Machine.of(rbm.transposed()).enumeration(Wide.BITS).logZ(rbm.transposed(), Watcher.NONE);
    assertThat(doubles.hull(otherLayer)).isEqualTo(doubles);
    assertThat(new LogZ(rbm).enclose(DoubleBlocks.BITS, Watcher.NONE)).isEqualTo(doubles);
  }

  @Test
  void alikeUnitsNeedNoEnumeration() {
    check(alike(5, 3));
    Rational c = Rational.of(1, 3);
    Rbm independent =
        new Rbm(nCopies(80, nCopies(200, Rational.ZERO)), nCopies(200, c), nCopies(80, c), c);
    Interval expected =
        Enclosures.softplus(Interval.point(c), Plain.BITS)
            .multiply(Interval.point(Rational.of(280)))
            .add(Interval.point(c));
    Interval actual = new Effort(25, 10).enclose(new LogZ(independent), Watcher.NONE).get(0);
    Plain.assertEncloses(actual, expected, Rational.parse("1e-23"));
  }

  @Test
  void aValueNearZeroGetsMoreBits() {
    List<Rational> bias = List.of(Rational.of(-1000));
    Rbm rbm = new Rbm(List.of(List.of(Rational.ONE)), bias, bias, Rational.ZERO);
    Interval actual = new Effort(12, 10).enclose(new LogZ(rbm), Watcher.NONE).get(0);
    // log Z is 2 exp(-1000) to over 400 digits.
    Interval ratio = actual.multiply(Enclosures.exp(Interval.point(Rational.of(1000)), 100));
    assertThat(ratio.subtract(Interval.point(Rational.TWO)).abs().upper())
        .isLessThan(Rational.parse("1e-11"));
  }

  static Rbm alike(int visible, int hidden) {
    Random random = new Random(9);
    List<List<Rational>> weights = new ArrayList<>();
    List<Rational> biases = new ArrayList<>();
    for (int j = 0; j < hidden; j++) {
      weights.add(nCopies(visible, Plain.parameter(random, 5)));
      biases.add(Plain.parameter(random, 5));
    }
    return new Rbm(weights, nCopies(visible, Rational.of(-1, 2)), biases, Rational.ONE);
  }

  private static void check(Rbm rbm) {
    Interval expected = Plain.logSum(Plain.logMasses(rbm));
    for (int bits : PRECISIONS) {
      LogZ job = new LogZ(rbm);
      Rational width = Rational.of(3 * job.steps()).shiftLeft(-bits);
      Plain.assertEncloses(job.enclose(bits, Watcher.NONE), expected, width);
    }
  }
}
