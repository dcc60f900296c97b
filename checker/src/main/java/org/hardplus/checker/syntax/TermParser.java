package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** Parses terms and formulas, with one method for each level of precedence. */
public final class TermParser {
  public static final int MAX_NESTING = 200;

  private static final List<Op> RELATIONS =
      List.of(Op.EQUAL, Op.UNEQUAL, Op.LESS, Op.AT_MOST, Op.GREATER, Op.AT_LEAST);

  private final Tokens tokens;

  /** The limits of each bound variable. An index that runs over a dimension lies within it. */
  private final Map<Term, List<Term>> ranges = new HashMap<>();

  private Scope scope;
  private int nesting;

  public TermParser(Tokens tokens, Scope scope) {
    this.tokens = tokens;
    this.scope = scope;
  }

  /** Parses a text that holds one expression and nothing else. */
  public static Typed parse(Source source, Scope scope) {
    Advice.INSTALLED.ifPresent(advice -> advice.screen(source));
    Tokens tokens = new Tokens(source);
    Typed value = new TermParser(tokens, scope).expression();
    tokens.expect(Token.Kind.END, "the end of the expression");
    return value;
  }

  public Term expression(Sort sort) {
    return sorted(sort, this::expression);
  }

  public Typed expression() {
    return nested(this::equivalence);
  }

  /** A number, a vector or a matrix. */
  Typed numeric() {
    Token start = tokens.peek();
    Typed value = expression();
    return value.is(Shape.Kind.ARRAY) ? value : Typed.of(located(start, value::entry));
  }

  /** A term, stopping before any relation. */
  public Typed operand() {
    return nested(this::sum);
  }

  public Term number() {
    return sorted(Sort.NUMBER, this::operand);
  }

  Term dimension() {
    return located(tokens.peek(), () -> operand().dimension());
  }

  /** Reads a relation symbol if one comes next. */
  public Optional<Op> relation() {
    return operator(RELATIONS);
  }

  Scope scope() {
    return scope;
  }

  /** Parses with the name meaning the bound variable. */
  <T> T with(Binding binding, Supplier<T> parser) {
    Scope outer = scope;
    scope =
        scope.with(binding.name(), Typed.of(binding.variable(), binding.shape()).onEntriesAlone());
    ranges.put(binding.variable().term(), binding.limits());
    T body = parser.get();
    scope = outer;
    return body;
  }

  /** A word that the text may also use as a name of its own, which then hides it. */
  boolean acceptUnlessHidden(String word) {
    return tokens.peek().is(word) && !scope.knows(word) && tokens.acceptNotation(word);
  }

  private Term sorted(Sort sort, Supplier<Typed> parser) {
    return located(tokens.peek(), () -> parser.get().require(sort));
  }

  /** Reports an ill-sorted or oversized term at the token that asked for it. */
  static <T> T located(Token place, Supplier<T> builder) {
    try {
      return builder.get();
    } catch (Rejection | LimitException fault) {
      throw place.error(fault);
    }
  }

  Typed nested(Supplier<Typed> parser) {
    if (++nesting > MAX_NESTING) {
      String cause = "this is nested more than " + MAX_NESTING + " deep, the limit";
      throw tokens.peek().error(new LimitException(cause));
    }
    Typed value = parser.get();
    nesting--;
    return value;
  }

  private Optional<Op> operator(List<Op> choices) {
    for (Op op : choices) {
      if (tokens.accept(op.symbol())) {
        return Optional.of(op);
      }
    }
    return Optional.empty();
  }

  private static Typed combine(Token place, Op op, Typed left, Typed right) {
    return located(place, () -> Operators.of(op, left, right));
  }

  private Typed leftToRight(List<Op> operators, Supplier<Typed> operand) {
    Typed value = operand.get();
    for (Optional<Op> op = operator(operators); op.isPresent(); op = operator(operators)) {
      value = combine(tokens.peek(-1), op.get(), value, operand.get());
    }
    return value;
  }

  private Typed equivalence() {
    Typed left = implication();
    if (!acceptUnlessHidden("iff")) {
      return left;
    }
    Term first = located(tokens.peek(-1), () -> left.require(Sort.FORMULA));
    Term both = Terms.iff(first, sorted(Sort.FORMULA, this::implication));
    if (acceptUnlessHidden("iff")) {
      throw tokens.peek(-1).error("'iff' does not chain; join the equivalences with 'and'");
    }
    return Typed.of(both);
  }

  private Typed implication() {
    Typed left = leftToRight(List.of(Op.OR), () -> leftToRight(List.of(Op.AND), this::negation));
    return tokens.accept("implies")
        ? combine(tokens.peek(-1), Op.IMPLIES, left, nested(this::implication))
        : left;
  }

  private Typed negation() {
    Supplier<Typed> negated =
        () -> Typed.of(Op.NOT.of(nested(this::negation).require(Sort.FORMULA)));
    return tokens.accept("not") ? located(tokens.peek(-1), negated) : chain();
  }

  private Typed chain() {
    Typed first = sum();
    if (acceptUnlessHidden("in")) {
      return located(tokens.peek(-1), () -> Operators.membership(first, sum()));
    }
    Typed left = first;
    Typed links = first;
    for (Optional<Op> op = relation(); op.isPresent(); op = relation()) {
      Token place = tokens.peek(-1);
      Typed right = sum();
      Typed link = combine(place, op.get(), left, right);
      links = links.term().isFormula() ? combine(place, Op.AND, links, link) : link;
      left = right;
    }
    return links;
  }

