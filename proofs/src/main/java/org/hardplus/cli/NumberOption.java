package org.hardplus.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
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

  /** Numbers between commas. The role names the one at an index in an error. */
  static List<Rational> list(String text, IntFunction<String> role) {
    List<Rational> numbers = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      String name = role.apply(numbers.size());
      if (part.strip().matches("0\\d+")) {
        throw new InputError(
            name
                + ": '"
                + part.strip()
                + "' has a leading zero, like the end of 1,000 or 0,05; commas part the numbers, so"
                + " write 1000 or 0.05");
      }
      numbers.add(rational(name, part));
    }
    return numbers;
  }

  static Rational positive(String option, String text) {
    Rational value = rational(option, text);
    if (value.signum() <= 0) {
      throw new InputError(option + " is " + text + ", and must be above 0");
    }
    return value;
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
