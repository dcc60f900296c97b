package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Formulas;

/** The values that stand in for all those of a bound variable. */
public final class SampleValues {
  private static final List<String> FEW_REALS = List.of("0", "1", "-1", "1/2", "1000");
  private static final List<String> REALS =
      List.of("0", "1", "-1", "1/2", "2", "-2", "1/64", "-1/64", "1000", "-1000");
  private static final List<String> MORE_REALS =
      List.of(
          "-1/2", "1/4", "-1/4", "3/4", "3/2", "-3/2", "3", "-3", "5", "-5", "12", "-12", "63/64",
          "65/64");
  private static final List<String> INTEGERS = List.of("0", "1", "2", "3", "-1");
  private static final List<String> MORE_INTEGERS = List.of("4", "5", "-2", "10", "31");
  private static final List<String> MOMENTS = List.of("x", "x^2", "thresh(x)", "thresh(-x)");

  private static final Rational MAX_EXPONENT = Rational.of(12);

  /** How many samples are wanted. */
  enum Density {
    FEW,
    SOME,
    MANY
  }

  private SampleValues() {}

  /** The numbers with which the tests in a formula compare the term. */
  public static Set<Term> tested(Term formula, Term subject) {
    Set<Term> values = new LinkedHashSet<>();
    Formulas.findAll(formula, part -> isTest(part) && part.argument(0).equals(subject))
        .forEach(test -> values.add(test.body()));
    return values;
  }

  public static boolean isTest(Term part) {
    return part.is(Op.EQUAL) && Terms.literal(part.body()).isPresent();
  }

  /** For a number that is only ever tested, as an outcome is, values that leave nothing out. */
  static Optional<List<Term>> exhaustive(Head.Variable variable, Term body) {
    if (variable.sort().arity() > 0 || !isOnlyTested(variable, body)) {
      return Optional.empty();
    }
    Set<Term> values = tested(body, variable.term());
    values.add(
        Stream.iterate(1, next -> next + 1)
            .map(Terms::number)
            .filter(other -> !values.contains(other))
            .findFirst()
            .orElseThrow());
    return Optional.of(List.copyOf(values));
  }

  private static boolean isOnlyTested(Head.Variable variable, Term term) {
    return !term.mentions(variable)
        || (isTest(term) && term.argument(0).equals(variable.term()))
        || (!term.head().equals(variable)
            && term.arguments().stream().allMatch(part -> isOnlyTested(variable, part)));
  }

  static List<Term> of(Head.Variable variable, Type type, Term body, Density density) {
    if (!variable.sort().equals(Sort.function(variable.sort().arity()))) {
      return functionals(variable.sort());
    } else if (variable.sort().arity() == 0) {
      boolean whole = !type.equals(Type.REAL);
      return whole
          ? numbers(INTEGERS, density == Density.MANY ? MORE_INTEGERS : List.of())
          : reals(density, variable, body);
    }
    List<List<Term>> places =
        Formulas.findAll(body, part -> part.head().equals(variable)).stream()
            .map(Term::arguments)
            .filter(place -> place.stream().allMatch(index -> Terms.literal(index).isPresent()))
            .toList();
    if (places.size() <= 1) {
      return reals(density, variable, body).stream()
          .map(value -> PointValues.table(variable.sort().arity(), Map.of(), value))
          .toList();
    }
    List<Term> arrays = new ArrayList<>();
    for (List<Long> entries : directions(places.size(), density)) {
      Map<List<Term>, Term> table = new LinkedHashMap<>();
      places.forEach(place -> table.put(place, Terms.number(entries.get(table.size()))));
      arrays.add(PointValues.table(variable.sort().arity(), table, Terms.ZERO));
    }
    return arrays;
  }

