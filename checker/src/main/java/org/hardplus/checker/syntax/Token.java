package org.hardplus.checker.syntax;

/** A word of the language, with pasted symbols already in their plain spelling. */
public record Token(Kind kind, String text, Source source, int line, int offset, int end) {
  /** The classes of words. Keywords count as names. */
  public enum Kind {
    NAME,
    NUMBER,
    SUPERSCRIPT,
    STRING,
    SYMBOL,
    END
  }

  public boolean is(String word) {
    return (kind == Kind.NAME || kind == Kind.SYMBOL) && text.equals(word);
  }

  public SourceError error(String cause) {
    return new SourceError(source, line, offset, cause);
  }

  SourceError error(RuntimeException fault) {
    return (SourceError) error(String.valueOf(fault.getMessage())).initCause(fault);
  }

  /** The token as an error message mentions it. */
  public String quoted() {
    return kind == Kind.END ? "the end of the text" : "'" + written() + "'";
  }

  String written() {
    return source.text().substring(offset, end);
  }

  boolean endsTerm() {
    return kind == Kind.SYMBOL ? is(")") || is("!") : !Scope.isKeyword(text);
  }
}
