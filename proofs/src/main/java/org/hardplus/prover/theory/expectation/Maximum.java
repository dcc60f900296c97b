package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * The greatest of some random terms over a range.
 *
 * @param term the one at the index
 */
record Maximum(Moments.Inside inside, Term term) {
  /** Reads the supremum of {@code fun(v, ind(exists(k = a..b, v = t)))}. */
  static Optional<Maximum> of(Moments moments, Term supremum) {
    Term indicator =
        supremum.is(Op.SUP) ? Substitution.apply(supremum.body(), List.of(Terms.ZERO)) : supremum;
    if (!supremum.is(Op.SUP)
        || !indicator.is(Op.IF)
        || !indicator.argument(0).is(Binder.Kind.EXISTS)) {
      return Optional.empty();
    }
    Term members = indicator.argument(0);
    return ((Binder) members.head()).ranged()
            && members.body().is(Op.EQUAL)
            && members.body().argument(0).equals(Terms.ZERO)
        ? moments
            .inside(members)
            .map(inside -> new Maximum(inside, inside.index().inside(members).body()))
        : Optional.empty();
  }
}
