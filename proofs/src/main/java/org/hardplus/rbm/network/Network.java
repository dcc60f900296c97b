package org.hardplus.rbm.network;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/**
 * The function outputBias + Σ_j outputWeights[j] · activation(weights[j] · x + biases[j]) of bits
 * x. An input is a string of 0 and 1 whose first character is x1.
 *
 * @param inputs the number n of input bits
 * @param weights a row of n weights for each hidden neuron
 */
public record Network(
    Activation activation,
    int inputs,
    List<List<Rational>> weights,
    List<Rational> biases,
    List<Rational> outputWeights,
    Rational outputBias)
    implements Serializable {

  public Network {
    weights = weights.stream().map(List::copyOf).toList();
    biases = List.copyOf(biases);
    outputWeights = List.copyOf(outputWeights);
    if (inputs < 0 || weights.stream().anyMatch(row -> row.size() != inputs)) {
      throw new IllegalArgumentException("each neuron needs " + inputs + " weights");
    }
    if (biases.size() != weights.size() || outputWeights.size() != weights.size()) {
      throw new IllegalArgumentException(
          "each of " + weights.size() + " neurons needs one bias and one output weight");
    }
  }

  /** A network whose output weights are all 1, as in the free energy of an RBM. */
  public static Network of(
      Activation activation,
      int inputs,
      List<List<Rational>> weights,
      List<Rational> biases,
      Rational outputBias) {
    List<Rational> ones = Collections.nCopies(weights.size(), Rational.ONE);
    return new Network(activation, inputs, weights, biases, ones, outputBias);
  }

  public int neurons() {
    return weights.size();
  }

  public boolean hasUnitOutputWeights() {
    return outputWeights.stream().allMatch(Rational.ONE::equals);
  }

  /** weights[neuron] · x + biases[neuron], for a neuron counted from 0. */
  public Rational preactivation(int neuron, String input) {
    List<Rational> row = weights.get(neuron);
    Rational sum = biases.get(neuron);
    for (int i = 0; i < inputs; i++) {
      if (input.charAt(i) == '1') {
        sum = sum.add(row.get(i));
      }
    }
    return sum;
  }

  /** The exact output of a hardplus or threshold network. */
  public Rational output(String input) {
    if (!activation.isExact()) {
      throw new IllegalStateException("the output of a softplus network can only be enclosed");
    }
    return enclosure(input, 2).lower();
  }

  /** The output, with each softplus enclosed to within about 2^-bits. Otherwise it is a point. */
  public Interval enclosure(String input, int bits) {
    if (input.length() != inputs || !input.chars().allMatch(bit -> bit == '0' || bit == '1')) {
      throw new IllegalArgumentException("the input '" + input + "' is not " + inputs + " bits");
    }
    Interval sum = Interval.point(outputBias);
    for (int j = 0; j < neurons(); j++) {
      Interval activity = activation.at(preactivation(j, input), bits);
      sum = sum.add(activity.multiply(Interval.point(outputWeights.get(j))));
    }
    return sum;
  }
}
