package org.hardplus.exact;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class IntegersTest {
  @Provide
  Arbitrary<BigInteger> naturals() {
    return Samples.naturals(700);
  }

  @Property(seed = Samples.SEED)
  void gcdAgreesWithTheJdk(
      @ForAll("naturals") BigInteger a,
      @ForAll("naturals") BigInteger b,
      @ForAll("naturals") BigInteger shared) {
    BigInteger first = a.multiply(shared);
    BigInteger second = b.multiply(shared).negate();
    assertThat(Integers.gcd(first, second)).isEqualTo(first.gcd(second));
    assertThat(Integers.gcd(first, first.add(b))).isEqualTo(first.gcd(b));
  }

  @Example
  void gcdOfBoundaryValues() {
    for (BigInteger a : Samples.boundaries()) {
      for (BigInteger b : Samples.boundaries()) {
        assertThat(Integers.gcd(a, b)).as("gcd(%s, %s)", a, b).isEqualTo(a.gcd(b));
      }
    }
  }

  @Example
  void gcdOfFibonacciNeighboursTakesTheMostSteps() {
    BigInteger shared = BigInteger.valueOf(7).pow(9);
    BigInteger previous = ZERO;
    BigInteger current = shared;
    for (int i = 0; i < 500; i++) {
      assertThat(Integers.gcd(previous, current)).isEqualTo(shared);
      current = current.add(previous);
      previous = current.subtract(previous);
    }
  }

  @Property(seed = Samples.SEED)
  void sqrtIsTheFloorEvenBesideASquare(@ForAll("naturals") BigInteger n) {
    assertThat(Integers.sqrt(n)).isEqualTo(n.sqrt());
    assertThat(Integers.sqrt(n.pow(2))).isEqualTo(n);
    assertThat(Integers.sqrt(n.add(ONE).pow(2).subtract(ONE))).isEqualTo(n);
  }
}
