package org.hardplus.rbm.sweep;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.network.Network;

/** Evaluates input by input in fractions or intervals. It takes any network, at any precision. */
final class PlainEvaluator implements Evaluator {
  private final Network network;
  private final int bits;

  /** Softplus outputs are enclosed to about 2^-precision. */
  PlainEvaluator(Network network, int precision) {
    this.network = network;
    Rational gain =
        network.outputWeights().stream()
            .map(weight -> weight.abs().ceil())
            .reduce(Rational.ONE, Rational::add);
    this.bits = precision + gain.bitLength() + 4;
  }

  @Override
  public String method() {
    return network.activation().isExact() ? "fractions" : "intervals";
  }

  @Override
  public double nanosPerInput() {
    double words = bits / 64.0;
    double softplus = network.activation().isExact() ? 0 : 10_000 + 500 * words * words;
    return network.neurons() * (200.0 * (network.inputs() + 2) + softplus) + nanosPerComparison();
  }

  /** At worst, the denominator of an output is the product of all that differ. */
  @Override
  public double nanosPerComparison() {
    double length =
        Stream.concat(
                network.weights().stream(), Stream.of(network.biases(), network.outputWeights()))
            .flatMap(List::stream)
            .map(Rational::denominator)
            .distinct()
            .mapToDouble(denominator -> denominator.bitLength() / 64.0)
            .sum();
    return 2000 + 20 * length * length;
  }

  @Override
  public int leastCubeBits() {
    return 0;
  }

  @Override
  public Summary summarize(Cube cube, Goal goal) {
    Summary summary = Summary.EMPTY;
    for (long input = cube.first(); input < cube.end(); input++) {
      Interval output = network.enclosure(Table.bits(input, network.inputs()), bits);
      Rational radius = output.width().shiftLeft(-1);
      summary =
          summary
              .merge(Summary.of(goal, input, output.lower().add(radius)))
              .merge(Summary.within(radius));
    }
    return summary;
  }
}
