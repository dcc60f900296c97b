package org.hardplus.rbm.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An RBM from a file, and how the file was read.
 *
 * @param rbm has units of 0 and 1, whatever those of the file are
 * @param source is empty for a softplus network, which leaves nothing to choose
 * @param notes say all this in sentences
 */
public record Model(Rbm rbm, Units units, Optional<Source> source, List<String> notes) {
  /** The paths of the arrays that were used. A bias of zeros has none. */
  public record Source(
      String weights, @Nullable String visibleBias, @Nullable String hiddenBias, Layout layout) {}

  public Model {
    notes = List.copyOf(notes);
  }
}
