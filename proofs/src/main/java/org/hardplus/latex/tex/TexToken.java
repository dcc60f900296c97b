package org.hardplus.latex.tex;

/**
 * A token that is left once the paper's macros are expanded. One that came from the body of a macro
 * has the line of the call.
 *
 * @param text a command with its backslash, or one character
 */
public record TexToken(Kind kind, String text, SourceLine place) {
  /** A sign is any other character, such as ^, _, &amp; or $. */
  public enum Kind {
    COMMAND,
    LETTER,
    DIGIT,
    OPEN,
    CLOSE,
    SPACE,
    SIGN
  }

  public boolean is(String word) {
    return text.equals(word);
  }
}
