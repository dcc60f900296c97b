package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.exact.Enclosures.exp;
import static org.hardplus.exact.Enclosures.log;
import static org.hardplus.exact.Enclosures.softplus;
import static org.hardplus.exact.Enclosures.sqrt;
import static org.hardplus.exact.Interval.point;
import static org.hardplus.exact.Rational.ONE;
import static org.hardplus.exact.Rational.ZERO;
import static org.hardplus.exact.Samples.at;
import static org.hardplus.exact.Samples.between;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.MathContext;
import java.util.List;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatMath;

class EnclosuresTest {
  // The peers lose up to 130 digits to cancellation on these samples, and promise no last digit.
  private static final int SPARE_DIGITS = 150;

  @Provide
  Arbitrary<Rational> exponents() {
    return Arbitraries.oneOf(Samples.sized(-3, 3), Samples.sized(-120, 6));
  }

  @Provide
  Arbitrary<Rational> positives() {
    return Arbitraries.oneOf(
        Samples.sized(-2, 2).map(Rational::abs),
        Samples.sized(-300, 300).map(Rational::abs),
        Samples.sized(-12, -1).map(ONE::add),
        Samples.sized(-200, -1).map(ONE::add));
  }

  @Provide
  Arbitrary<Integer> precisions() {
    return Samples.precisions(700);
  }

  private static void assertTight(Interval enclosure, int bits) {
    assertThat(enclosure.width()).isLessThanOrEqualTo(enclosure.abs().upper().shiftLeft(-bits));
  }

  /** Allows the peer an error of 2^-30 of the permitted width. */
  private static void assertHolds(Interval enclosure, Rational peerValue, int bits) {
    Rational slack = peerValue.abs().shiftLeft(-bits - 30);
    assertThat(peerValue)
        .isBetween(enclosure.lower().subtract(slack), enclosure.upper().add(slack));
    assertTight(enclosure, bits);
  }

  private static void assertMeet(Interval first, Interval second) {
    assertThat(first.max(second).lower()).isLessThanOrEqualTo(first.min(second).upper());
  }

  @Property(seed = Samples.SEED, tries = 100)
  void expAndSoftplusAgreeWithBothPeers(
      @ForAll("exponents") Rational x, @ForAll("precisions") int bits) {
    int digits = bits / 3 + SPARE_DIGITS;
    Apfloat power = ApfloatMath.exp(Peers.apfloat(x, digits)).precision(digits);
    assertHolds(exp(point(x), bits), Peers.rational(power), bits);
    assertHolds(
        exp(point(x), bits),
        Rational.of(BigDecimalMath.exp(Peers.decimal(x, digits), new MathContext(digits))),
        bits);
    assertHolds(
        softplus(point(x), bits), Peers.rational(ApfloatMath.log(power.add(Apfloat.ONE))), bits);
  }

  @Property(seed = Samples.SEED, tries = 100)
  void logAgreesWithBothPeers(@ForAll("positives") Rational x, @ForAll("precisions") int bits) {
    int digits = bits / 3 + SPARE_DIGITS;
    Interval enclosure = log(point(x), bits);
    assertHolds(enclosure, Peers.rational(ApfloatMath.log(Peers.apfloat(x, digits))), bits);
    assertHolds(
        enclosure,
        Rational.of(BigDecimalMath.log(Peers.decimal(x, digits), new MathContext(digits))),
        bits);
  }

  @Property(seed = Samples.SEED)
  void expTurnsSumsIntoProducts(
      @ForAll("exponents") Rational a,
      @ForAll("exponents") Rational b,
      @ForAll("precisions") int bits) {
    Interval enclosure = exp(point(a.add(b)), bits);
    assertMeet(enclosure, exp(point(a), bits + 40).multiply(exp(point(b), bits + 40)));
    assertTight(enclosure, bits);
    assertThat(log(enclosure, bits + 40).contains(a.add(b))).isTrue();
  }

  @Property(seed = Samples.SEED)
  void logInvertsExpAndTurnsSquaresIntoDoubles(
      @ForAll("positives") Rational x, @ForAll("precisions") int bits) {
    Interval enclosure = log(point(x), bits);
    assertTight(enclosure, bits);
    assertThat(exp(enclosure, bits + 250).contains(x)).isTrue();
    assertMeet(enclosure.add(enclosure), log(point(x.pow(2)), bits + 40));
  }

