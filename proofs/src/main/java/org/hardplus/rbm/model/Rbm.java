package org.hardplus.rbm.model;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/**
 * A restricted Boltzmann machine with units of 0 and 1 and exact parameters. The state (x, h) has
 * the mass exp(offset + visibleBias·x + hiddenBias·h + h·weights·x), and Z is the sum of them all.
 *
 * @param weights a row for each hidden unit, as long as the visible layer
 * @param offset adds to log Z, and leaves the distribution as it is
 */
public record Rbm(
    List<List<Rational>> weights,
    List<Rational> visibleBias,
    List<Rational> hiddenBias,
    Rational offset)
    implements Serializable {

  public Rbm {
    weights = weights.stream().map(List::copyOf).toList();
    visibleBias = List.copyOf(visibleBias);
    hiddenBias = List.copyOf(hiddenBias);
    int visible = visibleBias.size();
    if (weights.size() != hiddenBias.size()
        || weights.stream().anyMatch(row -> row.size() != visible)) {
      throw new IllegalArgumentException(
          "the weights must be " + hiddenBias.size() + " rows of " + visible);
    }
  }

  /** The RBM whose log masses are the outputs of a softplus network with output weights of 1. */
  public static Rbm of(Network network) {
    if (network.activation() != Activation.SOFTPLUS || !network.hasUnitOutputWeights()) {
      throw new IllegalArgumentException("an RBM needs softplus, and output weights of 1");
    }
    List<Rational> zeros = Collections.nCopies(network.inputs(), Rational.ZERO);
    return new Rbm(network.weights(), zeros, network.biases(), network.outputBias());
  }

  public int visible() {
    return visibleBias.size();
  }

  public int hidden() {
    return hiddenBias.size();
  }

  /** The machine with its layers exchanged, which has the same Z. */
  public Rbm transposed() {
    List<List<Rational>> columns =
        IntStream.range(0, visible())
            .mapToObj(i -> weights.stream().map(row -> row.get(i)).toList())
            .toList();
    return new Rbm(columns, hiddenBias, visibleBias, offset);
  }

  /** Reads these parameters as those of units s = ±1, and rewrites them for (s + 1)/2. */
  public Rbm fromSpins() {
    List<Rational> rowSums = weights.stream().map(Rbm::sum).toList();
    List<Rational> columnSums = transposed().weights.stream().map(Rbm::sum).toList();
    return new Rbm(
        weights.stream().map(row -> row.stream().map(w -> w.shiftLeft(2)).toList()).toList(),
        twiceTheDifference(visibleBias, columnSums),
        twiceTheDifference(hiddenBias, rowSums),
        offset.add(sum(rowSums)).subtract(sum(visibleBias)).subtract(sum(hiddenBias)));
  }

  private static List<Rational> twiceTheDifference(List<Rational> left, List<Rational> right) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> left.get(i).subtract(right.get(i)).shiftLeft(1))
        .toList();
  }

  private static Rational sum(List<Rational> values) {
    return values.stream().reduce(Rational.ZERO, Rational::add);
  }
}
