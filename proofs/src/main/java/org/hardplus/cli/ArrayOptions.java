package org.hardplus.cli;

import org.hardplus.rbm.model.Choices;
import org.hardplus.rbm.model.Layout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read the arrays of an RBM. */
final class ArrayOptions {
  @Option(names = "--weights", paramLabel = "NAME", description = "The array of weights.")
  private @Nullable String weights;

  @Option(
      names = "--visible-bias",
      paramLabel = "NAME",
      description = "The array of visible biases, or 'none' for zeros.")
  private @Nullable String visibleBias;

  @Option(
      names = "--hidden-bias",
      paramLabel = "NAME",
      description = "The array of hidden biases, or 'none' for zeros.")
  private @Nullable String hiddenBias;

  @Option(
      names = {"--group", "--checkpoint"},
      paramLabel = "NAME",
      description = "The group that holds the model, or N for update_N. Default: the last N.")
  private @Nullable String group;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "The rows and columns of the weights: hidden-by-visible or visible-by-hidden. Needed where shapes do not tell, as for a square matrix.")
  private @Nullable Layout layout;

  @Option(
      names = "--spins",
      description =
          "The units of both layers are -1 and +1. Default: 0 and 1, unless the model_type of an rbms file says otherwise.")
  private boolean spins;

  Choices choices() {
    return new Choices(weights, visibleBias, hiddenBias, group, layout, spins);
  }
}
