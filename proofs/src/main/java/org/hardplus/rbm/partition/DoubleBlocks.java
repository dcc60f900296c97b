package org.hardplus.rbm.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.partition.ProductForm.Factors;
import org.hardplus.rbm.work.Vectorised;

/**
 * Blocks in IEEE doubles, in vectorised loops over the places of a block. A step is 2^-52. That
 * covers a rounding, and an exponential of drift 2^-59 turned into a double, as long as every
 * result is normal:
 *
 * <ul>
 *   <li>{@link #MAX_INPUT} keeps each part of exp(b_j + w_j·x) between 2^-900 and 2^900.
 *   <li>The running product of a place starts between 1 and 4 and only grows. The hidden units come
 *       in runs that multiply it by less than 2^1000, and after each its exponent is split off.
 *   <li>exp(c·x) has its exponent split off from the start.
 * </ul>
 */
final class DoubleBlocks implements Blocks<Wide> {
  static final int BITS = 52;

  /**
   * The most that the sizes of a hidden unit's bias and weights may add up to. Its exp is below
   * 2^880, which leaves room for the rounding of that sum.
   */
  static final double MAX_INPUT = 608;

  private static final double MAX_GROWTH = 0x1p990;
  private static final int BATCH_BITS = 4;
  static final int TABLE_SIZE = 1 << 18;
  private static final long FRACTION = (1L << 52) - 1;
  private static final long ONE = Double.doubleToRawLongBits(1);

  /** The mass at each place is its significand times 2^exponent. */
  private record Lanes(double[] significands, long[] exponents) {}

  private final int lowBits;
  private final List<Wide> visibleFactors;
  private final double[] biases;
  private final double[][] columns;
  private final UnitProducts units;
  private final Lanes lowVisible;
  private final int[] runEnds;

  private DoubleBlocks(ProductForm<Wide> form) {
    visibleFactors = form.columns().stream().map(Factors::visible).toList();
    biases = doubles(form.biases());
    columns = form.columns().stream().map(DoubleBlocks::doubles).toArray(double[][]::new);
    lowBits = Blocks.lowBits(columns.length, biases.length, TABLE_SIZE);
    units =
        Vectorised.loops(
                UnitProducts.Maker.class, Math.scalb((double) biases.length, columns.length))
            .orElse(UnitProducts::plain)
            .of(
                IntStream.range(0, biases.length)
                    .mapToObj(this::tabulate)
                    .toArray(double[][]::new));
    List<Wide> low = IntStream.range(0, 1 << lowBits).mapToObj(this::visibleFactor).toList();
    lowVisible =
        new Lanes(
            low.stream().mapToDouble(Wide::significand).toArray(),
            low.stream().mapToLong(Wide::exponent).toArray());
    runEnds = runEnds();
  }

  /** For a machine within {@link #MAX_INPUT}. */
  static DoubleBlocks of(Rbm rbm) {
    return new DoubleBlocks(ProductForm.of(rbm, Wide.ARITHMETIC, new DigitwiseExp()::at));
  }

  /** About how many runs so many hidden units make, whose product can have this log. */
  static double runs(double growth, int hidden) {
    return Math.min(hidden, 1 + 1.5 * growth / Math.log(MAX_GROWTH));
  }

  @Override
  public int lowBits() {
    return lowBits;
  }

  @Override
  public List<Wide> masses(long block) {
    Lanes lanes = lanes(block, 1).get(0);
    List<Wide> masses = new ArrayList<>(1 << lowBits);
    for (int place = 0; place < 1 << lowBits; place++) {
      masses.add(Wide.of(lanes.significands[place], lanes.exponents[place]));
    }
    return masses;
  }

  @Override
  public int batchBits() {
    return Math.min(BATCH_BITS, columns.length - lowBits);
  }

  @Override
  public Wide total(long batch) {
    return total(lanes(batch << batchBits(), 1 << batchBits()));
  }

  private Wide total(List<Lanes> blocks) {
    int half = blocks.size() / 2;
    return half == 0
        ? total(blocks.get(0))
        : Wide.ARITHMETIC.plus(
            total(blocks.subList(0, half)), total(blocks.subList(half, blocks.size())));
  }