  private Typed sum() {
    return leftToRight(
        List.of(Op.ADD, Op.SUBTRACT),
        () -> leftToRight(List.of(Op.MULTIPLY, Op.DIVIDE), this::signed));
  }

  private Typed signed() {
    Token start = tokens.peek();
    return tokens.accept("-") || tokens.accept("+")
        ? located(start, () -> Operators.signed(start.is("-"), nested(this::signed)))
        : power();
  }

  private Typed power() {
    Typed base = factorial(indexed(primary()));
    if (tokens.peek().kind() == Token.Kind.SUPERSCRIPT) {
      base = combine(tokens.peek(), Op.POWER, base, literal(tokens.next()));
    }
    rejectJuxtaposition();
    Token place = tokens.peek();
    return tokens.accept("^") ? combine(place, Op.POWER, base, nested(this::signed)) : base;
  }

  private Typed factorial(Typed operand) {
    Token place = tokens.peek();
    if (!tokens.accept("!")) {
      return operand;
    }
    if (tokens.peek().is("!")) {
      throw place.error("there is no double factorial; for the factorial of n!, write (n!)!");
    }
    tokens.translated(true);
    return located(place, () -> Application.ofPrelude("factorial", operand));
  }

  private void rejectJuxtaposition() {
    Token previous = tokens.peek(-1);
    Token next = tokens.peek();
    boolean joins = (next.is("iff") || next.is("in")) && !scope.knows(next.text());
    boolean name = next.kind() == Token.Kind.NAME && !Scope.isKeyword(next.text()) && !joins;
    boolean meant = name && (next.offset() == previous.end() || scope.knows(next.text()));
    boolean factor = meant || next.is("(") || next.kind() == Token.Kind.NUMBER;
    if (factor && next.line() == previous.line()) {
      throw next.error(
          "expected an operator between " + previous.quoted() + " and " + next.quoted());
    }
  }

  private static Typed literal(Token token) {
    return located(token, () -> Typed.of(Terms.number(Rational.parse(token.text()))));
  }

  private Typed primary() {
    if (tokens.peek().kind() == Token.Kind.NUMBER) {
      return literal(tokens.next());
    }
    if (tokens.accept("(")) {
      return tokens.closed(")", expression());
    }
    if (tokens.peek().kind() != Token.Kind.NAME || Scope.isKeyword(tokens.peek().text())) {
      throw tokens.expected("a number, a name or '('");
    }
    return new Forms(this, tokens).read().orElseGet(this::named);
  }

  private Typed named() {
    Token name = tokens.next();
    Typed local = scope.locals().get(name.text());
    if (local == null) {
      return call(name, scope.heads(name));
    }
    boolean plain = local.is(Shape.Kind.PLAIN) && local.term().sort().arity() > 0;
    return (plain || local.is(Shape.Kind.FUNCTION)) && tokens.peek().is("(")
        ? located(name, () -> local.at(arguments(local.shape().domain())))
        : local;
  }

  private Typed indexed(Typed value) {
    return value.is(Shape.Kind.ARRAY) && tokens.peek().is("(")
        ? Typed.of(Operators.entry(value, arguments(value.shape().domain()), ranges))
        : value;
  }

  private Typed call(Token name, List<? extends Head> heads) {
    Head head = heads.get(heads.size() - 1);
    int count = Application.parameters(head).size();
    if (head instanceof Named named) {
      tokens.names(name, named);
    }
    if (count > 0 && !tokens.peek().is("(")) {
      Token next = tokens.peek();
      boolean followed = next.kind() == Token.Kind.NUMBER || scope.knows(next.text());
      return Application.passed(head)
          .filter(function -> !followed)
          .orElseThrow(() -> tokens.expected("'(' after " + name.quoted()));
    } else if (head instanceof Definition) {
      Application call = new Application(heads);
      arguments(count, count, call::give);
      tokens.names(name, call.chosen());
      return located(name, call::value);
    }
    boolean any = head == Op.MIN || head == Op.MAX;
    List<Term> given =
        arguments(count, any ? Integer.MAX_VALUE : count, (i, found) -> found.require(Sort.NUMBER));
    Supplier<Term> call =
        () -> any ? given.stream().reduce(((Op) head)::of).orElseThrow() : Term.of(head, given);
    return Typed.of(located(name, call));
  }

  private List<Term> arguments(List<Shape> wanted) {
    BiFunction<Integer, Typed, Term> check =
        (i, found) -> Application.checked(found.beside(wanted.get(i)), wanted.get(i));
    return arguments(wanted.size(), wanted.size(), check);
  }

  /** Those in the brackets, each as the check gives it back. For none there are no brackets. */
  private List<Term> arguments(int least, int most, BiFunction<Integer, Typed, Term> check) {
    Token name = tokens.peek(-1);
    List<Term> given = new ArrayList<>();
    for (boolean more = most > 0 && tokens.accept("("); more; more = tokens.accept(",")) {
      Token start = tokens.peek();
      Typed found = expression();
      int position = given.size();
      given.add(position < most ? located(start, () -> check.apply(position, found)) : Terms.ZERO);
    }
    if (most > 0) {
      tokens.expect(")");
    }
    if (given.size() < least || given.size() > most) {
      String wanted = least + (least == 1 ? " argument" : " arguments");
      throw name.error(name.quoted() + " takes " + wanted + ", but is given " + given.size());
    }
    return given;
  }
}
