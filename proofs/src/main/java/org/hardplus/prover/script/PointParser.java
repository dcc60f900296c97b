package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Formulas;

/** Parses a point such as {@code n = 2, t = [0, 0, -1] from 0, h = fun(y, hard(y))}. */
final class PointParser {
  private PointParser() {}

  static Map<String, Certificate.Value> parse(Tokens tokens, Statement statement, Scope scope) {
    Token start = tokens.peek(-1);
    Map<String, Certificate.Value> given = new HashMap<>();
    do {
      Token name = tokens.expect(Token.Kind.NAME, "a variable of the claim");
      Parameter variable =
          statement.variables().stream()
              .filter(
                  candidate -> name.is(candidate.name()) && !given.containsKey(candidate.name()))
              .findFirst()
              .orElseThrow(
                  () ->
                      name.error(
                          name.quoted()
                              + " is not a variable of the claim that still needs a value"));
      tokens.expect("=");
      given.put(variable.name(), value(tokens, variable, new Scope(scope.definitions(), Map.of())));
    } while (tokens.accept(","));
    Map<String, Certificate.Value> point = new LinkedHashMap<>();
    for (Parameter variable : statement.variables()) {
      Certificate.Value value = given.get(variable.name());
      if (value == null) {
        throw start.error("this point gives no value to " + variable.name());
      }
      point.put(variable.name(), value);
    }
    return point;
  }

  private static Certificate.Value value(Tokens tokens, Parameter variable, Scope scope) {
    Token start = tokens.peek();
    int arity = variable.type().arity();
    if (!start.is("[")) {
      Term value =
          Formulas.unfolded(
              new TermParser(tokens, scope).expression(variable.type().sort()), definition -> true);
      if (Formulas.find(value, part -> part.head() instanceof Table).isPresent()) {
        throw start.error("a point cannot use a named table; write its entries here");
      }
      return new Certificate.Expression(value.toString());
    }
    Table table = Declarations.table(variable.name(), tokens);
    if (table.shape().size() != arity) {
      throw start.error(
          variable.name() + " is " + Sort.function(arity) + ", which this table is not");
    }
    Map<String, String> cases = new LinkedHashMap<>();
    for (int position = 0; position < table.entries().size(); position++) {
      if (!table.entries().get(position).isZero()) {
        cases.put(indices(table, position), table.entries().get(position).toString());
      }
    }
    cases.put("else", "0");
    return new Certificate.Cases(cases);
  }

  private static String indices(Table table, int position) {
    List<String> indices = new ArrayList<>();
    int rest = position;
    for (int axis = table.shape().size() - 1; axis >= 0; axis--) {
      indices.add(0, String.valueOf(table.firstIndex() + rest % table.shape().get(axis)));
      rest /= table.shape().get(axis);
    }
    return String.join(",", indices);
  }
}
