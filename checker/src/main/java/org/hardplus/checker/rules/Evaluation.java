package org.hardplus.checker.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** The rule that accepts what exact or interval evaluation shows, over finite ranges too. */
final class Evaluation {
  private Evaluation() {}

  /** Each premise confines a term, as {@code least <= term <= greatest} with literal bounds. */
  static Sequent evaluate(List<Sequent> premises, Term formula, Term precision) {
    Rational bits = literal(precision);
    Rejection.unless(
        bits.isInteger() && bits.compareTo(Rational.TWO) >= 0 && bits.bitLength() < 31,
        () -> "the precision must be a whole number of bits, at least 2, not " + bits);
    Map<Term, Interval> box = new HashMap<>();
    for (Sequent premise : premises) {
      List<Term> links = Terms.links(premise.formula());
      Rejection.unless(
          links.size() == 2 && links.stream().allMatch(link -> link.is(Op.AT_MOST)),
          () -> "the premise does not confine a term between two bounds: " + premise.formula());
      Rational least = literal(links.get(0).argument(0));
      Rational greatest = literal(links.get(1).argument(1));
      Rejection.unless(
          least.compareTo(greatest) <= 0, () -> "the bounds are reversed in " + premise.formula());
      box.put(links.get(0).argument(1), new Interval(least, greatest));
    }
    Evaluator evaluator = new Evaluator(box, bits.intValueExact(), Evaluator.MAX_WORK);
    Truth truth = evaluator.truth(formula.require(Sort.FORMULA));
    if (truth != Truth.TRUE) {
      String outcome = truth == Truth.FALSE ? "shows this to be false" : "does not decide this";
      throw new Rejection("evaluation at " + bits + " bits " + outcome + ": " + formula);
    }
    return Sequent.from(premises, formula);
  }

  private static Rational literal(Term term) {
    return Terms.literal(term).orElseThrow(() -> new Rejection(term + " is not a literal number"));
  }
}
