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
  private static final Pattern RELATION =
      Pattern.compile("[=<>≤≥]|\\\\([lgn]eq?(slant)?|in|(prec|succ)(eq)?|coloneqq)");
  private static final Pattern ONLY_IN_MATH =
      Pattern.compile(
          "\\^|\\\\(\\||[dt]?frac|sqrt|sum|prod|int|left|langle|cdot|times|nabla|log|ln|exp|max|min"
              + "|math(bb|bf|cal|rm)|alpha|beta|gamma|delta|(var)?epsilon|eta|theta|lambda|mu|sigma)");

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
      } else if (!inline) {
        inOptions = token.is("[") || inOptions && !token.is("]");
        boolean relates = RELATION.matcher(token.text()).matches();
        // Labels and names of files have underscores too, but in braces or brackets.
        onlyInMath |=
            ONLY_IN_MATH.matcher(token.text()).matches()
                || relates && token.kind() == TexToken.Kind.COMMAND
                || token.is("_") && braces == 0 && !inOptions;
        if (relates && !inOptions && relation.isEmpty()) {
          relation = Optional.of(token);
        }
      }
    }
    return onlyInMath ? relation : Optional.empty();
  }
}
