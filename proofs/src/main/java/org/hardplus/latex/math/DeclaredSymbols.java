package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/**
 * Reads a symbol by its declared type: scripts and brackets fill its arguments first, and then pick
 * an entry.
 */
record DeclaredSymbols(SymbolReader reader, MathParser parser, GlyphCursor cursor) {
  private static final String PARTIAL = "_partial";

  Syntax read(Spelled written, int start) {
    Spelled symbol = respelled(reader.absorbed(written), start);
    String name = symbol.name();
    if (name.endsWith(PARTIAL) && parser.isUnclaimed(name)) {
      return partial(symbol, start);
    }
    Optional<Syntax> customary = customary(symbol, start);
    if (customary.isPresent()) {
      return parser.raised(customary.get(), symbol.upper(), cursor.since(start));
    }
    Optional<SymbolType> found = parser.lexicon().type(name);
    boolean hidden =
        parser.isBound(name)
            && (found.isEmpty()
                || (symbol.lower().isEmpty()
                    && !cursor.peek().is("()")
                    && !Superscript.isBracketed(symbol.upper())));
    if (found.isEmpty()
        && !hidden
        && cursor.peek().is("()")
        && Glyph.has(cursor.peek().inside(), ",")) {
      throw new NotRead(name + " is not declared", "Declare it as a function in the comment.");
    } else if (found.isEmpty() || hidden) {
      List<Syntax> indices = reader.indices(symbol.lower(), 1);
      return parser.raised(
          new Syntax.Mention(name, indices, List.of()), symbol.upper(), cursor.since(start));
    }
    return filled(symbol, found.orElseThrow(), start);
  }

  /** A paper that declares errors e_k or a vector e still writes e^{-x}. */
  boolean isExponential(Spelled symbol) {
    List<Glyph> upper = symbol.upper();
    return symbol.name().equals("e")
        && symbol.lower().isEmpty()
        && !upper.isEmpty()
        && !Superscript.isBracketed(upper)
        && !Spelled.isTranspose(upper)
        && !Glyph.tex(upper).matches("\\d|T")
        && !parser.lexicon().isDeclared(symbol.with(false, true))
        && parser.lexicon().type("e").filter(type -> hasNoUseFor(upper, type)).isPresent();
  }

  /** Whether the superscript can be neither a power of such an e nor its index. */
  private boolean hasNoUseFor(List<Glyph> upper, SymbolType type) {
    if (type.domain().isEmpty()) {
      return type.value().rank() == 1;
    }
    boolean counts =
        Glyph.tex(upper).matches("\\\\?[a-zA-Z]+( ?[-+] \\d)?")
            && Spelled.letters(upper).size() == 1
            && Spelled.letters(upper).stream().allMatch(this::isWhole);
    return !counts
        || (type.domain().size() + type.value().rank() == 1 && parser.lexicon().isSubscripted("e"));
  }

  private boolean isWhole(String letter) {
    return parser.isBound(letter)
        || parser.lexicon().type(letter).filter(one -> one.value().isWhole()).isPresent();
  }

  private Syntax filled(Spelled symbol, SymbolType type, int start) {
    int slots = type.domain().size();
    int room = slots + type.value().rank();
    boolean bracket =
        cursor.peek().is("()")
            || (cursor.peek().is("[]")
                && room > 0
                && (symbol.lower().isEmpty() || room > Glyph.split(symbol.lower(), ",").size()));
    int offered = bracket ? SymbolReader.separated(cursor.peek().inside()).size() : 0;
    boolean takesValues = !type.domain().stream().allMatch(ValueType::isWhole);
    List<Syntax> indices =
        new ArrayList<>(
            reader.indices(
                symbol.lower(),
                room
                    - (takesValues ? offered : 0)
                    - (Superscript.isBracketed(symbol.upper()) ? 1 : 0)));
    List<Glyph> upper = symbol.upper();
    boolean lacking =
        indices.size() + (takesValues || upper.isEmpty() ? offered : 0) < slots
            && !(bracket
                && indices.size() + offered == slots
                && Glyph.tex(upper).matches("\\d|T|\\\\top"));
    boolean counts =
        indices.size() < room
            && (Superscript.isBracketed(upper)
                || (slots > 0
                    && type.value().rank() > 0
                    && !indices.isEmpty()
                    && parser.lexicon().hasUpperIndexFirst(symbol)
                    && Glyph.tex(upper).matches("[kt]( [-+] 1)?")));
    if (!upper.isEmpty() && !Spelled.isTranspose(upper) && (lacking || counts)) {
      List<Syntax> above =
          reader.indices(Superscript.isBracketed(upper) ? upper.get(0).inside() : upper, 1);
      boolean first =
          indices.size() + above.size() > slots
              && slots > 0
              && parser.lexicon().hasUpperIndexFirst(symbol);
      if (!indices.isEmpty()) {
        parser.choose(
            cursor.since(start), "with its " + (first ? "upper" : "lower") + " index first");
      }
      indices.addAll(first ? 0 : indices.size(), above);
      upper = List.of();
    }
    if (bracket
        && takesValues
        && indices.size() >= room
        && !type.domain().get(slots - 1).isWhole()) {
      // As the derivative f^{(k)}(x) of a function of one number.
      cursor.next();
      return Syntax.Opaque.of("scripted", cursor.since(start));
    }
    boolean entry =
        bracket
            && indices.size() + offered == room
            && upper.isEmpty()
            && Lexicon.looksLikeArguments(cursor.glyphs(), cursor.position())
            && Spelled.letters(cursor.peek().inside()).stream().allMatch(this::isWhole);
    List<Syntax> arguments =
        (bracket && indices.size() < slots) || entry
            ? SymbolReader.separated(cursor.next().inside()).stream().map(parser::term).toList()
            : List.of();
    if (!arguments.isEmpty() && Glyph.tex(upper).equals("- 1")) {
      return Syntax.Opaque.of("inverse", cursor.since(start));
    }
    Syntax.Mention value = new Syntax.Mention(symbol.name(), indices, arguments);
    return type.value().rank() == 2 && indices.size() == room
        ? matrixEntry(value, upper, start)
        : raised(value, upper, start);
  }

