package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.export.smtlib.SExpression.Sort;
import org.hardplus.numeric.Extremum;
import org.hardplus.prover.proof.Notions;

/** Translates terms. Definitions are unfolded, and ranges with constant limits written out. */
final class Translation {
  private static final int MAX_TERMS = 500_000;
  private static final int MAX_RANGE = 100_000;

  /** A quantifier over more points than this stays a quantifier. */
  private static final int MAX_QUANTIFIED_RANGE = 1_024;

  private static final Map<String, String> ABSENT =
      Map.of(
          "pi",
          "π",
          "limit_of",
          "series",
          "has_limit",
          "series",
          "matrix_power",
          "power of a matrix but with a literal exponent from 1 to 16");

  private final Preamble preamble;
  private final Operations numbers;
  private final Statement statement;
  private final Map<Head, Function<Term, SExpression>> variables = new HashMap<>();

  /** The numbers that quantifiers bind. */
  private final Map<Head, SExpression> bound = new HashMap<>();

  private final Map<Term, SExpression> calls = new HashMap<>();
  private int terms;

  Translation(Statement statement, Preamble preamble, Operations numbers) {
    this.statement = statement;
    this.preamble = preamble;
    this.numbers = numbers;
    if (statement.variables().contains(Background.EXPECTATION)) {
      throw new Unstatable("SMT-LIB has no expectations, probabilities or independence");
    }
    for (Parameter variable : statement.variables()) {
      VectorArguments arguments = new VectorArguments(variable);
      Function<List<SExpression>, SExpression> function = preamble.declare(arguments.flattened());
      variables.put(variable.variable(), call -> function.apply(all(arguments.of(call))));
    }
  }

