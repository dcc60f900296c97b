package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
 * Conditions to be met, in terms of unknowns from which the wanted variables' values follow.
 *
 * @param conditions formulas without definitions
 * @param values for each wanted variable, a term in the unknowns
 */
record Problem(List<Parameter> unknowns, List<Term> conditions, List<Term> values) {
  static Problem of(List<Parameter> variables, List<Term> formulas) {
    List<Parameter> unknowns = new ArrayList<>(variables);
    Set<Term> conditions = new LinkedHashSet<>();
    formulas.forEach(
        formula -> add(Formulas.unfolded(formula, definition -> true), unknowns, conditions));
    return new Problem(
        unknowns,
        List.copyOf(conditions),
        variables.stream().map(variable -> variable.variable().term()).toList());
  }

  /** The witness of an unbounded "exists" becomes one more unknown. */
  private static void add(Term formula, List<Parameter> unknowns, Set<Term> conditions) {
    for (Term part : Formulas.conjuncts(formula)) {
      if (Formulas.isExistential(part) && isUnbounded(Formulas.core(part))) {
        Parameter witness = helper(unknowns, ((Binder) Formulas.core(part).head()).type());
        Term body =
            Substitution.instantiate(
                Formulas.core(part).body(), List.of(witness.variable().term()));
        add(part.is(Op.NOT) ? Terms.not(body) : body, unknowns, conditions);
      } else if (!part.is(Op.TRUE)) {
        conditions.add(part);
      }
    }
  }

  /** Adds an unknown with a name that no claim can use. */
  static Parameter helper(List<Parameter> unknowns, Type type) {
    Set<String> taken = unknowns.stream().map(Parameter::name).collect(Collectors.toSet());
    int number = 0;
    while (taken.contains("?" + number)) {
      number++;
    }
    Parameter helper = new Parameter("?" + number, type);
    unknowns.add(helper);
    return helper;
  }

  static boolean isUnbounded(Term term) {
    return term.head() instanceof Binder binder
        && binder.kind().isQuantifier()
        && !binder.ranged()
        && !(binder.type() instanceof Type.Range);
  }

  boolean has(Predicate<Term> part) {
    return conditions.stream().anyMatch(condition -> Formulas.find(condition, part).isPresent());
  }

  List<Head.Variable> freeVariables() {
    return unknowns.stream().map(Parameter::variable).toList();
  }

  /** The narrower problem in which an unknown is a term in the others. */
  Problem with(Parameter unknown, Term value) {
    Function<Term, Term> replace = term -> Substitution.replace(term, unknown.variable(), value);
    return new Problem(
        unknowns.stream().filter(other -> !other.equals(unknown)).toList(),
        conditions.stream().map(replace).toList(),
        values.stream().map(replace).toList());
  }
}
