package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Keys;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;

/**
 * A point as a person checks it: vectors by their entries, functions as formulas, and a probability
 * space by its outcomes. A number or a plain function stays as the certificate has it.
 */
public final class Witness {
  private static final int MAX_ENTRIES = 24;
  private static final int MAX_ROWS = 200;

  /**
   * The value of a variable, or of a sequence at some arguments.
   *
   * @param at those arguments; none for the whole variable, or for a sequence elsewhere
   * @param values one for each outcome if the variable is random, and else a single one
   */
  record Item(String variable, List<Form> at, boolean elsewhere, List<Form> values) {}

  /** In the order of the point, without the variables of the probability space. */
  final Map<String, Certificate.Value> given = new LinkedHashMap<>();

  /** For those that have a notation and are not random. */
  final Map<String, List<Item>> fixed = new LinkedHashMap<>();

  final List<Item> random = new ArrayList<>();
  final List<Form> probabilities = new ArrayList<>();

  /** The reals that stand for the outcomes. */
  final List<Term> outcomes = new ArrayList<>();

  private final Valuation valuation;
  private final ReadBack reading = new ReadBack(List.of(), Named::name, Printer::unusedName);

  /** The point may also give values to a script's own variables. */
  public Witness(Statement statement, Map<String, Certificate.Value> point) {
    given.putAll(point);
    List<Parameter> variables =
        statement.variables().stream()
                .allMatch(each -> each.shape().kind() == Shape.Kind.PLAIN && !Notions.isTacit(each))
            ? List.of()
            : Stream.concat(
                    statement.variables().stream(),
                    Stream.of(Background.EXPECTATION, Background.FINITE))
                .distinct()
                .filter(each -> point.containsKey(each.name()))
                .toList();
    Map<String, Certificate.Value> own = new HashMap<>(point);
    own.keySet().retainAll(variables.stream().map(Parameter::name).toList());
    valuation =
        new Valuation(
            variables, Points.parse(new Statement(variables, List.of(), Terms.TRUE), own));
    findSpace();
    for (Parameter variable : variables) {
      Term value = valuation.at(variable.variable().term());
      if (Notions.isTacit(variable) && !outcomes.isEmpty()) {
        given.remove(variable.name());
      } else if (variable.shape().kind() == Shape.Kind.RANDOM && !outcomes.isEmpty()) {
        random.addAll(
            items(
                variable.name(),
                variable.shape().last(),
                outcomes.stream().map(outcome -> applied(value, outcome)).toList()));
      } else if (variable.shape().kind() != Shape.Kind.RANDOM
          && variable.shape().kind() != Shape.Kind.PLAIN) {
        fixed.put(variable.name(), items(variable.name(), variable.shape(), List.of(value)));
      }
    }
  }

  private static Term applied(Term function, Term argument) {
    return Substitution.instantiate(function.body(), List.of(argument));
  }

  /** The outcomes are where E looks. With no E, any probabilities will do. */
  private void findSpace() {
    Head.Variable outcome = Background.OUTCOME;
    if (valuation.variables().contains(Background.EXPECTATION)) {
      Head.Variable probe = new Head.Variable("X", 1);
      Term mean = valuation.at(Background.EXPECTATION.variable().term());
      Set<Term> looks =
          Formulas.findAll(
              AtWitness.simplified(applied(mean, probe.term())), part -> part.head().equals(probe));
      if (looks.stream().allMatch(look -> Terms.literal(look.body()).isPresent())) {
        looks.stream()
            .map(look -> Terms.literal(look.body()).orElseThrow())
            .sorted()
            .map(Terms::number)
            .forEach(outcomes::add);
      }
      outcomes.forEach(
          each ->
              probabilities.add(
                  number(
                      applied(
                          mean,
                          Terms.fun(
                              outcome,
                              Op.IF.of(
                                  Op.EQUAL.of(outcome.term(), each), Terms.ONE, Terms.ZERO))))));
      return;
    }
    List<Term> values =
        valuation.variables().stream()
            .filter(each -> each.shape().kind() == Shape.Kind.RANDOM)
            .map(
                each ->
                    Terms.insideFunction(
                        applied(valuation.at(each.variable().term()), outcome.term())))
            .toList();
    if (!values.isEmpty()) {
      Keys.cases(values, outcome).orElse(List.of()).forEach(key -> outcomes.add(Terms.number(key)));
      outcomes.forEach(
          each -> probabilities.add(new Form.Numeral(Rational.of(1, outcomes.size()))));
    }
  }

