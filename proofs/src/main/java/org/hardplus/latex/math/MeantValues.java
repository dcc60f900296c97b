package org.hardplus.latex.math;

import java.util.List;

/** An index counts 0, 1, 2 and so on, unless a range such as "k >= -1" or [0, 1] says otherwise. */
public final class MeantValues {
  private MeantValues() {}

  /** The type that the variable needs in order to take all the values of its range. */
  public static ValueType widened(Syntax.Extent extent, ValueType usual) {
    String name = extent.variable();
    if (!usual.isWhole()) {
      return usual;
    } else if (extent.condition().filter(range -> areFractional(name, range)).isPresent()) {
      return ValueType.REAL;
    }
    boolean signed =
        extent.condition().filter(range -> areNegative(name, range)).isPresent()
            || extent.limits().stream().limit(1).anyMatch(first -> isBelowZero(false, first));
    return signed ? ValueType.INT : usual;
  }

  public static boolean areNegative(String name, Syntax formula) {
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
    Syntax integer = new Syntax.OfType(index, "int", List.of());
    // A range such as 1, ..., n is written as an integer with bounds, which then decide.
    boolean bounded = formula.is(Syntax.Verb.AND) && formula.parts().get(0).equals(integer);
    return formula.equals(integer)
        || formula.parts().stream().skip(bounded ? 1 : 0).anyMatch(part -> areNegative(name, part));
  }

  /** Nobody writes an interval for the integers 0 and 1, or ends a count at one half. */
  private static boolean areFractional(String name, Syntax range) {
    Syntax variable = Syntax.Mention.of(name);
    return range
        .all()
        .anyMatch(
            part ->
                part.equals(new Syntax.OfType(variable, "real", List.of()))
                    || part instanceof Syntax.Comparison bound
                        && bound.sign().startsWith("<")
                        && bound.left().equals(variable)
                        && endsNoCount(bound.right()));
  }

  static boolean endsNoCount(Syntax limit) {
    return limit instanceof Syntax.Numeral number
        ? number.digits().matches("1|.*\\..*")
        : limit.is(Syntax.Verb.DIVIDE) && limit.parts().get(0).equals(Syntax.Numeral.ONE);
  }

  private static boolean isBelowZero(boolean strictlyAbove, Syntax limit) {
    Syntax lead = limit.is(Syntax.Verb.SUM) ? limit.parts().get(0) : limit;
    return strictlyAbove && limit.equals(Syntax.Numeral.ZERO)
        || lead.is(Syntax.Verb.NEGATE) && lead.all().noneMatch(Syntax.Builtin.class::isInstance);
  }
}
