package org.hardplus.rbm.partition;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Keeps the products of four blocks in registers, so that each vector that is loaded from the table
 * serves all four.
 */
public final class VectorProducts implements UnitProducts.Maker {
  private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int BLOCKS = 4;

  @Override
  public UnitProducts of(double[][] table) {
    UnitProducts plain = UnitProducts.plain(table);
    double[][] tiles =
        new double[table.length == 0 ? 0 : table[0].length / LANES][table.length * LANES];
    for (int tile = 0; tile < tiles.length; tile++) {
      for (int j = 0; j < table.length; j++) {
        System.arraycopy(table[j], tile * LANES, tiles[tile], j * LANES, LANES);
      }
    }
    return (products, highs, first, end) -> {
      int pairs = tiles.length == 0 || products.length < BLOCKS ? 0 : (end - first) / 2;
      for (int tile = 0; pairs > 0 && tile < tiles.length; tile++) {
        for (int block = 0; block < products.length; block += BLOCKS) {
          multiply(products, block, tile * LANES, tiles[tile], highs, first, first + 2 * pairs);
        }
      }
      plain.multiply(products, highs, first + 2 * pairs, end);
    };
  }

  private static void multiply(
      double[][] products,
      int block,
      int place,
      double[] tile,
      double[][] highs,
      int first,
      int end) {
    double[] high0 = highs[block];
    DoubleVector product0 = DoubleVector.fromArray(SPECIES, products[block], place);
    double[] high1 = highs[block + 1];
    DoubleVector product1 = DoubleVector.fromArray(SPECIES, products[block + 1], place);
    double[] high2 = highs[block + 2];
    DoubleVector product2 = DoubleVector.fromArray(SPECIES, products[block + 2], place);
    double[] high3 = highs[block + 3];
    DoubleVector product3 = DoubleVector.fromArray(SPECIES, products[block + 3], place);
    DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
    for (int j = first; j < end; j += 2) {
      DoubleVector a = DoubleVector.fromArray(SPECIES, tile, j * LANES);
      DoubleVector b = DoubleVector.fromArray(SPECIES, tile, j * LANES + LANES);
      product0 = product0.mul(a.mul(high0[j]).add(one).mul(b.mul(high0[j + 1]).add(one)));
      product1 = product1.mul(a.mul(high1[j]).add(one).mul(b.mul(high1[j + 1]).add(one)));
      product2 = product2.mul(a.mul(high2[j]).add(one).mul(b.mul(high2[j + 1]).add(one)));
      product3 = product3.mul(a.mul(high3[j]).add(one).mul(b.mul(high3[j + 1]).add(one)));
    }
    product0.intoArray(products[block], place);
    product1.intoArray(products[block + 1], place);
    product2.intoArray(products[block + 2], place);
    product3.intoArray(products[block + 3], place);
  }
}
