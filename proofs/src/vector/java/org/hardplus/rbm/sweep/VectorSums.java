package org.hardplus.rbm.sweep;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Sums max(0, t + s) as s - min(-t, s). That is two operations for a neuron, and the sum of all s
 * is known. Each vector that is loaded from the tables serves four leaves, since loading takes
 * longer than the arithmetic.
 */
public final class VectorSums implements NeuronSums.Maker {
  private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int WIDTH = 2 * LANES;
  private static final int LEAVES = 4;

  @Override
  public NeuronSums of(int[][] tables, int subtracted) {
    NeuronSums plain = NeuronSums.plain(tables, subtracted);
    int affine = tables.length - 1;
    int[][] tiles = new int[tables[0].length / WIDTH][affine * WIDTH];
    for (int tile = 0; tile < tiles.length; tile++) {
      for (int at = 0; at < affine * WIDTH; at++) {
        tiles[tile][at] = -tables[at / WIDTH][tile * WIDTH + at % WIDTH];
      }
    }
    return (shifts, sums) -> {
      if (tiles.length == 0 || sums.length < LEAVES) {
        plain.outputs(shifts, sums);
        return;
      }
      for (int leaf = 0; leaf < sums.length; leaf++) {
        Arrays.fill(sums[leaf], -shifts[leaf][affine]);
      }
      if (subtracted > 0) {
        subtract(sums, tiles, shifts, 0, subtracted);
      }
      Arrays.stream(sums).forEach(Lanes::negate);
      subtract(sums, tiles, shifts, subtracted, affine);
    };
  }

  private static void subtract(int[][] sums, int[][] tiles, int[][] shifts, int from, int to) {
    for (int tile = 0; tile < tiles.length; tile++) {
      for (int leaf = 0; leaf < sums.length; leaf += LEAVES) {
        subtract(sums, leaf, tile * WIDTH, tiles[tile], shifts, from, to);
      }
    }
  }

  /** Vectors stay in registers only as local variables, so the four leaves are written out. */
  private static void subtract(
      int[][] sums, int leaf, int lane, int[] tile, int[][] shifts, int from, int to) {
    int[] shifts0 = shifts[leaf];
    IntVector left0 = IntVector.fromArray(SPECIES, sums[leaf], lane);
    IntVector right0 = IntVector.fromArray(SPECIES, sums[leaf], lane + LANES);
    int[] shifts1 = shifts[leaf + 1];
    IntVector left1 = IntVector.fromArray(SPECIES, sums[leaf + 1], lane);
    IntVector right1 = IntVector.fromArray(SPECIES, sums[leaf + 1], lane + LANES);
    int[] shifts2 = shifts[leaf + 2];
    IntVector left2 = IntVector.fromArray(SPECIES, sums[leaf + 2], lane);
    IntVector right2 = IntVector.fromArray(SPECIES, sums[leaf + 2], lane + LANES);
    int[] shifts3 = shifts[leaf + 3];
    IntVector left3 = IntVector.fromArray(SPECIES, sums[leaf + 3], lane);
    IntVector right3 = IntVector.fromArray(SPECIES, sums[leaf + 3], lane + LANES);
    for (int row = from; row < to; row++) {
      IntVector left = IntVector.fromArray(SPECIES, tile, row * WIDTH);
      IntVector right = IntVector.fromArray(SPECIES, tile, row * WIDTH + LANES);
      IntVector shift0 = IntVector.broadcast(SPECIES, shifts0[row]);
      left0 = left0.sub(left.min(shift0));
      right0 = right0.sub(right.min(shift0));
      IntVector shift1 = IntVector.broadcast(SPECIES, shifts1[row]);
      left1 = left1.sub(left.min(shift1));
      right1 = right1.sub(right.min(shift1));
      IntVector shift2 = IntVector.broadcast(SPECIES, shifts2[row]);
      left2 = left2.sub(left.min(shift2));
      right2 = right2.sub(right.min(shift2));
      IntVector shift3 = IntVector.broadcast(SPECIES, shifts3[row]);
      left3 = left3.sub(left.min(shift3));
      right3 = right3.sub(right.min(shift3));
    }
    left0.intoArray(sums[leaf], lane);
    right0.intoArray(sums[leaf], lane + LANES);
    left1.intoArray(sums[leaf + 1], lane);
    right1.intoArray(sums[leaf + 1], lane + LANES);
    left2.intoArray(sums[leaf + 2], lane);
    right2.intoArray(sums[leaf + 2], lane + LANES);
    left3.intoArray(sums[leaf + 3], lane);
    right3.intoArray(sums[leaf + 3], lane + LANES);
  }
}
