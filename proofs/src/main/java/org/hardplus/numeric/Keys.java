package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;

/** Finds the few values of a variable that a term tells apart, as a table of cases does. */
public final class Keys {
  private Keys() {}

  /**
   * The literals with which the variable is compared, in order, and then one value that stands for
   * all others. Empty unless the variable occurs in such equations alone.
   */
  public static Optional<List<Rational>> cases(List<Term> terms, Head.Variable variable) {
    SortedSet<Rational> keys = new TreeSet<>();
    if (variable.sort().arity() > 0
        || !terms.stream().allMatch(term -> collect(term, variable, keys))) {
      return Optional.empty();
    }
    keys.add(keys.isEmpty() ? Rational.ONE : keys.last().floor().add(Rational.ONE));
    return Optional.of(List.copyOf(keys));
  }

  private static boolean collect(Term term, Head.Variable variable, Set<Rational> keys) {
    if (!term.mentions(variable)) {
      return true;
    } else if (term.is(Op.EQUAL) && term.argument(0).head().equals(variable)) {
      Optional<Rational> key = Terms.literal(term.body());
      key.ifPresent(keys::add);
      return key.isPresent();
    }
    return !term.head().equals(variable)
        && term.arguments().stream().allMatch(part -> collect(part, variable, keys));
  }

  /** Some numbers among which are all that meet the formula, if it is false at every other. */
  static Optional<List<Rational>> members(Term formula, Head.Variable variable) {
    return cases(List.of(formula), variable)
        .filter(
            keys ->
                Refinement.truth(
                        Substitution.replace(
                            formula, variable, Terms.number(keys.get(keys.size() - 1))))
                    == Truth.FALSE)
        .map(keys -> keys.subList(0, keys.size() - 1));
  }

  /** The first part that says that the variable is an integer between limits that do not vary. */
  static Optional<Term> span(Term term, Head.Variable variable) {
    if (!term.mentions(variable)) {
      return Optional.empty();
    } else if (term.is(Op.AND) && term.isClosed() && Terms.links(term.body()).size() == 2) {
      Term least = term.body().argument(0).argument(0);
      Term greatest = term.body().body().body();
      if (!least.mentions(variable)
          && !greatest.mentions(variable)
          && term.equals(Terms.inRange(variable.term(), least, greatest))) {
        return Optional.of(term);
      }
    }
    return term.arguments().stream().flatMap(part -> span(part, variable).stream()).findFirst();
  }
}
