package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** Parses numbers, formulas and functions, with one method for each level of precedence. */
public final class TermParser {
  public static final int MAX_NESTING = 200;

  private static final List<Op> RELATIONS =
      List.of(Op.EQUAL, Op.UNEQUAL, Op.LESS, Op.AT_MOST, Op.GREATER, Op.AT_LEAST);

  private final Tokens tokens;
  private Scope scope;
  private int nesting;

  public TermParser(Tokens tokens, Scope scope) {
    this.tokens = tokens;
    this.scope = scope;
  }

  /** Parses a text that holds one expression and nothing else. */
  public static Term parse(Source source, Scope scope) {
    Advice.INSTALLED.ifPresent(advice -> advice.screen(source));
    Tokens tokens = new Tokens(source);
    Term term = new TermParser(tokens, scope).expression();
    tokens.expect(Token.Kind.END, "the end of the expression");
    return term;
  }

  public Term expression(Sort sort) {
    return sorted(sort, this::expression);
  }

  public Term expression() {
    return nested(this::implication);
  }

  /** A number, stopping before any relation. */
  public Term number() {
    return sorted(Sort.NUMBER, () -> nested(this::sum));
  }

  /** Reads a relation symbol if one comes next. */
  public Optional<Op> relation() {
    return operator(RELATIONS);
  }

  private Term sorted(Sort sort, Supplier<Term> parser) {
    Token start = tokens.peek();
    Term term = parser.get();
    return located(start, () -> term.require(sort));
  }

  /** Reports an ill-sorted or oversized term at the token that asked for it. */
  static <T> T located(Token place, Supplier<T> builder) {
    try {
      return builder.get();
    } catch (Rejection | LimitException fault) {
      throw place.error(String.valueOf(fault.getMessage())).because(fault);
    }
  }

