package org.hardplus.checker.syntax;

import static org.hardplus.checker.syntax.Declarations.newName;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;

/** Parses what binds a variable, and the words that are written out in other terms. */
record Forms(TermParser parser, Tokens tokens) {
  private static final Set<String> WORDS =
      Set.of("ind", "deriv", "vec", "sup", "inf", "E", "Pr", "independent");
  private static final Shape INDEX = Shape.plain(Type.INT);

  /** Reads the word and its bracket, if the next word is one of ours. */
  Optional<Typed> read() {
    Token word = tokens.peek();
    boolean ranged = (word.is("max") || word.is("min")) && tokens.peek(3).is("=");
    boolean soft = ranged || (WORDS.contains(word.text()) && !parser.scope().knows(word.text()));
    if (!((soft || word.is("if")) && tokens.peek(1).is("("))
        && Binder.Kind.named(word.text()).isEmpty()) {
      return Optional.empty();
    }
    tokens.next();
    tokens.expect("(");
    tokens.translated(soft);
    return Optional.of(tokens.closed(")", TermParser.located(word, () -> inside(word))));
  }

  private Typed inside(Token word) {
    return switch (word.text()) {
      case "forall" -> bound(Binder.Kind.FORALL, binding(), Sort.FORMULA);
      case "exists" -> bound(Binder.Kind.EXISTS, binding(), Sort.FORMULA);
      case "prod" -> bound(Binder.Kind.PROD, range(newName(tokens), false), Sort.NUMBER);
      case "sum" -> sum(range(newName(tokens), true));
      case "fun" -> function();
      case "if" -> conditional();
      case "ind" -> Typed.of(indicator());
      case "Pr" -> Typed.of(Background.expectation(indicator()));
      case "E" -> eachEntry(parser.numeric(), Background::expectation);
      case "sup", "max" ->
          tokens.peek(1).text().matches("=|:|in")
              ? extremum(term -> term)
              : Typed.of(Op.SUP.of(parser.expression(Sort.function(1))));
      case "inf", "min" -> extremum(Op.NEGATE::of);
      case "vec" -> vector();
      case "deriv" -> derivative();
      default -> tokens.peek(1).is("=") ? family(range(newName(tokens), false)) : listed();
    };
  }

  /** {@code k = a..b}, {@code x: T} or {@code x in C}, and after the last two {@code where P}. */
  private Binding binding() {
    Token name = newName(tokens);
    if (!tokens.peek().is(":") && !tokens.peek().is("in")) {
      return range(name, false);
    }
    Binding binding = tokens.acceptNotation("in") ? member(name, parser.operand()) : typed(name);
    return tokens.acceptNotation("where")
        ? binding.where(parser.with(binding, () -> parser.expression(Sort.FORMULA)))
        : binding;
  }

  private static Binding member(Token name, Typed set) {
    Binding binding = Binding.of(name, set.member());
    return binding.where(set.holds(binding.variable().term()));
  }

  private Binding typed(Token name) {
    Shape shape =
        tokens.accept(":") ? Declarations.type(tokens, parser.scope()) : Shape.plain(Type.REAL);
    if (shape.kind() == Shape.Kind.RANDOM) {
      throw name.error("a bound variable cannot be random; declare it after 'for'");
    }
    return Binding.of(name, shape).where(atLeastOne(shape.dimensions()));
  }

  /** Undefined where a dimension is below 1. That of a variable in scope never is. */
  private Term atLeastOne(Stream<Term> dimensions) {
    Stream<Term> unknown =
        dimensions.filter(size -> size.hasVariables() && !parser.scope().hasDimension(size));
    return Terms.all(unknown.map(size -> Prelude.call("is_dimension", size)).toList());
  }

  private Binding range(Token name, boolean mayBeEndless) {
    tokens.expect("=");
    Term least = tokens.closed("..", parser.number());
    return mayBeEndless && parser.acceptUnlessHidden("inf")
        ? Binding.of(name, INDEX, least)
        : Binding.of(name, INDEX, least, parser.number());
  }

  private Typed under(Binding binding, Supplier<Typed> body) {
    tokens.expect(",");
    Typed value = parser.with(binding, body);
    Rejection.unless(
        value.shape().dimensions().noneMatch(size -> size.mentions(binding.variable())),
        () -> "the dimension of this term depends on " + binding.name());
    return value;
  }