  /** A sequence that is given by cases has an item for each case. */
  private List<Item> items(String name, Shape shape, List<Term> values) {
    boolean sequence =
        shape.type().arity() > 0
            && shape.kind() != Shape.Kind.ARRAY
            && shape.kind() != Shape.Kind.SET
            && shape.domain().stream()
                .allMatch(part -> part.type().arity() == 0 && !part.type().equals(Type.REAL));
    return (sequence ? byCases(name, shape, values) : Optional.<List<Item>>empty())
        .orElseGet(() -> List.of(new Item(name, List.of(), false, forms(values, shape))));
  }

  private List<Form> forms(List<Term> values, Shape shape) {
    return values.stream().map(value -> form(value, shape)).toList();
  }

  private Optional<List<Item>> byCases(String name, Shape shape, List<Term> values) {
    List<Head.Variable> indices =
        IntStream.range(0, shape.domain().size())
            .mapToObj(i -> new Head.Variable("k#" + i, 0))
            .toList();
    List<Term> open =
        values.stream()
            .map(value -> appliedToAll(value, indices.stream().map(Head.Variable::term).toList()))
            .toList();
    List<List<Rational>> rows = List.of(List.of());
    List<Rational> other = new ArrayList<>();
    for (Head.Variable index : indices) {
      List<Rational> keys = Keys.cases(open, index).orElse(List.of());
      if (keys.isEmpty() || rows.size() * keys.size() > MAX_ROWS) {
        return Optional.empty();
      }
      other.add(keys.get(keys.size() - 1));
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      keys.stream()
                          .map(key -> Stream.concat(row.stream(), Stream.of(key)).toList()))
              .toList();
    }
    Function<List<Rational>, List<Form>> at =
        row ->
            forms(
                values.stream()
                    .map(value -> appliedToAll(value, row.stream().map(Terms::number).toList()))
                    .toList(),
                shape.last());
    List<Form> elsewhere = at.apply(other);
    List<Item> items = new ArrayList<>();
    for (List<Rational> row : rows) {
      List<Form> here = at.apply(row);
      boolean listed =
          IntStream.range(0, row.size()).noneMatch(i -> row.get(i).equals(other.get(i)));
      if (!listed && !here.equals(elsewhere)) {
        return Optional.empty();
      } else if (listed && (row.size() == 1 || !here.equals(elsewhere))) {
        items.add(new Item(name, row.stream().<Form>map(Form.Numeral::new).toList(), false, here));
      }
    }
    items.add(new Item(name, List.of(), true, elsewhere));
    return Optional.of(items);
  }

  private static Term appliedToAll(Term function, List<Term> arguments) {
    return arguments.stream().reduce(function, Witness::applied);
  }

  private Form form(Term value, Shape shape) {
    if (shape.kind() == Shape.Kind.ARRAY) {
      return array(value, shape.sizes());
    } else if (shape.kind() == Shape.Kind.SET) {
      return set(value, shape.last());
    }
    return shape.type().arity() == 0
        ? number(value)
        : function(value, shape.domain(), shape.last(), Set.of());
  }

  private Form number(Term value) {
    return reading.of(AtWitness.simplified(value));
  }

  private Optional<Integer> count(Term size) {
    return Digits.exactly(valuation.at(size))
        .filter(value -> value.isInteger() && value.compareTo(Rational.of(MAX_ENTRIES)) <= 0)
        .map(Rational::intValueExact);
  }

  /** Entry by entry, or by a formula if it is long. */
  private Form array(Term value, List<Term> sizes) {
    if (sizes.isEmpty()) {
      return number(value);
    }
    return count(sizes.get(0))
        .<Form>map(
            count ->
                new Form.Usage(
                    Notion.LIST,
                    IntStream.rangeClosed(1, count)
                        .mapToObj(
                            i ->
                                array(
                                    applied(value, Terms.number(i)),
                                    sizes.subList(1, sizes.size())))
                        .toList()))
        .orElseGet(() -> reading.of(AtWitness.simplified(value), Shape.array(sizes)));
  }

  private Parameter parameter(Term function, Shape shape, Set<String> taken) {
    String written =
        shape.kind() == Shape.Kind.ARRAY
            ? "u"
            : ReadBack.plainName(((Binder) function.head()).name());
    String name =
        Printer.unusedName(
            written,
            other ->
                taken.contains(other)
                    || Formulas.find(
                            function,
                            part ->
                                part.head() instanceof Head.Variable variable
                                    && variable.name().equals(other))
                        .isPresent());
    Parameter parameter = new Parameter(name, shape);
    reading.declare(parameter);
    return parameter;
  }

  private Form function(Term value, List<Shape> domain, Shape result, Set<String> taken) {
    if (domain.isEmpty()) {
      return form(value, result);
    }
    Parameter parameter = parameter(value, domain.get(0), taken);
    Set<String> inner = new HashSet<>(taken);
    inner.add(parameter.name());
    return new Form.Scoped(
        Form.Word.FUN,
        parameter.name(),
        new Form.OfType(Shape.plain(Type.REAL), Optional.empty()),
        function(
            applied(value, parameter.variable().term()),
            domain.subList(1, domain.size()),
            result,
            inner));
  }

  /** By its members if they are listed, and else by their property. */
  private Form set(Term value, Shape member) {
    Parameter variable = parameter(value, member, Set.of());
    Term test = AtWitness.simplified(applied(value, variable.variable().term()));
    boolean cases =
        test.is(Op.IF) && test.argument(1).equals(Terms.ONE) && test.body().equals(Terms.ZERO);
    Term property =
        cases
            ? test.argument(0)
            : Terms.literal(test)
                .map(sign -> sign.signum() > 0 ? Terms.TRUE : Terms.FALSE)
                .orElse(Op.GREATER.of(test, Terms.ZERO));
    List<Term> choices = property.is(Op.FALSE) ? List.of() : Formulas.disjuncts(property);
    List<Form> members =
        choices.stream().flatMap(choice -> member(choice, variable).stream()).toList();
    return members.size() == choices.size()
        ? new Form.Usage(Notion.MEMBERS, members)
        : new Form.Scoped(
            Form.Word.SET,
            variable.name(),
            new Form.OfType(member, Optional.empty()),
            reading.of(property));
  }

  /** The one number or vector of which the formula gives each entry in turn. */
  private Optional<Form> member(Term formula, Parameter variable) {
    List<Term> sizes = variable.shape().sizes();
    List<Term> equations = Formulas.conjuncts(formula);
    List<Form> entries = new ArrayList<>();
    for (Term equation : equations) {
      List<Term> index = sizes.isEmpty() ? List.of() : List.of(Terms.number(entries.size() + 1));
      if (!equation.is(Op.EQUAL)
          || !equation.argument(0).head().equals(variable.variable())
          || !equation.argument(0).arguments().equals(index)
          || equation.body().hasVariables()) {
        return Optional.empty();
      }
      entries.add(reading.of(equation.body()));
    }
    Optional<Integer> needed = sizes.isEmpty() ? Optional.of(1) : count(sizes.get(0));
    return needed
        .filter(count -> count == entries.size())
        .map(count -> sizes.isEmpty() ? entries.get(0) : new Form.Usage(Notion.LIST, entries));
  }

  /** Whether the random sequence has other items than this one. */
  boolean hasCases(Item item) {
    return random.stream()
        .anyMatch(other -> other.variable().equals(item.variable()) && !other.elsewhere());
  }

  boolean isRandom(String variable) {
    return random.stream().anyMatch(item -> item.variable().equals(variable));
  }
}
