package org.hardplus.rbm.partition;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Keeps four vectors of products in registers while it reads their tile of the table straight
 * through.
 */
public final class VectorProducts implements UnitProducts.Maker {
  private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int WIDTH = 4 * LANES;

  @Override
  public UnitProducts of(double[][] table) {
    if (table.length == 0 || table[0].length < WIDTH) {
      return UnitProducts.plain(table);
    }
    // The spare row of zeros pairs with a last unit that is alone.
    double[][] tiles = new double[table[0].length / WIDTH][(table.length + 1) * WIDTH];
    for (int tile = 0; tile < tiles.length; tile++) {
      for (int j = 0; j < table.length; j++) {
        System.arraycopy(table[j], tile * WIDTH, tiles[tile], j * WIDTH, WIDTH);
      }
    }
    return (products, high, first, end) -> {
      for (int tile = 0; tile < tiles.length; tile++) {
        multiply(products, tile * WIDTH, tiles[tile], high, first, end);
      }
    };
  }

  private static void multiply(
      double[] products, int place, double[] tile, double[] high, int first, int end) {
    DoubleVector p = DoubleVector.fromArray(SPECIES, products, place);
    DoubleVector q = DoubleVector.fromArray(SPECIES, products, place + LANES);
    DoubleVector r = DoubleVector.fromArray(SPECIES, products, place + 2 * LANES);
    DoubleVector s = DoubleVector.fromArray(SPECIES, products, place + 3 * LANES);
    DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
    for (int j = first; j < end; j += 2) {
      DoubleVector a = DoubleVector.broadcast(SPECIES, high[j]);
      DoubleVector b = DoubleVector.broadcast(SPECIES, j + 1 < end ? high[j + 1] : 0);
      int at = j * WIDTH;
      p = p.mul(twoFactors(a, b, tile, at, one));
      q = q.mul(twoFactors(a, b, tile, at + LANES, one));
      r = r.mul(twoFactors(a, b, tile, at + 2 * LANES, one));
      s = s.mul(twoFactors(a, b, tile, at + 3 * LANES, one));
    }
    p.intoArray(products, place);
    q.intoArray(products, place + LANES);
    r.intoArray(products, place + 2 * LANES);
    s.intoArray(products, place + 3 * LANES);
  }

  private static DoubleVector twoFactors(
      DoubleVector a, DoubleVector b, double[] tile, int at, DoubleVector one) {
    return a.mul(DoubleVector.fromArray(SPECIES, tile, at))
        .add(one)
        .mul(b.mul(DoubleVector.fromArray(SPECIES, tile, at + WIDTH)).add(one));
  }
}
