package org.hardplus.numeric;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;

/**
 * A closed number, vector, matrix or formula with its text. Every fault is a {@link SourceError} in
 * that text.
 */
public final class Expression {
  private static final int MAX_ENTRIES = 10_000;

  /** No variable is random here, so one outcome is as good as any probability space. */
  private static final Head.Variable RANDOM = new Head.Variable("X", 1);

  private final List<Token> tokens = new ArrayList<>();
  private final Term term;
  private final List<Integer> sizes = new ArrayList<>();
  private final boolean translated;
  private final Valuation point;
  private final Function<Term, String> printer;

  public Expression(Source source) {
    this(source, Oracle.NONE, Term::toString);
  }

  /** The oracle and the printer serve a text that has vectors, suprema, series or their kin. */
  public Expression(Source source, Oracle oracle, Function<Term, String> printer) {
    Typed value = TermParser.parse(source, Scope.EMPTY);
    term = value.term();
    Tokens cursor = new Tokens(source);
    while (cursor.peek().kind() != Token.Kind.END) {
      tokens.add(cursor.next());
    }
    tokens.add(cursor.peek());
    if (term.sort().arity() > 0 && !value.is(Shape.Kind.ARRAY)) {
      throw tokens.get(0).error("expected a number or a formula, but found " + term.sort());
    }
    Rational entries = Rational.ONE;
    for (Term size : value.shape().sizes()) {
      entries = entries.multiply(Terms.literal(size).orElseThrow());
      if (entries.compareTo(Rational.of(MAX_ENTRIES)) > 0) {
        throw tokens.get(0).error("a result may have " + MAX_ENTRIES + " entries, not more");
      }
      sizes.add(Terms.literal(size).orElseThrow().intValueExact());
    }
    translated = term.hasVariables() || hasNotation(term);
    this.printer = translated ? printer : Term::toString;
    point =
        new Valuation(
            List.of(Background.EXPECTATION, Background.FINITE),
            List.of(
                Terms.fun(RANDOM, Term.of(RANDOM, List.of(Terms.ONE))),
                Terms.fun(RANDOM, Terms.ONE)),
            translated ? oracle : Oracle.NONE);
  }

  private static boolean hasNotation(Term term) {
    return (term.head() instanceof Named named && named.isWorded())
        || term.is(Op.SUP)
        || term.is(Binder.Kind.FUN)
        || term.arguments().stream().anyMatch(Expression::hasNotation);
  }

  public boolean isFormula() {
    return term.isFormula();
  }

  /** The dimensions of a vector or a matrix; none for a number. */
  public List<Integer> sizes() {
    return List.copyOf(sizes);
  }

  /** The truth of a formula. It is undecided too if it may be undefined. */
  public Truth truth() {
    Truth truth = isSurelyDefined(term) ? point.truth(term) : Truth.UNDECIDED;
    return truth != Truth.UNDECIDED
        ? truth
        : point
            .oracle()
            .equal(term)
            .map(known -> known.is(Op.TRUE) ? Truth.TRUE : Truth.FALSE)
            .orElse(truth);
  }

  /** Of a number. */
  public Digits digits(int count) {
    return entries(count).get(0);
  }

  /** Row by row. A number is its own only entry. */
  public List<Digits> entries(int count) {
    List<Term> entries = List.of(term);
    for (int size : sizes) {
      entries =
          entries.stream()
              .flatMap(
                  row ->
                      IntStream.rangeClosed(1, size)
                          .mapToObj(
                              i -> Substitution.instantiate(row.body(), List.of(Terms.number(i)))))
              .toList();
    }
    return entries.stream().map(entry -> digits(entry, count)).toList();
  }

  private Digits digits(Term number, int count) {
    if (!isSurelyDefined(number)) {
      throw failure(
          number,
          "cannot tell whether this is defined: a divisor, an argument or a limit"
              + " lies on the edge of what is allowed, or too near it");
    }
    return point
        .digits(number, count)
        .orElseThrow(
            () -> failure(number, "this is defined, but no precision gives bounds on its value"));
  }

