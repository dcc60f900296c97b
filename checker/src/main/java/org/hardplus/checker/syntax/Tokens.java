package org.hardplus.checker.syntax;

import java.util.List;

/** A cursor over tokens. It never moves past the last one. */
public final class Tokens {
  private final List<Token> tokens;
  private int position;

  public Tokens(Source source) {
    this(Lexer.tokens(source));
  }

  public Tokens(List<Token> tokens) {
    this.tokens = tokens;
  }

  public Token peek() {
    return peek(0);
  }

  /** A negative distance looks back. */
  public Token peek(int distance) {
    return tokens.get(Math.max(0, Math.min(position + distance, tokens.size() - 1)));
  }

  public Token next() {
    Token token = peek();
    position = Math.min(position + 1, tokens.size() - 1);
    return token;
  }

  public boolean accept(String word) {
    boolean present = peek().is(word);
    if (present) {
      next();
    }
    return present;
  }

  public Token expect(String word) {
    if (!peek().is(word)) {
      throw expected("'" + word + "'");
    }
    return next();
  }

  public Token expect(Token.Kind kind, String description) {
    if (peek().kind() != kind) {
      throw expected(description);
    }
    return next();
  }

  public SourceError expected(String description) {
    return peek().error("expected " + description + ", but found " + peek().quoted());
  }
}
