package org.hardplus.prover.counterexample;

import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Formulas;

/** Solves equations for unknowns in closed form, which reaches points that are not rational. */
final class Equations {
  private static final int MAX_SIZE = 400;
  private static final int MAX_PROBLEMS = 4;

  private Equations() {}

  /** Narrower problems in which equations hold by construction, one for each choice of roots. */
  static List<Problem> solved(Problem problem) {
    List<Problem> problems = List.of(problem);
    for (int i = 0; i < problem.conditions().size(); i++) {
      int position = i;
      problems =
          problems.stream()
              .flatMap(each -> solved(each, position).stream())
              .limit(MAX_PROBLEMS)
              .toList();
    }
    return problems.stream().filter(each -> !each.equals(problem)).toList();
  }

  private static List<Problem> solved(Problem problem, int position) {
    // An equation that holds under a condition may as well hold outright.
    Term whole = problem.conditions().get(position);
    Term condition = whole.is(Op.IMPLIES) ? whole.body() : whole;
    Term equation = Formulas.core(condition);
    if (!equation.is(condition.is(Op.NOT) ? Op.UNEQUAL : Op.EQUAL)
        || equation.size() > MAX_SIZE
        || Formulas.find(equation, part -> part.head() instanceof Table).isPresent()) {
      return List.of(problem);
    }
    Term difference = Op.SUBTRACT.of(equation.argument(0), equation.argument(1));
    List<Problem> best = List.of(problem);
    int shortest = Integer.MAX_VALUE;
    for (Parameter unknown : problem.unknowns()) {
      if (unknown.type().equals(Type.REAL) && difference.mentions(unknown.variable())) {
        List<Term> roots = Inversion.zeros(difference, unknown.variable());
        int length = roots.stream().mapToInt(Term::size).sum();
        if (!roots.isEmpty() && length <= shortest) {
          shortest = length;
          best = roots.stream().map(root -> problem.with(unknown, root)).toList();
        }
      }
    }
    return best;
  }
}