  SExpression of(Term term) {
    if (++terms > MAX_TERMS) {
      throw new Unstatable("written out, it has over " + MAX_TERMS + " terms");
    }
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return numbers.number(literal.value());
    } else if (head instanceof Definition definition) {
      return call(definition, term);
    } else if (head instanceof Binder binder) {
      return binder.kind().isQuantifier() ? quantifier(binder, term) : series(binder, term);
    } else if (head instanceof Op op) {
      return operation(op, term);
    } else if (head instanceof Table table) {
      List<SExpression> arguments = all(term.arguments());
      List<Rational> indices = arguments.stream().flatMap(each -> each.value().stream()).toList();
      return indices.size() == arguments.size()
          ? numbers.number(table.at(indices))
          : preamble.table(table).apply(arguments);
    }
    return Objects.requireNonNull(variables.get(head)).apply(term);
  }

  private List<SExpression> all(List<Term> terms) {
    return terms.stream().map(this::of).toList();
  }

  private SExpression call(Definition definition, Term term) {
    SExpression known = calls.get(term);
    if (known == null) {
      SExpression body = body(definition, term);
      boolean named = body.ground() && body.text().startsWith("(") && !body.isLiteral();
      known = named ? preamble.define(definition.name(), body) : body;
      calls.put(term, known);
    }
    return known;
  }

  private SExpression body(Definition definition, Term call) {
    for (Map.Entry<String, String> notion : ABSENT.entrySet()) {
      if (Notions.is(definition, notion.getKey())) {
        throw new Unstatable("SMT-LIB has no " + notion.getValue());
      }
    }
    boolean existence = Notions.is(definition, "has_sup");
    Optional<Extremum> extremum =
        Extremum.of(existence ? Prelude.call("sup_of", call.body()) : call)
            .filter(Extremum::isWritten);
    if (extremum.isPresent()) {
      return existence ? of(new SupremumLaws(extremum.get()).exists()) : supremum(extremum.get());
    }
    try {
      return of(definition.unfold(call.arguments()));
    } catch (Unstatable inside) {
      boolean named = Notions.is(definition, definition.name()) && !definition.name().contains("_");
      throw named ? inside.in(definition.name()) : inside;
    }
  }

  /** Written out over a constant range, and else a new symbol that has the defining property. */
  private SExpression supremum(Extremum extremum) {
    Term binding = extremum.binding();
    Optional<Type.Range> few =
        range((Binder) binding.head(), binding)
            .filter(
                range ->
                    ((Binder) binding.head()).ranged()
                        && isWithin(range, MAX_QUANTIFIED_RANGE)
                        && range.least().compareTo(range.greatest()) <= 0);
    if (few.isPresent()) {
      return greatest(instances(Extremum.value(binding.body()), few.get()));
    }
    List<SExpression> parameters = new ArrayList<>();
    for (Head.Variable variable : binding.variables()) {
      if (!statement.freeVariables().contains(variable)) {
        parameters.add(
            Optional.ofNullable(bound.get(variable))
                .orElseThrow(
                    () ->
                        new Unstatable(
                            "SMT-LIB cannot state a supremum that depends on a bound vector")));
      }
    }
    String name = preamble.newName("sup");
    preamble.add(
        parameters.isEmpty()
            ? "(declare-const " + name + " Real)"
            : parameters.stream()
                .map(each -> each.sort().toString())
                .collect(Collectors.joining(" ", "(declare-fun " + name + " (", ") Real)")));
    SExpression value =
        parameters.isEmpty()
            ? SExpression.symbol(name, Sort.REAL)
            : SExpression.call(name, Sort.REAL, parameters);
    Head.Variable number = new Head.Variable(name, 0);
    variables.put(number, call -> value);
    preamble.require(
        quantified(
            Binder.Kind.FORALL,
            parameters,
            of(new SupremumLaws(extremum).defining(number.term()))));
    return value;
  }

  private SExpression greatest(List<SExpression> values) {
    int half = values.size() / 2;
    return half == 0
        ? values.get(0)
        : numbers.greatest(
            greatest(values.subList(0, half)), greatest(values.subList(half, values.size())));
  }

  private static SExpression quantified(
      Binder.Kind kind, Collection<SExpression> symbols, SExpression body) {
    String declared =
        symbols.stream()
            .map(symbol -> "(" + symbol.text() + " " + symbol.sort() + ")")
            .collect(Collectors.joining(" "));
    return symbols.isEmpty()
        ? body
        : SExpression.call(kind.symbol() + " (" + declared + ")", Sort.BOOL, body);
  }

  /** A vector that is read at constant indices alone is as many numbers as it has entries read. */
  private SExpression overEntries(Binder binder, Term term) {
    Unstatable refusal =
        new Unstatable(
            "SMT-LIB has no quantifier over functions, sets or vectors of variable dimension");
    if (statement.wording().isEmpty()
        || !binder.type().result().equals(Type.REAL)
        || binder.type().domain().stream().anyMatch(type -> type.arity() > 0)) {
      throw refusal;
    }
    Map<List<Rational>, SExpression> entries = new LinkedHashMap<>();
    Head.Variable variable =
        new Head.Variable(preamble.newName(binder.name()), binder.type().sort());
    variables.put(
        variable,
        call ->
            entries.computeIfAbsent(
                all(call.arguments()).stream()
                    .map(index -> index.value().orElseThrow(() -> refusal))
                    .toList(),
                index -> SExpression.bound(preamble.newName(binder.name()), Sort.REAL)));
    SExpression body = of(Substitution.instantiate(term.body(), List.of(variable.term())));
    return quantified(binder.kind(), entries.values(), body);
  }

  private SExpression operation(Op op, Term term) {
    if (op == Op.EXP || op == Op.LOG || op == Op.SOFT) {
      throw new Unstatable(
          "SMT-LIB has no " + (op == Op.SOFT ? "exp and log, for soft" : op.symbol()));
    }
    if (op == Op.SUP) {
      throw new Unstatable("SMT-LIB cannot state a supremum that need not exist");
    }
    List<SExpression> parts = all(term.arguments());
    SExpression first = parts.isEmpty() ? SExpression.TRUE : parts.get(0);
    SExpression last = parts.isEmpty() ? SExpression.TRUE : parts.get(parts.size() - 1);
    SExpression zero = numbers.number(Rational.ZERO);
    return switch (op) {
      case ADD -> numbers.sum(parts);
      case SUBTRACT -> numbers.difference(first, last);
      case MULTIPLY -> numbers.product(parts);
      case DIVIDE -> numbers.quotient(first, last);
      case NEGATE -> numbers.negation(first);
      case POWER -> numbers.power(first, constant(last, "a power with a variable exponent"));
      case SQRT -> numbers.power(first, Rational.of(1, 2));
      case ABS -> numbers.magnitude(first);
      case MIN -> numbers.least(first, last);
      case MAX -> numbers.greatest(first, last);
      case HARD -> numbers.greatest(first, zero);
      case FLOOR -> numbers.floor(first);
      case CEIL -> numbers.negation(numbers.floor(numbers.negation(first)));
      case THRESH ->
          numbers.choice(
              Operations.relation(">=", first, zero), numbers.number(Rational.ONE), zero);
      case IF -> numbers.choice(first, parts.get(1), last);
      case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> Operations.relation(op.symbol(), first, last);
      case UNEQUAL -> Operations.relation("distinct", first, last);
      case INTEGER -> isInteger(first);
      case TRUE -> SExpression.TRUE;
      case FALSE -> SExpression.FALSE;
      case NOT, AND, OR -> SExpression.call(op.symbol(), Sort.BOOL, parts);
      case IMPLIES -> SExpression.call("=>", Sort.BOOL, parts);
      case EXP, LOG, SOFT, SUP -> throw new IllegalStateException("refused above");
    };
  }

  private static SExpression isInteger(SExpression number) {
    if (number.value().isPresent()) {
      return number.value().get().isInteger() ? SExpression.TRUE : SExpression.FALSE;
    }
    return number.sort() == Sort.INT
        ? SExpression.TRUE
        : SExpression.call("is_int", Sort.BOOL, number);
  }

  private static Rational constant(SExpression number, String what) {
    return number.value().orElseThrow(() -> new Unstatable("SMT-LIB cannot state " + what));
  }

  private SExpression series(Binder binder, Term term) {
    boolean sum = binder.kind() == Binder.Kind.SUM;
    String what =
        Notions.dimensions(statement.variables()).contains(term.argument(1))
            ? "a sum or a product over the entries of a vector of variable dimension"
            : (sum ? "a sum" : "a product") + " with a variable limit";
    Type.Range range =
        new Type.Range(
            constant(of(term.argument(0)), what).ceil(),
            constant(of(term.argument(1)), what).floor());
    if (!isWithin(range, MAX_RANGE)) {
      throw new Unstatable("a range of over " + MAX_RANGE + " points is too long to write out");
    }
    List<SExpression> parts = instances(term.body(), range);
    return sum ? numbers.sum(parts) : numbers.product(parts);
  }

  private SExpression quantifier(Binder binder, Term term) {
    if (binder.type().arity() > 0) {
      return overEntries(binder, term);
    }
    boolean all = binder.kind() == Binder.Kind.FORALL;
    Optional<Type.Range> few =
        range(binder, term).filter(range -> isWithin(range, MAX_QUANTIFIED_RANGE));
    if (few.isPresent()) {
      List<SExpression> parts = instances(term.body(), few.get());
      return SExpression.join(
          all ? "and" : "or", parts, all ? SExpression.TRUE : SExpression.FALSE);
    }
    SExpression symbol = SExpression.bound(preamble.newName(binder.name()), Sort.of(binder.type()));
    Head.Variable variable = new Head.Variable(symbol.text(), 0);
    variables.put(variable, call -> symbol);
    bound.put(variable, symbol);
    Term matrix = Terms.guard(term).is(Op.INTEGER) ? term.body() : Terms.matrix(term);
    SExpression body = of(Substitution.instantiate(matrix, List.of(variable.term())));
    return quantified(binder.kind(), List.of(symbol), body);
  }

  private Optional<Type.Range> range(Binder binder, Term term) {
    if (!binder.ranged()) {
      return binder.type() instanceof Type.Range range ? Optional.of(range) : Optional.empty();
    }
    Optional<Rational> greatest = of(term.argument(1)).value();
    return of(term.argument(0))
        .value()
        .flatMap(least -> greatest.map(last -> new Type.Range(least.ceil(), last.floor())));
  }

  private static boolean isWithin(Type.Range range, int points) {
    return range.greatest().subtract(range.least()).compareTo(Rational.of(points)) < 0;
  }

  private List<SExpression> instances(Term body, Type.Range range) {
    List<SExpression> instances = new ArrayList<>();
    long length = 0;
    for (Rational k = range.least(); k.compareTo(range.greatest()) <= 0; k = k.add(Rational.ONE)) {
      SExpression instance = of(Substitution.instantiate(body, List.of(Terms.number(k))));
      length += instance.text().length();
      SExpression.limitLength(length);
      instances.add(instance);
    }
    return instances;
  }
}
