package org.hardplus.checker.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Wording;

/**
 * What a claim says, and the formula that a proof of each verdict has to reach.
 *
 * @param wording how it was written, if the parser has translated any of it
 * @param granted the assumptions that say that its expectations and suprema exist
 */
public record Statement(
    List<Parameter> variables,
    List<Term> assumptions,
    Term goal,
    Optional<Wording> wording,
    List<Term> granted) {
  /**
   * Equal for statements that say the same, up to the names of variables and definitions. "Assume
   * P, show Q" is true exactly when "show P implies Q" is, but only the first can be vacuous.
   */
  public record Meaning(Term truth, Term vacuity) {}

  public Statement {
    variables = List.copyOf(variables);
    assumptions = List.copyOf(assumptions);
  }

  public Statement(List<Parameter> variables, List<Term> assumptions, Term goal) {
    this(variables, assumptions, goal, Optional.empty(), List.of());
  }

  public List<Head.Variable> freeVariables() {
    return variables.stream().map(Parameter::variable).toList();
  }

  /** The assumptions, then the links of the goal: all that is evaluated at a point, in order. */
  public List<Term> conditions() {
    List<Term> conditions = new ArrayList<>(assumptions);
    conditions.addAll(Terms.links(goal));
    return conditions;
  }

  public Term defined(Term part) {
    return Definedness.of(part, variables);
  }

  /** With the further assumptions that each assumption and the goal are defined. */
  public Statement whereDefined() {
    List<Term> guarded = new ArrayList<>();
    assumptions.forEach(assumption -> guarded.addAll(List.of(defined(assumption), assumption)));
    guarded.add(defined(goal));
    guarded.removeIf(Terms.TRUE::equals);
    return new Statement(variables, guarded, goal, wording, granted);
  }

  /** Everywhere, each assumption is defined given those before it, and the goal follows. */
  public Term truth() {
    return everywhere(definedAndTrue(goal));
  }

  /** Everywhere, each assumption is defined given those before it, and they never all hold. */
  public Term vacuity() {
    return everywhere(Terms.FALSE);
  }

  public Meaning meaning() {
    return new Meaning(truth(), vacuity());
  }

  /** The point has the variables' types, and the first thing to go wrong there is the failure. */
  public Term failsAt(List<Term> point, Failure failure) {
    List<Term> conditions = conditions();
    int position = failure.condition() - 1;
    Rejection.unless(
        position >= 0 && position < conditions.size(),
        () -> "the claim has no condition " + failure.condition());
    Rejection.unless(
        failure.undefined() || position >= assumptions.size(),
        () -> "a false assumption refutes nothing");
    Term failing = conditions.get(position);
    Term fault =
        failure.undefined()
            ? Op.NOT.of(defined(failing))
            : Terms.all(List.of(defined(failing), Op.NOT.of(failing)));
    return at(point, conditions.subList(0, position), fault);
  }

  /** The point has the variables' types and meets every assumption. */
  public Term appliesAt(List<Term> point) {
    return at(point, assumptions, Terms.TRUE);
  }

  private Term definedAndTrue(Term condition) {
    return Terms.all(List.of(defined(condition), condition));
  }

  private Term everywhere(Term conclusion) {
    Term formula = conclusion;
    for (int i = assumptions.size() - 1; i >= 0; i--) {
      Term assumption = assumptions.get(i);
      formula = Terms.all(List.of(defined(assumption), Op.IMPLIES.of(assumption, formula)));
    }
    formula = Substitution.abstractOver(formula, freeVariables());
    for (int i = variables.size() - 1; i >= 0; i--) {
      Parameter variable = variables.get(i);
      Binder binder = Binder.typed(Binder.Kind.FORALL, variable.name(), variable.type());
      formula = Term.of(binder, List.of(formula));
    }
    return formula;
  }

  private Term at(List<Term> point, List<Term> holding, Term last) {
    List<Term> parts = new ArrayList<>();
    for (int i = 0; i < variables.size(); i++) {
      parts.add(Definedness.ofValue(point.get(i), variables.get(i).type()));
    }
    holding.forEach(condition -> parts.add(definedAndTrue(condition)));
    parts.add(last);
    return Substitution.replace(Terms.all(parts), freeVariables(), point);
  }
}
