package org.hardplus.exact;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Values for property tests, spread evenly over lengths and not over sizes. */
final class Samples {
  static final String SEED = "2013";

  private Samples() {}

  /** Both signs of the integers around each power of two where a representation changes. */
  static List<BigInteger> boundaries() {
    List<BigInteger> pool = new ArrayList<>();
    for (int power : new int[] {0, 31, 32, 63, 64}) {
      for (int offset = -1; offset <= 1; offset++) {
        BigInteger value = BigInteger.ONE.shiftLeft(power).add(BigInteger.valueOf(offset));
        pool.add(value);
        pool.add(value.negate());
      }
    }
    return pool.stream().distinct().toList();
  }

  static Arbitrary<BigInteger> naturals(int maxBits) {
    return Arbitraries.randomValue(random -> new BigInteger(random.nextInt(maxBits + 1), random));
  }

  static Arbitrary<Rational> rationals() {
    Arbitrary<BigInteger> integers =
        Arbitraries.oneOf(
            Arbitraries.of(boundaries()),
            naturals(8),
            naturals(32).map(BigInteger::negate),
            naturals(300));
    return Combinators.combine(integers, integers.filter(n -> n.signum() != 0)).as(Rational::of);
  }

  /** Numbers of either sign, not zero, with sizes from about 2^least to about 2^most. */
  static Arbitrary<Rational> sized(int least, int most) {
    return Arbitraries.randomValue(
        random -> {
          int length = 1 + random.nextInt(random.nextBoolean() ? 8 : 300);
          BigInteger top = new BigInteger(length, random).setBit(length);
          BigInteger bottom =
              random.nextBoolean() ? BigInteger.ZERO : new BigInteger(length, random);
          return Rational.of(random.nextBoolean() ? top : top.negate(), bottom.setBit(length))
              .shiftLeft(random.nextInt(least, most + 1));
        });
  }

  static Arbitrary<Integer> precisions(int most) {
    return Arbitraries.randomValue(
        random -> random.nextInt(2, 1 + List.of(8, 100, most).get(random.nextInt(3))));
  }

  /** By halves, which keeps a long sum quick. */
  static Polynomial sum(List<Polynomial> parts) {
    int count = parts.size();
    if (count <= 1) {
      return count == 0 ? Polynomial.ZERO : parts.get(0);
    }
    return sum(parts.subList(0, count / 2)).add(sum(parts.subList(count / 2, count)));
  }

  static Interval between(String lower, String upper) {
    return new Interval(Rational.parse(lower), Rational.parse(upper));
  }

  static Interval at(String value) {
    return Interval.point(Rational.parse(value));
  }
}
