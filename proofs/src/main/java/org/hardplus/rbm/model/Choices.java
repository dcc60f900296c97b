package org.hardplus.rbm.model;

import org.jspecify.annotations.Nullable;

/**
 * What the user says of a model file. Null leaves a choice to the names and shapes in the file.
 *
 * @param group part of the path of the weights, or the number N of a checkpoint update_N
 * @param spins whether units are -1 and +1
 */
public record Choices(
    @Nullable String weights,
    @Nullable String visibleBias,
    @Nullable String hiddenBias,
    @Nullable String group,
    @Nullable Layout layout,
    boolean spins) {
  public static final Choices NONE = new Choices(null, null, null, null, null, false);

  /** As the name of a bias, says that the model has no such array. */
  public static final String ZERO = "none";
}
