package org.hardplus.numeric;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;

/** A closed number or formula with its text. Every fault is a {@link SourceError} in that text. */
public final class Expression {
  private final List<Token> tokens = new ArrayList<>();
  private final Term term;

  public Expression(Source source) {
    term = TermParser.parse(source, Scope.EMPTY).term();
    Tokens cursor = new Tokens(source);
    while (cursor.peek().kind() != Token.Kind.END) {
      tokens.add(cursor.next());
    }
    tokens.add(cursor.peek());
    if (term.sort().arity() > 0) {
      throw tokens.get(0).error("expected a number or a formula, but found " + term.sort());
    }
  }

  public boolean isFormula() {
    return term.isFormula();
  }

  /** The truth of a formula. It is undecided too if it may be undefined. */
  public Truth truth() {
    return isSurelyDefined() ? Refinement.truth(term) : Truth.UNDECIDED;
  }

  public Digits digits(int count) {
    if (!isSurelyDefined()) {
      throw tokens
          .get(0)
          .error(
              "cannot tell whether this is defined: a divisor, an argument or a limit"
                  + " lies on the edge of what is allowed, or too near it");
    }
    try {
      return Digits.of(term, count);
    } catch (ArithmeticException noEnclosure) {
      throw tokens.get(0).error("this is defined, but no precision gives bounds on its value");
    }
  }

  private boolean isSurelyDefined() {
    Truth defined = Undefinedness.isDefined(term);
    if (defined == Truth.FALSE) {
      Optional<Undefinedness> fault = Undefinedness.find(term);
      throw fault
          .map(found -> tokenOf(found.path()).error(found.text(Term::toString)))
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
