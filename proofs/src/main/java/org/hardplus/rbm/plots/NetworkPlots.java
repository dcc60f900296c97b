package org.hardplus.rbm.plots;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.numeric.Estimate;
import org.hardplus.numeric.Estimates;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.Plot.Point;
import org.hardplus.report.picture.Plot.Series;
import org.hardplus.report.picture.Plot.Style;

/** Pictures of networks for symmetric functions, over the number X of ones in the input. */
public final class NetworkPlots {
  private static final String ONES = "X, the number of ones";
  private static final int MAX_CURVES = 8;

  private NetworkPlots() {}

  /** Theorem 7's building blocks, their sum and the output, as in Figure 2 of Martens et al. */
  public static List<Plot> of(Constants constants) {
    Targets targets = constants.targets();
    int n = targets.n();
    List<Series> blocks = new ArrayList<>();
    for (Constants.Block block : constants.blocks().subList(0, Math.min(n, MAX_CURVES))) {
      double gamma = Doubles.near(block.gamma());
      double edge = Doubles.near(block.e());
      DoubleUnaryOperator curve = x -> Math.max(0, gamma * x * (edge - x));
      blocks.add(
          new Series(
              "block " + block.j(),
              Style.LINE,
              Plot.sample(0, Math.min(n, MAX_CURVES + 1), curve)));
    }
    Rational d = constants.d();
    Series sum =
        new Series("sum", Style.LINE, Plot.sample(0, n, x -> Doubles.near(sum(constants, x))));
    return List.of(
        new Plot(
            "The building blocks max(0, γX(e − X))"
                + (n > MAX_CURVES ? ": the first " + MAX_CURVES + " of " + n + "." : "."),
            ONES,
            blocks),
        new Plot(
            "With the zero-neuron, the blocks add up to the target plus d at each whole X.",
            ONES,
            List.of(
                sum, marks("target + d", Style.RINGS, n, k -> Doubles.near(targets.at(k).add(d))))),
        output(targets, k -> Doubles.near(sum(constants, k).subtract(d))));
  }

  /**
   * Figure 2 with the output taken from the weights. A softplus network has other constants, so it
   * is drawn like any network.
   */
  public static List<Plot> ofTheorem7(Network network, Targets targets) {
    List<Plot> own = of(network, targets);
    if (!network.activation().isExact()) {
      return own;
    }
    List<Plot> figure = of(Constants.of(targets));
    return List.of(figure.get(0), figure.get(1), own.get(1));
  }

  /** Exact, since d can be so large that doubles would lose the targets. */
  private static Rational sum(Constants constants, double ones) {
    Rational x = Rational.of(BigDecimal.valueOf(ones));
    Rational start = constants.targets().at(0).add(constants.d());
    Rational zeroNeuron = start.subtract(constants.m().multiply(x)).max(Rational.ZERO);
    // Block j ends between j and j + 1, so the first that is still on is one of two.
    Constants.Block first = constants.blocks().get(Math.max(1, (int) ones) - 1);
    if (first.j() < constants.targets().n() && first.e().compareTo(x) < 0) {
      first = constants.blocks().get(first.j());
    }
    return first.a().multiply(x).add(first.b()).multiply(x).add(zeroNeuron);
  }

  /**
   * The neurons and the output of any network for these targets, from its weights, on the inputs
   * whose ones come first. A softplus network also gets its error.
   */
  public static List<Plot> of(Network network, Targets targets) {
    int n = network.inputs();
    List<Rational> inputs = new ArrayList<>(network.biases());
    int shown = Math.min(network.neurons(), MAX_CURVES);
    double[][] neurons = new double[shown][n + 1];
    double[] outputs = new double[n + 1];
    double[] errors = new double[n + 1];
    for (int k = 0; k <= n; k++) {
      Rational exact = network.outputBias();
      double rest = 0;
      for (int j = 0; j < network.neurons(); j++) {
        if (k > 0) {
          inputs.set(j, inputs.get(j).add(network.weights().get(j).get(k - 1)));
        }
        Rational weight = network.outputWeights().get(j);
        exact = exact.add(weight.multiply(exactPart(network.activation(), inputs.get(j))));
        rest += Doubles.near(weight) * softPart(network.activation(), inputs.get(j));
      }
      for (int curve = 0; curve < shown; curve++) {
        Rational input = inputs.get(spread(curve, shown, network));
        neurons[curve][k] =
            Doubles.near(exactPart(network.activation(), input))
                + softPart(network.activation(), input);
      }
      outputs[k] = Doubles.near(exact) + rest;
      errors[k] = Doubles.near(exact.subtract(targets.at(k))) + rest;
    }
    List<Plot> plots = new ArrayList<>();
    plots.add(neurons(network, neurons));
    plots.add(output(targets, k -> outputs[k]));
    if (!network.activation().isExact()) {
      plots.add(
          new Plot(
              "The error of the softplus network on the same inputs.",
              ONES,
              List.of(marks("output − target", Style.DOTS, n, k -> errors[k]))));
    }
    return plots;
  }

  private static Rational exactPart(Activation activation, Rational y) {
    return activation == Activation.THRESHOLD
        ? Rational.of(y.signum() >= 0 ? 1 : 0)
        : y.max(Rational.ZERO);
  }

  private static double softPart(Activation activation, Rational y) {
    return activation.isExact()
        ? 0
        : Estimates.DOUBLES.soft(Estimate.of(-Math.abs(Doubles.near(y)))).value();
  }

  private static int spread(int curve, int curves, Network network) {
    return (int) ((long) curve * network.neurons() / curves);
  }

  private static Plot neurons(Network network, double[][] activities) {
    List<Series> curves = new ArrayList<>();
    for (double[] activity : activities) {
      int neuron = spread(curves.size(), activities.length, network) + 1;
      curves.add(marks("neuron " + neuron, Style.LINE, network.inputs(), k -> activity[k]));
    }
    String which =
        curves.size() < network.neurons() ? curves.size() + " of the " + network.neurons() : "The";
    return new Plot(which + " neurons, on the inputs whose ones come first.", ONES, curves);
  }

  private static Plot output(Targets targets, IntToDoubleFunction output) {
    return new Plot(
        "The network's output, and the targets.",
        ONES,
        List.of(
            marks("output", Style.DOTS, targets.n(), output),
            marks("target", Style.RINGS, targets.n(), k -> Doubles.near(targets.at(k)))));
  }

  private static Series marks(String label, Style style, int n, IntToDoubleFunction value) {
    List<Point> points = Plot.sampleIntegers(0, n, x -> value.applyAsDouble((int) x));
    return new Series(label, style, points);
  }
}
