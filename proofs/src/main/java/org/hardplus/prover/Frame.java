package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.script.Context;

/** Takes a statement apart into assumptions, and puts what was shown of it back together. */
final class Frame {
  private final Proof proof;
  private final Statement statement;

  Frame(Proof proof, Statement statement) {
    this.proof = proof;
    this.statement = statement;
    statement.variables().forEach(variable -> proof.reserve(variable.name()));
    Notions.dimensions(statement).forEach(proof::addDimension);
  }

  private static Term type(Parameter variable) {
    return variable.type().contains(variable.variable().term());
  }

  /** The variables' types and the first so many assumptions. */
  Context assuming(int count) {
    Context context = Context.EMPTY;
    List<Term> assumed =
        new ArrayList<>(
            statement.variables().stream()
                .map(Frame::type)
                .filter(type -> !type.is(Op.TRUE))
                .toList());
    assumed.addAll(statement.assumptions().subList(0, count));
    for (Term assumption : assumed) {
      context = context.assuming(proof, "", assumption);
    }
    return context;
  }

  /** The assumptions that have been shown to be defined, and that they are. */
  Context knowing(List<Fact> defined) {
    return assuming(defined.size()).withAll("", defined);
  }

  Context assumingAll() {
    return assuming(statement.assumptions().size());
  }

  /** The statement's truth, given that each assumption is defined and the goal defined and true. */
  Fact truth(List<Fact> assumptionsDefined, Fact goalDefined, Fact goal) {
    Term both = Terms.all(List.of(statement.defined(statement.goal()), statement.goal()));
    return close(statement.truth(), assumptionsDefined, proof.logic(both, goalDefined, goal));
  }

  Fact vacuity(List<Fact> assumptionsDefined, Fact falsehood) {
    return close(statement.vacuity(), assumptionsDefined, falsehood);
  }

  private Fact close(Term target, List<Fact> assumptionsDefined, Fact conclusion) {
    Fact fact = conclusion;
    for (int i = assumptionsDefined.size() - 1; i >= 0; i--) {
      Term assumption = statement.assumptions().get(i);
      Fact implication = proof.discharge(fact, List.of(assumption));
      Term layer =
          Terms.all(
              List.of(statement.defined(assumption), Op.IMPLIES.of(assumption, fact.formula())));
      fact = proof.logic(layer, assumptionsDefined.get(i), implication);
    }
    return quantify(target, 0, fact);
  }

  private Fact quantify(Term target, int position, Fact body) {
    if (position == statement.variables().size()) {
      return proof.logic(target, body);
    }
    Parameter variable = statement.variables().get(position);
    Term instance = Formulas.at(target, variable.variable().term());
    Fact inner =
        quantify(type(variable).is(Op.TRUE) ? instance : instance.body(), position + 1, body);
    return proof.logic(
        target,
        proof.generalize(proof.discharge(inner, List.of(type(variable))), variable.variable()));
  }
}
