package org.hardplus.checker.rules;

/** What is known of the sign of a number. */
public enum Sign {
  ZERO,
  POSITIVE,
  NONNEGATIVE,
  NONZERO,
  ANY;

  public boolean isNonnegative() {
    return this == ZERO || this == POSITIVE || this == NONNEGATIVE;
  }

  public boolean isNonzero() {
    return this == POSITIVE || this == NONZERO;
  }

  public static Sign ofConstant(int signum) {
    if (signum == 0) {
      return ZERO;
    }
    return signum > 0 ? POSITIVE : NONZERO;
  }

  public Sign plus(Sign other) {
    if (this == ZERO || other == ZERO) {
      return this == ZERO ? other : this;
    }
    if (!isNonnegative() || !other.isNonnegative()) {
      return ANY;
    }
    return this == POSITIVE || other == POSITIVE ? POSITIVE : NONNEGATIVE;
  }

  public Sign times(Sign other) {
    if (this == ZERO || other == ZERO) {
      return ZERO;
    }
    boolean nonzero = isNonzero() && other.isNonzero();
    if (isNonnegative() && other.isNonnegative()) {
      return nonzero ? POSITIVE : NONNEGATIVE;
    }
    return nonzero ? NONZERO : ANY;
  }

  public Sign squared() {
    if (this == ZERO) {
      return ZERO;
    }
    return isNonzero() ? POSITIVE : NONNEGATIVE;
  }

  /** Whether a constant with this signum can have this sign. */
  public boolean admits(int signum) {
    return signum == 0 ? !isNonzero() : this != ZERO && (signum > 0 || !isNonnegative());
  }
}
