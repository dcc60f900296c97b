package org.hardplus.checker.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.hardplus.exact.Work;

/**
 * Puts terms in place of variables. A function put in place is applied to its arguments at once. A
 * part that a term shares is rewritten once, and stays shared.
 */
public final class Substitution {
  /** A smaller part is rewritten faster than it is looked up. */
  private static final int LEAST_REMEMBERED_SIZE = 32;

  /** Gives what becomes of a part, once its arguments have been rewritten. */
  private interface Rewrite {
    Term apply(Term part, List<Term> arguments, int depth);
  }

  /** Tells whether a part, which lies under so many binders, may have to change. */
  private final BiPredicate<Term, Integer> filter;

  private final Rewrite rewrite;
  private final Map<Integer, Map<Term, Term>> doneAtDepth = new HashMap<>();

  private Substitution(BiPredicate<Term, Integer> filter, Rewrite rewrite) {
    this.filter = filter;
    this.rewrite = rewrite;
  }

  private Term rewritten(Term part, int depth) {
    if (!filter.test(part, depth)) {
      return part;
    }
    if (part.size() < LEAST_REMEMBERED_SIZE) {
      return rewrittenAfresh(part, depth);
    }
    Map<Term, Term> done = doneAtDepth.computeIfAbsent(depth, key -> new IdentityHashMap<>());
    Term result = done.get(part);
    if (result == null) {
      result = rewrittenAfresh(part, depth);
      done.put(part, result);
    }
    return result;
  }

  private Term rewrittenAfresh(Term part, int depth) {
    int count = part.arguments().size();
    Work.spend(10L + count);
    List<Term> arguments = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      boolean underBinder = part.head() instanceof Binder && i == count - 1;
      arguments.add(rewritten(part.argument(i), underBinder ? depth + 1 : depth));
    }
    return rewrite.apply(part, arguments, depth);
  }

  private static Term build(Head head, List<Term> arguments) {
    Term term = Term.of(head, arguments);
    Work.allocate(term.ownBytes());
    return term;
  }

  private static Term rebuild(Term part, List<Term> arguments) {
    return arguments.equals(part.arguments()) ? part : build(part.head(), arguments);
  }

  private static boolean reachesOut(Term part, int depth) {
    return part.reach() > depth;
  }

  /** Moves a term under {@code binders} more binders. */
  static Term lift(Term term, int binders) {
    if (binders == 0 || term.isClosed()) {
      return term;
    }
    Rewrite shift =
        (part, arguments, depth) ->
            part.head() instanceof Head.Bound bound && bound.index() >= depth
                ? build(bound.shifted(binders), arguments)
                : build(part.head(), arguments);
    return new Substitution(Substitution::reachesOut, shift).rewritten(term, 0);
  }

  /** Removes as many enclosing binders as there are values; the last value is for the innermost. */
  public static Term instantiate(Term body, List<Term> values) {
    Rewrite fill =
        (part, arguments, depth) -> {
          if (!(part.head() instanceof Head.Bound bound) || bound.index() < depth) {
            return build(part.head(), arguments);
          }
          int position = values.size() - 1 - (bound.index() - depth);
          return position < 0
              ? build(bound.shifted(-values.size()), arguments)
              : apply(lift(values.get(position), depth), arguments);
        };
    return new Substitution(Substitution::reachesOut, fill).rewritten(body, 0);
  }

  public static Term apply(Term function, List<Term> arguments) {
    function.require(Sort.taking(arguments));
    return arguments.isEmpty() ? function : instantiate(Terms.insideFunction(function), arguments);
  }

  /** Turns free variables into the variables of new enclosing binders, the last one innermost. */
  public static Term abstractOver(Term term, List<Head.Variable> variables) {
    Rewrite bind =
        (part, arguments, depth) -> {
          if (part.head() instanceof Head.Variable free) {
            Work.spend(variables.size());
            int position = variables.lastIndexOf(free);
            if (position >= 0) {
              int index = depth + variables.size() - 1 - position;
              return build(new Head.Bound(index, free.sort()), arguments);
            }
          }
          return rebuild(part, arguments);
        };
    return new Substitution((part, depth) -> part.hasVariables(), bind)
        .rewritten(lift(term, variables.size()), 0);
  }

  /** Replaces free variables, all at once. */
  public static Term replace(Term term, List<Head.Variable> variables, List<Term> values) {
    return instantiate(abstractOver(term, variables), values);
  }

  public static Term replace(Term term, Head.Variable variable, Term value) {
    return term.mentions(variable) ? replace(term, List.of(variable), List.of(value)) : term;
  }

  /** Replaces every call of the definition by its body. */
  public static Term unfold(Term term, Definition called) {
    Rewrite open =
        (part, arguments, depth) ->
            part.head().equals(called) ? called.unfold(arguments) : rebuild(part, arguments);
    return new Substitution((part, depth) -> true, open).rewritten(term, 0);
  }
}