  /** Functions of vectors, such as those with which independence is put to the test. */
  public static List<Term> functionals(Sort sort) {
    List<Head.Variable> parameters = PointValues.parameters(Formulas.zero(sort.arguments()));
    Term first =
        parameters.stream()
            .filter(each -> each.sort().equals(Sort.function(1)))
            .findFirst()
            .map(vector -> Term.of(vector, List.of(Terms.ONE)))
            .orElse(Terms.ONE);
    return MOMENTS.stream()
        .map(moment -> Terms.fun(parameters, Profile.parsed(moment, first)))
        .toList();
  }

  /** In an exponent, the far ones would overflow. */
  private static List<Term> reals(Density density, Head.Variable variable, Term body) {
    boolean exponent = isInExponent(variable, body);
    return numbers(
            density == Density.FEW ? FEW_REALS : REALS,
            density == Density.MANY ? MORE_REALS : List.of())
        .stream()
        .filter(
            number ->
                !exponent || Terms.literal(number).orElseThrow().abs().compareTo(MAX_EXPONENT) <= 0)
        .toList();
  }

  /** Values whose coordinates are all very large or very small. */
  static List<Term> extreme(Head.Variable variable, Term body) {
    List<String> sizes =
        isInExponent(variable, body)
            ? List.of("100", "-100", "1e-6", "-1e-6")
            : List.of("1e9", "-1e9", "1e-9", "-1e-9");
    return numbers(sizes, List.of()).stream()
        .map(size -> PointValues.table(variable.sort().arity(), Map.of(), size))
        .toList();
  }

  private static boolean isInExponent(Head.Variable variable, Term term) {
    return Formulas.find(
            term, part -> (part.is(Op.EXP) || part.is(Op.POWER)) && part.body().mentions(variable))
        .isPresent();
  }

  private static List<Term> numbers(List<String> first, List<String> more) {
    return Stream.concat(first.stream(), more.stream())
        .map(text -> Terms.number(Rational.parse(text)))
        .toList();
  }

  /** The origin, the diagonal, points on the axes, and points in the planes of two axes. */
  private static Set<List<Long>> directions(int dimension, Density density) {
    Set<List<Long>> points = new LinkedHashSet<>();
    points.add(Collections.nCopies(dimension, 0L));
    points.add(Collections.nCopies(dimension, 1L));
    long[][] pairs =
        switch (density) {
          case FEW -> new long[][] {{1, 0}};
          case SOME -> new long[][] {{1, 0}, {-1, 0}, {1000, 0}, {1, -1}, {-1, -1}};
          case MANY ->
              new long[][] {
                {1, 0},
                {-1, 0},
                {1000, 0},
                {-1000, 0},
                {1, -1},
                {1, 1},
                {-1, -1},
                {2, 1},
                {2, -1},
                {3, 2},
                {3, -2},
                {4, 1},
                {4, -1},
                {20, 1},
                {20, -1}
              };
        };
    for (long[] pair : pairs) {
      for (int first = 0; first < dimension; first++) {
        for (int second = 0; second < dimension; second++) {
          List<Long> point = new ArrayList<>(Collections.nCopies(dimension, 0L));
          point.set(second, pair[1]);
          point.set(first, pair[0]);
          points.add(point);
        }
      }
    }
    return points;
  }

  /** Where the sides of a relation in the formula meet, if they depend on one coordinate. */
  static List<Term> boundaries(Head.Variable variable, Term formula) {
    List<Term> found = new ArrayList<>();
    for (Term relation : Formulas.findAll(formula, part -> part.isRelation() && part.isClosed())) {
      Term difference = Op.SUBTRACT.of(relation.argument(0), relation.body());
      found.addAll(zeros(variable, difference));
    }
    return found;
  }

