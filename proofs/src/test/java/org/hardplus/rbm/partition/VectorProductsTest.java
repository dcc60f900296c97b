package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VectorProductsTest {
  @Test
  void givesTheBitsOfThePlainLoop() {
    Random random = new Random(18);
    for (int trial = 0; trial < 100; trial++) {
      int units = random.nextInt(1, 12);
      int places = 1 << random.nextInt(8);
      int blocks = 1 << random.nextInt(5);
      double[][] table = positive(random, units, places);
      double[][] high = positive(random, blocks, units);
      int first = random.nextInt(units);
      int end = random.nextInt(first, units + 1);
      double[][] expected = positive(random, blocks, places);
      double[][] actual = Stream.of(expected).map(double[]::clone).toArray(double[][]::new);
      UnitProducts.plain(table).multiply(expected, high, first, end);
      new VectorProducts().of(table).multiply(actual, high, first, end);
      assertThat(actual).isDeepEqualTo(expected);
    }
  }

  private static double[][] positive(Random random, int rows, int columns) {
    return Stream.generate(() -> random.doubles(columns, -8, 8).map(Math::exp).toArray())
        .limit(rows)
        .toArray(double[][]::new);
  }
}
