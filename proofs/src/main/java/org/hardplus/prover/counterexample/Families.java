package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/** Simple formulas for functions, for conditions that speak of infinitely many of their values. */
final class Families {
  private static final Head.Variable ARGUMENT = new Head.Variable("?x", 0);
  private static final int SHAPES = 8;

  private Families() {}

  /** Narrower problems in which each function of one number is a * shape(x) + b. */
  static List<Problem> of(Problem problem) {
    List<Parameter> functions =
        problem.unknowns().stream()
            .filter(
                unknown -> unknown.type().arity() == 1 && unknown.type().result().equals(Type.REAL))
            .toList();
    boolean needed =
        problem.has(Problem::isUnbounded)
            || functions.stream().anyMatch(each -> each.type().domain().contains(Type.REAL));
    if (functions.isEmpty() || !needed) {
      return List.of();
    }
    List<Problem> problems = new ArrayList<>();
    for (int shape = 0; shape < SHAPES; shape++) {
      Problem narrowed = problem;
      for (Parameter function : functions) {
        narrowed = narrowed(narrowed, function, shape);
      }
      problems.add(narrowed);
    }
    return problems;
  }

  private static Problem narrowed(Problem problem, Parameter function, int number) {
    List<Parameter> unknowns = new ArrayList<>(problem.unknowns());
    Term scale = Problem.helper(unknowns, Type.REAL).variable().term();
    Term offset = Problem.helper(unknowns, Type.REAL).variable().term();
    Term shape = shape(number, ARGUMENT.term(), function.type().domain().contains(Type.REAL));
    Term body = Op.ADD.of(Op.MULTIPLY.of(scale, shape), offset);
    Term value = Terms.bind(Binder.typed(Binder.Kind.FUN, "x", Type.REAL), ARGUMENT, body);
    return new Problem(unknowns, problem.conditions(), problem.values()).with(function, value);
  }

  private static Term shape(int number, Term x, boolean continuous) {
    return switch (number) {
      case 0 -> x;
      case 1 -> Op.POWER.of(x, Terms.number(2));
      case 2 -> Op.ABS.of(x);
      case 3 -> Op.THRESH.of(x);
      case 4 -> Op.HARD.of(x);
      case 5 -> continuous ? Op.EXP.of(x) : Op.POWER.of(Terms.number(2), x);
      case 6 ->
          continuous
              ? Op.POWER.of(x, Terms.number(3))
              : Op.POWER.of(Terms.number(Rational.of(1, 2)), x);
      default -> Op.DIVIDE.of(Terms.ONE, Op.ADD.of(Terms.ONE, Op.ABS.of(x)));
    };
  }
}
