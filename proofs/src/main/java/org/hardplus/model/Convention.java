package org.hardplus.model;

import static org.hardplus.model.Layout.HIDDEN_BY_VISIBLE;
import static org.hardplus.model.Layout.VISIBLE_BY_HIDDEN;

import java.util.List;
import java.util.Optional;

/**
 * The names that a program gives the arrays of an RBM, and the layout of its weights.
 *
 * @param distinctive whether the name of the weights alone tells the program
 */
record Convention(
    String weights, String visibleBias, String hiddenBias, Layout layout, boolean distinctive) {
  /** Those of scikit-learn, PyTorch tutorials, QuCumber, Salakhutdinov's MATLAB code and rbms. */
  static final List<Convention> KNOWN =
      List.of(
          new Convention(
              "components_", "intercept_visible_", "intercept_hidden_", HIDDEN_BY_VISIBLE, true),
          new Convention("W", "v_bias", "h_bias", HIDDEN_BY_VISIBLE, false),
          new Convention("weights", "visible_bias", "hidden_bias", HIDDEN_BY_VISIBLE, false),
          new Convention("vishid", "visbiases", "hidbiases", VISIBLE_BY_HIDDEN, true),
          new Convention("weight_matrix", "vbias", "hbias", VISIBLE_BY_HIDDEN, false));

  /** The layout that these names settle, if they do. */
  static Optional<Layout> layoutOf(String weights, String visibleBias, String hiddenBias) {
    return KNOWN.stream()
        .filter(known -> known.weights.equals(weights))
        .filter(
            known ->
                known.distinctive
                    || (known.visibleBias.equals(visibleBias)
                        && known.hiddenBias.equals(hiddenBias)))
        .map(Convention::layout)
        .findFirst();
  }
}
