package org.hardplus.rbm.construction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/**
 * Networks that simulate a given one. Each refuses a source to which its theorem does not apply.
 */
public final class Conversions {
  private static final int UNIT_OPERATIONS = 320;
  private static final int SECANT_OPERATIONS = 400;
  private static final int GATE_OPERATIONS = 100;

  /** The share of EPS for Theorem 3 itself. The rest is for rounding its weights. */
  private static final Rational SHARE = Rational.of(15, 16);

  private final Path file;
  private final Network source;
  private final SizeLimit limit;

  /** The file is named in errors. */
  public Conversions(Path file, Network source, SizeLimit limit) {
    if (source.neurons() == 0 || source.inputs() == 0) {
      throw new InputError(file, "the network needs at least one neuron and one input");
    }
    this.file = file;
    this.source = source;
    this.limit = limit;
  }

  /** Each unit is a function of a whole number w·x, and becomes a network of its own. */
  public Blueprint fromUnits(Accuracy accuracy) {
    requireWholeWeights();
    int n = source.inputs();
    Rational count =
        Calculations.largestMagnitude(source.weights().stream().map(Calculations::norm))
            .add(Rational.ONE);
    Rational each = count.shiftLeft(-1).ceil().add(Rational.of(n));
    Size size = limit.admit(each.multiply(Rational.of(source.neurons())), n, UNIT_OPERATIONS);
    Rational margin = accuracy.margin(size);
    List<Rational> lows = new ArrayList<>();
    List<List<Rational>> outputs = new ArrayList<>();
    Rational beta = Rational.ZERO;
    for (int unit = 0; unit < source.neurons(); unit++) {
      Rational low =
          source.weights().get(unit).stream()
              .map(Rational.ZERO::min)
              .reduce(Rational.ZERO, Rational::add);
      List<Rational> values = HalvedParameters.grid(low, Rational.ONE, count.intValueExact());
      lows.add(low);
      outputs.add(outputs(unit, values));
      beta = beta.min(HalvedParameters.beta(outputs.get(unit), values, margin));
    }
    Rational gate = Rational.ZERO;
    for (List<Rational> row : source.weights()) {
      gate = gate.max(HalvedParameters.gate(row, beta, margin));
    }
    boolean relu = source.activation() == Activation.HARDPLUS;
    Template text =
        new HalvedParameters(beta, gate, margin)
            .fill(withSource("units"), count.intValueExact())
            .withList("A", source.outputWeights())
            .with("act", relu ? "hard" : "thresh")
            .with("output", relu ? "relu_output" : "threshold_output")
            .withRows("T", outputs)
            .withList("low", lows)
            .with("S", each);
    return accuracy.plan(size, relu ? "a ReLU network" : "a threshold network", text);
  }

  private List<Rational> outputs(int unit, List<Rational> sums) {
    return sums.stream()
        .map(sum -> source.activation().at(sum.add(source.biases().get(unit)), 2).lower())
        .map(source.outputWeights().get(unit)::multiply)
        .toList();
  }

  /** Theorem 3: each softplus neuron becomes g + 1 secants between -a and a. */
  public Blueprint toHardplus(Rational eps) {
    require(Activation.SOFTPLUS, "Theorem 3");
    Rational m = Rational.of(source.neurons());
    Rational perNeuron = eps.multiply(SHARE).divide(m);
    Rational tail = Calculations.log(perNeuron.reciprocal(), Long.SIZE).upper().max(Rational.ZERO);
    Rational a = tail.shiftLeft(3).floor().add(Rational.ONE).shiftLeft(-3);
    Rational g = a.shiftLeft(1).divide(perNeuron).ceil();
    Size size = limit.admit(m.multiply(g.add(Rational.ONE)), source.inputs(), SECANT_OPERATIONS);
    Rational entries = Rational.of(size.neurons() * (size.inputs() + 1L));
    int places = Calculations.placesFor(eps.multiply(Rational.ONE.subtract(SHARE)).divide(entries));
    int bits = Long.SIZE + places + largestParameter().ceil().bitLength();
    return new Blueprint(
        Activation.HARDPLUS,
        size,
        "a softplus network",
        eps,
        new Rounding.Dyadic(places, bits),
        withSource("to-hardplus").with("a", a).with("g", g).with("eps", eps));
  }

  /** Theorem 6: each hardplus neuron becomes n + 1 gates. */
  public Blueprint toThreshold() {
    require(Activation.HARDPLUS, "Theorem 6");
    int n = source.inputs();
    return new Blueprint(
        Activation.THRESHOLD,
        limit.admit(source.neurons() * (n + 1L), n, GATE_OPERATIONS),
        "a hardplus network",
        Rational.ZERO,
        new Rounding.None(),
        withSource("to-threshold").with("C", largestParameter()));
  }

  private Template withSource(String template) {
    return Template.named(template)
        .withRows("U", source.weights())
        .withList("D", source.biases())
        .with("offset", source.outputBias())
        .with("M", source.neurons());
  }

  private Rational largestParameter() {
    return Calculations.largestMagnitude(
        Stream.concat(source.weights().stream().flatMap(List::stream), source.biases().stream()));
  }

  private void require(Activation activation, String theorem) {
    String needs = theorem + " starts from a " + activation.word() + " network";
    if (source.activation() != activation) {
      throw new InputError(file, needs + ", but this is a " + source.activation().word() + " one");
    }
    for (int j = 0; j < source.neurons(); j++) {
      Rational weight = source.outputWeights().get(j);
      if (!weight.equals(Rational.ONE)) {
        throw new InputError(
            file,
            needs + " whose output weights are 1, but that of neuron " + (j + 1) + " is " + weight);
      }
    }
  }

  private void requireWholeWeights() {
    if (!source.activation().isExact()) {
      throw new InputError(
          file, "this is a softplus network, not a ReLU or threshold one; see 'build to-hardplus'");
    }
    for (int j = 0; j < source.neurons(); j++) {
      for (int i = 0; i < source.inputs(); i++) {
        Rational weight = source.weights().get(j).get(i);
        if (!weight.isInteger()) {
          throw new InputError(
              file,
              String.format(
                  Locale.ROOT,
                  "weight %d of neuron %d is %s, but the hidden weights must be integers",
                  i + 1,
                  j + 1,
                  weight));
        }
      }
    }
  }
}
