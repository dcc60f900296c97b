package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.counterexample.FiniteSpace;
import org.hardplus.prover.counterexample.PointValues;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;

/** Parses a point such as {@code n = 2, t = [0, 0, -1] from 0, h = fun(y, hard(y))}. */
final class PointParser {
  private static final String OUTCOMES = "outcomes";
  private static final Rational MAX_DIMENSION = Rational.of(1_000);

  private final Tokens tokens;
  private final Statement statement;
  private final Map<String, Certificate.Value> given = new HashMap<>();
  private final Map<Term, Term> dimensions = new HashMap<>();
  private final Set<Integer> outcomeCounts = new TreeSet<>();
  private Optional<FiniteSpace> space = Optional.empty();
  private Scope scope;

  private PointParser(Tokens tokens, Statement statement, Scope scope) {
    this.tokens = tokens;
    this.statement = statement;
    this.scope = new Scope(scope.definitions(), Map.of());
  }

  static Map<String, Certificate.Value> parse(Tokens tokens, Statement statement, Scope scope) {
    return new PointParser(tokens, statement, scope).point();
  }

  private Map<String, Certificate.Value> point() {
    Token start = tokens.peek(-1);
    do {
      entry(tokens.expect(Token.Kind.NAME, "a variable of the claim"));
    } while (tokens.accept(","));
    if (outcomeCounts.size() > 1) {
      throw start.error(
          "each list for the outcomes must have the same length, but here the lengths are "
              + outcomeCounts.stream().map(String::valueOf).collect(Collectors.joining(" and ")));
    }
    int count = outcomeCounts.stream().findFirst().orElse(1);
    FiniteSpace outcomes =
        space.orElseGet(
            () ->
                FiniteSpace.of(
                    Collections.nCopies(count - 1, Terms.number(Rational.of(1, count)))));
    Map<String, Certificate.Value> point = new LinkedHashMap<>();
    for (Parameter variable : statement.variables()) {
      Certificate.Value value =
          Notions.isTacit(variable)
              ? PointValues.spelled(outcomes.value(variable))
              : given.get(variable.name());
      if (value == null) {
        throw start.error("this point gives no value to " + variable.name());
      }
      point.put(variable.name(), value);
    }
    return point;
  }

  private void entry(Token name) {
    Optional<Parameter> variable =
        statement.variables().stream()
            .filter(candidate -> name.is(candidate.name()) && !given.containsKey(candidate.name()))
            .findFirst();
    boolean random =
        statement.variables().stream()
            .anyMatch(each -> each.shape().kind() == Shape.Kind.RANDOM || Notions.isTacit(each));
    if (variable.isEmpty() && !(name.is(OUTCOMES) && random && space.isEmpty())) {
      throw name.error(name.quoted() + " is not a variable of the claim that still needs a value");
    }
    tokens.expect("=");
    if (variable.isEmpty()) {
      space = Optional.of(outcomes());
    } else {
      given.put(name.text(), value(variable.get()));
    }
  }

  private FiniteSpace outcomes() {
    Token start = tokens.peek();
    Table table = Declarations.table(OUTCOMES, tokens);
    List<Rational> weights = table.entries();
    if (table.shape().size() != 1
        || weights.stream().anyMatch(weight -> weight.signum() <= 0)
        || !weights.stream().reduce(Rational.ZERO, Rational::add).equals(Rational.ONE)) {
      throw start.error("the outcomes need a list of positive probabilities that add up to 1");
    }
    outcomeCounts.add(weights.size());
    return FiniteSpace.of(
        weights.subList(0, weights.size() - 1).stream().map(Terms::number).toList());
  }

  private Certificate.Value value(Parameter variable) {
    Token start = tokens.peek();
    Shape shape = variable.shape();
    if (shape.kind() == Shape.Kind.RANDOM) {
      Term value =
          new ShapedValues(tokens, dimensions, outcomeCounts, true).value(shape.last(), scope);
      return PointValues.spelled(Terms.fun(Background.OUTCOME, unfolded(value, start)));
    } else if (shape.kind() != Shape.Kind.PLAIN) {
      return PointValues.spelled(
          unfolded(
              new ShapedValues(tokens, dimensions, outcomeCounts, false).value(shape, scope),
              start));
    } else if (start.is("[")) {
      return table(variable);
    }
    Term value = unfolded(new TermParser(tokens, scope).expression(variable.type().sort()), start);
    boolean size =
        Terms.literal(value)
            .filter(
                each -> each.isInteger() && each.signum() > 0 && each.compareTo(MAX_DIMENSION) <= 0)
            .isPresent();
    if (size && Notions.dimensions(statement.variables()).contains(variable.variable().term())) {
      dimensions.put(variable.variable().term(), value);
      scope = scope.with(variable.name(), Typed.of(value));
    }
    String text = value.toString();
    return text.contains("#") ? PointValues.spelled(value) : new Certificate.Expression(text);
  }

  private static Term unfolded(Term value, Token start) {
    Term unfolded = Formulas.unfolded(value, definition -> true);
    if (Formulas.find(unfolded, part -> part.head() instanceof Table).isPresent()) {
      throw start.error("a point cannot use a named table; write its entries here");
    } else if (unfolded.mentions(Background.EXPECTATION.variable())) {
      throw start.error("a point cannot use an expectation; write its value here");
    }
    return unfolded;
  }

  private Certificate.Value table(Parameter variable) {
    Token start = tokens.peek();
    int arity = variable.type().arity();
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