  private Syntax raised(Syntax.Mention value, List<Glyph> upper, int start) {
    if (Superscript.isBracketed(upper) && !value.indices().isEmpty()) {
      parser.choose(cursor.since(start), "as a power, not with an upper index");
    }
    return parser.raised(
        value, reader.power(upper, !value.arguments().isEmpty(), start), cursor.since(start));
  }

  /** A transpose means nothing on a number, so it is that of the matrix. */
  private Syntax matrixEntry(Syntax.Mention entry, List<Glyph> upper, int start) {
    if (!Spelled.isTranspose(upper) && !Glyph.tex(upper).equals("T")) {
      reader.noteReciprocal(upper, start);
      return raised(entry, upper, start);
    }
    parser.choose(cursor.since(start), "as an entry of the transpose");
    List<Syntax> indices = new ArrayList<>(entry.indices());
    Collections.swap(indices, indices.size() - 2, indices.size() - 1);
    return new Syntax.Mention(entry.name(), indices, entry.arguments());
  }

  /**
   * The entries of a bold vector are often written plain, and a gradient with or without its
   * variable.
   */
  private Spelled respelled(Spelled symbol, int start) {
    if (!parser.isUnclaimed(symbol.name())) {
      return symbol;
    }
    List<String> fitting =
        parser.lexicon().declared().keySet().stream()
            .filter(
                name ->
                    name.startsWith("∇")
                        ? (name.contains("_by_") != symbol.name().contains("_by_"))
                            && name.replaceFirst("_by_.*", "")
                                .equals(symbol.name().replaceFirst("_by_.*", ""))
                        : !symbol.lower().isEmpty()
                            && name.replaceFirst("_(bf|vec)", "").equals(symbol.name()))
            .toList();
    if (fitting.size() != 1) {
      return symbol;
    }
    parser.choose(cursor.since(start), "with the declared " + fitting.get(0));
    return new Spelled(fitting.get(0), symbol.lower(), symbol.upper(), symbol.end());
  }

  /** The positive part of a declared number, and Kronecker's delta. */
  private Optional<Syntax> customary(Spelled symbol, int start) {
    String base = symbol.name().replaceFirst("(_sub)?_plus$", "");
    if (parser.isUnclaimed(symbol.name())
        && parser
            .lexicon()
            .type(base)
            .filter(type -> type.domain().isEmpty() && type.value().rank() == 0)
            .isPresent()
        && symbol.lower().isEmpty()) {
      parser.choose(cursor.since(start), "as a positive part");
      return Optional.of(Syntax.Builtin.of("max", Syntax.Mention.of(base), Syntax.Numeral.ZERO));
    }
    List<Syntax> pair =
        symbol.name().equals("delta")
                && parser.isUnclaimed("delta")
                && parser.isUnclaimed("delta_bf")
            ? reader.indices(symbol.lower(), 2)
            : List.of();
    if (pair.size() != 2) {
      return Optional.empty();
    }
    parser.choose(cursor.since(start), "as 1 if its indices are equal, and else 0");
    return Optional.of(
        Syntax.Verb.INDICATOR.of(new Syntax.Comparison("=", pair.get(0), pair.get(1))));
  }

  /** A partial derivative is an entry of the gradient. */
  private Syntax partial(Spelled symbol, int start) {
    List<List<Glyph>> indices = Glyph.split(symbol.lower(), ",");
    List<Glyph> last = indices.get(indices.size() - 1);
    List<Glyph> own =
        symbol.lower().subList(0, Math.max(0, symbol.lower().size() - last.size() - 1));
    Syntax gradient =
        read(
            new Spelled(symbol.name().replace(PARTIAL, ""), own, symbol.upper(), symbol.end()),
            start);
    return Syntax.Verb.ENTRY.of(gradient, parser.term(last));
  }
}
