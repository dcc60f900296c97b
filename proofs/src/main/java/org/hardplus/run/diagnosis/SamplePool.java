package org.hardplus.run.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.counterexample.PointSearch;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Stated;

/** Points that meet a claim's assumptions, at which candidates are tried before any proof. */
final class SamplePool {
  private static final int WALK = 60;
  private static final int OF_EACH_KIND = 10;
  private static final List<String> REALS =
      List.of("1/3", "3", "-2/3", "7/10", "3/2", "1/20", "-3", "12", "5/4", "2/7", "-1/5", "19/20");
  private static final int FUEL_PER_SYMBOL = 3;
  private static final int PARSING_FUEL = 300;
  private static final String ENDLESS = "..inf,";
  private static final List<Integer> CUTS = List.of(50, 75);
  private static final double CLEAR_GAP = 1e-4;

  final Statement statement;
  final Fuel fuel;
  private final Scope scope;
  private final List<Valuation> points = new ArrayList<>();
  private final Random random = new Random(1);
  private boolean walked;

  SamplePool(ClaimText text, Certificate.Counterexample first, Fuel fuel) {
    ClaimFile file = text.parse("_");
    this.statement = file.claims().get(0).statement();
    this.scope = file.scope().with(Stated.variables(statement));
    this.fuel = fuel;
    add(first.point());
  }

  /** The first refutes the claim. The list only grows. */
  List<Valuation> points() {
    return Collections.unmodifiableList(points);
  }

  /** Keeps the point at which a candidate was refuted, and says whether there is one. */
  boolean learn(Outcome candidate) {
    Optional<Certificate.Counterexample> found =
        candidate.certified().flatMap(certified -> certified.theorem().counterexample());
    found.ifPresent(refutation -> add(refutation.point()));
    return found.isPresent();
  }

  private void add(Map<String, Certificate.Value> point) {
    points.add(new Valuation(statement.variables(), Points.parse(statement, point)));
  }

  /** A line about the claim's variables; nothing if it has a mistake of type or of scope. */
  Optional<Term> formula(String text) {
    try {
      Term term = TermParser.parse(new Source("candidate", text), scope).term();
      fuel.spend(PARSING_FUEL + (long) FUEL_PER_SYMBOL * term.size());
      return Optional.of(term).filter(Term::isFormula).map(Background::everywhere);
    } catch (SourceError | Rejection | LimitException unfit) {
      fuel.spend(PARSING_FUEL);
      return Optional.empty();
    }
  }

  /** False also where the formula is undefined. */
  Truth holds(Term formula, Valuation point) {
    Truth truth = truth(formula, point);
    return truth == Truth.FALSE || truth(statement.defined(formula), point) == Truth.FALSE
        ? Truth.FALSE
        : truth;
  }

  Truth truth(Term formula, Valuation point) {
    if (formula.is(Op.TRUE)) {
      return Truth.TRUE;
    }
    return evaluable(formula, point)
        .map(closed -> Evaluations.atAGlance(closed, fuel))
        .orElse(Truth.UNDECIDED);
  }

  /** The left side less the right, or NaN if the formula is no relation of two numbers. */
  double gap(Term formula, Valuation point) {
    return formula.isRelation()
        ? evaluable(Op.SUBTRACT.of(formula.argument(0), formula.body()), point)
            .map(closed -> Approximation.inDoubles(closed, Map.of()))
            .orElse(Double.NaN)
        : Double.NaN;
  }

  /** Evaluation knows no series. Where one has settled after some terms, those stand for it. */
  boolean failsWhenCutOff(String relation) {
    List<Term> cut =
        CUTS.stream()
            .filter(last -> relation.contains(ENDLESS))
            .flatMap(last -> formula(relation.replace(ENDLESS, ".." + last + ",")).stream())
            .toList();
    return cut.size() == CUTS.size()
        && points.stream()
            .anyMatch(
                point -> {
                  double gap = gap(cut.get(1), point);
                  boolean wrong =
                      cut.get(1).is(Op.EQUAL)
                          || gap > 0 == (cut.get(1).is(Op.AT_MOST) || cut.get(1).is(Op.LESS));
                  double drift = Math.abs(gap - gap(cut.get(0), point));
                  return wrong && Math.abs(gap) > CLEAR_GAP && drift < CLEAR_GAP * CLEAR_GAP;
                });
  }

