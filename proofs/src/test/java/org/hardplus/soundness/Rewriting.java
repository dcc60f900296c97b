package org.hardplus.soundness;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/** Makes an edit wherever its place occurs in some terms, and in the defs that they call. */
final class Rewriting {
  /** Which terms count as the edit's place. */
  enum Reach {
    EXACT,
    /** Also with bound variables for its variables, as after {@code generalize}. */
    BOUND,
    /** Also with any terms for its variables, as at a point or in an unfolded def. */
    INSTANCES
  }

  private final Edit edit;
  private final Reach reach;
  private final IdentityHashMap<Term, Term> done = new IdentityHashMap<>();
  private final Map<Definition, Definition> definitions;

  Rewriting(Edit edit, Reach reach) {
    this(edit, reach, new HashMap<>());
  }

  private Rewriting(Edit edit, Reach reach, Map<Definition, Definition> definitions) {
    this.edit = edit;
    this.reach = reach;
    this.definitions = definitions;
  }

  Term apply(Term term) {
    Term result = done.get(term);
    if (result == null) {
      Head head = term.head() instanceof Definition called ? definition(called) : term.head();
      result = Term.of(head, term.arguments().stream().map(this::apply).toList());
      if (matches(edit.place(), term)) {
        result = edit.change().apply(result);
      }
      done.put(term, result);
    }
    return result;
  }

  /** A def changes just as it does in the statement, whatever the reach. */
  private Definition definition(Definition old) {
    Definition result = definitions.get(old);
    if (result == null) {
      Term body = new Rewriting(edit, Reach.EXACT, definitions).apply(old.body());
      result =
          body.equals(old.body())
              ? old
              : new Definition(old.name(), old.parameters(), body, Optional.empty());
      definitions.put(old, result);
    }
    return result;
  }

  private boolean matches(Term pattern, Term term) {
    if (reach == Reach.EXACT) {
      return pattern.equals(term);
    }
    Head head = pattern.head();
    boolean isFree = head instanceof Head.Variable;
    if (isFree || head instanceof Head.Bound) {
      boolean anyTerm = reach == Reach.INSTANCES || !isFree;
      if (term.head() instanceof Head.Bound || (anyTerm && term.sort().equals(pattern.sort()))) {
        return pattern != edit.place() || head.equals(term.head());
      }
    }
    return head.equals(term.head())
        && IntStream.range(0, pattern.arguments().size())
            .allMatch(i -> matches(pattern.argument(i), term.argument(i)));
  }
}
