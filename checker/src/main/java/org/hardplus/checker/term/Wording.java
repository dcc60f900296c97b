package org.hardplus.checker.term;

import java.util.List;
import java.util.Optional;

/**
 * The words of a def or a statement that the parser has translated, such as one about vectors. It
 * is printed from these, since its terms would not read as it was written.
 */
public record Wording(List<Word> words) {
  /** A word or a sign, with the space before it, and the def that it names if it names one. */
  public record Word(String space, String text, Optional<Named> called) {}
}
