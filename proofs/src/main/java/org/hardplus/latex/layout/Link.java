package org.hardplus.latex.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * A relation sign of a display with its two sides.
 *
 * @param continues whether its left side is the right side of the link before
 * @param supposed whether it only stands before an arrow, as the A of "A implies B"
 * @param dotted whether dots stand between its sides, as in "a = ... = b"
 * @param choices a sentence for each place at which the display could have been cut otherwise
 */
public record Link(
    List<Glyph> left,
    Glyph sign,
    List<Glyph> right,
    boolean continues,
    boolean supposed,
    boolean dotted,
    String label,
    List<Proviso> provisos,
    List<String> choices) {
  /** A clause that limits a link. */
  public record Proviso(Role role, List<Glyph> glyphs) {}

  /**
   * FOR ranges over what is not declared, and is a condition on what is. WHERE is a condition that
   * may also define a symbol. An equivalent is the other side of an "iff". What is unclear limits
   * the link in a way that is not read.
   */
  public enum Role {
    FOR_ALL,
    FOR,
    IF,
    WHERE,
    EQUIVALENT,
    UNCLEAR;

    boolean isCondition() {
      return this == IF || this == WHERE;
    }
  }

  /** What may claim something, but has no known relation at which it could be cut. */
  static Link uncut(List<Glyph> glyphs) {
    Glyph none = Glyph.of(Glyph.Kind.SIGN, "", glyphs.get(0).place());
    return new Link(glyphs, none, List.of(), false, false, false, "", List.of(), List.of());
  }

  /**
   * Does nothing to a link with two sides.
   *
   * @throws NotRead if it has no relation
   */
  public void requireSign() {
    if (sign.is("")) {
      throw TexSigns.unknown(left)
          .map(unknown -> new NotRead(unknown.text() + " is not known"))
          .orElseGet(
              () ->
                  new NotRead(
                      "relations in an array are read only if at most a brace stands before it",
                      "Give each relation a row of its own" + NotRead.OR_SKIP));
    }
  }

  public List<Glyph> glyphs() {
    return Stream.of(left, List.of(sign), right).flatMap(List::stream).toList();
  }

  public Link with(List<Proviso> more) {
    return under(Stream.concat(provisos.stream(), more.stream()).toList());
  }

  public Link under(List<Proviso> others) {
    return new Link(left, sign, right, continues, supposed, dotted, label, others, choices);
  }

  /** The same, as what is neither claimed nor assumed from here on. */
  public Link onlySupposed() {
    return new Link(left, sign, right, continues, true, dotted, label, provisos, choices);
  }
}
