package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/**
 * Induction on an integer variable that is already in use. The assumptions that mention it, or a
 * generalized variable, become conditions of the property, so both cases keep the same goal.
 */
public final class Induction {
  /** The name of the induction hypothesis in a script. */
  public static final String HYPOTHESIS = "previous";

  private final Proof proof;
  private final Context context;
  private final Term goal;
  private final Head.Variable variable;
  private final Term start;
  private final boolean downward;
  private final List<Head.Variable> general;
  private final List<Term> conditions = new ArrayList<>();
  private final Term property;

  public Induction(
      Proof proof,
      Context context,
      Term goal,
      Head.Variable variable,
      Term start,
      boolean downward,
      List<Head.Variable> general) {
    this.proof = proof;
    this.context = context;
    this.goal = goal;
    this.variable = variable;
    this.start = start;
    this.downward = downward;
    this.general = general;
    for (Term assumption : context.assumptions()) {
      if (assumption.mentions(variable) || general.stream().anyMatch(assumption::mentions)) {
        conditions.add(assumption);
      }
    }
    Term closed = Terms.implies(Terms.all(conditions), goal);
    for (int i = general.size() - 1; i >= 0; i--) {
      closed = Terms.forall(general.get(i), closed);
    }
    this.property = closed;
  }

  private Term atStart() {
    return (downward ? Op.AT_LEAST : Op.AT_MOST).of(variable.term(), start);
  }

  private Term hypothesis() {
    return Substitution.replace(
        property, variable, (downward ? Op.ADD : Op.SUBTRACT).of(variable.term(), Terms.ONE));
  }

  public Context baseCase() {
    return context.assuming(proof, "", atStart());
  }

  public Context stepCase() {
    return context
        .assuming(proof, "", Terms.not(atStart()))
        .assuming(proof, HYPOTHESIS, hypothesis());
  }

  /** The goal, from its proofs in the two cases and a fact that the variable is an integer. */
  public Fact conclude(Fact base, Fact step, Fact isInteger) {
    Term n = variable.term();
    Term whole = Op.INTEGER.of(n);
    Fact first = proof.discharge(asProperty(base), List.of(atStart()));
    Fact later = proof.discharge(asProperty(step), List.of(Terms.not(atStart()), hypothesis()));
    Term reached = Op.OR.of(atStart(), hypothesis());
    Fact carried = proof.logic(Op.IMPLIES.of(Op.AND.of(whole, reached), property), first, later);
    Fact everywhere =
        downward
            ? inductDownward(carried)
            : proof.apply(Rule.INDUCT, List.of(carried), n, start, property);
    Fact instance = proof.logic(property, everywhere, isInteger);
    List<Fact> premises = new ArrayList<>(conditions.stream().map(proof::assume).toList());
    premises.add(
        general.isEmpty()
            ? instance
            : proof.instantiate(instance, general.stream().map(Head.Variable::term).toList()));
    return proof.logic(goal, premises);
  }

  private Fact asProperty(Fact shown) {
    Fact fact = proof.discharge(shown, conditions);
    for (int i = general.size() - 1; i >= 0; i--) {
      fact = proof.generalize(fact, general.get(i));
    }
    return fact;
  }

  /** Upward induction on the negated variable. */
  private Fact inductDownward(Fact carried) {
    Term n = variable.term();
    Term mirrored = Substitution.replace(property, variable, Op.NEGATE.of(n));
    Term reached = mirror(carried).formula().argument(0).argument(1);
    Fact stillWhole = proof.lemmas().axiom("integer_closure", Terms.ZERO, Terms.number(-1), n);
    Fact upward =
        proof.logic(
            Op.IMPLIES.of(Op.AND.of(Op.INTEGER.of(n), reached), mirrored),
            mirror(carried),
            stillWhole);
    Fact result = proof.apply(Rule.INDUCT, List.of(upward), n, Op.NEGATE.of(start), mirrored);
    return proof.logic(Op.IMPLIES.of(Op.INTEGER.of(n), property), mirror(result), stillWhole);
  }

  private Fact mirror(Fact fact) {
    return proof.instantiate(
        proof.generalize(fact, variable), List.of(Op.NEGATE.of(variable.term())));
  }
}