  private Term nested(Supplier<Term> parser) {
    if (++nesting > MAX_NESTING) {
      String cause = "this is nested more than " + MAX_NESTING + " deep, the limit";
      throw tokens.peek().error(cause).because(new LimitException(cause));
    }
    Term term = parser.get();
    nesting--;
    return term;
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
  private Term combine(Op op, Term left, Supplier<Term> operand) {
    Token place = tokens.peek(-1);
    Term right = operand.get();
    Optional<Rational> divisor = Terms.literal(right).filter(value -> !value.isZero());
    if (op == Op.DIVIDE && left.head() instanceof Head.Literal literal && divisor.isPresent()) {
      return located(place, () -> Terms.number(literal.value().divide(divisor.get())));
    }
    return located(place, () -> op.of(left, right));
  }

  private Term leftToRight(List<Op> operators, Supplier<Term> operand) {
    Term term = operand.get();
    for (Optional<Op> op = operator(operators); op.isPresent(); op = operator(operators)) {
      term = combine(op.get(), term, operand);
    }
    return term;
  }

  private Term implication() {
    Term left = leftToRight(List.of(Op.OR), () -> leftToRight(List.of(Op.AND), this::negation));
    return tokens.accept("implies") ? combine(Op.IMPLIES, left, this::expression) : left;
  }

  private Term negation() {
    Token start = tokens.peek();
    if (!tokens.accept("not")) {
      return chain();
    }
    Term operand = nested(this::negation);
    return located(start, () -> Op.NOT.of(operand));
  }

  private Term chain() {
    Term left = sum();
    List<Term> links = new ArrayList<>();
    for (Optional<Op> op = relation(); op.isPresent(); op = relation()) {
      links.add(combine(op.get(), left, this::sum));
      left = links.get(links.size() - 1).argument(1);
    }
    return located(tokens.peek(-1), () -> links.stream().reduce((a, b) -> Op.AND.of(a, b)))
        .orElse(left);
  }

  private Term sum() {
    return leftToRight(
        List.of(Op.ADD, Op.SUBTRACT),
        () -> leftToRight(List.of(Op.MULTIPLY, Op.DIVIDE), this::signed));
  }

  private Term signed() {
    Token start = tokens.peek();
    if (tokens.accept("+")) {
      return sorted(Sort.NUMBER, () -> nested(this::signed));
    }
    if (!tokens.accept("-")) {
      return power();
    }
    Term operand = nested(this::signed);
    return Terms.literal(operand)
        .map(value -> Terms.number(value.negate()))
        .orElseGet(() -> located(start, () -> Op.NEGATE.of(operand)));
  }

  private Term power() {
    Term base = primary();
    if (tokens.peek().kind() == Token.Kind.SUPERSCRIPT) {
      Token raised = tokens.next();
      base = combine(Op.POWER, base, () -> literal(raised));
    }
    rejectJuxtaposition();
    return tokens.accept("^") ? combine(Op.POWER, base, () -> nested(this::signed)) : base;
  }

  private void rejectJuxtaposition() {
    Token previous = tokens.peek(-1);
    Token next = tokens.peek();
    boolean factor =
        next.is("(")
            || next.kind() == Token.Kind.NUMBER
            || (next.kind() == Token.Kind.NAME
                && !Scope.isKeyword(next.text())
                && (next.offset() == previous.end() || scope.knows(next.text())));
    if (factor && next.line() == previous.line()) {
      throw next.error(
          "expected an operator between " + previous.quoted() + " and " + next.quoted());
    }
  }

  private static Term literal(Token token) {
    return located(token, () -> Terms.number(Rational.parse(token.text())));
  }

  private Term primary() {
    if (tokens.peek().kind() == Token.Kind.NUMBER) {
      return literal(tokens.next());
    }
    if (tokens.accept("(")) {
      Term inside = expression();
      tokens.expect(")");
      return inside;
    }
    if (tokens.peek().kind() != Token.Kind.NAME || Scope.isKeyword(tokens.peek().text())) {
      throw tokens.expected("a number, a name or '('");
    }
    Token name = tokens.next();
    Term local = scope.locals().get(name.text());
    if (local != null) {
      if (local.sort().arity() == 0 || !tokens.peek().is("(")) {
        return local;
      }
      List<Term> arguments =
          arguments(name, new Head.Variable("", local.sort().arity()).argumentSorts());
      return located(name, () -> Substitution.apply(local, arguments));
    }
    Optional<Binder.Kind> binder = Binder.Kind.named(name.text());
    return binder.isPresent() ? binding(binder.get()) : call(name, scope.head(name));
  }

  private Term call(Token name, Head head) {
    List<Sort> sorts = head.argumentSorts();
    if (sorts.isEmpty() || !tokens.peek().is("(")) {
      boolean passable =
          !head.resultSort().isFormula() && sorts.stream().allMatch(Sort.NUMBER::equals);
      if (!sorts.isEmpty()
          && (!passable
              || tokens.peek().kind() == Token.Kind.NUMBER
              || scope.knows(tokens.peek().text()))) {
        throw tokens.expected("'(' after " + name.quoted());
      }
      return Terms.function(head);
    }
    if (head == Op.MIN || head == Op.MAX) {
      tokens.expect("(");
      Term term = expression(Sort.NUMBER);
      tokens.expect(",");
      do {
        term = combine((Op) head, term, this::expression);
      } while (tokens.accept(","));
      tokens.expect(")");
      return term;
    }
    List<Term> arguments = arguments(name, sorts);
    return located(name, () -> Term.of(head, arguments));
  }

  private List<Term> arguments(Token name, List<Sort> sorts) {
    List<Term> arguments = new ArrayList<>();
    tokens.expect("(");
    do {
      int position = arguments.size();
      arguments.add(position < sorts.size() ? expression(sorts.get(position)) : expression());
    } while (tokens.accept(","));
    tokens.expect(")");
    if (arguments.size() != sorts.size()) {
      String count = sorts.size() + (sorts.size() == 1 ? " argument" : " arguments");
      throw name.error(name.quoted() + " takes " + count + ", but is given " + arguments.size());
    }
    return arguments;
  }

  private Term binding(Binder.Kind kind) {
    tokens.expect("(");
    Term term = kind == Binder.Kind.FUN ? function() : overDomain(kind);
    tokens.expect(")");
    return term;
  }

  private Term overDomain(Binder.Kind kind) {
    Token name = Declarations.newName(tokens);
    if (kind.isQuantifier() && tokens.accept(":")) {
      Binder binder = Binder.typed(kind, name.text(), Declarations.type(tokens));
      return bound(name, binder, () -> expression(Sort.FORMULA));
    }
    tokens.expect("=");
    Term least = number();
    tokens.expect("..");
    Term greatest = number();
    Binder binder = Binder.ranged(kind, name.text());
    return bound(name, binder, () -> expression(binder.resultSort()), least, greatest);
  }

  /** The inside of {@code fun(i, j, body)}. */
  private Term function() {
    Token name = Declarations.newName(tokens);
    return bound(
        name,
        Binder.typed(Binder.Kind.FUN, name.text(), Type.REAL),
        () -> tokens.peek(1).is(",") ? nested(this::function) : expression(Sort.NUMBER));
  }

  private Term bound(Token name, Binder binder, Supplier<Term> bodyParser, Term... limits) {
    tokens.expect(",");
    // No text can spell this name, so binding it captures nothing else.
    Head.Variable variable = new Head.Variable("#" + name.offset(), binder.type().arity());
    Scope outer = scope;
    scope = scope.with(name.text(), variable.term());
    Term body = bodyParser.get();
    scope = outer;
    return located(name, () -> Terms.bind(binder, variable, body, limits));
  }
}
