package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;

/** A source of elementary functions with no error bound. Arguments lie inside the domain. */
interface ElementaryFunctions {
  enum Elementary {
    EXP,
    LOG,
    SQRT
  }

  BigDecimal apply(Elementary function, BigDecimal x, MathContext context);
}
