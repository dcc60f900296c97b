package org.hardplus.prover.counterexample;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Formulas;

/**
 * A function that a law such as "forall(k: nat, g(k) = 2/(k + 2))" leaves no need to search for.
 */
record FixedFunction(Term law, Parameter function, Term value) {
  static Optional<FixedFunction> among(List<Parameter> variables, List<Term> formulas) {
    return formulas.stream()
        .flatMap(formula -> Formulas.conjuncts(formula).stream())
        .filter(law -> law.is(Binder.Kind.FORALL) && Problem.isUnbounded(law))
        .flatMap(law -> variables.stream().flatMap(function -> of(law, function).stream()))
        .findFirst();
  }

  private static Optional<FixedFunction> of(Term law, Parameter function) {
    if (function.type().arity() != 1
        || !function.type().result().equals(Type.REAL)
        || !function
            .type()
            .sort()
            .arguments()
            .equals(List.of(((Binder) law.head()).type().sort()))) {
      return Optional.empty();
    }
    Head.Variable index = new Head.Variable("t#", ((Binder) law.head()).type().sort());
    Term body = Substitution.instantiate(law.body(), List.of(index.term()));
    Term equation = body.is(Op.IMPLIES) ? body.body() : body;
    if (!equation.is(Op.EQUAL)
        || !equation.argument(0).equals(Term.of(function.variable(), List.of(index.term())))) {
      return Optional.empty();
    }
    // The value has to be defined where the law says nothing, too.
    Term within =
        body.is(Op.IMPLIES)
            ? body.argument(0)
            : ((Binder) law.head()).type().equals(Type.NAT)
                ? Op.AT_LEAST.of(index.term(), Terms.ZERO)
                : Terms.TRUE;
    Term value =
        within.is(Op.TRUE) ? equation.body() : Op.IF.of(within, equation.body(), Terms.ZERO);
    return value.mentions(function.variable())
        ? Optional.empty()
        : Optional.of(new FixedFunction(law, function, Terms.fun(index, value)));
  }

  List<Parameter> others(List<Parameter> variables) {
    return variables.stream().filter(variable -> !variable.equals(function)).toList();
  }

  /** What the formulas ask of the other variables. */
  List<Term> rest(List<Term> formulas) {
    return formulas.stream()
        .flatMap(formula -> Formulas.conjuncts(formula).stream())
        .filter(part -> !part.equals(law))
        .map(part -> Substitution.replace(part, function.variable(), value))
        .toList();
  }

  /** A point of the other variables, with the function added. */
  Map<String, Certificate.Value> completed(
      List<Parameter> variables, Map<String, Certificate.Value> point) {
    List<Parameter> others = others(variables);
    Term known =
        Substitution.replace(
            value,
            others.stream().map(Parameter::variable).toList(),
            Points.parse(new Statement(others, List.of(), Terms.TRUE), point));
    Certificate.Value spelled = PointValues.spelled(known);
    Map<String, Certificate.Value> whole = new LinkedHashMap<>();
    variables.forEach(each -> whole.put(each.name(), point.getOrDefault(each.name(), spelled)));
    return whole;
  }
}
