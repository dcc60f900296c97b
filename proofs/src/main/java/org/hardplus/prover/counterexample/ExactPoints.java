package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Convergents;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;

/** Turns floating-point solutions of a problem into exact ones, and evaluates the problem there. */
final class ExactPoints {
  private static final Pattern LONG_AND_ROUND = Pattern.compile("^(-?\\d*?[1-9])(0{20,})$");
  private static final int[] PRECISIONS = {64, 256, 1024};
  private static final long WORK = 1_000_000;
  private static final int MAX_CONSTANTS = 40;

  /** A value this complex is taken for a square root if its square is half as complex. */
  private static final double IRRATIONAL_BITS = 36;

  private final Problem problem;
  private final Fuel fuel;
  private final Map<Double, Rational> constants = new LinkedHashMap<>();

  ExactPoints(Problem problem, Fuel fuel) {
    this.problem = problem;
    this.fuel = fuel;
    problem.conditions().forEach(this::collectConstants);
  }

  private void collectConstants(Term term) {
    Optional<Rational> value = Folding.rational(term);
    if (value.isEmpty()) {
      term.arguments().forEach(this::collectConstants);
    } else if (constants.size() < MAX_CONSTANTS && Double.isFinite(Doubles.near(value.get()))) {
      constants.putIfAbsent(Doubles.near(value.get()), value.get());
      constants.putIfAbsent(Doubles.near(value.get().negate()), value.get().negate());
    }
  }

  Set<Double> constants() {
    return constants.keySet();
  }

  /** What the kernel's evaluation says of the conditions, if it can say so soon. */
  Truth truth(Landscape.Visit visit) {
    List<Term> values = terms(unknowns(visit));

    Truth all = Truth.TRUE;
    for (int i = problem.conditions().size() - 1; i >= 0 && all != Truth.FALSE; i--) {
      Truth truth = truth(at(problem.conditions().get(i), values));
      all = truth == Truth.TRUE ? all : truth;
    }
    return all;
  }

  private Truth truth(Term formula) {
    Truth truth = Truth.UNDECIDED;
    for (int i = 0; i < PRECISIONS.length && truth == Truth.UNDECIDED; i++) {
      Evaluator evaluator = new Evaluator(Map.of(), PRECISIONS[i], WORK);
      try {
        truth = evaluator.truth(formula);
      } catch (LimitException tooLong) {
        // A number that is too large is refused long before the work runs out.
        fuel.spend(Math.min(WORK, WORK / 50 + 2 * evaluator.work()));
        return Truth.UNDECIDED;
      }
      fuel.spend(200 + 8L * formula.size() + 2 * evaluator.work());
    }
    return truth;
  }

  /** The values of the wanted variables. */
  Map<String, Certificate.Value> point(Landscape.Visit visit, List<Parameter> wanted) {
    Map<String, Certificate.Value> unknowns = unknowns(visit);
    List<Term> values = terms(unknowns);
    Map<String, Certificate.Value> point = new LinkedHashMap<>();
    for (int i = 0; i < wanted.size(); i++) {
      Certificate.Value value = unknowns.get(wanted.get(i).name());
      point.put(
          wanted.get(i).name(),
          value != null
              ? value
              : new Certificate.Expression(spell(at(problem.values().get(i), values))));
    }
    return point;
  }

  private Term at(Term term, List<Term> values) {
    return Substitution.replace(term, problem.freeVariables(), values);
  }

  private List<Term> terms(Map<String, Certificate.Value> unknowns) {
    return Points.parse(new Statement(problem.unknowns(), List.of(), Terms.TRUE), unknowns);
  }

  private Map<String, Certificate.Value> unknowns(Landscape.Visit visit) {
    Map<String, Certificate.Value> values = new LinkedHashMap<>();
    for (int variable = 0; variable < problem.unknowns().size(); variable++) {
      Parameter unknown = problem.unknowns().get(variable);
      Slot cell = Slot.of(variable);
      values.put(
          unknown.name(),
          unknown.type().arity() > 0
              ? table(variable, visit)
              : new Certificate.Expression(
                  visit.cells().contains(cell)
                      ? spell(visit.point().get(cell))
                      : plainest(unknown)));
    }
    return values;
  }

  static String plainest(Parameter unknown) {
    return unknown.type().result() instanceof Type.Range range
        ? Rational.ZERO.max(range.least()).min(range.greatest()).toString()
        : "0";
  }

  private Certificate.Value table(int variable, Landscape.Visit visit) {
    Parameter function = problem.unknowns().get(variable);
    List<Slot> cells = new ArrayList<>(visit.cells());
    cells.removeIf(cell -> cell.variable() != variable);
    cells.sort(
        Comparator.comparing(cell -> cell.arguments().toArray(Double[]::new), Arrays::compare));
    List<Double> values = cells.stream().map(visit.point()::get).toList();
    Slot elsewhere =
        new Slot(
            variable, Collections.nCopies(function.type().arity(), ConditionCompiler.ELSEWHERE));
    String otherwise =
        cells.contains(elsewhere)
            ? spell(visit.point().get(elsewhere))
            : values.stream()
                .filter(value -> Collections.frequency(values, value) > values.size() / 2 + 1)
                .findFirst()
                .map(this::spell)
                .orElseGet(() -> plainest(function));
    Map<String, String> cases = new LinkedHashMap<>();
    for (Slot cell : cells) {
      String value = spell(visit.point().get(cell));
      if (!value.equals(otherwise)) {
        cases.put(
            cell.arguments().stream()
                .map(at -> rational(at).toString())
                .collect(Collectors.joining(",")),
            value);
      }
    }
    cases.put("else", otherwise);
    return new Certificate.Cases(cases);
  }

  /** A rational number is written as a fraction, though a term would print it as a decimal. */
  static String spell(Term value) {
    Term folded = Folding.of(value);
    return Terms.literal(folded).map(ExactPoints::spell).orElseGet(folded::toString);
  }

  private static String spell(Rational number) {
    return LONG_AND_ROUND
        .matcher(number.toString())
        .replaceFirst(
            round ->
                (round.group(1).equals("1") ? "" : round.group(1) + "*")
                    + "10^"
                    + round.group(2).length());
  }

  /** Solving equations nests roots, where the square of the whole is often a short fraction. */
  static Term withPlainRoots(Term term) {
    boolean radical =
        !term.hasVariables()
            && term.isClosed()
            && term.sort().equals(Sort.NUMBER)
            && Formulas.find(term, part -> part.is(Op.SQRT)).isPresent();
    Optional<Double> value =
        radical
            ? Evaluations.enclose(term, 128, WORK)
                .map(enclosure -> Doubles.near(enclosure.upper().multiply(enclosure.upper().abs())))
            : Optional.empty();
    if (value.isPresent() && Convergents.complexity(value.get()) < IRRATIONAL_BITS / 2) {
      Term root = Op.SQRT.of(Terms.number(Convergents.meant(value.get()).abs()));
      return value.get() < 0 ? Op.NEGATE.of(root) : root;
    }
    return Term.of(
        term.head(), term.arguments().stream().map(ExactPoints::withPlainRoots).toList());
  }

  private String spell(double value) {
    if (!constants.containsKey(value)
        && value != Math.rint(value)
        && Convergents.complexity(value) > IRRATIONAL_BITS
        && Convergents.complexity(value * value) < IRRATIONAL_BITS / 2) {
      return (value < 0 ? "-" : "") + "sqrt(" + rational(value * value) + ")";
    }
    return rational(value).toString();
  }

  private Rational rational(double value) {
    Rational constant = constants.get(value);
    return constant != null ? constant : Convergents.meant(value);
  }
}
