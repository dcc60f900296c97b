package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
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
    scope = scope.with(binding.name(), binding.value());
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
    Token start = tokens.peek();
    Typed value = parser.get();
    return located(start, () -> value.require(sort));
  }

  /** Reports an ill-sorted or oversized term at the token that asked for it. */
  static <T> T located(Token place, Supplier<T> builder) {
    try {
      return builder.get();
    } catch (Rejection | LimitException fault) {
      throw place.error(String.valueOf(fault.getMessage())).because(fault);
    }
  }

  Typed nested(Supplier<Typed> parser) {
    if (++nesting > MAX_NESTING) {
      String cause = "this is nested more than " + MAX_NESTING + " deep, the limit";
      throw tokens.peek().error(cause).because(new LimitException(cause));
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

  /** Applies the operator just read to a left operand and to the operand that follows. */
  private Typed combine(Op op, Typed left, Supplier<Typed> operand) {
    Token place = tokens.peek(-1);
    Typed right = operand.get();
    return located(place, () -> Operators.of(op, left, right));
  }

  private Typed leftToRight(List<Op> operators, Supplier<Typed> operand) {
    Typed value = operand.get();
    for (Optional<Op> op = operator(operators); op.isPresent(); op = operator(operators)) {
      value = combine(op.get(), value, operand);
    }
    return value;
  }

  private Typed equivalence() {
    Typed left = implication();
    Token place = tokens.peek();
    if (!acceptUnlessHidden("iff")) {
      return left;
    }
    Typed right = implication();
    if (acceptUnlessHidden("iff")) {
      throw tokens.peek(-1).error("'iff' does not chain; join the equivalences with 'and'");
    }
    BinaryOperator<Typed> implies = (first, second) -> Operators.of(Op.IMPLIES, first, second);
    return located(
        place, () -> Operators.of(Op.AND, implies.apply(left, right), implies.apply(right, left)));
  }

  private Typed implication() {
    Typed left = leftToRight(List.of(Op.OR), () -> leftToRight(List.of(Op.AND), this::negation));
    return tokens.accept("implies")
        ? combine(Op.IMPLIES, left, () -> nested(this::implication))
        : left;
  }

  private Typed negation() {
    Token start = tokens.peek();
    if (!tokens.accept("not")) {
      return chain();
    }
    Typed operand = nested(this::negation);
    return located(start, () -> Typed.of(Op.NOT.of(operand.require(Sort.FORMULA))));
  }

  private Typed chain() {
    List<Typed> sides = new ArrayList<>(List.of(sum()));
    if (acceptUnlessHidden("in")) {
      return located(tokens.peek(-1), () -> Operators.membership(sides.get(0), sum()));
    }
    List<Term> links = new ArrayList<>();
    Supplier<Typed> next =
        () -> {
          sides.add(sum());
          return sides.get(sides.size() - 1);
        };
    for (Optional<Op> op = relation(); op.isPresent(); op = relation()) {
      links.add(combine(op.get(), sides.get(links.size()), next).term());
    }
    return located(tokens.peek(-1), () -> links.stream().reduce((a, b) -> Op.AND.of(a, b)))
        .map(Typed::of)
        .orElse(sides.get(0));
  }

  private Typed sum() {
    return leftToRight(
        List.of(Op.ADD, Op.SUBTRACT),
        () -> leftToRight(List.of(Op.MULTIPLY, Op.DIVIDE), this::signed));
  }

  private Typed signed() {
    Token start = tokens.peek();
    if (!tokens.accept("-") && !tokens.accept("+")) {
      return power();
    }
    Typed operand = nested(this::signed);
    return located(start, () -> Operators.signed(start.is("-"), operand));
  }

  private Typed power() {
    Typed base = factorial(applied(primary()));
    if (tokens.peek().kind() == Token.Kind.SUPERSCRIPT) {
      Token raised = tokens.next();
      base = combine(Op.POWER, base, () -> literal(raised));
    }
    rejectJuxtaposition();
    return tokens.accept("^") ? combine(Op.POWER, base, () -> nested(this::signed)) : base;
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
    boolean factor =
        next.is("(")
            || next.kind() == Token.Kind.NUMBER
            || (next.kind() == Token.Kind.NAME
                && !Scope.isKeyword(next.text())
                && !joins
                && (next.offset() == previous.end() || scope.knows(next.text())));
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
      Typed inside = expression();
      tokens.expect(")");
      return inside;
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
    } else if (!local.is(Shape.Kind.PLAIN)
        || local.term().sort().arity() == 0
        || !tokens.peek().is("(")) {
      return local;
    }
    List<Term> arguments = arguments(name, local.term().sort().arguments());
    return located(name, () -> Typed.of(Substitution.apply(local.term(), arguments)));
  }

  /** The value of a function of vectors, and then any entry of that. */
  private Typed applied(Typed value) {
    Token place = tokens.peek(-1);
    if (!tokens.peek().is("(") || value.is(Shape.Kind.PLAIN) || value.is(Shape.Kind.SET)) {
      return value;
    } else if (value.is(Shape.Kind.FUNCTION)) {
      List<Shape> domain = value.shape().domain();
      return applied(
          value.at(
              arguments(
                  place, domain.size(), (i, found) -> Application.checked(found, domain.get(i)))));
    }
    List<Term> indices = arguments(place, Sort.function(value.shape().sizes().size()).arguments());
    return Typed.of(Operators.entry(value, indices, ranges));
  }

  private Typed call(Token name, List<? extends Head> heads) {
    Head head = heads.get(heads.size() - 1);
    List<Sort> sorts = head.argumentSorts();
    int count =
        head instanceof Definition last ? Application.parameters(last).size() : sorts.size();
    if (head instanceof Named named) {
      tokens.names(name, named);
    }
    if (count > 0 && !tokens.peek().is("(")) {
      boolean passable =
          !head.resultSort().isFormula() && sorts.equals(Sort.function(count).arguments());
      if (!passable
          || tokens.peek().kind() == Token.Kind.NUMBER
          || scope.knows(tokens.peek().text())) {
        throw tokens.expected("'(' after " + name.quoted());
      }
      return Typed.of(Terms.function(head));
    } else if (heads.get(0) instanceof Definition first && first.signature().isPresent()) {
      List<Typed> arguments = count == 0 ? List.of() : arguments(name, count, (i, found) -> found);
      Typed call = located(name, () -> Application.of(heads, arguments));
      tokens.names(name, (Named) Terms.insideFunction(call.term()).head());
      return call;
    } else if (head == Op.MIN || head == Op.MAX) {
      tokens.expect("(");
      Typed value = Typed.of(expression(Sort.NUMBER));
      tokens.expect(",");
      do {
        value = combine((Op) head, value, this::expression);
      } while (tokens.accept(","));
      tokens.expect(")");
      return value;
    }
    List<Term> arguments = count == 0 ? List.of() : arguments(name, sorts);
    return located(name, () -> Typed.of(Term.of(head, arguments)));
  }

  private List<Term> arguments(Token name, List<Sort> sorts) {
    return arguments(name, sorts.size(), (i, found) -> found.require(sorts.get(i)));
  }

  /** So many arguments in brackets, each as the check gives it back. */
  private <T> List<T> arguments(Token name, int count, BiFunction<Integer, Typed, T> check) {
    List<T> arguments = new ArrayList<>();
    int given = 0;
    tokens.expect("(");
    do {
      Token start = tokens.peek();
      Typed found = expression();
      if (given++ < count) {
        arguments.add(located(start, () -> check.apply(arguments.size(), found)));
      }
    } while (tokens.accept(","));
    tokens.expect(")");
    if (given != count) {
      String wanted = count + (count == 1 ? " argument" : " arguments");
      throw name.error(name.quoted() + " takes " + wanted + ", but is given " + given);
    }
    return arguments;
  }
}
