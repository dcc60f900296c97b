package org.hardplus.rbm.sweep;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Sums max(0, t + s) as max(t, -s) + s, in four registers, from one tile of the tables at a time.
 * That is two operations for a neuron, and the sum of all s is known.
 */
public final class VectorSums implements NeuronSums.Maker {
  private static final VectorSpecies<Integer> SPECIES = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int WIDTH = 4 * LANES;

  @Override
  public NeuronSums of(int[][] tables, int subtracted) {
    if (tables[0].length < WIDTH) {
      return NeuronSums.plain(tables, subtracted);
    }
    int affine = tables.length - 1;
    int[][] tiles = new int[tables[0].length / WIDTH][affine * WIDTH];
    for (int tile = 0; tile < tiles.length; tile++) {
      for (int row = 0; row < affine; row++) {
        System.arraycopy(tables[row], tile * WIDTH, tiles[tile], row * WIDTH, WIDTH);
      }
    }
    return (shifts, sums) -> {
      for (int tile = 0; tile < tiles.length; tile++) {
        for (int leaf = 0; leaf < sums.length; leaf++) {
          Arrays.fill(sums[leaf], tile * WIDTH, (tile + 1) * WIDTH, 0);
          add(sums[leaf], tile * WIDTH, tiles[tile], shifts[leaf], 0, subtracted);
          subtractFrom(sums[leaf], tile * WIDTH, shifts[leaf][affine]);
          add(sums[leaf], tile * WIDTH, tiles[tile], shifts[leaf], subtracted, affine);
        }
      }
    };
  }

  private static void subtractFrom(int[] sums, int lane, int total) {
    IntVector minuend = IntVector.broadcast(SPECIES, total);
    for (int at = lane; at < lane + WIDTH; at += LANES) {
      minuend.sub(IntVector.fromArray(SPECIES, sums, at)).intoArray(sums, at);
    }
  }

  private static void add(int[] sums, int lane, int[] tile, int[] shifts, int from, int to) {
    IntVector p = IntVector.fromArray(SPECIES, sums, lane);
    IntVector q = IntVector.fromArray(SPECIES, sums, lane + LANES);
    IntVector r = IntVector.fromArray(SPECIES, sums, lane + 2 * LANES);
    IntVector s = IntVector.fromArray(SPECIES, sums, lane + 3 * LANES);
    for (int row = from; row < to; row++) {
      IntVector floor = IntVector.broadcast(SPECIES, -shifts[row]);
      int at = row * WIDTH;
      p = p.add(floor.max(IntVector.fromArray(SPECIES, tile, at)));
      q = q.add(floor.max(IntVector.fromArray(SPECIES, tile, at + LANES)));
      r = r.add(floor.max(IntVector.fromArray(SPECIES, tile, at + 2 * LANES)));
      s = s.add(floor.max(IntVector.fromArray(SPECIES, tile, at + 3 * LANES)));
    }
    p.intoArray(sums, lane);
    q.intoArray(sums, lane + LANES);
    r.intoArray(sums, lane + 2 * LANES);
    s.intoArray(sums, lane + 3 * LANES);
  }
}
