package org.hardplus.report.reading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/**
 * The defs that a reader sees through: an inner product is its sum. A proof is told with them
 * unfolded throughout, and reading folds them again, so that unfolding one is no step.
 */
public final class Transparent {
  private static final List<String> NAMES =
      List.of(
          "dot",
          "norm",
          "norm1",
          "norminf",
          "transpose",
          "trace",
          "frobenius",
          "outer",
          "identity",
          "factorial",
          "in_bounds",
          "entry_of",
          "is_dimension",
          "same_entries",
          "matrix_product",
          "sup_of",
          "deriv_power");

  private final Map<Term, Term> done = new HashMap<>();
  private final boolean unfolds;

  /** A statement with no notation keeps its terms. */
  public Transparent(Statement statement) {
    unfolds = statement.wording().isPresent();
  }

  public boolean isInNotation() {
    return unfolds;
  }

  public boolean has(Head head) {
    return unfolds
        && head instanceof Definition
        && NAMES.stream().anyMatch(name -> Notion.isCalled(head, name));
  }

  /** The same, for a def of which only the name in a certificate is known. */
  public boolean has(String name) {
    return unfolds && NAMES.contains(name.replaceAll("_\\d+", ""));
  }

  public Term unfolded(Term term) {
    if (!unfolds) {
      return term;
    }
    Term known = done.get(term);
    if (known == null) {
      known =
          has(term.head())
              ? unfolded(((Definition) term.head()).unfold(term.arguments()))
              : Term.of(term.head(), unfolded(term.arguments()));
      done.put(term, known);
    }
    return known;
  }

  public List<Term> unfolded(List<Term> terms) {
    return terms.stream().map(this::unfolded).toList();
  }
}