  /**
   * Where a ball that the guard describes ends, in the directions in which the number rises most.
   */
  static List<Term> onRim(Head.Variable vector, Term guard, Term number) {
    Set<Term> coordinates = Formulas.findAll(guard, part -> part.head().equals(vector));
    if (coordinates.size() < 2
        || !(guard.is(Op.AT_MOST) || guard.is(Op.LESS))
        || guard.body().mentions(vector)) {
      return List.of();
    }
    Function<UnaryOperator<Term>, Term> array =
        entry -> {
          Map<List<Term>, Term> entries = new LinkedHashMap<>();
          coordinates.forEach(
              coordinate -> entries.put(coordinate.arguments(), entry.apply(coordinate)));
          return PointValues.table(vector.sort().arity(), entries, Terms.ZERO);
        };
    UnaryOperator<Term> rise =
        coordinate ->
            Op.SUBTRACT.of(
                along(vector, number, coordinate, 1), along(vector, number, coordinate, 0));
    List<UnaryOperator<Term>> directions =
        new ArrayList<>(
            List.of(rise, coordinate -> Profile.ABSOLUTE.slopeAt(rise.apply(coordinate))));
    coordinates.forEach(
        axis ->
            directions.add(coordinate -> coordinate.equals(axis) ? rise.apply(axis) : Terms.ZERO));
    List<Term> rim = new ArrayList<>();
    for (UnaryOperator<Term> direction : directions) {
      Term length = Substitution.replace(guard.argument(0), vector, array.apply(direction));
      Term scale =
          Op.IF.of(Op.EQUAL.of(length, Terms.ZERO), Terms.ZERO, Op.DIVIDE.of(guard.body(), length));
      boolean squared = guard.argument(0).is(Op.ADD) && guard.argument(0).body().is(Op.POWER);
      rim.add(
          array.apply(
              coordinate ->
                  Op.MULTIPLY.of(
                      squared ? Op.SQRT.of(scale) : scale, direction.apply(coordinate))));
    }
    return rim;
  }

  /** The number where one coordinate of the variable is the step, and the others are 0. */
  private static Term along(Head.Variable variable, Term number, Term coordinate, int step) {
    Term length = Terms.number(step);
    return Substitution.replace(
        number,
        variable,
        variable.sort().arity() == 0
            ? length
            : PointValues.table(
                variable.sort().arity(), Map.of(coordinate.arguments(), length), Terms.ZERO));
  }

  /** Where a term is stationary, if it is a sum of parabolas in the coordinates. */
  static Term stationary(Head.Variable variable, Term number) {
    Term origin = Formulas.zero(variable.sort().arguments());
    Map<List<Term>, Term> entries = new LinkedHashMap<>();
    for (Term coordinate :
        Formulas.findAll(number, part -> part.head().equals(variable) && part.isClosed())) {
      IntFunction<Term> along = step -> along(variable, number, coordinate, step);
      Term bend =
          Op.SUBTRACT.of(
              Op.ADD.of(along.apply(1), along.apply(-1)),
              Op.MULTIPLY.of(Terms.number(2), along.apply(0)));
      Term fall = Op.DIVIDE.of(Op.SUBTRACT.of(along.apply(-1), along.apply(1)), Terms.number(2));
      entries.put(
          coordinate.arguments(),
          Op.IF.of(Op.EQUAL.of(bend, Terms.ZERO), Terms.ZERO, Op.DIVIDE.of(fall, bend)));
    }
    return variable.sort().arity() == 0
        ? entries.getOrDefault(List.of(), origin)
        : PointValues.table(variable.sort().arity(), entries, Terms.ZERO);
  }

  private static List<Term> zeros(Head.Variable variable, Term term) {
    if (Formulas.findAll(term, part -> part.head().equals(variable)).size() != 1) {
      return List.of();
    }
    Head.Variable x = new Head.Variable("?line", 0);
    Term onLine =
        Substitution.replace(
            term, variable, PointValues.table(variable.sort().arity(), Map.of(), x.term()));
    return Inversion.zeros(onLine, x).stream()
        .map(value -> PointValues.table(variable.sort().arity(), Map.of(), value))
        .toList();
  }
}
