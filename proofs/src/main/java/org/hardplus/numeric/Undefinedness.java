package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Rational;

/**
 * Where and why a term or formula is undefined.
 *
 * @param subterm the innermost undefined part, with the indices as free variables
 * @param indices the values of the enclosing sums' and quantifiers' indices, outermost first
 * @param path the argument positions that lead from the whole to the subterm, or to the call of the
 *     def that holds it
 */
public record Undefinedness(Term subterm, List<Index> indices, String reason, List<Integer> path) {
  /** The value of a bound variable. */
  public record Index(Head.Variable variable, Rational value) {
    @Override
    public String toString() {
      return variable.name() + " = " + value;
    }
  }

  /** The truth of the kernel's formula for "this is defined". */
  public static Truth isDefined(Term closed) {
    return Refinement.truth(Definedness.of(closed, List.of()));
  }

  /** Empty if the term is defined, and also if enclosures cannot tell. */
  public static Optional<Undefinedness> find(Term closed) {
    return find(closed, Valuation.NONE);
  }

  /** The same for a term whose variables have values. */
  public static Optional<Undefinedness> find(Term term, Valuation point) {
    return new UndefinedSearch(point, List.of(), List.of(), false).find(term);
  }

  /** For example, "1/(k - 3) is undefined at k = 3: division by zero". */
  @Override
  public String toString() {
    String place = indices.stream().map(Index::toString).collect(Collectors.joining(", "));
    return subterm + " is undefined" + (place.isEmpty() ? "" : " at " + place) + ": " + reason;
  }
}
