package org.hardplus.report.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.notation.Names;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.picture.Plot.Point;
import org.hardplus.report.picture.Plot.Series;
import org.hardplus.report.picture.Plot.Style;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.report.reading.Stated;

/** Both sides of a false relation as one variable moves around the counterexample. */
public final class WitnessPlots {
  private static final int MAX_TRIED = 4;
  private static final int MIN_POINTS = 4;
  private static final int MAX_HALVINGS = 24;
  private static final int MAX_LABEL_SYMBOLS = 16;
  private static final int MAX_FIXED_LENGTH = 60;
  private static final String OTHERS_FIXED = ", with the other variables fixed.";

  /** A gap can be seen in a picture that is at most this many times as high. */
  private static final int VISIBLE = 20;

  private final Parameter variable;
  private final double witness;
  private final Term relation;
  private final Term assumed;
  private final Term left;
  private final Term right;
  private final String fixed;
  private final ReadBack reading;

  private WitnessPlots(Statement statement, FailingRelation failing, int moving) {
    Valuation point = failing.point();
    this.variable = point.variables().get(moving);
    this.witness = Approximation.inDoubles(point.values().get(moving), Map.of());
    List<Term> values = new ArrayList<>(point.values());
    values.set(moving, variable.variable().term());
    Valuation others = new Valuation(point.variables(), values);
    List<Term> conditions = new ArrayList<>(Stated.assumptions(statement));
    conditions.add(0, variable.type().contains(variable.variable().term()));
    conditions.addAll(failing.guards());
    this.assumed = others.at(Terms.all(conditions));
    this.relation = failing.relation();
    this.left = others.at(relation.argument(0));
    this.right = others.at(relation.argument(1));
    this.fixed = fixed(point, moving);
    this.reading =
        new ReadBack(point.variables(), Named::name, Printer::unusedName).about(statement);
  }

  /** Names the values that do not move, if they are few and short. */
  private static String fixed(Valuation point, int moving) {
    List<Integer> others =
        IntStream.range(0, point.values().size()).filter(i -> i != moving).boxed().toList();
    if (others.stream().anyMatch(i -> point.variables().get(i).type().arity() > 0)) {
      return OTHERS_FIXED;
    }
    String values =
        others.stream()
            .map(i -> Names.letter(point.variables().get(i).name()) + " = " + point.values().get(i))
            .collect(Collectors.joining(", "));
    if (values.length() > MAX_FIXED_LENGTH) {
      return OTHERS_FIXED;
    }
    return values.isEmpty() ? "." : ", with " + values + ".";
  }

  /** Empty if no variable can move within the assumptions, or doubles cannot see the failure. */
  public static List<Plot> of(Statement statement, Valuation point, Term condition) {
    return FailingRelation.of(condition, point)
        .map(failing -> of(statement, failing))
        .orElse(List.of());
  }

