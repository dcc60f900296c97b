package org.hardplus.checker.evaluation;

/** The outcome of evaluating a formula, in Kleene's three-valued logic. */
public enum Truth {
  TRUE,
  FALSE,
  UNDECIDED;

  static Truth of(boolean surelyTrue, boolean surelyFalse) {
    if (surelyTrue) {
      return TRUE;
    }
    return surelyFalse ? FALSE : UNDECIDED;
  }

  Truth not() {
    return of(this == FALSE, this == TRUE);
  }

  Truth and(Truth other) {
    return of(this == TRUE && other == TRUE, this == FALSE || other == FALSE);
  }
}
