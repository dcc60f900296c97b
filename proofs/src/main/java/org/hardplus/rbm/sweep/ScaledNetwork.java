package org.hardplus.rbm.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/**
 * A network in integers, whose output is offset + (the sum over its neurons) / scale. A hardplus
 * neuron adds ±max(0, y), since the size of its output weight has moved into y. A threshold neuron
 * adds its gain where y >= 0. A softplus neuron is a hardplus one with rounded weights, and {@link
 * SoftplusExcess} adds the difference.
 */
record ScaledNetwork(
    Activation activation, int n, List<Neuron> neurons, BigInteger scale, Rational offset) {
  private static final int MAX_SCALE_BITS = 1 << 18;
  private static final long MAX_TOTAL_BITS = 400_000_000;

  /**
   * @param weights by place in the input's number, so the weight of x_n is first
   * @param gain the size of the output weight, times the scale
   */
  record Neuron(List<BigInteger> weights, BigInteger bias, Rational gain, boolean negative) {
    /** Bounds |y|, and the size of any sum of some of its terms. */
    BigInteger reach() {
      return weights.stream().map(BigInteger::abs).reduce(bias.abs(), BigInteger::add);
    }
  }

  /** An exact copy of a hardplus or threshold network. Empty if it would take too much memory. */
  static Optional<ScaledNetwork> cleared(Network network) {
    boolean threshold = network.activation() == Activation.THRESHOLD;
    Collection<BigInteger> denominators = new HashSet<>();
    for (int j = 0; j < network.neurons(); j++) {
      List<Rational> scaled = threshold ? List.of(network.outputWeights().get(j)) : row(network, j);
      scaled.forEach(value -> denominators.add(value.denominator()));
    }
    return commonMultiple(denominators)
        .flatMap(
            scale -> scaled(network, scale, row -> threshold ? ownScale(row) : Optional.of(scale)));
  }

  /** A copy in which each weight, times its output weight, is rounded down to 2^-bits. */
  static Optional<ScaledNetwork> rounded(Network network, int bits) {
    BigInteger scale = BigInteger.ONE.shiftLeft(bits);
    return scaled(network, scale, row -> Optional.of(scale));
  }

  private static Optional<ScaledNetwork> scaled(
      Network network, BigInteger scale, Function<List<Rational>, Optional<BigInteger>> rowScale) {
    List<Neuron> neurons = new ArrayList<>();
    long numbers = (long) network.neurons() * (network.inputs() + 4);
    for (int j = 0; j < network.neurons(); j++) {
      Rational outputWeight = network.outputWeights().get(j);
      if (outputWeight.isZero()) {
        continue;
      }
      List<Rational> row = row(network, j);
      Optional<BigInteger> factor = rowScale.apply(row);
      if (factor.isEmpty()) {
        return Optional.empty();
      }
      List<BigInteger> whole = row.stream().map(value -> floor(value, factor.get())).toList();
      Rational gain = outputWeight.abs().multiply(Rational.of(scale));
      int n = network.inputs();
      Neuron neuron =
          new Neuron(whole.subList(0, n), whole.get(n), gain, outputWeight.signum() < 0);
      if (numbers * Math.max(neuron.reach().bitLength(), gain.bitLength()) > MAX_TOTAL_BITS) {
        return Optional.empty();
      }
      neurons.add(neuron);
    }
    return Optional.of(
        new ScaledNetwork(
            network.activation(), network.inputs(), neurons, scale, network.outputBias()));
  }

  /** The weights from x_n to x1 and then the bias, with the output weight's size moved in. */
  private static List<Rational> row(Network network, int neuron) {
    List<Rational> row = new ArrayList<>(network.weights().get(neuron));
    Collections.reverse(row);
    row.add(network.biases().get(neuron));
    Rational size = network.outputWeights().get(neuron).abs();
    if (network.activation() != Activation.THRESHOLD && !size.equals(Rational.ONE)) {
      row.replaceAll(size::multiply);
    }
    return row;
  }

  /** Only the sign of y matters to a threshold neuron, so each has a scale of its own. */
  private static Optional<BigInteger> ownScale(List<Rational> row) {
    return commonMultiple(row.stream().map(Rational::denominator).toList());
  }

  private static Optional<BigInteger> commonMultiple(Collection<BigInteger> numbers) {
    BigInteger multiple = BigInteger.ONE;
    for (BigInteger number : numbers) {
      if (number.bitLength() > MAX_SCALE_BITS) {
        return Optional.empty();
      }
      multiple = multiple.multiply(number.divide(number.gcd(multiple)));
      if (multiple.bitLength() > MAX_SCALE_BITS) {
        return Optional.empty();
      }
    }
    return Optional.of(multiple);
  }

  private static BigInteger floor(Rational value, BigInteger factor) {
    BigInteger[] parts = value.numerator().multiply(factor).divideAndRemainder(value.denominator());
    return parts[1].signum() < 0 ? parts[0].subtract(BigInteger.ONE) : parts[0];
  }

  /** Bounds the sum of all |y|, and so any sum of some of their terms. */
  BigInteger reach() {
    return neurons.stream().map(Neuron::reach).reduce(BigInteger.ZERO, BigInteger::add);
  }

  Rational output(BigInteger sum) {
    return Rational.of(sum, scale).add(offset);
  }
}
