package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;

/** Simple formulas for functions, for conditions that speak of infinitely many of their values. */
final class Families {
  private static final Head.Variable ARGUMENT = new Head.Variable("?x", 0);
  private static final int SHAPES = 8;
  private static final long WORK = 100_000;
  private static final int MAX_SEQUENCES = 2;
  private static final int HORIZON = 48;

  /** One evaluation over a long range is dear, so the other numbers are not searched for. */
  private static final List<String> PARAMETERS = List.of("0", "1/100", "1/2", "9/10", "1", "10");

  private static final int MAX_POINTS = 24;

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

  /**
   * Narrower problems in which the limit of the sums is far off, and each sequence is a plain
   * formula.
   */
  static List<Problem> overLongRanges(Problem problem) {
    List<Parameter> sequences =
        problem.unknowns().stream()
            .filter(
                unknown ->
                    unknown.type().domain().equals(List.of(Type.INT))
                        && unknown.type().result().equals(Type.REAL))
            .toList();
    List<Parameter> horizons =
        problem.unknowns().stream()
            .filter(
                unknown ->
                    List.of(Type.INT, Type.NAT).contains(unknown.type())
                        && problem.has(
                            part ->
                                Formulas.isSeries(part)
                                    && part.argument(1).mentions(unknown.variable())))
            .toList();
    if (sequences.isEmpty()
        || sequences.size() > MAX_SEQUENCES
        || horizons.size() != 1
        || problem.has(Problem::isUnbounded)) {
      return List.of();
    }
    Term k = Op.MAX.of(ARGUMENT.term(), Terms.ONE);
    List<Problem> problems = List.of(problem.with(horizons.get(0), Terms.number(HORIZON)));
    for (Parameter unknown : problem.unknowns()) {
      if (unknown.type().equals(Type.REAL)) {
        problems =
            problems.stream()
                .flatMap(
                    each ->
                        PARAMETERS.stream()
                            .map(value -> each.with(unknown, Terms.number(Rational.parse(value)))))
                .filter(Families::mayBeMet)
                .limit(MAX_POINTS)
                .toList();
      }
    }
    return problems.stream()
        .flatMap(
            each ->
                Stream.of(
                        Terms.ONE,
                        Op.DIVIDE.of(Terms.ONE, Op.SQRT.of(k)),
                        Op.DIVIDE.of(Terms.ONE, k),
                        k)
                    .map(
                        shape -> {
                          Problem narrowed = each;
                          for (Parameter sequence : sequences) {
                            narrowed =
                                narrowed.with(
                                    sequence,
                                    Terms.bind(
                                        Binder.typed(Binder.Kind.FUN, "k", Type.REAL),
                                        ARGUMENT,
                                        shape));
                          }
                          return narrowed;
                        }))
        .toList();
  }

  private static boolean mayBeMet(Problem problem) {
    return problem.conditions().stream()
        .noneMatch(
            condition ->
                condition.isRelation()
                    && !condition.hasVariables()
                    && Approximation.inDoubles(condition, Map.of()) == 0);
  }

  /**
   * Narrower problems in which the unknown lies at or beside a value past the range of doubles,
   * where a condition changes.
   */
  static List<Problem> atHugeBoundaries(Problem problem, Parameter unknown) {
    Head.Variable x = unknown.variable();
    return problem.conditions().stream()
        .map(Formulas::core)
        .filter(condition -> condition.isRelation() && condition.variables().equals(Set.of(x)))
        .flatMap(
            condition -> Inversion.zeros(Term.of(Op.SUBTRACT, condition.arguments()), x).stream())
        .filter(Families::isPastDoubles)
        .map(zero -> unknown.type().equals(Type.REAL) ? zero : Op.CEIL.of(zero))
        .flatMap(
            zero ->
                Stream.of(
                    zero,
                    Op.MULTIPLY.of(Terms.number(2), zero),
                    Op.DIVIDE.of(zero, Terms.number(2))))
        .map(value -> problem.with(unknown, value))
        // Doubles cannot follow a condition on that value alone, so those are left to the kernel.
        .map(
            narrowed ->
                new Problem(
                    narrowed.unknowns(),
                    narrowed.conditions().stream().filter(Term::hasVariables).toList(),
                    narrowed.values()))
        .toList();
  }

  private static boolean isPastDoubles(Term constant) {
    return Evaluations.enclose(constant, 64, WORK)
        .filter(value -> !value.contains(Rational.ZERO))
        .map(value -> Math.abs(Doubles.near(value.upper())))
        .filter(size -> size > 1e300 || size < 1e-300)
        .isPresent();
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