  private Wide total(Lanes lanes) {
    long greatest = Long.MIN_VALUE;
    for (long exponent : lanes.exponents) {
      greatest = Math.max(greatest, exponent);
    }
    // The sum is at least 1, so raising a term to 2^-500 moves it by far less than the half of a
    // step that its rounding leaves unused.
    double sum = 0;
    for (int place = 0; place < 1 << lowBits; place++) {
      long scale = Math.max(lanes.exponents[place] - greatest, -500);
      sum += lanes.significands[place] * Double.longBitsToDouble(ONE + (scale << 52));
    }
    return Wide.of(sum, greatest);
  }

  /** For a number of blocks that is a power of 2, and divides the number of the first. */
  private List<Lanes> lanes(long first, int count) {
    double[][] highs = new double[count][];
    double[][] products = new double[count][];
    List<Lanes> blocks = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      // Each block is an earlier one with one more unit at 1.
      highs[i] = i == 0 ? raised(biases, first) : raised(highs[i & (i - 1)], i & -i);
      blocks.add(start(visibleFactor((first + i) << lowBits)));
      products[i] = blocks.get(i).significands;
    }
    int j = 0;
    for (int end : runEnds) {
      units.multiply(products, highs, j, end);
      j = end;
      blocks.forEach(lanes -> splitOffExponents(lanes.significands, lanes.exponents));
    }
    return blocks;
  }

  private double[] raised(double[] factors, long block) {
    double[] high = factors.clone();
    for (long rest = block << lowBits; rest != 0; rest &= rest - 1) {
      multiply(high, columns[Long.numberOfTrailingZeros(rest)]);
    }
    return high;
  }

  private Lanes start(Wide visible) {
    double significand = visible.significand();
    long exponent = visible.exponent();
    double[] significands = lowVisible.significands.clone();
    long[] exponents = lowVisible.exponents.clone();
    for (int place = 0; place < significands.length; place++) {
      significands[place] *= significand;
    }
    for (int place = 0; place < exponents.length; place++) {
      exponents[place] += exponent;
    }
    return new Lanes(significands, exponents);
  }

  private static void multiply(double[] values, double[] factors) {
    for (int j = 0; j < values.length; j++) {
      values[j] *= factors[j];
    }
  }

  private static void splitOffExponents(double[] significands, long[] exponents) {
    for (int place = 0; place < significands.length; place++) {
      long raw = Double.doubleToRawLongBits(significands[place]);
      exponents[place] += (raw - ONE) >> 52;
      significands[place] = Double.longBitsToDouble(raw & FRACTION | ONE);
    }
  }

  private Wide visibleFactor(long state) {
    Wide product = Wide.of(1, 0);
    for (long rest = state; rest != 0; rest &= rest - 1) {
      product =
          Wide.ARITHMETIC.times(product, visibleFactors.get(Long.numberOfTrailingZeros(rest)));
    }
    return product;
  }

  private double[] tabulate(int j) {
    double[] row = new double[1 << lowBits];
    row[0] = 1;
    for (int place = 1; place < row.length; place++) {
      row[place] = row[place & (place - 1)] * columns[Integer.numberOfTrailingZeros(place)][j];
    }
    return row;
  }

  /** The rounding of these bounds is far below the factor of 2^10 that they leave spare. */
  private int[] runEnds() {
    IntStream.Builder ends = IntStream.builder();
    double growth = 1;
    for (int j = 0; j < biases.length; j++) {
      double greatest = biases[j];
      for (double[] column : columns) {
        greatest *= Math.max(1, column[j]);
      }
      growth *= 1 + greatest;
      if (growth > MAX_GROWTH) {
        ends.add(j);
        growth = 1 + greatest;
      }
    }
    return ends.add(biases.length).build().toArray();
  }

  private static double[] doubles(Factors<Wide> factors) {
    double[] values = new double[factors.hidden().size()];
    Arrays.setAll(
        values,
        j -> {
          Wide factor = factors.hidden().get(j);
          return Math.scalb(factor.significand(), Math.toIntExact(factor.exponent()));
        });
    return values;
  }
}
