package org.hardplus.checker.syntax;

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
final class Forms {
  private static final Set<String> WORDS =
      Set.of("ind", "deriv", "vec", "sup", "inf", "E", "Pr", "independent");
  private static final Shape INDEX = Shape.plain(Type.INT);

  private final TermParser parser;
  private final Tokens tokens;

  Forms(TermParser parser, Tokens tokens) {
    this.parser = parser;
    this.tokens = tokens;
  }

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
    Typed value = TermParser.located(word, () -> inside(word));
    tokens.expect(")");
    return Optional.of(value);
  }

  private Typed inside(Token word) {
    return switch (word.text()) {
      case "forall" -> bound(Binder.Kind.FORALL, binding(), Sort.FORMULA);
      case "exists" -> bound(Binder.Kind.EXISTS, binding(), Sort.FORMULA);
      case "prod" ->
          bound(Binder.Kind.PROD, range(Declarations.newName(tokens), false), Sort.NUMBER);
      case "sum" -> {
        Binding binding = range(Declarations.newName(tokens), true);
        yield binding.sum(under(binding, parser::numeric));
      }
      case "fun" -> function();
      case "if" -> conditional();
      case "ind" -> Typed.of(indicator());
      case "Pr" -> Typed.of(Background.expectation(indicator()));
      case "E" -> parser.numeric().cutOff(Background::expectation);
      case "sup" ->
          tokens.peek(1).text().matches("=|:|in")
              ? extremum(term -> term)
              : Typed.of(Op.SUP.of(parser.expression(Sort.function(1))));
      case "max" -> extremum(term -> term);
      case "inf", "min" -> extremum(Op.NEGATE::of);
      case "vec" -> vector();
      case "deriv" -> derivative();
      default -> independence();
    };
  }

  /** {@code k = a..b}, {@code x: T} or {@code x in C}, and after the last two {@code where P}. */
  private Binding binding() {
    Token name = Declarations.newName(tokens);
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
    Term least = parser.number();
    tokens.expect("..");
    boolean endless = mayBeEndless && parser.acceptUnlessHidden("inf");
    return endless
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
    tokens.expect(",");
    return parser.with(binding, () -> parser.expression(sort));
  }

  private Typed bound(Binder.Kind kind, Binding binding, Sort sort) {
    return Typed.of(binding.bind(kind, under(binding, sort)));
  }

  /** The inside of {@code fun(i, j, body)}. */
  private Typed function() {
    Binding binding = typed(Declarations.newName(tokens));
    boolean more = tokens.peek(2).is(",") || tokens.peek(2).is(":");
    Typed body = under(binding, more ? () -> parser.nested(this::function) : parser::numeric);
    return new Typed(
        binding.function(body), Shape.function(List.of(binding.shape()), body.shape()));
  }

  private Typed conditional() {
    Term condition = parser.expression(Sort.FORMULA);
    tokens.expect(",");
    Typed first = parser.numeric();
    tokens.expect(",");
    return Operators.conditional(condition, first, parser.numeric());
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
    Token name = Declarations.newName(tokens);
    tokens.expect("=");
    Rejection.unless(parser.number().equals(Terms.ONE), () -> "the entries of a vector start at 1");
    tokens.expect("..");
    Term size = parser.operand().dimension();
    Binding binding = Binding.of(name, INDEX, Terms.ONE, size).where(atLeastOne(Stream.of(size)));
    Typed entry = under(binding, this::numberOrVector);
    return new Typed(
        binding.function(entry),
        Shape.array(Stream.concat(Stream.of(size), entry.shape().dimensions()).toList()));
  }

  private Typed numberOrVector() {
    Typed value = parser.numeric();
    Rejection.unless(
        value.shape().sizes().size() < 2,
        () -> "expected a number or a vector, but found " + value.kind());
    return value;
  }

  private Typed derivative() {
    Token name = Declarations.newName(tokens);
    Binding binding = Binding.of(name, Shape.plain(Type.REAL));
    tokens.expect("=");
    Term point = parser.number();
    Term term = under(binding, Sort.NUMBER);
    return TermParser.located(
        name, () -> Typed.of(new Differentiation(binding.variable()).at(point, term)));
  }

  /** A list of variables is the family that has them at 1, 2 and so on. */
  private Typed independence() {
    if (tokens.peek(1).is("=")) {
      Binding index = range(Declarations.newName(tokens), false);
      return independence(index, under(index, this::numberOrVector).cutOff(entry -> entry).entry());
    }
    Head.Variable k = new Head.Variable("k#", 0);
    Term entry = numberOrVector().cutOff(same -> same).entry();
    int count = 1;
    tokens.expect(",");
    do {
      Term next = numberOrVector().cutOff(same -> same).entry();
      entry = Op.IF.of(Op.EQUAL.of(k.term(), Terms.number(++count)), next, entry);
    } while (tokens.accept(","));
    return independence(
        new Binding("k", k, INDEX, List.of(Terms.ONE, Terms.number(count)), Terms.TRUE), entry);
  }

  private static Typed independence(Binding index, Term entry) {
    Term family =
        Terms.fun(Background.OUTCOME, index.function(Typed.array(List.of(Terms.ONE), entry)));
    Term mean = Background.EXPECTATION.variable().term();
    Term finite = Background.FINITE.variable().term();
    return Typed.of(
        Prelude.call(
            "are_independent", mean, finite, index.limits().get(0), index.limits().get(1), family));
  }
}
