package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Wording;

/** A cursor over tokens. It never moves past the last one. */
public final class Tokens {
  private static final Set<String> TIGHT_AFTER = Set.of("(", "*", "/", "^", "..");
  private static final Set<String> TIGHT_BEFORE = Set.of(") * / ^ , : ; ! ..".split(" "));

  private final List<Token> tokens;
  private int position;

  // What is known of the def or statement that is being read.
  private IdentityHashMap<Token, Named> called = new IdentityHashMap<>();
  private int start;
  private boolean translated;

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

  /** One item, or several with commas between them. */
  <T> List<T> separated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(","));
    return items;
  }

  /** What the parser reads, and then the closing bracket. */
  <T> T closed(String bracket, T inside) {
    expect(bracket);
    return inside;
  }

  /** Reads a word that the parser translates, if it comes next. */
  boolean acceptNotation(String word) {
    translated(peek().is(word));
    return accept(word);
  }

  void translated(boolean here) {
    translated |= here;
  }

  void names(Token name, Named named) {
    translated(named.isWorded());
    called.put(name, named);
  }

  void startWording() {
    called = new IdentityHashMap<>();
    start = position;
    translated = false;
  }

  /** The words since the start, evenly spaced, if the parser has translated any of them. */
  Optional<Wording> wording() {
    List<Wording.Word> words = new ArrayList<>();
    for (int i = start; i < position && translated; i++) {
      Token word = tokens.get(i);
      String text = word.kind() == Token.Kind.SUPERSCRIPT ? word.written() : word.text();
      words.add(new Wording.Word(space(i), text, Optional.ofNullable(called.get(word))));
    }
    return translated ? Optional.of(new Wording(words)) : Optional.empty();
  }

  private String space(int i) {
    Token word = tokens.get(i);
    Token before = tokens.get(i - 1);
    if (word.is("for") || word.is("assume") || word.is("show")) {
      return "\n  ";
    }
    boolean afterSign = before.is("-") && !tokens.get(i - 2).endsTerm();
    boolean call = word.is("(") && before.endsTerm() && !before.is("iff");
    boolean tight = TIGHT_AFTER.contains(before.text()) || TIGHT_BEFORE.contains(word.text());
    return afterSign || call || tight || word.kind() == Token.Kind.SUPERSCRIPT ? "" : " ";
  }

  public SourceError expected(String description) {
    return peek().error("expected " + description + ", but found " + peek().quoted());
  }
}