  private Optional<Term> evaluable(Term term, Valuation point) {
    fuel.spend((long) FUEL_PER_SYMBOL * term.size());
    try {
      return Optional.of(point.evaluable(term));
    } catch (LimitException | ArithmeticException tooLarge) {
      return Optional.empty();
    }
  }

  /** Whether a short search finds a point that meets the assumptions and these formulas. */
  boolean canMeet(List<Term> formulas) {
    List<Term> wanted =
        Stream.concat(statement.assumptions().stream(), formulas.stream())
            .flatMap(formula -> Stream.of(statement.defined(formula), formula))
            .toList();
    return new PointSearch(statement.variables(), fuel, Schedule.Depth.GLANCE)
        .find(wanted, Optional::of)
        .isPresent();
  }

  /**
   * A counterexample is as simple as can be, and its zeros and ones hide most differences between
   * candidates. So this moves one variable at a time, for as long as the assumptions hold.
   */
  void spread() {
    List<Parameter> movable =
        Stated.variables(statement).stream().filter(SamplePool::isMovable).toList();
    if (walked || movable.isEmpty()) {
      return;
    }
    walked = true;
    Valuation here = points.get(0);
    List<Term> unsettled =
        statement.assumptions().stream()
            .filter(line -> holds(line, points.get(0)) == Truth.FALSE)
            .toList();
    Map<Boolean, Integer> kept = new HashMap<>();
    for (int step = 0; step < WALK; step++) {
      Parameter variable = movable.get(step % movable.size());
      List<Term> values = new ArrayList<>(here.values());
      values.set(statement.variables().indexOf(variable), value(variable));
      Valuation next = new Valuation(statement.variables(), values);
      if (statement.assumptions().stream()
          .filter(line -> line.mentions(variable.variable()) || unsettled.contains(line))
          .allMatch(line -> holds(line, next) == Truth.TRUE)) {
        here = next;
        if (step >= movable.size() - 1
            && !points.contains(next)
            && kept.merge(holds(statement.goal(), next) == Truth.FALSE, 1, Integer::sum)
                <= OF_EACH_KIND) {
          points.add(next);
        }
      }
    }
  }

  private static boolean isMovable(Parameter variable) {
    Type type = variable.type();
    return type.arity() == 0
        ? !(type instanceof Type.Range)
        : type.result().equals(Type.REAL) && type.sort().equals(Sort.function(type.arity()));
  }

  /** A function is a quadratic in a mixture of its arguments, positive every other time. */
  private Term value(Parameter variable) {
    Type type = variable.type();
    if (type.arity() == 0) {
      return type.equals(Type.REAL)
          ? real()
          : Terms.number(random.nextInt(6) - (type.equals(Type.INT) ? 1 : 0));
    }
    List<Head.Variable> arguments =
        IntStream.range(0, type.arity()).mapToObj(i -> new Head.Variable("i" + i, 0)).toList();
    Term mixture = real();
    for (Head.Variable argument : arguments) {
      mixture = Op.ADD.of(mixture, Op.MULTIPLY.of(real(), argument.term()));
    }
    Term shift = random.nextBoolean() ? Op.ABS.of(real()) : Op.MULTIPLY.of(real(), Terms.number(3));
    return Terms.fun(arguments, Op.ADD.of(Op.MULTIPLY.of(mixture, mixture), shift));
  }

  private Term real() {
    return Terms.number(Rational.parse(REALS.get(random.nextInt(REALS.size()))));
  }
}
