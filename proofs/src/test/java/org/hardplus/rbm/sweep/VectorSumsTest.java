package org.hardplus.rbm.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VectorSumsTest {

  @Test
  void givesTheSumsOfThePlainLoop() {
    Random random = new Random(18);
    for (int trial = 0; trial < 100; trial++) {
      int subtracted = IntEvaluator.GROUP * random.nextInt(3);
      int neurons = subtracted + IntEvaluator.GROUP * random.nextInt(3);
      int lanes = 1 << random.nextInt(9);
      int leaves = 1 << random.nextInt(5);
      int[][] tables = new int[neurons + 1][lanes];
      for (int lane = 0; lane < lanes; lane++) {
        int[] column = withTotal(random, neurons, subtracted);
        for (int row = 0; row <= neurons; row++) {
          tables[row][lane] = column[row];
        }
      }
      int[][] shifts = new int[leaves][];
      Arrays.setAll(shifts, leaf -> withTotal(random, neurons, subtracted));
      int[][] expected = new int[leaves][lanes];
      int[][] actual = new int[leaves][lanes];
      Arrays.stream(actual).forEach(leaf -> Arrays.fill(leaf, 7));
      NeuronSums.plain(tables, subtracted).outputs(shifts, expected);
      new VectorSums().of(tables, subtracted).outputs(shifts, actual);
      assertThat(actual).isDeepEqualTo(expected);
    }
  }

  /** The numbers are as large as the limit on a network's reach allows. */
  private static int[] withTotal(Random random, int neurons, int subtracted) {
    int size = (1 << 29) / Math.max(1, neurons);
    int[] values = new int[neurons + 1];
    for (int row = 0; row < neurons; row++) {
      values[row] = random.nextInt(-size, size);
      values[neurons] += row < subtracted ? -values[row] : values[row];
    }
    return values;
  }
}
