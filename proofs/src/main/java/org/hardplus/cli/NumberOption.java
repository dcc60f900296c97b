package org.hardplus.cli;

import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** Reads the value of an option exactly. */
final class NumberOption {
  private NumberOption() {}

  static Rational rational(String option, String text) {
    try {
      return Rational.parse(text.strip().replace('−', '-'));
    } catch (NumberFormatException notNumber) {
      throw new InputError(option + ": " + notNumber.getMessage());
    }
  }

  static int count(String option, String text, int limit) {
    Rational value = rational(option, text);
    if (!value.isInteger() || value.signum() <= 0 || value.compareTo(Rational.of(limit)) > 0) {
      throw new InputError(
          option + " is " + text + ", and must be a whole number from 1 to the limit of " + limit);
    }
    return value.intValueExact();
  }
}
