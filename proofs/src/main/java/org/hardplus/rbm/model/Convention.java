package org.hardplus.rbm.model;

import java.util.List;

/** The names that a program gives the arrays of an RBM. */
record Convention(String weights, String visibleBias, String hiddenBias) {
  static final Convention SCIKIT_LEARN =
      new Convention("components_", "intercept_visible_", "intercept_hidden_");
  static final Convention SALAKHUTDINOV = new Convention("vishid", "visbiases", "hidbiases");
  static final Convention RBMS = new Convention("weight_matrix", "vbias", "hbias");

  /** Programs use the other names with either layout. */
  static final List<Convention> KNOWN =
      List.of(
          SCIKIT_LEARN,
          new Convention("W", "v_bias", "h_bias"),
          new Convention("weights", "visible_bias", "hidden_bias"),
          SALAKHUTDINOV,
          RBMS);
}
