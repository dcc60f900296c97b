package org.hardplus.rbm.sweep;

import java.math.BigInteger;
import java.util.Optional;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Recipe;
import org.hardplus.rbm.work.Watcher;

/** A planned evaluation of a network on all its inputs. Its cost is known before it runs. */
public final class Sweep {
  /** Inputs are counted in a long. */
  public static final int MAX_INPUTS = 62;

  /** The most bits of precision that a softplus network of any size gets at full speed. */
  public static final int MAX_FAST_PRECISION = SoftplusExcess.MAX_SCALE_BITS - 32;

  private static final double NANOS_PER_CUBE = 3e7;

  private final Plan plan;
  private final int n;
  private final Goal goal;
  private final Evaluator evaluator;

  /** If plain, it takes the slow evaluator, whose precision has no limit. */
  record Plan(Network network, Goal goal, int precision, boolean plain) implements Recipe {
    @Override
    public Halving<?> halving() {
      return new Sweep(this).overCubes();
    }
  }

  Sweep(Plan plan) {
    checkInputs(plan.network());
    this.plan = plan;
    this.n = plan.network().inputs();
    this.goal = plan.goal();
    this.evaluator =
        (plan.plain() ? Optional.<ScaledNetwork>empty() : scaled(plan.network(), plan.precision()))
            .map(Sweep::narrowest)
            .orElseGet(() -> new PlainEvaluator(plan.network(), plan.precision()));
  }

  /**
   * The fastest sweep. Softplus outputs are enclosed to 2^-precision, plus about 2^-39 of their
   * excess over the hardplus network with the same weights.
   */
  public static Sweep fast(Network network, Goal goal, int precision) {
    return new Sweep(new Plan(network, goal, precision, false));
  }

  /** A sweep that encloses softplus outputs to about 2^-precision, whatever that costs. */
  public static Sweep accurate(Network network, Goal goal, int precision) {
    checkInputs(network);
    Rational greatestExcess =
        network.outputWeights().stream()
            .map(weight -> weight.abs().ceil())
            .reduce(Rational.ZERO, Rational::add);
    Rational fastError = greatestExcess.multiply(SoftplusExcess.relativeError(network.neurons()));
    return network.activation().isExact()
            || fastError.shiftLeft(precision).compareTo(Rational.ONE) <= 0
        ? fast(network, goal, precision + 2)
        : new Sweep(new Plan(network, goal, precision, true));
  }

  /** Throws {@link LimitException} for a network with more inputs than any sweep could try. */
  public static void checkInputs(Network network) {
    if (network.inputs() > MAX_INPUTS) {
      throw new LimitException(
          "a sweep of 2^"
              + network.inputs()
              + " inputs would take centuries; the limit is n = "
              + MAX_INPUTS
              + ", and no option lifts it. The certificate from 'build' covers all inputs at any"
              + " n");
    }
  }

  private static Optional<ScaledNetwork> scaled(Network network, int precision) {
    if (network.activation().isExact()) {
      return ScaledNetwork.cleared(network);
    }
    int bits =
        precision + BigInteger.valueOf(network.neurons() * (network.inputs() + 3L)).bitLength();
    return bits <= SoftplusExcess.MAX_SCALE_BITS && SoftplusExcess.suits(network)
        ? ScaledNetwork.rounded(network, bits)
        : Optional.empty();
  }

  private static Evaluator narrowest(ScaledNetwork network) {
    return IntEvaluator.fits(network) ? new IntEvaluator(network) : new LimbEvaluator(network);
  }

  public long inputs() {
    return 1L << n;
  }

  /** A rough time on one core. It comes from counting operations, so it is the same everywhere. */
  public double estimatedSeconds() {
    return Math.scalb(nanosPerInput(), n) / 1e9;
  }

  private double nanosPerInput() {
    return evaluator.nanosPerInput() + (goal.classes() == 0 ? evaluator.nanosPerComparison() : 0);
  }

  public SweepResult run(Watcher watcher) {
    return new SweepResult(n, evaluator.method(), overCubes().run("sweep", plan, watcher));
  }

  private Halving<Summary> overCubes() {
    int bits = cubeBits();
    return new Halving<>(
        1L << (n - bits),
        1L << bits,
        index -> evaluator.summarize(new Cube(index << bits, bits), goal),
        Summary::merge);
  }

  /** Cubes are short enough to share out evenly, and long beside the comparisons that end them. */
  private int cubeBits() {
    double nanos = Math.max(NANOS_PER_CUBE, 20 * goal.classes() * evaluator.nanosPerComparison());
    int bits = Math.getExponent(nanos / nanosPerInput());
    return Math.min(n, Math.max(bits, evaluator.leastCubeBits()));
  }
}
