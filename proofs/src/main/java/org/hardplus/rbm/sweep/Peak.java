package org.hardplus.rbm.sweep;

import java.io.Serializable;
import org.hardplus.exact.Rational;

/** The greatest value of a measure, and the first input that has it. */
record Peak(Rational value, long input) implements Serializable {
  Peak higher(Peak other) {
    int order = value.compareTo(other.value);
    return order > 0 || (order == 0 && input <= other.input) ? this : other;
  }
}
