package org.hardplus.checker.certificate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** Turns the point that a certificate shows into terms. */
public final class Points {
  private Points() {}

  /** One term for each variable of the statement, in its order. */
  public static List<Term> parse(Statement statement, Map<String, Certificate.Value> point) {
    List<Term> values = new ArrayList<>();
    for (Parameter variable : statement.variables()) {
      Certificate.Value value = point.get(variable.name());
      if (value == null) {
        throw new Rejection("the point gives no value to " + variable.name());
      }
      Term term =
          value instanceof Certificate.Cases cases
              ? function(cases.values(), variable.type().arity())
              : term(((Certificate.Expression) value).text());
      values.add(term.require(variable.type().sort()));
    }
    Rejection.unless(
        point.size() == values.size(), () -> "the point names a variable that the claim lacks");
    return values;
  }

  /** An accepted point, with each text replaced by that of its parsed term. */
  public static Map<String, Certificate.Value> printed(Map<String, Certificate.Value> point) {
    Map<String, Certificate.Value> printed = new LinkedHashMap<>();
    point.forEach((name, value) -> printed.put(name, printed(value)));
    return printed;
  }

  private static Certificate.Value printed(Certificate.Value value) {
    if (value instanceof Certificate.Expression expression) {
      return new Certificate.Expression(term(expression.text()).toString());
    }
    Map<String, String> cases = new LinkedHashMap<>();
    for (Map.Entry<String, String> entry : ((Certificate.Cases) value).values().entrySet()) {
      Stream<String> key =
          Arrays.stream(entry.getKey().split(","))
              .map(part -> part.equals("else") ? part : term(part).toString());
      cases.put(key.collect(Collectors.joining(",")), term(entry.getValue()).toString());
    }
    return new Certificate.Cases(cases);
  }

  private static Term term(String text) {
    Rejection.unless(!text.contains("#"), () -> "a point cannot hold a comment");
    // In a certificate every comma separates, however it is spaced.
    return TermParser.parse(new Source("point", text.replace(",", ", ")), Scope.EMPTY).term();
  }

  private static Term function(Map<String, String> cases, int arity) {
    String otherwise = cases.get("else");
    if (otherwise == null || arity == 0) {
      throw new Rejection("cases need an \"else\", and give the value of a function only");
    }
    List<Head.Variable> parameters =
        IntStream.rangeClosed(1, arity).mapToObj(i -> new Head.Variable("i" + i, 0)).toList();
    Term body = term(otherwise).require(Sort.NUMBER);
    Set<Term> seen = new HashSet<>();
    for (Map.Entry<String, String> entry : cases.entrySet()) {
      if (!entry.getKey().equals("else")) {
        Term here = isAt(parameters, entry.getKey());
        Rejection.unless(seen.add(here), () -> "a function has two values at " + entry.getKey());
        body = Op.IF.of(here, term(entry.getValue()), body);
      }
    }
    return Terms.fun(parameters, body);
  }

  private static Term isAt(List<Head.Variable> parameters, String key) {
    String[] coordinates = key.split(",", -1);
    Rejection.unless(
        coordinates.length == parameters.size(), () -> "wrong number of arguments in " + key);
    List<Term> equations = new ArrayList<>();
    for (int i = 0; i < coordinates.length; i++) {
      Term coordinate = term(coordinates[i]);
      Rejection.unless(
          Terms.literal(coordinate).isPresent(), () -> key + " is not a rational argument");
      equations.add(Op.EQUAL.of(parameters.get(i).term(), coordinate));
    }
    return Terms.all(equations);
  }
}
