package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Notions;

/**
 * A claim's variables in small: literal dimensions and horizons, a finite space, and functions and
 * sets of simple forms. What is left to choose is a list of unknown numbers and tables.
 */
final class Miniature {
  /**
   * What is fixed.
   *
   * @param sizes the values of dimensions and horizons
   * @param sets for each set, what the coordinates of its members meet, as a formula in x
   * @param outcomes their number, or in a product space that of the coins
   */
  record Form(
      Map<Term, Integer> sizes,
      Map<Parameter, String> sets,
      Outcomes outcomes,
      Profile profile,
      Trend trend) {}

  /** So many outcomes or, for a product space, coins. */
  record Outcomes(int count, boolean product, Odds odds) {}

  /** Mirrored outcomes are even, and the last half give each variable the opposite values. */
  enum Odds {
    EVEN,
    MIRRORED,
    UNKNOWN
  }

  /** How a sequence goes on for ever. */
  enum Trend {
    CONSTANT,
    GEOMETRIC,
    SETTLING,
    LINEAR,
    SHIFTED_GEOMETRIC,
    HARMONIC
  }

  private record Formula(Term value, Map<Term, Term> gradient) {}

  private final Form form;
  private final FunctionRoles roles;
  private final List<Parameter> unknowns = new ArrayList<>();
  private final List<Term> conditions = new ArrayList<>();
  private final Map<Parameter, Formula> potentials = new HashMap<>();
  private final FiniteSpace space;
  private final List<Term> values;

  Miniature(List<Parameter> variables, FunctionRoles roles, Form form) {
    this.form = form;
    this.roles = roles;
    this.space = space(form.outcomes());
    this.values = variables.stream().map(this::value).toList();
  }

  List<Parameter> unknowns() {
    return unknowns;
  }

  /** What the unknowns must meet for the values to make sense. */
  List<Term> conditions() {
    return conditions;
  }

  FiniteSpace space() {
    return space;
  }

  /** One term in the unknowns for each variable. */
  List<Term> values() {
    return values;
  }

  private FiniteSpace space(Outcomes outcomes) {
    Term even = Terms.number(Rational.of(1, outcomes.product() ? 2 : outcomes.count()));
    List<Term> chances =
        Stream.generate(() -> outcomes.odds() == Odds.UNKNOWN ? unknown(Type.REAL) : even)
            .limit(outcomes.count() - (outcomes.product() ? 0 : 1))
            .toList();
    for (Term chance : chances) {
      conditions.add(Op.GREATER.of(chance, Terms.ZERO));
      conditions.add(Op.LESS.of(outcomes.product() ? chance : Atoms.sum(chances), Terms.ONE));
    }
    return outcomes.product() ? FiniteSpace.product(chances) : FiniteSpace.of(chances);
  }

  private Term unknown(Type type) {
    return Problem.helper(unknowns, type).variable().term();
  }

  private Term value(Parameter variable) {
    Shape shape = variable.shape();
    Integer size = form.sizes().get(variable.variable().term());
    if (size != null) {
      conditions.add(variable.type().contains(Terms.number(size)));
      return Terms.number(size);
    } else if (Notions.isTacit(variable)) {
      return space.value(variable);
    } else if (shape.kind() == Shape.Kind.SET) {
      return set(shape.last(), Objects.requireNonNull(form.sets().get(variable)));
    } else if (shape.kind() == Shape.Kind.RANDOM) {
      return random(variable);
    }
    return certain(variable, shape);
  }

  private Term random(Parameter variable) {
    List<Term> byOutcome = new ArrayList<>();
    for (int outcome = 0; outcome < space.size(); outcome++) {
      int opposite = space.size() - 1 - outcome;
      byOutcome.add(
          form.outcomes().odds() == Odds.MIRRORED && opposite < outcome
              ? PointValues.chosen(
                  List.of(byOutcome.get(opposite)), only -> Op.NEGATE.of(only.get(0)))
              : certain(variable, variable.shape().last()));
    }
    return FiniteSpace.random(byOutcome);
  }

  private Term set(Shape member, String membership) {
    Head.Variable element =
        new Head.Variable(member.sizes().isEmpty() ? "x" : "u", member.type().sort());
    Term inside =
        Terms.all(
            coordinates(element, member).stream()
                .map(x -> Profile.parsed("if(" + membership + ", 1, 0)", x).argument(0))
                .toList());
    return Terms.fun(element, Op.IF.of(inside, Terms.ONE, Terms.ZERO));
  }

  /** The value of a variable, or of a random one at one outcome. */
  private Term certain(Parameter variable, Shape shape) {
    if (shape.last().kind() == Shape.Kind.SET) {
      return Terms.fun(arguments(shape.domain()), set(shape.last().last(), "0 <= x <= 1"));
    }
    Parameter potential = roles.potentials().get(variable);
    boolean tied = potential != null || roles.potentials().containsValue(variable);
    if (!tied && !roles.needsProfile(variable) && !roles.needsTrend(variable)) {
      return unknown(shape.type());
    }
    List<Head.Variable> arguments = arguments(shape.domain());
    List<Term> entries;
    if (potential != null) {
      Head.Variable moving = arguments.get(shape.domain().indexOf(shape.last()));
      Map<Term, Term> gradient = potential(potential).gradient();
      entries = coordinates(moving, shape.last()).stream().map(gradient::get).toList();
    } else if (tied) {
      entries = List.of(potential(variable).value());
    } else {
      Supplier<Term> entry =
          roles.needsProfile(variable)
              ? () -> formula(variable, !shape.last().sizes().isEmpty()).value()
              : () -> trend(arguments, shape);
      entries = Stream.generate(entry).limit(places(shape.last()).size()).toList();
    }
    return Terms.fun(arguments, array(shape.last().sizes(), entries));
  }

