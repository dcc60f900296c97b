package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
              binder.name().replaceAll("#.*", ""),
              taken -> parameters.stream().anyMatch(earlier -> earlier.name().equals(taken)));
      parameters.add(new Head.Variable(name, binder.type().sort()));
    }
    return parameters;
  }

  public static Term applied(Term function, List<Head.Variable> parameters) {
    return Substitution.apply(function, parameters.stream().map(Head.Variable::term).toList());
  }

  public static Term function(List<Head.Variable> parameters, Term body) {
    Term function = body;
    for (int i = parameters.size() - 1; i >= 0; i--) {
      function = Terms.fun(parameters.get(i), function);
    }
    return function;
  }

  /** The first value where the position is 1, and so on, and the last one everywhere else. */
  public static Term byPosition(Term position, List<Term> values) {
    Term value = values.get(values.size() - 1);
    for (int i = values.size() - 1; i >= 1; i--) {
      value = Op.IF.of(Op.EQUAL.of(position, Terms.number(i)), values.get(i - 1), value);
    }
    return value;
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
    return function(indices, value);
  }

  /** Cases for a function that is constant but at a few arguments, and otherwise its text. */
  public static Certificate.Value spelled(Term value) {
    List<Head.Variable> parameters = parameters(value);
    Term body = tidied(applied(value, parameters));
    Map<String, String> cases = new TreeMap<>();
    Term rest = body;
    for (; rest.is(Op.IF) && !rest.argument(1).hasVariables(); rest = rest.body()) {
      Optional<String> place = place(rest.argument(0), parameters);
      if (place.isEmpty()) {
        break;
      }
      cases.putIfAbsent(place.get(), ExactPoints.spell(rest.argument(1)));
    }
    if (parameters.isEmpty()) {
      return new Certificate.Expression(ExactPoints.spell(body));
    } else if (rest.hasVariables() || !value.sort().equals(Sort.function(parameters.size()))) {
      return new Certificate.Expression(function(parameters, body).toString());
    }
    cases.values().removeIf(ExactPoints.spell(rest)::equals);
    cases.put("else", ExactPoints.spell(rest));
    return new Certificate.Cases(cases);
  }

  /** As a person would write it: without idle tests, zeros and factors of -1. */
  private static Term tidied(Term term) {
    if (term.arguments().isEmpty()) {
      return term;
    }
    Term tidy =
        Folding.of(
            Folding.calculated(
                term.head(), term.arguments().stream().map(PointValues::tidied).toList()));
    if (tidy.is(Op.IF) && tidy.argument(1).equals(tidy.body())) {
      return tidy.body();
    } else if (tidy.is(Op.MULTIPLY) && tidy.argument(0).equals(Terms.number(-1))) {
      return Op.NEGATE.of(tidy.body());
    }
    return tidy.is(Op.ADD) && tidy.body().is(Op.NEGATE)
        ? Op.SUBTRACT.of(tidy.argument(0), tidy.body().body())
        : tidy;
  }

  /** The arguments that a test singles out. */
  private static Optional<String> place(Term test, List<Head.Variable> parameters) {
    List<Term> equations = Formulas.conjuncts(test);
    boolean single =
        equations.size() == parameters.size()
            && IntStream.range(0, equations.size())
                .allMatch(
                    i ->
                        equations.get(i).is(Op.EQUAL)
                            && equations.get(i).argument(0).equals(parameters.get(i).term())
                            && Terms.literal(equations.get(i).body()).isPresent());
    return single
        ? Optional.of(
            equations.stream()
                .map(each -> ExactPoints.spell(each.body()))
                .collect(Collectors.joining(",")))
        : Optional.empty();
  }
}
