package org.hardplus.latex.tex;

import java.util.List;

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

  /** The tokens as TeX, with a space where a letter would otherwise lengthen a command. */
  public static String spell(List<TexToken> tokens) {
    StringBuilder spelt = new StringBuilder();
    boolean afterWord = false;
    for (TexToken token : tokens) {
      spelt.append(afterWord && token.kind == Kind.LETTER ? " " : "").append(token.text);
      afterWord =
          token.kind == Kind.COMMAND
              && Character.isLetter(token.text.charAt(token.text.length() - 1));
    }
    return spelt.toString().strip();
  }

  /** By how much this changes the number of open braces. */
  public int nesting() {
    return kind == Kind.OPEN ? 1 : kind == Kind.CLOSE ? -1 : 0;
  }

  TexToken at(SourceLine other) {
    return new TexToken(kind, text, other);
  }

  /**
   * Whether this is a whole %hp comment, which travels as a command and never leaves the package.
   */
  boolean isComment() {
    return kind == Kind.COMMAND && text.startsWith("%");
  }
}
