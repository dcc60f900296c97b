package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * A formula that Coq is to prove, perhaps about the values that a point gives to some variables.
 *
 * @param formula has the variables as loose bound ones, the last innermost
 */
record Assertion(List<Parameter> variables, List<Term> values, Term formula) {
  static Assertion of(Term formula) {
    return new Assertion(List.of(), List.of(), formula);
  }

  /** The assumptions imply the conclusion, with no word on what is defined. */
  static Assertion plain(Statement statement, Term conclusion) {
    Term formula = conclusion;
    for (int i = statement.assumptions().size() - 1; i >= 0; i--) {
      formula = Op.IMPLIES.of(statement.assumptions().get(i), formula);
    }
    formula = Substitution.abstractOver(formula, statement.freeVariables());
    for (int i = statement.variables().size() - 1; i >= 0; i--) {
      Parameter variable = statement.variables().get(i);
      formula =
          Term.of(
              Binder.typed(Binder.Kind.FORALL, variable.name(), variable.type()), List.of(formula));
    }
    return of(formula);
  }

  /** {@link Statement#failsAt}, before the values are put in. */
  static Assertion failing(Statement statement, Certificate.Counterexample counterexample) {
    int position = counterexample.failure().condition() - 1;
    Term condition = statement.conditions().get(position);
    Term defined = statement.defined(condition);
    Term fault =
        counterexample.failure().undefined()
            ? Op.NOT.of(defined)
            : Terms.all(List.of(defined, Op.NOT.of(condition)));
    return at(
        statement, counterexample.point(), statement.conditions().subList(0, position), fault);
  }

  /** {@link Statement#appliesAt}, before the values are put in. */
  static Assertion applying(Statement statement, Certificate.Example example) {
    return at(statement, example.point(), statement.assumptions(), Terms.TRUE);
  }

  private static Assertion at(
      Statement statement, Map<String, Certificate.Value> point, List<Term> holding, Term last) {
    List<Term> values = Points.parse(statement, point);
    List<Term> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      parts.add(Definedness.ofValue(values.get(i), statement.variables().get(i).type()));
    }
    holding.forEach(
        condition -> parts.add(Terms.all(List.of(statement.defined(condition), condition))));
    parts.add(last);
    return new Assertion(
        statement.variables(),
        values,
        Substitution.abstractOver(Terms.all(parts), statement.freeVariables()));
  }
}
