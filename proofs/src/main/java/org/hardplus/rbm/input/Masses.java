package org.hardplus.rbm.input;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.exact.Rational;

/**
 * A distribution on n bits as a file gives it: probabilities or counts, which need not add up to 1.
 *
 * @param support the positive mass of each bit string that has one; x1 is the first character
 */
public record Masses(int n, SortedMap<String, Rational> support) {
  public Masses {
    support = Collections.unmodifiableSortedMap(new TreeMap<>(support));
  }

  public Rational total() {
    return support.values().stream().reduce(Rational.ZERO, Rational::add);
  }

  /** The masses divided by their total. */
  public SortedMap<String, Rational> probabilities() {
    Rational total = total();
    SortedMap<String, Rational> probabilities = new TreeMap<>(support);
    probabilities.replaceAll((input, mass) -> mass.divide(total));
    return probabilities;
  }
}
