package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.latex.layout.Glyph;

/** Decides whether the brackets after an undeclared symbol hold its arguments, and reads them. */
record BracketReader(MathParser parser, GlyphCursor cursor) {
  /** A starred function before brackets is seldom its least value as a factor. */
  private boolean isConjugate(Spelled symbol) {
    String root = Spelled.root(symbol.name());
    return symbol.name().equals(root + "_star")
        && symbol.upper().isEmpty()
        && parser
            .lexicon()
            .isCalled(new Spelled(root, symbol.lower(), List.of(), symbol.end()))
            .orElse(root.matches("[fFg]|phi|psi|Phi|Psi"));
  }

  /** Wealth_t(1 + g) is a product, where Wealth_t also stands alone. */
  private boolean isNamedInWords(Spelled symbol, Glyph first, Glyph brackets) {
    boolean sum =
        brackets.parts().stream()
            .flatMap(List::stream)
            .anyMatch(glyph -> glyph.is("+") || glyph.is("-"));
    boolean italic = first.text().matches("[A-Za-z]") && Spelled.root(symbol.name()).length() > 1;
    return first.is(Glyph.Kind.WORD)
        ? !sum || symbol.lower().isEmpty() || parser.lexicon().isCalled(symbol).orElse(true)
        : italic && !sum;
  }

  boolean isCall(Spelled symbol, int start) {
    Glyph next = cursor.peek();
    boolean word =
        isNamedInWords(symbol, cursor.glyphs().get(start), next)
            || symbol.name().startsWith("∇") && symbol.name().length() > 1;
    if ((!next.is("()") && !next.is("[]")) || (!word && Lexicon.startsWithFactor(next, symbol))) {
      return false;
    }
    if (word
        || symbol.name().matches("(lambda|sigma)_(min|max)")
            && Spelled.letters(next.inside()).stream()
                .anyMatch(letter -> letter.matches("[A-Z].*|f"))
        || Lexicon.looksLikeArguments(cursor.glyphs(), cursor.position())) {
      if (!word && parser.lexicon().isAlsoPlain(symbol)) {
        parser.choose(
            cursor.glyphs().subList(start, cursor.position() + 1),
            "as a function's value, not as a product");
      }
      return true;
    }
    Optional<Boolean> seen = parser.lexicon().isCalled(symbol);
    boolean call =
        next.is("()")
            && (!parser.isBound(symbol.name()) || Lexicon.isNamedLikeFunction(symbol.name()))
            && !Spelled.isTranspose(symbol.upper())
            && !Glyph.tex(symbol.upper()).equals("T")
            && (isConjugate(symbol) || seen.orElse(Lexicon.isNamedLikeFunction(symbol.name())));
    if (!Spelled.isTranspose(symbol.upper())
        && (!call || !seen.orElse(false))
        && !(seen.isPresent() && !symbol.upper().isEmpty())) {
      parser.choose(
          cursor.glyphs().subList(start, cursor.position() + 1),
          call
              ? "as a function's value, not as a product"
              : "as a product, not as a function's value");
    }
    return call;
  }

  /** In B(U)(s), an operator's value is a function again. */
  List<Glyph> arguments(Spelled symbol, int start) {
    List<Glyph> arguments = new ArrayList<>(cursor.next().inside());
    if (cursor.peek().is("()")
        && symbol.name().matches("[A-Z].*")
        && Lexicon.looksLikeArguments(cursor.glyphs(), cursor.position())) {
      arguments.add(Glyph.of(Glyph.Kind.SIGN, ";", cursor.peek().place()));
      arguments.addAll(cursor.next().inside());
      parser.choose(cursor.since(start), "as one function's value, not as a product");
    }
    return arguments;
  }

  /** p(x | y), p(x; y) and p(x, y) are three functions, which this suffix tells apart. */
  static String separators(List<Glyph> brackets) {
    String shape =
        brackets.stream()
            .map(Glyph::text)
            .filter(Set.of(",", ";", "\\mid")::contains)
            .map(sign -> sign.equals(",") ? "c" : sign.equals(";") ? "s" : "g")
            .collect(Collectors.joining());
    return shape.matches("c*")
        ? ""
        : shape.matches("gc*") ? "_given" : shape.equals("s") ? "_for" : "_" + shape;
  }
}
