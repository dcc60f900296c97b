package org.hardplus.latex.typing;

import java.util.List;
import java.util.stream.Collectors;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.ValueType;

/**
 * A term or a formula in the claim language.
 *
 * @param tightness how tightly its outermost sign binds
 * @param sizes none for a number or a formula
 * @param row whether it stands for the transpose of the vector that it prints
 */
record PrintedTerm(String text, Tightness tightness, List<String> sizes, boolean row) {
  enum Tightness {
    IMPLICATION,
    DISJUNCTION,
    CONJUNCTION,
    RELATION,
    SUM,
    PRODUCT,
    POWER,
    ATOM
  }

  static PrintedTerm number(String text, Tightness tightness) {
    return new PrintedTerm(text, tightness, List.of(), false);
  }

  static PrintedTerm atom(String text, List<String> sizes) {
    return new PrintedTerm(text, Tightness.ATOM, sizes, false);
  }

  static PrintedTerm call(String name, List<PrintedTerm> arguments, List<String> sizes) {
    return atom(
        arguments.isEmpty()
            ? name
            : arguments.stream()
                .map(PrintedTerm::text)
                .collect(Collectors.joining(", ", name + "(", ")")),
        sizes);
  }

  static PrintedTerm call(String name, PrintedTerm... arguments) {
    return call(name, List.of(arguments), List.of());
  }

  /** Another text of the same shape. */
  PrintedTerm like(String other, Tightness its) {
    return new PrintedTerm(other, its, sizes, row);
  }

  /** In brackets, unless it binds at least so tightly. */
  String within(Tightness needed) {
    return tightness.compareTo(needed) >= 0 ? text : "(" + text + ")";
  }

  int rank() {
    return sizes.size();
  }

  boolean isZero() {
    return text.equals("0");
  }

  String kind() {
    return rank() == 0 ? "a number" : row ? "a transposed vector" : "a " + ValueType.array(sizes);
  }

  /** Itself, if it is a number. */
  PrintedTerm asNumber(String place) {
    if (rank() > 0) {
      throw mismatch(text + " is " + kind() + ", but " + place + " must be a number");
    }
    return this;
  }

  static NotRead mismatch(String reason) {
    return new NotRead(reason, NotRead.DECLARE);
  }
}