  /** The index of a quantifier moves first, since the claim is about all its values at once. */
  private static List<Plot> of(Statement statement, FailingRelation failing) {
    List<Parameter> variables = failing.point().variables();
    Term relation = failing.relation();
    return IntStream.range(0, variables.size())
        .boxed()
        .filter(i -> variables.get(i).type().arity() == 0)
        .filter(i -> !Notions.dimensions(variables).contains(variables.get(i).variable().term()))
        .filter(i -> !variables.get(i).variable().equals(Background.OUTCOME))
        .filter(i -> relation.mentions(variables.get(i).variable()))
        .sorted(
            Comparator.<Integer, Boolean>comparing(i -> i >= failing.indices())
                .thenComparing(i -> !variables.get(i).type().equals(Type.REAL)))
        .limit(MAX_TRIED)
        .map(i -> new WitnessPlots(statement, failing, i).plots())
        .filter(plots -> !plots.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private boolean isReal() {
    return variable.type().equals(Type.REAL);
  }

  private double at(Term term, double x) {
    Map<Head.Variable, Double> place = Map.of(variable.variable(), x);
    return Approximation.inDoubles(assumed, place) > 0
        ? Approximation.inDoubles(term, place)
        : Double.NaN;
  }

  /** Narrows until the failure fills a part of the picture that can be seen. */
  private double radius() {
    if (!isReal()) {
      return Math.max(8, Math.rint(Math.abs(witness) / 2));
    }
    double radius = Math.max(2, Math.abs(witness) / 2);
    if (witness != 0 && Math.abs(witness) < 0.1) {
      radius = 4 * Math.abs(witness);
    }
    double narrow = radius;
    for (int i = 0; i < MAX_HALVINGS; i++, narrow /= 2) {
      double step = narrow / 3;
      if (fails(witness - step) || fails(witness + step)) {
        return narrow;
      }
    }
    return radius;
  }

  /** Narrows until the gap can be seen beside these curves, or too few points would be left. */
  private double closer(double widest, List<Term> curves) {
    double radius = widest;
    for (int i = 0; i < MAX_HALVINGS && hidesGap(curves, radius); i++) {
      double next = isReal() ? radius / 2 : Math.floor(radius * 0.75);
      if (heights(curve(left, next)).getCount() < MIN_POINTS) {
        break;
      }
      radius = next;
    }
    return radius;
  }

  private boolean hidesGap(List<Term> curves, double radius) {
    double gap = Math.abs(at(left, witness) - at(right, witness));
    DoubleSummaryStatistics heights =
        heights(curves.stream().flatMap(term -> curve(term, radius).stream()).toList());
    // Where the sides meet, whole numbers still must not be lost beside a value far away.
    double visible = gap == 0 && !isReal() ? Math.max(1, Math.abs(at(left, witness))) : gap;
    return visible > 0 && heights.getMax() - heights.getMin() > VISIBLE * visible;
  }

  private boolean fails(double x) {
    return at(((Op) relation.head()).of(left, right), x) == 0;
  }

  private List<Point> curve(Term term, double radius) {
    DoubleUnaryOperator function = x -> at(term, x);
    return isReal()
        ? Plot.sample(witness - radius, witness + radius, function)
        : Plot.sampleIntegers(witness - radius, witness + radius, function);
  }

  private List<Plot> plots() {
    if (!fails(witness)) {
      return List.of();
    }
    List<Term> both = List.of(left, right);
    double radius = isReal() ? radius() : closer(radius(), both);
    List<Point> lefts = curve(left, radius);
    if (heights(lefts).getCount() < MIN_POINTS) {
      return List.of();
    }
    Plot sides =
        plot(
            "The claim needs left "
                + needed()
                + " right. Both sides are drawn where the assumptions hold"
                + fixed,
            new Series(label(0, "left"), isReal() ? Style.LINE : Style.DOTS, lefts),
            new Series(
                label(1, "right"), isReal() ? Style.DASHES : Style.DOTS, curve(right, radius)),
            marked(both));
    Term difference = Op.SUBTRACT.of(left, right);
    if (at(difference, witness) == 0 || !hidesGap(both, radius)) {
      return List.of(sides);
    }
    return List.of(
        sides,
        plot(
            "The sides are close, so here is their difference.",
            new Series(
                "left − right",
                isReal() ? Style.LINE : Style.DOTS,
                curve(difference, closer(radius, List.of(difference)))),
            marked(List.of(difference))));
  }

  private String needed() {
    return Typesetter.relation((Op) relation.head()).text();
  }

  private static DoubleSummaryStatistics heights(List<Point> points) {
    return points.stream().filter(Point::isFinite).mapToDouble(Point::y).summaryStatistics();
  }

  private Plot plot(String caption, Series... series) {
    return new Plot(caption, Names.letter(variable.name()), List.of(series));
  }

  private Series marked(List<Term> terms) {
    return new Series(
        "counterexample",
        Style.RINGS,
        terms.stream().map(term -> new Point(witness, at(term, witness))).toList());
  }

  private String label(int side, String name) {
    Term term = relation.argument(side);
    return term.size() <= MAX_LABEL_SYMBOLS ? name + ": " + reading.text(term) : name + " side";
  }
}
