package org.hardplus.checker.rules;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Work;

/** The rules for "for all". "There is" means "not for all not", so it needs none of its own. */
final class Quantifiers {
  private Quantifiers() {}

  /** What holds for all values of some types holds for given values, if they have those types. */
  static Sequent instantiate(Sequent premise, List<Term> values) {
    List<Term> guards = new ArrayList<>();
    Term rest = premise.formula();
    for (int i = 0; i < values.size(); i++) {
      Rejection.unless(
          rest.is(Binder.Kind.FORALL),
          () -> "the premise has fewer than " + values.size() + " universal quantifiers");
      values.get(i).require(((Binder) rest.head()).type().sort());
      guards.add(Substitution.instantiate(Terms.guard(rest), values.subList(0, i + 1)));
      rest = rest.body();
    }
    Term instance = Substitution.instantiate(rest, values);
    return Sequent.from(List.of(premise), Terms.implies(Terms.all(guards), instance));
  }

  /** What holds of a variable about which nothing is assumed holds for all its values. */
  static Sequent generalize(Sequent premise, Term variable) {
    return Sequent.from(
        List.of(premise), Terms.forall(arbitrary(variable, premise), premise.formula()));
  }

  /**
   * If P holds of an arbitrary integer n whenever n is at most the start or P holds of n - 1, then
   * P holds of every integer n.
   */
  static Sequent induct(Normalizer normalizer, Sequent premise, Term n, Term start, Term property) {
    Head.Variable variable = arbitrary(n.require(Sort.NUMBER), premise);
    Rejection.unless(!start.mentions(variable), () -> "the start " + start + " depends on " + n);
    Term previous = Substitution.replace(property, variable, Op.SUBTRACT.of(n, Terms.ONE));
    Term reached = Op.OR.of(Op.AT_MOST.of(n, start), previous);
    Term needed = Op.IMPLIES.of(Op.AND.of(Op.INTEGER.of(n), reached), property);
    Rejection.unless(
        normalizer.literal(needed) == normalizer.literal(premise.formula()),
        () -> "induction needs " + needed + ", but the premise is " + premise.formula());
    return Sequent.from(List.of(premise), Op.IMPLIES.of(Op.INTEGER.of(n), property));
  }

  static Head.Variable variable(Term term) {
    if (Terms.plainHead(term).orElse(Op.FALSE) instanceof Head.Variable variable) {
      return variable;
    }
    throw new Rejection(term + " is not a variable");
  }

  private static Head.Variable arbitrary(Term term, Sequent premise) {
    Head.Variable variable = variable(term);
    Work.spend(2L * premise.assumptions().size());
    for (Term assumption : premise.assumptions()) {
      Rejection.unless(
          !assumption.mentions(variable),
          () -> term + " is not arbitrary: it occurs in the open assumption " + assumption);
    }
    return variable;
  }
}