  private Term under(Binding binding, Sort sort) {
    return under(binding, () -> Typed.of(parser.expression(sort))).term();
  }

  private Typed bound(Binder.Kind kind, Binding binding, Sort sort) {
    return Typed.of(binding.bind(kind, under(binding, sort)));
  }

  private Typed sum(Binding binding) {
    Typed summand = under(binding, parser::numeric);
    return binding.limits().size() == 2
        ? Typed.array(summand.shape().sizes(), binding.bind(Binder.Kind.SUM, summand.entry()))
        : eachEntry(summand, binding::series);
  }

  /** With no entry to ask it of, the dimensions must still be at least 1. */
  private Typed eachEntry(Typed value, UnaryOperator<Term> function) {
    Typed cut = value.cutOff(function);
    Term sized = atLeastOne(value.shape().dimensions());
    return new Typed(Binding.guarded(sized, cut.term()), cut.shape());
  }

  /** The inside of {@code fun(i, j, body)}. */
  private Typed function() {
    Binding binding = typed(newName(tokens));
    boolean more = tokens.peek(2).is(",") || tokens.peek(2).is(":");
    Typed body = under(binding, more ? () -> parser.nested(this::function) : parser::numeric);
    Shape shape = Shape.function(List.of(binding.shape()), body.shape());
    return new Typed(binding.function(body), shape);
  }

  private Typed conditional() {
    Term condition = tokens.closed(",", parser.expression(Sort.FORMULA));
    Typed first = tokens.closed(",", parser.numeric());
    return Operators.entryByEntry(first, parser.numeric(), (a, b) -> Op.IF.of(condition, a, b));
  }

  private Term indicator() {
    return Op.IF.of(parser.expression(Sort.FORMULA), Terms.ONE, Terms.ZERO);
  }

  /** An infimum is the negated supremum of the negated values. */
  private Typed extremum(UnaryOperator<Term> sign) {
    Binding binding = binding();
    return Typed.of(sign.apply(binding.supremum(sign.apply(under(binding, Sort.NUMBER)))));
  }

  /** With vectors for entries, it is the matrix that has them as rows. */
  private Typed vector() {
    Token name = tokens.closed("=", newName(tokens));
    Term first = tokens.closed("..", parser.number());
    Rejection.unless(first.equals(Terms.ONE), () -> "the entries of a vector start at 1");
    Term size = parser.dimension();
    Binding binding = Binding.of(name, INDEX, Terms.ONE, size).where(atLeastOne(Stream.of(size)));
    Typed entry = under(binding, this::numberOrVector);
    List<Term> sizes = Stream.concat(Stream.of(size), entry.shape().dimensions()).toList();
    return new Typed(binding.function(entry), Shape.array(sizes));
  }

  private Typed numberOrVector() {
    Typed value = parser.numeric();
    Rejection.unless(
        value.shape().sizes().size() < 2,
        () -> "expected a number or a vector, but found " + value.kind());
    return value;
  }

  private Typed derivative() {
    Token name = tokens.closed("=", newName(tokens));
    Binding binding = Binding.of(name, Shape.plain(Type.REAL));
    Term point = parser.number();
    Term term = under(binding, Sort.NUMBER);
    Differentiation rules = new Differentiation(binding.variable());
    return TermParser.located(name, () -> Typed.of(rules.at(point, term)));
  }

  private Typed family(Binding index) {
    return index.independent(eachEntry(under(index, this::numberOrVector), same -> same).entry());
  }

  /** A list of variables is the family that has them at 1, 2 and so on. */
  private Typed listed() {
    List<Term> members = tokens.separated(() -> eachEntry(numberOrVector(), same -> same).entry());
    Rejection.unless(
        members.size() > 1, () -> "'independent' takes a range, or 2 or more variables");
    List<Term> limits = List.of(Terms.ONE, Terms.number(members.size()));
    Binding index = new Binding("k", new Head.Variable("k#", 0), INDEX, limits, Terms.TRUE);
    Term entry = members.get(0);
    for (int k = 2; k <= members.size(); k++) {
      Term here = Op.EQUAL.of(index.variable().term(), Terms.number(k));
      entry = Op.IF.of(here, members.get(k - 1), entry);
    }
    return index.independent(entry);
  }
}
