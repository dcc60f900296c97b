package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * A supremum or the greatest of a range, as the parser writes it.
 *
 * @param binding says that the term has some value: {@code exists(x, guard and v = t)}, with 0 for
 *     v
 * @param isWritten whether the parser's call stands around it, which a proof may have unfolded
 */
public record Extremum(Term binding, boolean isWritten) {
  private static final Head.Variable VALUE = new Head.Variable("value#", 0);

  public static Optional<Extremum> of(Term term) {
    // The prelude is slow to load, and a plain claim needs none of it.
    if (!term.is(Op.SUP) && !(term.head() instanceof Definition)) {
      return Optional.empty();
    }
    boolean bounded = Prelude.named("in_bounds").contains(term.head());
    Term supremum = bounded ? term.argument(0) : term;
    if (!supremum.is(Op.SUP) && !Prelude.named("sup_of").contains(supremum.head())) {
      return Optional.empty();
    }
    Term test = Substitution.apply(supremum.body(), List.of(VALUE.term()));
    if (!test.is(Op.IF)
        || !test.argument(0).is(Binder.Kind.EXISTS)
        || !test.arguments().subList(1, 3).equals(List.of(Terms.ONE, Terms.ZERO))) {
      return Optional.empty();
    }
    Term attained = test.argument(0);
    Term inside = attained.body();
    Term equation = inside.is(Op.AND) ? inside.body() : inside;
    boolean ranged = ((Binder) attained.head()).ranged();
    List<Term> limits = attained.arguments().subList(0, ranged ? 2 : 0);
    if (!equation.is(Op.EQUAL)
        || !equation.argument(0).equals(VALUE.term())
        || (ranged && inside.is(Op.AND))
        || Stream.concat(limits.stream(), Stream.of(guard(inside), value(inside)))
            .anyMatch(part -> part.mentions(VALUE))) {
      return Optional.empty();
    }
    boolean written =
        ranged
            ? bounded && term.body().equals(Op.SUBTRACT.of(limits.get(1), limits.get(0)))
            : !bounded && !term.is(Op.SUP);
    return Optional.of(new Extremum(Substitution.replace(attained, VALUE, Terms.ZERO), written));
  }

  /** The condition in the body of the binding. */
  public static Term guard(Term body) {
    return body.is(Op.AND) ? body.argument(0) : Terms.TRUE;
  }

  /** The term in the body of the binding, whose supremum is taken. */
  public static Term value(Term body) {
    return (body.is(Op.AND) ? body.body() : body).body();
  }

  /** Whether it is the negation of an infimum or a minimum. */
  public boolean isOfNegation() {
    return negation(value(binding.body())).isPresent();
  }

  /** What the term is the negation of. */
  public static Optional<Term> negation(Term term) {
    return term.is(Op.NEGATE) || (term.is(Op.MULTIPLY) && term.argument(0).equals(Terms.number(-1)))
        ? Optional.of(term.body())
        : Optional.empty();
  }
}
