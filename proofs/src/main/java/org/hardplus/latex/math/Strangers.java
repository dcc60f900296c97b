package org.hardplus.latex.math;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.layout.TexSigns;

/** Says why a sign cannot stand where it does. */
public final class Strangers {
  private static final Set<String> ORDERS =
      TexSigns.words("O o Omega Theta omega O_p O_P o_p o_P poly polylog");
  private static final Pattern PHASE =
      Pattern.compile("(\\be\\^\\{|exp\\}(\\\\\\{|[(\\[]))(- )?(2\\\\pi )?i[a-zA-Z(\\\\]");

  private Strangers() {}

  static NotRead unexpected(Glyph glyph) {
    String tex = glyph.tex();
    if (glyph.text().isEmpty()) {
      return new NotRead("a term ends with a sign");
    }
    if (glyph.is(Glyph.Kind.PROSE)) {
      return new NotRead("the words '" + glyph.text() + "' stand within a side");
    }
    return switch (glyph.text()) {
      case "\\infty" ->
          new NotRead("\\infty is no number", "State a finite bound" + NotRead.OR_SKIP);
      case "\\pm", "\\mp" ->
          new NotRead(tex + " stands for two formulas", "Write each of the two.");
      case "," -> new NotRead("a list or a tuple cannot be stated as a term");
      case "{,}" -> new NotRead("a comma stands within a number", "Write a decimal point.");
      case "(", ")", "[", "]", "{", "}", "⟨", "⟩", "⌊", "⌋", "⌈", "⌉", "\\mid" ->
          new NotRead("the bracket " + tex + " has no partner", "Check the brackets of this side.");
      default ->
          TexSigns.isUnknown(glyph)
              ? new NotRead(
                  tex + " is not known",
                  "If it is a macro, give its definition with --macros FILE.")
              : new NotRead("'" + tex + "' cannot be read here");
    };
  }

  /** In "dX_t = b dt + dW_t", d is no factor. */
  static void refuseDifferentials(List<Glyph> left, List<Glyph> right, Lexicon lexicon) {
    boolean equation =
        left.size() > 1
            && left.get(0).is("d")
            && !left.get(1).is(Glyph.Kind.SCRIPT)
            && !left.get(1).isOperator()
            && !Glyph.has(right, "\\int")
            && IntStream.range(1, right.size())
                .anyMatch(i -> right.get(i - 1).is("d") && right.get(i).text().matches("[tWBXx]"));
    if (equation && !lexicon.isDeclared("d")) {
      throw new NotRead("an equation of differentials cannot be stated");
    }
  }

  /** In e^{itX}, the i is no real number, unless something has it as an index. */
  static void refuseImaginary(List<Glyph> left, List<Glyph> right, MathParser parser) {
    List<Glyph> both = Stream.concat(left.stream(), right.stream()).toList();
    if (parser.isUnclaimed("i")
        && Glyph.all(both).anyMatch(glyph -> glyph.is("i"))
        && Glyph.all(both).noneMatch(glyph -> glyph.is("_") && Glyph.has(glyph.inside(), "i"))
        && PHASE.matcher(Glyph.tex(both)).find()) {
      throw new NotRead(
          "i may be the imaginary unit, and only real numbers can be stated", NotRead.DECLARE);
    }
  }

  /** Nothing may stand for what has no one value. */
  public static void refuseUnsteady(List<Glyph> glyphs, Lexicon lexicon) {
    refuseOrders(glyphs, lexicon);
    Glyph.all(glyphs)
        .filter(glyph -> glyph.is("\\pm") || glyph.is("\\mp"))
        .findFirst()
        .ifPresent(
            glyph -> {
              throw unexpected(glyph);
            });
  }

  /**
   * O(·) and its kin hide a constant that differs from place to place, so nothing may stand for
   * them.
   */
  static void refuseOrders(List<Glyph> glyphs, Lexicon lexicon) {
    for (int i = 0; i < glyphs.size(); i++) {
      Spelled.at(glyphs, i)
          .filter(
              symbol ->
                  ORDERS.contains(
                          symbol.name().replaceAll("_(tilde|hat|bar|cal|bb|bf|scr|star)", ""))
                      && !lexicon.isDeclared(symbol.name()))
          .filter(
              symbol ->
                  symbol.end() < glyphs.size()
                      && (glyphs.get(symbol.end()).is("()") || glyphs.get(symbol.end()).is("[]")))
          .filter(
              symbol ->
                  !symbol.name().equals("omega")
                      || Glyph.tex(glyphs.get(symbol.end()).inside()).equals("1"))
          .ifPresent(
              symbol -> {
                throw new NotRead(
                    "O(·) and its kin cannot be stated",
                    "Write the bound with its constant" + NotRead.OR_SKIP);
              });
      glyphs.get(i).parts().forEach(part -> refuseOrders(part, lexicon));
    }
  }
}
