package org.hardplus.numeric;

import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;

/**
 * Knows what no evaluation can find: the values of series and suprema, and truths about all reals.
 */
public interface Oracle {
  Oracle NONE = term -> Optional.empty();

  /** A term with no series or supremum that equals this one, or true or false for a formula. */
  Optional<Term> equal(Term closed);

  /** Bounds on the sum of a series, about so many bits apart. */
  default Optional<Interval> enclosure(Term series, int bits) {
    return Optional.empty();
  }
}