  private static List<Head.Variable> arguments(List<Shape> domain) {
    List<Head.Variable> arguments = new ArrayList<>();
    for (Shape part : domain) {
      String name = part.type().arity() > 0 ? "u" : part.type().equals(Type.REAL) ? "x" : "t";
      arguments.add(
          new Head.Variable(
              Printer.unusedName(
                  name, taken -> arguments.stream().anyMatch(each -> each.name().equals(taken))),
              part.type().sort()));
    }
    return arguments;
  }

  private Term array(List<Term> sizes, List<Term> entries) {
    if (sizes.isEmpty()) {
      return entries.get(0);
    }
    int length = entries.size() / size(sizes.get(0));
    Head.Variable index = new Head.Variable("i#row", 0);
    List<Term> rows =
        IntStream.range(0, size(sizes.get(0)))
            .mapToObj(
                row ->
                    array(
                        sizes.subList(1, sizes.size()),
                        entries.subList(row * length, (row + 1) * length)))
            .toList();
    return Terms.fun(
        index, PointValues.chosen(rows, each -> PointValues.byPosition(index.term(), each)));
  }

  private int size(Term dimension) {
    return Terms.literal(dimension)
        .map(Rational::intValueExact)
        .orElseGet(() -> form.sizes().getOrDefault(dimension, 1));
  }

  private List<List<Term>> places(Shape shape) {
    return PointValues.places(shape.sizes().stream().map(this::size).toList());
  }

  /** A function that is no vector or matrix has none. */
  private List<Term> coordinates(Head.Variable argument, Shape shape) {
    return argument.sort().arity() == shape.sizes().size()
        ? places(shape).stream().map(place -> Term.of(argument, place)).toList()
        : List.of();
  }

  private Formula potential(Parameter function) {
    return potentials.computeIfAbsent(function, key -> formula(function, false));
  }

  /**
   * A sum of profiles of the coordinates, an affine part, and products across the arguments. The
   * coefficients depend on the integer arguments. A map into vectors starts with the affine ones.
   */
  private Formula formula(Parameter function, boolean intoVectors) {
    List<Shape> domain = FunctionRoles.domain(function);
    List<Head.Variable> arguments = arguments(domain);
    List<Term> indices = new ArrayList<>();
    List<List<Term>> groups = new ArrayList<>();
    for (int i = 0; i < domain.size(); i++) {
      if (domain.get(i).type().result().equals(Type.REAL)) {
        groups.add(coordinates(arguments.get(i), domain.get(i)));
      } else if (domain.get(i).type().arity() == 0 && !roles.endless().contains(function)) {
        indices.add(arguments.get(i).term());
      }
    }
    Type coefficients = Type.taking(Collections.nCopies(indices.size(), Type.INT), Type.REAL);
    Supplier<Term> coefficient = () -> Substitution.apply(unknown(coefficients), indices);
    Term value = Terms.ZERO;
    Map<Term, Term> gradient = new HashMap<>();
    for (int group = 0; group < groups.size(); group++) {
      for (int i = 0; i < groups.get(group).size(); i++) {
        Term x = groups.get(group).get(i);
        Term scale =
            intoVectors && form.profile() == Profile.QUADRATIC ? Terms.ZERO : coefficient.get();
        // A geometric sequence closes in on the origin, so that is where a minimum has to be.
        Term tilt =
            form.trend() == Trend.GEOMETRIC && !intoVectors ? Terms.ZERO : coefficient.get();
        value = plus(plus(value, scale, form.profile().at(x)), tilt, x);
        gradient.put(x, Op.ADD.of(Op.MULTIPLY.of(scale, form.profile().slopeAt(x)), tilt));
        for (List<Term> earlier : groups.subList(0, group)) {
          if (!earlier.isEmpty()) {
            Term y = earlier.get(Math.min(i, earlier.size() - 1));
            Term coupling = coefficient.get();
            value = plus(value, coupling, Op.MULTIPLY.of(y, x));
            gradient.computeIfPresent(x, (key, slope) -> plus(slope, coupling, y));
            gradient.computeIfPresent(y, (key, slope) -> plus(slope, coupling, x));
          }
        }
      }
    }
    return new Formula(Op.ADD.of(value, coefficient.get()), gradient);
  }

  private static Term plus(Term sum, Term coefficient, Term part) {
    return Op.ADD.of(sum, Op.MULTIPLY.of(coefficient, part));
  }

  /** One entry of a sequence, as a function of its first argument. */
  private Term trend(List<Head.Variable> arguments, Shape shape) {
    Term t = arguments.get(0).term();
    Type type = shape.type().result();
    Term start = unknown(type);
    return switch (type.equals(Type.REAL) ? form.trend() : Trend.SETTLING) {
      case CONSTANT -> start;
      case SETTLING ->
          Op.IF.of(
              Op.AT_MOST.of(t, Terms.ZERO),
              start,
              PointValues.byPosition(t, List.of(unknown(type), unknown(type))));
      case GEOMETRIC -> Op.MULTIPLY.of(start, power(t));
      case LINEAR -> plus(start, unknown(type), t);
      case SHIFTED_GEOMETRIC -> plus(start, unknown(type), power(t));
      case HARMONIC -> plus(start, unknown(type), Profile.parsed("1/max(x, 1)", t));
    };
  }

  private Term power(Term exponent) {
    Term ratio = unknown(Type.REAL);
    conditions.add(Op.UNEQUAL.of(ratio, Terms.ZERO));
    return Op.POWER.of(ratio, exponent);
  }
}
