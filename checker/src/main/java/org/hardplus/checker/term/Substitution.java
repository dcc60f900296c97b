package org.hardplus.checker.term;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts terms in place of variables. A function put in place is applied to its arguments at once.
 */
public final class Substitution {
  private Substitution() {}

  /** Rewrites one argument, which lies under {@code depth} binders. */
  private interface Rewrite {
    Term apply(Term argument, int depth);
  }

  private static List<Term> rewriteArguments(Term term, int depth, Rewrite rewrite) {
    int count = term.arguments().size();
    List<Term> rewritten = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      boolean underBinder = term.head() instanceof Binder && i == count - 1;
      rewritten.add(rewrite.apply(term.argument(i), underBinder ? depth + 1 : depth));
    }
    return rewritten;
  }

  /** Moves a term under {@code binders} more binders. */
  public static Term lift(Term term, int binders) {
    return binders == 0 ? term : lift(term, binders, 0);
  }

  private static Term lift(Term term, int binders, int depth) {
    if (term.reach() <= depth) {
      return term;
    }
    Head head =
        term.head() instanceof Head.Bound bound && bound.index() >= depth
            ? new Head.Bound(bound.index() + binders, bound.arity())
            : term.head();
    return Term.of(head, rewriteArguments(term, depth, (part, d) -> lift(part, binders, d)));
  }

  /** Removes as many enclosing binders as there are values; the last value is for the innermost. */
  public static Term instantiate(Term body, List<Term> values) {
    return instantiate(body, values, 0);
  }

  private static Term instantiate(Term term, List<Term> values, int depth) {
    if (term.reach() <= depth) {
      return term;
    }
    List<Term> arguments = rewriteArguments(term, depth, (part, d) -> instantiate(part, values, d));
    if (!(term.head() instanceof Head.Bound bound) || bound.index() < depth) {
      return Term.of(term.head(), arguments);
    }
    int position = values.size() - 1 - (bound.index() - depth);
    return position < 0
        ? Term.of(new Head.Bound(bound.index() - values.size(), bound.arity()), arguments)
        : apply(lift(values.get(position), depth), arguments);
  }

  public static Term apply(Term function, List<Term> arguments) {
    function.require(Sort.function(arguments.size()));
    return arguments.isEmpty() ? function : instantiate(Terms.insideFunction(function), arguments);
  }

  /** Turns free variables into the variables of new enclosing binders, the last one innermost. */
  public static Term abstractOver(Term term, List<Head.Variable> variables) {
    return abstractOver(lift(term, variables.size()), variables, 0);
  }

  private static Term abstractOver(Term term, List<Head.Variable> variables, int depth) {
    if (!term.hasVariables()) {
      return term;
    }
    List<Term> arguments =
        rewriteArguments(term, depth, (part, d) -> abstractOver(part, variables, d));
    int position = term.head() instanceof Head.Variable free ? variables.lastIndexOf(free) : -1;
    if (position >= 0) {
      int index = depth + variables.size() - 1 - position;
      return Term.of(new Head.Bound(index, arguments.size()), arguments);
    }
    return arguments.equals(term.arguments()) ? term : Term.of(term.head(), arguments);
  }

  /** Replaces free variables, all at once. */
  public static Term replace(Term term, List<Head.Variable> variables, List<Term> values) {
    return instantiate(abstractOver(term, variables), values);
  }

  public static Term replace(Term term, Head.Variable variable, Term value) {
    return term.mentions(variable) ? replace(term, List.of(variable), List.of(value)) : term;
  }

  /** Replaces every call of the definition by its body. */
  public static Term unfold(Term term, Definition definition) {
    List<Term> arguments = rewriteArguments(term, 0, (part, d) -> unfold(part, definition));
    if (term.head().equals(definition)) {
      return definition.unfold(arguments);
    }
    return arguments.equals(term.arguments()) ? term : Term.of(term.head(), arguments);
  }
}
