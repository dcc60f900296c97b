package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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

/** Translates terms. Definitions are unfolded, and ranges with constant limits written out. */
final class Translation {
  private static final int MAX_TERMS = 500_000;
  private static final int MAX_RANGE = 100_000;

  /** A quantifier over more points than this stays a quantifier. */
  private static final int MAX_QUANTIFIED_RANGE = 1_024;

  private final Preamble preamble;
  private final Operations numbers;
  private final Map<Head, Function<List<SExpression>, SExpression>> variables = new HashMap<>();
  private final Map<Term, SExpression> calls = new HashMap<>();
  private int terms;

  Translation(List<Parameter> declared, Preamble preamble, Operations numbers) {
    this.preamble = preamble;
    this.numbers = numbers;
    declared.forEach(variable -> variables.put(variable.variable(), preamble.declare(variable)));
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
    }
    List<SExpression> arguments = term.arguments().stream().map(this::of).toList();
    if (head instanceof Table table) {
      List<Rational> indices = arguments.stream().flatMap(each -> each.value().stream()).toList();
      return indices.size() == arguments.size()
          ? numbers.number(table.at(indices))
          : preamble.table(table).apply(arguments);
    }
    return Objects.requireNonNull(variables.get(head)).apply(arguments);
  }

  private SExpression call(Definition definition, Term term) {
    SExpression known = calls.get(term);
    if (known == null) {
      SExpression body = of(definition.unfold(term.arguments()));
      boolean named = body.ground() && body.text().startsWith("(") && !body.isLiteral();
      known = named ? preamble.define(definition.name(), body) : body;
      calls.put(term, known);
    }
    return known;
  }

  private SExpression operation(Op op, Term term) {
    if (op == Op.EXP || op == Op.LOG || op == Op.SOFT) {
      throw new Unstatable(
          "SMT-LIB has no " + (op == Op.SOFT ? "exp and log, for soft" : op.symbol()));
    }
    List<SExpression> parts = term.arguments().stream().map(this::of).toList();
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
      case SUP -> throw new Unstatable("SMT-LIB has no suprema or limits");
      case EXP, LOG, SOFT -> throw new IllegalStateException("refused above");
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
    String what = (sum ? "a sum" : "a product") + " with a variable limit";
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
      throw new Unstatable("SMT-LIB has no quantifier over functions");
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
    variables.put(variable, none -> symbol);
    Term matrix = Terms.guard(term).is(Op.INTEGER) ? term.body() : Terms.matrix(term);
    SExpression body = of(Substitution.instantiate(matrix, List.of(variable.term())));
    String binding = binder.kind().symbol() + " ((" + symbol.text() + " " + symbol.sort() + "))";
    return SExpression.call(binding, Sort.BOOL, body);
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
