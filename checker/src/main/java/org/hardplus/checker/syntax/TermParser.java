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
    return nested(this::equivalence);
  }

  /** A word that the text may also use as a name of its own, which then hides it. */
  private boolean acceptUnlessHidden(String word) {
    return !scope.knows(word) && tokens.accept(word);
  }

  private Term equivalence() {
    Term left = implication();
    Token place = tokens.peek();
    if (!acceptUnlessHidden("iff")) {
      return left;
    }
    Term right = implication();
    if (acceptUnlessHidden("iff")) {
      throw tokens.peek(-1).error("'iff' does not chain; join the equivalences with 'and'");
    }
    return located(place, () -> Op.AND.of(Op.IMPLIES.of(left, right), Op.IMPLIES.of(right, left)));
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
    return located(place, () -> folded(op, List.of(left, right)));
  }

  /** A minus before a literal, and a literal over a literal other than 0, give one literal. */
  static Term folded(Head head, List<Term> arguments) {
    List<Rational> values =
        arguments.stream().flatMap(part -> Terms.literal(part).stream()).toList();
    if (head == Op.NEGATE && values.size() == 1) {
      return Terms.number(values.get(0).negate());
    }
    return head == Op.DIVIDE && values.size() == 2 && !values.get(1).isZero()
        ? Terms.number(values.get(0).divide(values.get(1)))
        : Term.of(head, arguments);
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
    return tokens.accept("implies")
        ? combine(Op.IMPLIES, left, () -> nested(this::implication))
        : left;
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
    return located(start, () -> folded(Op.NEGATE, List.of(operand)));
  }

  private Term power() {
    Term base = factorial(primary());
    if (tokens.peek().kind() == Token.Kind.SUPERSCRIPT) {
      Token raised = tokens.next();
      base = combine(Op.POWER, base, () -> literal(raised));
    }
    rejectJuxtaposition();
    return tokens.accept("^") ? combine(Op.POWER, base, () -> nested(this::signed)) : base;
  }

  private Term factorial(Term operand) {
    Token place = tokens.peek();
    if (!tokens.accept("!")) {
      return operand;
    }
    if (tokens.peek().is("!")) {
      throw place.error("there is no double factorial; for the factorial of n!, write (n!)!");
    }
    return located(place, () -> Prelude.call("factorial", operand));
  }

  private void rejectJuxtaposition() {
    Token previous = tokens.peek(-1);
    Token next = tokens.peek();
    boolean factor =
        next.is("(")
            || next.kind() == Token.Kind.NUMBER
            || (next.kind() == Token.Kind.NAME
                && !Scope.isKeyword(next.text())
                && (scope.knows("iff") || !next.is("iff"))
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
    if (tokens.peek(1).is("(") && acceptUnlessHidden("ind")) {
      return Op.IF.of(
          arguments(tokens.peek(-1), List.of(Sort.FORMULA)).get(0), Terms.ONE, Terms.ZERO);
    } else if (tokens.peek(1).is("(") && acceptUnlessHidden("deriv")) {
      return derivative();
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

  /** What follows the word in {@code deriv(x = a, t)}. */
  private Term derivative() {
    tokens.expect("(");
    Token name = Declarations.newName(tokens);
    tokens.expect("=");
    Term point = number();
    Head.Variable variable = variable(name, 0);
    Term term = under(name, variable, () -> expression(Sort.NUMBER));
    tokens.expect(")");
    return located(name, () -> new Differentiation(variable).at(point, term));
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
    Head.Variable variable = variable(name, binder.type().arity());
    Term body = under(name, variable, bodyParser);
    return located(name, () -> Terms.bind(binder, variable, body, limits));
  }

  /** No text can spell this name, so binding it captures nothing else. */
  private static Head.Variable variable(Token name, int arity) {
    return new Head.Variable("#" + name.offset(), arity);
  }

  /** The term after the comma, in which the name means the variable. */
  private Term under(Token name, Head.Variable variable, Supplier<Term> parser) {
    tokens.expect(",");
    Scope outer = scope;
    scope = scope.with(name.text(), variable.term());
    Term body = parser.get();
    scope = outer;
    return body;
  }
}