  private SourceError failure(Term number, String otherwise) {
    return tokens.get(0).error(unknownLimit(number).map(this::noValue).orElse(otherwise));
  }

  /** The first series or supremum that has neither a value nor bounds. */
  private Optional<Term> unknownLimit(Term whole) {
    List<Term> limits = new ArrayList<>();
    point
        .evaluable(whole)
        .visit(
            part -> {
              if (part.is(Op.SUP)
                  || Prelude.named("sup_of").contains(part.head())
                  || Prelude.named("limit_of").contains(part.head())) {
                limits.add(part);
              }
            });
    return limits.stream()
        .filter(limit -> limit.isClosed() && point.digits(limit, 1).isEmpty())
        .findFirst();
  }

  private String noValue(Term limit) {
    boolean least = Extremum.of(limit).filter(Extremum::isOfNegation).isPresent();
    return "no certain value was found for "
        + printer.apply(least ? Op.NEGATE.of(limit) : limit)
        + (Prelude.named("limit_of").contains(limit.head())
            ? ": it has no closed form that the prover finds, and its terms are not shown to fall geometrically"
            : ", which may not exist")
        + "; to prove bounds on it, state them in a claim";
  }

  private boolean isSurelyDefined(Term part) {
    Truth defined = point.truth(Definedness.of(part, point.variables()));
    if (defined == Truth.FALSE) {
      throw Undefinedness.find(part, point)
          .map(
              found ->
                  (translated ? tokens.get(0) : tokenOf(found.path())).error(found.text(printer)))
          .orElseGet(() -> tokens.get(0).error("this is undefined"));
    }
    return defined == Truth.TRUE;
  }

  /**
   * The operator of the subterm at a path. The kernel's terms hold no positions, so each operator
   * of that kind is tried in turn: it is the one whose operand changes when the text after it does.
   */
  private Token tokenOf(List<Integer> path) {
    Term subterm = at(term, path);
    if (subterm.head() instanceof Named named) {
      return tokens.stream()
          .filter(token -> token.is(named.name()))
          .findFirst()
          .orElse(tokens.get(0));
    }
    int operand = subterm.is(Op.DIVIDE) || subterm.is(Op.POWER) ? 1 : 0;
    for (int i = 0; i < tokens.size(); i++) {
      if (spells(tokens.get(i), subterm)
          && !at(alteredAfter(i), path).argument(operand).equals(subterm.argument(operand))) {
        return tokens.get(i);
      }
    }
    return tokens.get(0);
  }

  private static boolean spells(Token token, Term subterm) {
    if (subterm.head() instanceof Binder binder) {
      return binder.ranged() && token.is(binder.kind().symbol());
    }
    return token.is(((Op) subterm.head()).symbol())
        || (subterm.is(Op.LOG) && token.is("ln"))
        || (subterm.is(Op.POWER) && token.kind() == Token.Kind.SUPERSCRIPT);
  }

  /** Puts "2^" before an operator's operand, which leaves the shape of all around it alone. */
  private Term alteredAfter(int position) {
    List<Token> altered = new ArrayList<>(tokens);
    Token operator = tokens.get(position);
    if (operator.kind() == Token.Kind.SUPERSCRIPT) {
      altered.set(position, like(operator, operator.kind(), operator.text() + "1"));
    } else {
      int start = position + 1;
      if (operator.kind() == Token.Kind.NAME) {
        // Past "(" for a function, and past "(k =" for a binder.
        start += operator.is("log") || operator.is("ln") || operator.is("sqrt") ? 1 : 3;
      }
      if (tokens.get(start - 1).is(":")) {
        return term;
      }
      altered.add(start, like(operator, Token.Kind.SYMBOL, "^"));
      altered.add(start, like(operator, Token.Kind.NUMBER, "2"));
    }
    return new TermParser(new Tokens(altered), Scope.EMPTY).expression().term();
  }

  private static Token like(Token place, Token.Kind kind, String text) {
    return new Token(kind, text, place.source(), place.line(), place.offset(), place.end());
  }

  private static Term at(Term whole, List<Integer> path) {
    Term part = whole;
    for (int position : path) {
      part = part.argument(position);
    }
    return part;
  }
}
