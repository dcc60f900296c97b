package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VectorProductsTest {
  @Test
  void givesTheBitsOfThePlainLoop() {
    Random random = new Random(18);
    for (int trial = 0; trial < 100; trial++) {
      int units = random.nextInt(1, 12);
      int places = 1 << random.nextInt(8);
      double[][] table = new double[units][];
      Arrays.setAll(table, j -> positive(random, places));
      double[] high = positive(random, units);
      int first = random.nextInt(units);
      int end = random.nextInt(first, units + 1);
      double[] expected = positive(random, places);
      double[] actual = expected.clone();
      UnitProducts.plain(table).multiply(expected, high, first, end);
      new VectorProducts().of(table).multiply(actual, high, first, end);
      assertThat(actual).isEqualTo(expected);
    }
  }

  private static double[] positive(Random random, int count) {
    return random.doubles(count, -8, 8).map(Math::exp).toArray();
  }
}
