package org.hardplus.latex.math;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/** Reads what brackets, bars and angles enclose. */
record FenceReader(MathParser parser, GlyphCursor cursor) {
  Syntax read(Glyph glyph, int start) {
    List<Glyph> inside = glyph.inside();
    return switch (glyph.text()) {
      case "()", "[]", "{}" -> {
        if (glyph.is("[]") && Glyph.hasRelation(inside)) {
          parser.choose(List.of(glyph), "as 1 if it is true, and else 0");
          yield Syntax.Verb.INDICATOR.of(parser.formula(inside));
        }
        if (glyph.is("{}")
            && (Stream.of(",", ":", "\\mid").anyMatch(sign -> Glyph.has(inside, sign))
                || inside.stream().noneMatch(part -> part.isOperator() || part.is("\\frac"))
                    && inside.size() < 3
                || Glyph.hasRelation(inside))) {
          throw new NotRead("the set " + glyph.tex() + " cannot be stated as a term");
        }
        boolean applied =
            !parser.lexicon().isExact()
                && cursor.peek().is("()")
                && !cursor.peek(1).is("^")
                && Lexicon.looksLikeArguments(cursor.glyphs(), cursor.position())
                && !Spelled.letters(cursor.peek().inside()).isEmpty();
        if (applied) {
          cursor.next();
        }
        yield applied ? Syntax.Opaque.of("applied", cursor.since(start)) : parser.term(inside);
      }
      case "⌊⌋" -> Syntax.Builtin.of("floor", parser.term(inside));
      case "⌈⌉" -> Syntax.Builtin.of("ceil", parser.term(inside));
      case "||" ->
          cursor.peek().is("_") && Glyph.tex(cursor.peek().inside()).matches("[12]|\\\\infty")
              ? norm(inside, start)
              : isSet(inside) ? Syntax.Opaque.number("size", inside) : absolute(glyph);
      case "‖‖" -> norm(inside, start);
      case "⟨⟩" -> {
        List<List<Glyph>> pair = Glyph.split(inside, one -> one.is(",") || one.is("\\mid"));
        boolean marked = cursor.peek().is("_") && cursor.next().is("_");
        yield pair.size() == 2 && !marked
            ? Syntax.Verb.INNER.of(parser.term(pair.get(0)), parser.term(pair.get(1)))
            : Syntax.Opaque.number("bracket", cursor.since(start));
      }
      default -> throw new NotRead("the brackets of " + glyph.tex() + " do not match");
    };
  }

  private Syntax absolute(Glyph bars) {
    if (!parser.lexicon().isExact()
        && Spelled.whole(bars.inside())
            .filter(name -> name.matches("([A-W]|Sigma|Omega)(_.*)?"))
            .isPresent()) {
      parser.choose(List.of(bars), "as an absolute value, not as a size or a determinant");
    }
    return Syntax.Verb.ABS.of(parser.term(bars.inside()));
  }

  private boolean isSet(List<Glyph> glyphs) {
    boolean named =
        Spelled.at(glyphs, 0)
            .filter(
                symbol ->
                    parser.lexicon().isSet(symbol.name())
                        && (symbol.end() == glyphs.size()
                            || (symbol.end() + 1 == glyphs.size()
                                && !symbol.name().endsWith("_cal"))))
            .isPresent();
    return named
        || (glyphs.size() == 1 && glyphs.get(0).is("{}"))
        || Stream.of("\\cup", "\\cap", "\\setminus").anyMatch(sign -> Glyph.has(glyphs, sign));
  }

  private Syntax norm(List<Glyph> inside, int start) {
    Glyph fence = cursor.glyphs().get(start);
    GlyphCursor.Scripts scripts = cursor.scripts();
    List<Glyph> lower = scripts.lower();
    List<Glyph> written =
        lower.isEmpty()
            ? List.of(fence)
            : List.of(fence, Glyph.around(Glyph.Kind.SCRIPT, "_", lower, fence.place()));
    Syntax.Opaque whole = Syntax.Opaque.number("norm", written);
    if (lower.isEmpty() && parser.lexicon().hasDualNorm()) {
      parser.note("A norm with no subscript is read as the Euclidean one.");
    }
    if (!lower.isEmpty() && parser.lexicon().isExact() && isRandomNumber(inside)) {
      return parser.raised(whole, scripts.upper(), cursor.since(start));
    }
    Syntax norm =
        switch (Spelled.spell(lower).replaceFirst("^ell_(sup_)?", "")) {
          case "", "2" -> new Syntax.Normed(parser.term(inside), Optional.empty(), whole);
          case "1" -> Syntax.Verb.NORM_ONE.of(parser.term(inside), whole);
          case "infty" -> Syntax.Verb.NORM_MAX.of(parser.term(inside), whole);
          case "F", "Fro", "fro" -> Syntax.Verb.FROBENIUS.of(parser.term(inside));
          default ->
              parser
                  .attempt(() -> parser.term(lower))
                  .<Syntax>map(by -> new Syntax.Normed(parser.term(inside), Optional.of(by), whole))
                  .orElse(whole);
        };
    return parser.raised(norm, scripts.upper(), cursor.since(start));
  }

  /** A subscript on the norm of such a term names a moment. */
  private boolean isRandomNumber(List<Glyph> inside) {
    List<ValueType> values =
        Stream.of(parser.term(inside))
            .flatMap(Syntax::mentions)
            .flatMap(mention -> parser.lexicon().type(mention.name()).stream())
            .map(SymbolType::value)
            .toList();
    return values.stream().anyMatch(ValueType::random)
        && values.stream().allMatch(value -> value.rank() == 0);
  }
}
