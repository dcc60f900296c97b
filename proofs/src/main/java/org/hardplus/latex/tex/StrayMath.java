package org.hardplus.latex.tex;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a relation that stands in prose without dollars. TeX would refuse it there, so it is in a
 * display that some unknown macro or environment opens, and must not go unmentioned.
 */
final class StrayMath {
  static final String CAUSE =
      "it is not known what opens this display; give the definition of that macro or environment"
          + " with --macros FILE";

  private static final int OUTSIDE = Integer.MIN_VALUE;
  private static final Pattern RELATION = Pattern.compile("[=<>≤≥]|\\\\[lg]eq?(slant)?");
  private static final Pattern ONLY_IN_MATH =
      Pattern.compile(
          "\\^|\\\\([lg]eq?(slant)?|[dt]?frac|sqrt|sum|prod|left|cdot|log|exp|alpha|eta|lambda)");

  private StrayMath() {}

  /** The sign of the first such relation. */
  static Optional<TexToken> in(List<TexToken> text) {
    Optional<TexToken> relation = Optional.empty();
    boolean onlyInMath = false;
    int braces = 0;
    int bracesAtDollar = OUTSIDE;
    boolean inOptions = false;
    for (TexToken token : text) {
      boolean inline = bracesAtDollar != OUTSIDE;
      braces += token.nesting();
      // A formula may hold text that holds another formula.
      if (token.is("$") && (!inline || braces <= bracesAtDollar)) {
        bracesAtDollar = inline ? OUTSIDE : braces;
      } else if (!inline && (inOptions || token.is("["))) {
        inOptions = !token.is("]");
      } else if (!inline) {
        // Labels and names of files have underscores too, but in braces.
        onlyInMath |= ONLY_IN_MATH.matcher(token.text()).matches() || token.is("_") && braces == 0;
        if (relation.isEmpty() && RELATION.matcher(token.text()).matches()) {
          relation = Optional.of(token);
        }
      }
    }
    return onlyInMath ? relation : Optional.empty();
  }
}
