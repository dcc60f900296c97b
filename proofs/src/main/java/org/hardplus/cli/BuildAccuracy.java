package org.hardplus.cli;

import org.hardplus.checker.InputError;
import org.hardplus.rbm.construction.Accuracy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a hardplus construction into an RBM. */
final class BuildAccuracy {
  @Option(
      names = "--softplus",
      paramLabel = "EPS",
      description = "Build a softplus network, which is an RBM, within EPS of the target.")
  private @Nullable String eps;

  @Option(
      names = "--npz",
      description =
          "Round the weights to doubles, certify those, and write DIR/network.npz with"
              + " scikit-learn's names.")
  private boolean npz;

  boolean npz() {
    return npz;
  }

  Accuracy accuracy() {
    if (eps == null && npz) {
      throw new InputError("--npz writes an RBM, so it needs --softplus EPS");
    }
    return eps == null ? Accuracy.EXACT : softplus(eps);
  }

  /** For a target that only a softplus network can meet. */
  Accuracy softplus(String byDefault) {
    return new Accuracy(NumberOption.positive("--softplus", eps == null ? byDefault : eps), npz);
  }
}