  @Property(seed = Samples.SEED)
  void sqrtBracketsItsSquare(@ForAll("positives") Rational x, @ForAll("precisions") int bits) {
    Interval root = sqrt(point(x), bits);
    assertThat(x).isBetween(root.lower().pow(2), root.upper().pow(2));
    assertTight(root, bits);
    assertThat(sqrt(point(x.pow(2)), bits)).isEqualTo(point(x));
  }

  @Property(seed = Samples.SEED, tries = 500)
  void softplusMeetsItsDefinition(@ForAll("exponents") Rational y, @ForAll("precisions") int bits) {
    Interval enclosure = softplus(point(y), bits);
    assertMeet(enclosure, log(exp(point(y), bits + 40).add(point(ONE)), bits + 40));
    assertTight(enclosure.subtract(point(y.max(ZERO))), bits);
  }

  @Example
  void anIntervalIsEnclosedFromEndToEnd() {
    List<BiFunction<Interval, Integer, Interval>> functions =
        List.of(Enclosures::exp, Enclosures::log, Enclosures::sqrt, Enclosures::softplus);
    for (BiFunction<Interval, Integer, Interval> function : functions) {
      assertThat(function.apply(between("1/3", "5"), 30))
          .isEqualTo(
              new Interval(
                  function.apply(at("1/3"), 30).lower(), function.apply(at("5"), 30).upper()));
    }
  }

  @Example
  void rationalValuesAreExact() {
    assertThat(exp(at("0"), 2)).isEqualTo(at("1"));
    assertThat(log(at("1"), 2)).isEqualTo(at("0"));
    assertThat(sqrt(between("0", "49/9"), 2)).isEqualTo(between("0", "7/3"));
    assertThat(exp(at("1e-60"), 10).lower()).isEqualTo(ONE);
    assertThat(exp(at("-1e-60"), 10).upper()).isEqualTo(ONE);
  }

  @Example
  void extremesStayTight() {
    Rational tail = Peers.rational(ApfloatMath.exp(new Apfloat(-800, 60)));
    assertHolds(softplus(at("800"), 64).subtract(at("800")), tail, 64);
    assertHolds(softplus(at("-800"), 64), tail, 64);
    assertHolds(exp(at("-1000"), 64), Peers.rational(ApfloatMath.exp(new Apfloat(-1000, 60))), 64);
    Interval nearOne = at("1").subtract(at("1e-60"));
    assertHolds(log(nearOne, 100), Rational.parse("-1e-60"), 100);
    assertHolds(
        log(nearOne, 300), Rational.parse("-1e-60").subtract(Rational.parse("5e-121")), 300);
    assertTight(sqrt(at("10000000000000005"), 34), 34);
  }

  @Example
  void theLargestArgumentsWork() {
    for (int sign : new int[] {-1, 1}) {
      Rational x = Rational.of(sign * Enclosures.MAX_EXP_ARGUMENT);
      Interval back = log(exp(point(x), 64), 64);
      assertThat(back.contains(x)).isTrue();
      assertTight(back, 60);
    }
  }

  @Example
  void aHugelyNegativeArgumentGivesATinyInterval() {
    Interval tiny = tiny(64);
    assertThat(tiny.lower()).isEqualTo(ZERO);
    assertThat(tiny.upper()).isStrictlyBetween(ZERO, Rational.parse("1e-10000"));
    assertThat(softplus(at("1e100"), 64).subtract(at("1e100"))).isEqualTo(tiny(66));
    Rational edge = Rational.of(-Enclosures.MAX_EXP_ARGUMENT);
    assertThat(tiny(Interval.MAX_PRECISION).upper()).isGreaterThan(exp(point(edge), 10).upper());
  }

  private static Interval tiny(int bits) {
    return exp(at("-1e100"), bits);
  }

  @Example
  @Tag("heavy")
  void manyDigitsWork() {
    int bits = 34_000;
    Interval logarithm = log(at("17/10"), bits);
    assertHolds(logarithm, Peers.rational(ApfloatMath.log(new Apfloat("1.7", 10_300))), bits);
    Interval back = exp(logarithm, bits);
    assertThat(back.contains(Rational.of(17, 10))).isTrue();
    assertTight(back, bits - 2);
  }

  @Example
  void refusesArgumentsOutsideTheDomain() {
    assertThatThrownBy(() -> log(between("0", "1"), 30))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("not positive");
    assertThatThrownBy(() -> sqrt(between("-1e-99", "1"), 30))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("negative");
  }
}
