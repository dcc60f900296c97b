package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.ValueLaw;
import org.hardplus.prover.script.Context;

/** A random variable that an assumption names, as "S = sum(i = 1..n, X(i))" does. */
record NamedRandomVariable(Proof proof, Fact assumption, ValueLaw law) {
  /** The first that the goal has. */
  static Optional<NamedRandomVariable> in(Term goal, Context context, Proof proof) {
    return context.entries().stream()
        .filter(entry -> entry.assumed() && Notions.isAboutOutcomes(entry.fact().formula()))
        .flatMap(
            entry ->
                ValueLaw.in(entry.fact().formula())
                    .map(law -> new NamedRandomVariable(proof, entry.fact(), law)))
        .filter(named -> named.isTotal() && goal.mentions(named.law.function()))
        .findFirst();
  }

  private boolean isTotal() {
    return law.isExplicit()
        && law.call().arguments().size() == 1
        && law.quantifiers().size() == 1
        && law.path().stream().noneMatch(part -> part.is(Op.IMPLIES));
  }

  /** With its value in its place everywhere. */
  Restatement restate(Term goal, Context context) {
    Head.Variable name = law.function();
    Head.Variable outcome = proof.fresh("w", 0);
    Term value = Substitution.instantiate(law.value(), List.of(outcome.term()));
    Term call = Substitution.instantiate(law.call(), List.of(outcome.term()));
    Fact instance = proof.instantiate(assumption, List.of(outcome.term()));
    Fact forward = proof.generalize(proof.logic(Op.EQUAL.of(call, value), instance), outcome);
    Fact back = proof.generalize(proof.logic(Op.EQUAL.of(value, call), instance), outcome);
    Head.Variable hole = proof.fresh("X", name.sort());
    List<Context.Entry> entries = new ArrayList<>();
    for (Context.Entry entry : context.entries()) {
      Fact fact = entry.fact();
      if (fact.formula().mentions(name)) {
        fact = proof.rewrite(forward, hole, withHole(fact.formula(), hole), List.of(fact));
      }
      entries.add(new Context.Entry(entry.name(), fact, entry.assumed()));
    }
    return new Restatement(
        Substitution.replace(goal, name, Terms.fun(outcome, value)),
        new Context(entries),
        shown -> proof.rewrite(back, hole, withHole(goal, hole), List.of(shown)));
  }

  private Term withHole(Term formula, Head.Variable hole) {
    return Substitution.replace(formula, law.function(), hole.term());
  }
}
