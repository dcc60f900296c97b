package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;

/** A source of elementary functions with no error bound. Arguments lie inside the domain. */
interface ElementaryFunctions {
  BigDecimal exp(BigDecimal x, MathContext context);

  BigDecimal log(BigDecimal x, MathContext context);

  BigDecimal sqrt(BigDecimal x, MathContext context);
}
