package org.hardplus.latex.typing;

import org.hardplus.latex.math.Syntax;

/** An index counts from 0, unless a range such as "k >= -1" says otherwise. */
final class NegativeValues {
  private NegativeValues() {}

  static boolean areMeant(String name, Syntax formula) {
    if (formula instanceof Syntax.Bound bound && bound.extent().variable().equals(name)) {
      return false;
    }
    Syntax index = Syntax.Mention.of(name);
    if (formula instanceof Syntax.Comparison comparison) {
      Syntax left = comparison.left();
      Syntax right = comparison.right();
      return left.equals(index) && isBelowZero(comparison.sign().equals("<"), right)
          || right.equals(index) && isBelowZero(comparison.sign().equals(">"), left);
    }
    return formula.parts().stream().anyMatch(part -> areMeant(name, part));
  }

  private static boolean isBelowZero(boolean strictlyAbove, Syntax limit) {
    Syntax lead = limit.is(Syntax.Verb.SUM) ? limit.parts().get(0) : limit;
    return strictlyAbove && limit.equals(Syntax.Numeral.ZERO)
        || lead.is(Syntax.Verb.NEGATE) && lead.all().noneMatch(Syntax.Builtin.class::isInstance);
  }
}
