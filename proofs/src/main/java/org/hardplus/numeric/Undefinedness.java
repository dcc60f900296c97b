package org.hardplus.numeric;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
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
    public boolean isOutcome() {
      return variable.equals(Background.OUTCOME);
    }

    @Override
    public String toString() {
      return isOutcome() ? "outcome " + value : variable.name() + " = " + value;
    }
  }

  /** The truth of the kernel's formula for "this is defined". */
  public static Truth isDefined(Term closed) {
    return Valuation.NONE.truth(Definedness.of(closed, List.of()));
  }

  /** Empty if the term is defined, and also if enclosures cannot tell. */
  public static Optional<Undefinedness> find(Term closed) {
    return find(closed, Valuation.NONE);
  }

  /** The same for a term whose variables have values. */
  public static Optional<Undefinedness> find(Term term, Valuation point) {
    return new UndefinedSearch(point, List.of(), List.of(), false).find(term);
  }

  /** For a term that the kernel found undefined: its series, if nothing else can be to blame. */
  public static Optional<Undefinedness> ofSeries(Term term, Valuation point) {
    Set<Term> series = new HashSet<>();
    term.visit(
        part -> {
          if (Prelude.named("limit_of").contains(part.head())) {
            series.add(part);
          }
        });
    Parameter sum = new Parameter("sum#", Type.REAL);
    return series.stream()
        .findAny()
        .filter(only -> series.size() == 1 && only.isClosed())
        .filter(
            only ->
                point.truth(
                        Definedness.of(
                            replaced(term, only, sum.variable().term()),
                            Stream.concat(point.variables().stream(), Stream.of(sum)).toList()))
                    == Truth.TRUE)
        .map(only -> new Undefinedness(only, List.of(), "the series has no sum", List.of()));
  }

  private static Term replaced(Term term, Term part, Term value) {
    return term.equals(part)
        ? value
        : Term.of(
            term.head(),
            term.arguments().stream().map(each -> replaced(each, part, value)).toList());
  }

  /** For example, "1/(k - 3) is undefined at k = 3: division by zero". */
  @Override
  public String toString() {
    return text(Term::toString);
  }

  /** The same, with the term as the printer gives it. */
  public String text(Function<Term, String> printer) {
    String place = indices.stream().map(Index::toString).collect(Collectors.joining(", "));
    return printer.apply(subterm)
        + " is undefined"
        + (place.isEmpty() ? "" : " at " + place)
        + ": "
        + reason;
  }
}
