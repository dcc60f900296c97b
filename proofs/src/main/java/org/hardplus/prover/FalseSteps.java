package org.hardplus.prover;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.counterexample.Specimens;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;
import org.hardplus.prover.script.Steps;
import org.hardplus.prover.structure.Stripping;

/** Refutes a step of a proof, as the claim that it follows from all that is assumed there. */
final class FalseSteps implements Steps.Critic, Stripping.Sceptic {
  private final Statement claim;
  private final Automation automation;
  private Optional<Specimens> specimens = Optional.empty();

  FalseSteps(Statement claim, Automation automation) {
    this.claim = claim;
    this.automation = automation;
  }

  @Override
  public Optional<Map<String, Certificate.Value>> falseAt(Term step, Context context) {
    return refuter(step, context)
        .refute()
        .flatMap(Drafts.Result::counterexample)
        .map(Certificate.Counterexample::point);
  }

  @Override
  public boolean refutes(Term formula, Context context) {
    return automation.by(Method.COUNTEREXAMPLE, () -> atSpecimens(formula, context)).isPresent()
        || refuter(formula, context).refute(Schedule.Depth.GLANCE).isPresent();
  }

  /** A glance seldom meets the laws of sequences, although it does for plain numbers. */
  private Optional<Term> atSpecimens(Term formula, Context context) {
    if (claim.variables().stream().allMatch(each -> each.type().arity() == 0)) {
      return Optional.empty();
    }
    Fuel fuel = automation.proof().fuel();
    specimens = specimens.or(() -> Optional.of(new Specimens(claim, fuel)));
    List<Term> further = new ArrayList<>(context.assumptions());
    further.removeAll(claim.assumptions());
    List<Parameter> all = variables(formula, further);
    List<Parameter> local = all.subList(claim.variables().size(), all.size());
    return fuel.within(
        Long.MAX_VALUE / 2,
        () ->
            Optional.of(formula)
                .filter(goal -> specimens.orElseThrow().refute(goal, further, local)));
  }

  private Refuter refuter(Term step, Context context) {
    // Within a block about one outcome, the step has to hold at each that meets the block's
    // premises.
    Map<Boolean, List<Term>> random =
        context.assumptions().stream()
            .collect(Collectors.partitioningBy(each -> each.mentions(Background.OUTCOME)));
    List<Term> assumptions = random.getOrDefault(false, List.of());
    Term goal =
        Background.everywhere(Terms.implies(Terms.all(random.getOrDefault(true, List.of())), step));
    Refuter refuter =
        new Refuter(new Statement(variables(goal, assumptions), assumptions, goal), automation);
    refuter.ruleOut(Failure::undefined);
    return refuter;
  }

  /** The claim's own, then those that the script brought in, whose types are assumptions. */
  private List<Parameter> variables(Term step, List<Term> assumptions) {
    Set<Head.Variable> local = new TreeSet<>(Comparator.comparing(Head.Variable::name));
    local.addAll(step.variables());
    assumptions.forEach(assumption -> local.addAll(assumption.variables()));
    if (local.contains(Background.EXPECTATION.variable())) {
      local.add(Background.FINITE.variable());
    }
    claim.freeVariables().forEach(local::remove);
    List<Term> assumed = Formulas.conjuncts(Terms.all(assumptions));
    List<Parameter> variables = new ArrayList<>(claim.variables());
    for (Head.Variable variable : local) {
      boolean whole =
          variable.sort().arity() == 0 && assumed.contains(Op.INTEGER.of(variable.term()));
      variables.add(
          new Parameter(variable.name(), whole ? Type.INT : Type.unrestricted(variable.sort())));
    }
    return variables;
  }
}
