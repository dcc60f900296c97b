package org.hardplus.prover.counterexample;

import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Notions;

/**
 * Guesses at a series from its first terms. The estimate of the tail is exact where that is
 * geometric, and close where the terms fall as a power of the index.
 */
record SeriesEstimate(List<Term> terms) {
  static final int TERMS = 18;

  static boolean isAbout(Term term) {
    return Notions.is(term.head(), "limit_of") || Notions.is(term.head(), "has_limit");
  }

  /** The terms from the end, of which the last three stand for the tail. */
  private Term late(int position) {
    return terms.get(terms.size() - 3 + position);
  }

  /** For a ratio r of terms, 1/(1 - r). */
  private Term reach(int position) {
    return Op.DIVIDE.of(late(position), Op.SUBTRACT.of(late(position), late(position + 1)));
  }

  /** It is 0 for a geometric series, and 1/p for terms that fall as the power p. */
  private Term slowness() {
    return Op.SUBTRACT.of(reach(1), reach(0));
  }

  private Term hasEnded() {
    return Op.EQUAL.of(late(1), Terms.ZERO);
  }

  Term value() {
    Term tail =
        Op.DIVIDE.of(Op.MULTIPLY.of(late(0), reach(0)), Op.SUBTRACT.of(Terms.ONE, slowness()));
    return Op.ADD.of(
        Atoms.sum(terms.subList(0, terms.size() - 3)), Op.IF.of(hasEnded(), late(0), tail));
  }

  Term converges() {
    Term falls = Op.LESS.of(Op.ABS.of(late(2)), Op.ABS.of(late(1)));
    return Op.OR.of(
        hasEnded(), Op.AND.of(falls, Op.LESS.of(slowness(), Terms.number(Rational.of(9, 10)))));
  }
}
