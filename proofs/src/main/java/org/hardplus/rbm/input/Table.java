package org.hardplus.rbm.input;

import java.util.List;
import org.hardplus.exact.Rational;

/**
 * A function of n bits, by its 2^n values in the order 00..0, 00..1, and so on to 11..1. The first
 * character of a bit string is x1, so x1 is the highest bit of an index.
 */
public record Table(int n, List<Rational> values) {
  public Table {
    values = List.copyOf(values);
    if (n < 0 || n > 30 || values.size() != 1 << n) {
      throw new IllegalArgumentException(values.size() + " values are no table of " + n + " bits");
    }
  }

  /** The input with this index among those of n bits. */
  public static String bits(long index, int n) {
    char[] bits = new char[n];
    for (int i = 0; i < n; i++) {
      bits[i] = (index >> (n - 1 - i) & 1) == 1 ? '1' : '0';
    }
    return new String(bits);
  }

  public Rational at(String input) {
    return values.get(input.isEmpty() ? 0 : Integer.parseInt(input, 2));
  }
}
