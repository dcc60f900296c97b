package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Formulas;

/** Builds the functions that are values at a point, and writes them as a certificate has them. */
public final class PointValues {
  private PointValues() {}

  /** Variables for the arguments of a function, under the names that it gives them. */
  public static List<Head.Variable> parameters(Term function) {
    List<Head.Variable> parameters = new ArrayList<>();
    for (Term rest = function; rest.is(Binder.Kind.FUN); rest = rest.body()) {
      Binder binder = (Binder) rest.head();
      String name =
          Printer.unusedName(
              plainName(binder),
              taken -> parameters.stream().anyMatch(earlier -> earlier.name().equals(taken)));
      parameters.add(new Head.Variable(name, binder.type().sort()));
    }
    return parameters;
  }

  /** Without the mark by which the parser keeps its own names apart. */
  public static String plainName(Binder binder) {
    return binder.name().replaceAll("#.*", "");
  }

  public static Term applied(Term function, List<Head.Variable> parameters) {
    return Substitution.apply(function, parameters.stream().map(Head.Variable::term).toList());
  }

  /** The first value where the position is 1, and so on, and the last one everywhere else. */
  public static Term byPosition(Term position, List<Term> values) {
    Term value = values.get(values.size() - 1);
    for (int i = values.size() - 1; i >= 1; i--) {
      value = Op.IF.of(Op.EQUAL.of(position, Terms.number(i)), values.get(i - 1), value);
    }
    return value;
  }

  /** The number or function that the choice makes of the values, entry by entry. */
  public static Term chosen(List<Term> values, Function<List<Term>, Term> choice) {
    List<Head.Variable> rest =
        parameters(values.get(0)).stream()
            .map(each -> new Head.Variable(each.name() + "#entry", each.sort()))
            .toList();
    return Terms.fun(
        rest, choice.apply(values.stream().map(value -> applied(value, rest)).toList()));
  }

  /** The function that has the items at the integers from the first on, and is 0 elsewhere. */
  public static Term listed(List<Term> items, int first) {
    Head.Variable index = new Head.Variable("i#list", 0);
    return Terms.fun(
        index,
        chosen(
            items,
            entries -> {
              Term entry = Terms.ZERO;
              for (int i = entries.size() - 1; i >= 0; i--) {
                entry =
                    Op.IF.of(
                        Op.EQUAL.of(index.term(), Terms.number((long) first + i)),
                        entries.get(i),
                        entry);
              }
              return entry;
            }));
  }

  /** The indices of all entries of an array, row by row. */
  public static List<List<Term>> places(List<Integer> sizes) {
    List<List<Term>> places = List.of(List.of());
    for (int size : sizes) {
      places =
          places.stream()
              .flatMap(
                  place ->
                      IntStream.rangeClosed(1, size)
                          .mapToObj(
                              index ->
                                  Stream.concat(place.stream(), Stream.of(Terms.number(index)))
                                      .toList()))
              .toList();
    }
    return places;
  }

  /** The function of so many numbers that has these values, and the given one elsewhere. */
  static Term table(int arity, Map<List<Term>, Term> entries, Term elsewhere) {
    List<Head.Variable> indices =
        IntStream.range(0, arity).mapToObj(i -> new Head.Variable("i" + (i + 1), 0)).toList();
    List<List<Term>> places = List.copyOf(entries.keySet());
    Term value = elsewhere;
    for (int i = places.size() - 1; i >= 0; i--) {
      List<Term> place = places.get(i);
      Term here =
          Terms.all(
              IntStream.range(0, arity)
                  .mapToObj(axis -> Op.EQUAL.of(indices.get(axis).term(), place.get(axis)))
                  .toList());
      value = Op.IF.of(here, Objects.requireNonNull(entries.get(place)), value);
    }
    return Terms.fun(indices, value);
  }

  /** Cases for a function that is constant but at a few arguments, and otherwise its text. */
  public static Certificate.Value spelled(Term value) {
    List<Head.Variable> parameters = parameters(value);
    Term body = tidied(applied(value, parameters));
    if (parameters.isEmpty()) {
      return new Certificate.Expression(ExactPoints.spell(body));
    }
    Term elsewhere = body;
    while (elsewhere.is(Op.IF)) {
      elsewhere = elsewhere.body();
    }
    Map<String, String> cases = new TreeMap<>();
    if (elsewhere.hasVariables()
        || !value.sort().equals(Sort.function(parameters.size()))
        || !addCases(body, parameters, Map.of(), elsewhere, cases)) {
      return new Certificate.Expression(Terms.fun(parameters, body).toString());
    }
    cases.values().removeIf(ExactPoints.spell(elsewhere)::equals);
    cases.put("else", ExactPoints.spell(elsewhere));
    return new Certificate.Cases(cases);
  }

  /** Whether the tests single out each argument at which the value is not the usual one. */
  private static boolean addCases(
      Term value,
      List<Head.Variable> parameters,
      Map<Head, Term> fixed,
      Term usual,
      Map<String, String> cases) {
    if (fixed.size() == parameters.size() && !value.hasVariables()) {
      cases.putIfAbsent(
          parameters.stream()
              .map(fixed::get)
              .map(ExactPoints::spell)
              .collect(Collectors.joining(",")),
          ExactPoints.spell(value));
      return true;
    } else if (!value.is(Op.IF)) {
      return value.equals(usual);
    }
    Map<Head, Term> narrower = new HashMap<>(fixed);
    for (Term test : Formulas.conjuncts(value.argument(0))) {
      if (!SampleValues.isTest(test)
          || !(test.argument(0).head() instanceof Head.Variable variable)
          || narrower.put(variable, test.body()) != null) {
        return false;
      }
    }
    // What follows a test of only some arguments must not speak of the same arguments again.
    boolean apart = narrower.size() == parameters.size() || chainsOn(value);
    return apart
        && addCases(value.argument(1), parameters, narrower, usual, cases)
        && addCases(value.body(), parameters, fixed, usual, cases);
  }

  private static boolean chainsOn(Term conditional) {
    Term test = conditional.argument(0);
    Term rest = conditional.body();
    while (rest.is(Op.IF)
        && rest.argument(0).argument(0).equals(test.argument(0))
        && !rest.argument(0).equals(test)) {
      rest = rest.body();
    }
    return !rest.is(Op.IF);
  }

  /** As a person would write it: without idle tests, zeros and factors of -1. */
  private static Term tidied(Term term) {
    if (term.arguments().isEmpty()) {
      return term;
    }
    Head head =
        term.head() instanceof Binder binder
            ? new Binder(binder.kind(), plainName(binder), binder.type(), binder.ranged())
            : term.head();
    Term tidy =
        Folding.of(
            Folding.calculated(head, term.arguments().stream().map(PointValues::tidied).toList()));
    if (tidy.is(Op.IF) && tidy.argument(1).equals(tidy.body())) {
      return tidy.body();
    } else if (tidy.is(Op.POWER) && tidy.argument(0).equals(Terms.ONE)) {
      return Terms.ONE;
    } else if (tidy.is(Op.MULTIPLY) && tidy.argument(0).equals(Terms.number(-1))) {
      return Op.NEGATE.of(tidy.body());
    }
    return tidy.is(Op.ADD) && tidy.body().is(Op.NEGATE)
        ? Op.SUBTRACT.of(tidy.argument(0), tidy.body().body())
        : tidy;
  }
}
