package org.hardplus.rbm.partition;

import java.nio.file.Path;
import java.util.List;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.model.Choices;
import org.hardplus.rbm.model.ModelFile;
import org.hardplus.rbm.model.Rbm;

/**
 * The peer of {@link LogZBenchmark}. It prints log Z of a model file from plain doubles, with no
 * error bound: one thread, hidden states in Gray order, and a softplus for each visible unit.
 */
public final class TextbookLogZ {
  private TextbookLogZ() {}

  public static void main(String[] arguments) {
    Rbm rbm = ModelFile.read(Path.of(arguments[0]), Choices.NONE).rbm();
    double[][] weights = rbm.weights().stream().map(TextbookLogZ::doubles).toArray(double[][]::new);
    double[] biases = doubles(rbm.hiddenBias());
    double[] inputs = doubles(rbm.visibleBias());
    double linear = Doubles.near(rbm.offset());
    double logZ = Double.NEGATIVE_INFINITY;
    for (long step = 0; step < 1L << biases.length; step++) {
      if (step > 0) {
        int j = Long.numberOfTrailingZeros(step);
        double sign = (step >> (j + 1) & 1) == 0 ? 1 : -1;
        linear += sign * biases[j];
        for (int i = 0; i < inputs.length; i++) {
          inputs[i] += sign * weights[j][i];
        }
      }
      logZ = logAddExp(logZ, linear + sumOfSoftplus(inputs));
    }
    System.out.println(logZ);
  }

  private static double sumOfSoftplus(double[] inputs) {
    double sum = 0;
    for (double input : inputs) {
      sum += logAddExp(0, input);
    }
    return sum;
  }

  private static double logAddExp(double a, double b) {
    return Math.max(a, b) + Math.log(1 + Math.exp(-Math.abs(a - b)));
  }

  private static double[] doubles(List<Rational> values) {
    return values.stream().mapToDouble(Doubles::near).toArray();
  }
}
