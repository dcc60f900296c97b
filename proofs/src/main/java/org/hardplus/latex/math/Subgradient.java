package org.hardplus.latex.math;

import java.util.List;

/** Spells out that a vector lies in the subdifferential of a function at a point. */
public final class Subgradient {
  private static final String POINT = "u_";

  private Subgradient() {}

  /** Takes the subgradient, and the function's value at the point. */
  public static Syntax law(Syntax slope, Syntax.Mention value) {
    Syntax other = Syntax.Mention.of(POINT);
    Syntax offset = Syntax.Verb.SUM.of(other, Syntax.Verb.NEGATE.of(value.arguments().get(0)));
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(POINT),
        new Syntax.Comparison(
            ">=",
            new Syntax.Mention(value.name(), value.indices(), List.of(other)),
            Syntax.Verb.SUM.of(value, Syntax.Verb.INNER.of(slope, offset))));
  }
}
