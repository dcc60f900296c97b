package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.ValueLaw;

/**
 * The variables that laws such as "forall(k: nat, g(k) = 2/(k + 2))" leave no need to search for.
 */
final class FixedValues {
  private final List<Parameter> variables;
  private final List<Term> parts;
  private final List<Term> laws = new ArrayList<>();

  /** In terms of the other variables. */
  private final Map<Head.Variable, Term> values = new LinkedHashMap<>();

  FixedValues(List<Parameter> variables, List<Term> formulas) {
    this.variables = variables;
    this.parts = Formulas.conjuncts(Terms.all(formulas));
    parts.stream()
        .flatMap(part -> ValueLaw.of(part).stream())
        .filter(law -> law.isExplicit() && !law.isAtOnePlace() && isFree(law.function()))
        .forEachOrdered(this::fix);
  }

  private boolean isFree(Head.Variable function) {
    return variables.stream()
        .anyMatch(
            each ->
                each.variable().equals(function)
                    && each.shape().kind() == Shape.Kind.PLAIN
                    && each.type().result().equals(Type.REAL)
                    && function.sort().equals(Sort.function(each.type().arity())));
  }

  private void fix(ValueLaw law) {
    Term value = withValues(asFunction(law));
    if (!values.containsKey(law.function()) && !value.mentions(law.function())) {
      values.replaceAll((earlier, its) -> Substitution.replace(its, law.function(), value));
      values.put(law.function(), value);
      laws.add(law.formula());
    }
  }

  /** It is 0 where the law says nothing, since it has to be defined there too. */
  private static Term asFunction(ValueLaw written) {
    ValueLaw.Opened law = written.opened();
    List<Term> conditions = new ArrayList<>(Formulas.conjuncts(Terms.all(law.conditions())));
    conditions.removeIf(condition -> condition.is(Op.INTEGER));
    List<Head.Variable> parameters = new ArrayList<>();
    List<Head.Variable> bound = new ArrayList<>();
    List<Term> renamed = new ArrayList<>();
    for (Term argument : law.call().arguments()) {
      int depth = law.variables().stream().map(Head.Variable::term).toList().indexOf(argument);
      String name = depth < 0 ? "t" : ((Binder) written.quantifiers().get(depth).head()).name();
      Head.Variable parameter = new Head.Variable(name + "#" + parameters.size(), 0);
      parameters.add(parameter);
      if (depth >= 0) {
        bound.add(law.variables().get(depth));
        renamed.add(parameter.term());
      } else {
        conditions.add(0, Op.EQUAL.of(parameter.term(), argument));
      }
    }
    Term within = Terms.all(conditions);
    Term value = within.is(Op.TRUE) ? law.value() : Op.IF.of(within, law.value(), Terms.ZERO);
    return Terms.fun(parameters, Substitution.replace(value, bound, renamed));
  }

  Term withValues(Term term) {
    return Substitution.replace(term, List.copyOf(values.keySet()), List.copyOf(values.values()));
  }

  /** For numbers alone, the search solves the equations itself. */
  boolean hasFunction() {
    return values.keySet().stream().anyMatch(each -> each.sort().arity() > 0);
  }

  /** Whether no table of values would meet the laws. */
  boolean hasEndlessLaw() {
    return laws.stream().anyMatch(Problem::isUnbounded);
  }

  List<Parameter> others() {
    return variables.stream().filter(each -> !values.containsKey(each.variable())).toList();
  }

  /**
   * What the formulas ask of the other variables. That a law is defined at every index is left to
   * the judge of the point.
   */
  List<Term> rest() {
    Statement scope = new Statement(variables, List.of(), Terms.TRUE);
    List<Term> settled = new ArrayList<>(laws);
    laws.stream()
        .filter(Problem::isUnbounded)
        .forEach(law -> settled.addAll(Formulas.conjuncts(scope.defined(law))));
    return parts.stream().filter(part -> !settled.contains(part)).map(this::withValues).toList();
  }

  /** A point of the other variables, with these added. */
  Map<String, Certificate.Value> completed(Map<String, Certificate.Value> point) {
    Statement others = new Statement(others(), List.of(), Terms.TRUE);
    List<Term> known = Points.parse(others, point);
    Map<String, Certificate.Value> whole = new LinkedHashMap<>();
    for (Parameter each : variables) {
      Term value = values.get(each.variable());
      whole.put(
          each.name(),
          value == null
              ? Objects.requireNonNull(point.get(each.name()))
              : PointValues.spelled(Substitution.replace(value, others.freeVariables(), known)));
    }
    return whole;
  }
}
