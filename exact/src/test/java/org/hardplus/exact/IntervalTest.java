package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.exact.Samples.at;
import static org.hardplus.exact.Samples.between;

import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class IntervalTest {
  @Provide
  Arbitrary<Interval> intervals() {
    return Samples.rationals()
        .tuple2()
        .map(ends -> new Interval(ends.get1().min(ends.get2()), ends.get1().max(ends.get2())));
  }

  @Provide
  Arbitrary<Integer> precisions() {
    return Samples.precisions(300);
  }

  /** The points at which every operation tested here takes its extremes. */
  private static List<Rational> corners(Interval x) {
    return List.of(x.lower(), x.upper(), x.lower().max(x.upper().min(Rational.ZERO)));
  }

  private static Interval range(Interval x, UnaryOperator<Rational> operation) {
    return range(x, x, (a, b) -> operation.apply(a));
  }

  private static Interval range(Interval x, Interval y, BinaryOperator<Rational> operation) {
    List<Rational> values =
        corners(x).stream()
            .flatMap(a -> corners(y).stream().map(b -> operation.apply(a, b)))
            .toList();
    return new Interval(Collections.min(values), Collections.max(values));
  }

  private static void assertJustOutside(Interval outer, Interval inner, int bits) {
    assertThat(inner.lower().subtract(outer.lower()))
        .isBetween(Rational.ZERO, inner.lower().abs().shiftLeft(-bits));
    assertThat(outer.upper().subtract(inner.upper()))
        .isBetween(Rational.ZERO, inner.upper().abs().shiftLeft(-bits));
  }

  @Property(seed = Samples.SEED, tries = 400)
  void operationsGiveTheExactRange(
      @ForAll("intervals") Interval x, @ForAll("intervals") Interval y) {
    assertThat(x.add(y)).isEqualTo(range(x, y, Rational::add));
    assertThat(x.subtract(y)).isEqualTo(range(x, y, Rational::subtract));
    assertThat(x.multiply(y)).isEqualTo(range(x, y, Rational::multiply));
    assertThat(x.min(y)).isEqualTo(range(x, y, Rational::min));
    assertThat(x.max(y)).isEqualTo(range(x, y, Rational::max));
    assertThat(x.hull(y)).isEqualTo(new Interval(x.min(y).lower(), x.max(y).upper()));
    assertThat(x.negate()).isEqualTo(range(x, Rational::negate));
    assertThat(x.abs()).isEqualTo(range(x, Rational::abs));
    if (x.lower().signum() * x.upper().signum() > 0) {
      assertThat(x.reciprocal()).isEqualTo(range(x, Rational::reciprocal));
    } else {
      assertThatThrownBy(x::reciprocal).isInstanceOf(ArithmeticException.class);
    }
  }

  @Property(seed = Samples.SEED)
  void roundingIsOutwardAndSlight(@ForAll("intervals") Interval x, @ForAll("precisions") int bits) {
    Interval rounded = x.rounded(bits);
    assertJustOutside(rounded, x, bits);
    int significant =
        rounded.lower().numerator().bitLength() - rounded.lower().numerator().getLowestSetBit();
    assertThat(significant).isLessThanOrEqualTo(bits + 2);
  }

  @Property(seed = Samples.SEED, tries = 400)
  void powersAreOutwardAndTight(
      @ForAll("intervals") Interval x,
      @ForAll @IntRange(max = 17) int n,
      @ForAll("precisions") int bits) {
    assertJustOutside(x.pow(n, bits), range(x, a -> a.pow(n)), bits);
  }

  @Example
  void shortEndsStayExact() {
    assertThat(between("1/3", "2/3").rounded(2)).isEqualTo(between("1/3", "2/3"));
    assertThat(between("-1/3", "2").pow(3, 30)).isEqualTo(between("-1/27", "8"));
    assertThat(between("-3", "2").pow(2, 30)).isEqualTo(between("0", "9"));
  }

  @Example
  void aBillionthPowerIsCheap() {
    Interval nearlyE = at("1.000000001").pow(1_000_000_000, 64);
    assertThat(nearlyE.lower()).isGreaterThan(Rational.parse("2.7182818270999043"));
    assertThat(nearlyE.upper()).isLessThan(Rational.parse("2.7182818270999044"));
  }

  @Example
  void anExponentMayUseAllItsBits() {
    assertThat(at("1.000000001").pow(Integer.MAX_VALUE, 64).upper())
        .isBetween(Rational.parse("8.56328"), Rational.parse("8.56329"));
  }

  @Example
  void endsBelongToTheInterval() {
    Interval x = between("1", "3");
    assertThat(List.of(0, 1, 2, 3, 4))
        .map(n -> x.contains(Rational.of(n)))
        .containsExactly(false, true, true, true, false);
    assertThat(x.width()).isEqualTo(Rational.TWO);
    assertThat(x.isPoint()).isFalse();
    assertThat(between("0.5", "1/2").isPoint()).isTrue();
  }

  @Example
  void refusesBadArguments() {
    assertThatIllegalArgumentException().isThrownBy(() -> between("2", "1"));
    assertThatIllegalArgumentException().isThrownBy(() -> at("2").pow(-1, 30));
    assertThatIllegalArgumentException().isThrownBy(() -> at("2").rounded(1));
  }
}
