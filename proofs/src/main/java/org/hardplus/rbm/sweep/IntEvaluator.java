package org.hardplus.rbm.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.sweep.ScaledNetwork.Neuron;
import org.hardplus.rbm.work.Vectorised;

/** Evaluates a hardplus network in 32-bit lanes. */
final class IntEvaluator implements Evaluator {
  private static final int MAX_REACH_BITS = 30;

  /** The four tables of a group then fill half of a first-level cache of 32 KiB. */
  private static final int LANE_BITS = 10;

  /** A group's tables stay in the fastest cache while they serve 2^4 settings of the high bits. */
  private static final int BATCH_BITS = 4;

  static final int GROUP = 4;

  private final ScaledNetwork network;
  private final int laneBits;
  private final int batchBits;

  /** Rows below this are subtracted, and the rest up to the last are added. The last is Σ ±y. */
  private final int subtracted;

  private final int affine;
  private final int[][] weightsOfBit;
  private final int[] biases;
  private final NeuronSums neurons;

  /** Each partial sum is at most twice the reach, which is below 2^31. */
  static boolean fits(ScaledNetwork network) {
    return network.activation() == Activation.HARDPLUS
        && network.reach().bitLength() <= MAX_REACH_BITS;
  }

  IntEvaluator(ScaledNetwork network) {
    this.network = network;
    List<Neuron> rows = new ArrayList<>(groups(network, true));
    subtracted = rows.size();
    rows.addAll(groups(network, false));
    affine = rows.size();
    int n = network.n();
    laneBits = Lanes.bits(Math.min(n, LANE_BITS), (long) Integer.BYTES * affine);
    batchBits = Math.min(n - laneBits, BATCH_BITS);
    biases = withTotal(rows.stream().map(Neuron::bias).toList());
    weightsOfBit = new int[n][];
    Arrays.setAll(
        weightsOfBit, bit -> withTotal(rows.stream().map(row -> row.weights().get(bit)).toList()));
    neurons =
        Vectorised.loops(NeuronSums.Maker.class, Math.scalb(affine / 4.0, n))
            .orElse(NeuronSums::plain)
            .of(
                IntStream.rangeClosed(0, affine).mapToObj(this::table).toArray(int[][]::new),
                subtracted);
  }

  /** The neurons of one sign, and as many silent ones as fill their last group. */
  private static List<Neuron> groups(ScaledNetwork network, boolean negative) {
    List<Neuron> rows = new ArrayList<>(network.neurons());
    rows.removeIf(neuron -> neuron.negative() != negative);
    List<BigInteger> zeros = Collections.nCopies(network.n(), BigInteger.ZERO);
    while (rows.size() % GROUP != 0) {
      rows.add(new Neuron(zeros, BigInteger.ZERO, Rational.ZERO, negative));
    }
    return rows;
  }

  private int[] withTotal(List<BigInteger> column) {
    int[] values = new int[affine + 1];
    for (int row = 0; row < affine; row++) {
      values[row] = column.get(row).intValueExact();
      values[affine] += row < subtracted ? -values[row] : values[row];
    }
    return values;
  }

  private int[] table(int row) {
    int[] table = new int[1 << laneBits];
    for (int lane = 1; lane < table.length; lane++) {
      int lowest = Integer.numberOfTrailingZeros(lane);
      table[lane] = table[lane & (lane - 1)] + weightsOfBit[lowest][row];
    }
    return table;
  }

  @Override
  public String method() {
    return "32-bit integers";
  }

  @Override
  public double nanosPerInput() {
    return 1.5 + affine * (0.035 + 10.0 / (1 << laneBits));
  }

  @Override
  public double nanosPerComparison() {
    return 1000;
  }

  @Override
  public int leastCubeBits() {
    return laneBits + batchBits;
  }

  @Override
  public Summary summarize(Cube cube, Goal goal) {
    Tally tally = new Tally(network, Limbs.SINGLE, goal);
    int[][] sums = new int[1 << batchBits][1 << laneBits];
    int[][] shifts = new int[1 << batchBits][affine + 1];
    long[][] outputs = new long[1][1 << laneBits];
    for (long first = cube.first(); first < cube.end(); first += 1L << leastCubeBits()) {
      for (int leaf = 0; leaf < sums.length; leaf++) {
        shiftsAt(first + ((long) leaf << laneBits), shifts[leaf]);
      }
      neurons.outputs(shifts, sums);
      for (int leaf = 0; leaf < sums.length; leaf++) {
        widen(sums[leaf], outputs[0]);
        tally.add(first + ((long) leaf << laneBits), outputs);
      }
    }
    return tally.summary();
  }

  /** The y of each row at an input whose lane bits are zero. */
  private void shiftsAt(long input, int[] shifts) {
    System.arraycopy(biases, 0, shifts, 0, shifts.length);
    for (long rest = input; rest != 0; rest &= rest - 1) {
      int[] weights = weightsOfBit[Long.numberOfTrailingZeros(rest)];
      for (int row = 0; row < shifts.length; row++) {
        shifts[row] += weights[row];
      }
    }
  }

  private static void widen(int[] sums, long[] outputs) {
    for (int lane = 0; lane < sums.length; lane++) {
      outputs[lane] = sums[lane];
    }
  }
}
