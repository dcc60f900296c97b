package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Fences;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.layout.TexSigns;

/** Parses terms, and holds what the readers of symbols, operators and relations share. */
public final class MathParser {
  private static final Set<String> BIG = TexSigns.words("\\sum \\prod \\int");
  private final Lexicon lexicon;
  private final List<String> bound = new ArrayList<>();
  private final List<String> ranging = new ArrayList<>();
  private final Set<String> choices = new LinkedHashSet<>();
  private int work;

  public MathParser(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** A sentence for each place so far at which another reading was possible. */
  public List<String> choices() {
    return List.copyOf(choices);
  }

  public Syntax formula(List<Glyph> glyphs) {
    return new RelationReader(this).formula(glyphs);
  }

  public Syntax relation(List<Glyph> left, Glyph sign, List<Glyph> right) {
    return new RelationReader(this).relation(left, sign, right);
  }

  /** What a relation says if dots stand between its sides. */
  public Syntax dotted(Syntax ends, List<Glyph> glyphs) {
    return new Ellipses(this, glyphs).chained(ends);
  }

  /** The variables of a clause such as "for all t > 0", with their values. */
  public List<Syntax.Extent> extents(List<Glyph> clause) {
    return new ExtentReader(this).ofClause(clause);
  }

  /** Parses with these names bound. */
  public <T> T binding(List<String> names, Supplier<T> parser) {
    bound.addAll(names);
    try {
      return parser.get();
    } finally {
      bound.subList(bound.size() - names.size(), bound.size()).clear();
    }
  }

  /** Parses with these names bound by a sum or a maximum. */
  <T> T ranging(List<String> names, Supplier<T> parser) {
    ranging.addAll(names);
    try {
      return binding(names, parser);
    } finally {
      ranging.subList(ranging.size() - names.size(), ranging.size()).clear();
    }
  }

  boolean isRanging(String name) {
    return ranging.contains(name);
  }

  Lexicon lexicon() {
    return lexicon;
  }

  boolean isBound(String name) {
    return bound.contains(name);
  }

  /** Whether the name is neither declared nor bound. */
  boolean isUnclaimed(String name) {
    return !isBound(name) && !lexicon.isDeclared(name);
  }

  boolean hasBound(List<Glyph> glyphs) {
    Set<String> letters = Spelled.letters(glyphs);
    return bound.stream().map(Spelled::root).anyMatch(letters::contains);
  }

  void note(String choice) {
    choices.add(choice);
  }

  void choose(List<Glyph> glyphs, String reading) {
    choices.add(Glyph.tex(glyphs) + " is read " + reading + ".");
  }

  /**
   * What the parser gives, or nothing if it cannot be read. The choices of a failed try are
   * forgotten.
   */
  public <T> Optional<T> attempt(Supplier<T> parser) {
    List<String> before = choices();
    try {
      return Optional.of(parser.get());
    } catch (NotRead failure) {
      choices.retainAll(before);
      return Optional.empty();
    }
  }

  public Syntax term(List<Glyph> glyphs) {
    work += glyphs.size() + 1;
    if (work > 200_000) {
      throw new NotRead("it is too intricate to parse");
    }
    if (glyphs.size() == 1
        && glyphs.get(0).is(Glyph.Kind.PROSE)
        && glyphs.get(0).text().matches("[A-Z][A-Za-z]*( [A-Za-z]+){0,3}")) {
      return Syntax.Mention.of(Spelled.spell(glyphs));
    }
    if (glyphs.isEmpty()) {
      throw new NotRead("a side or an argument is empty");
    }
    for (String sign : List.of("\\wedge", "\\vee", "\\bmod")) {
      List<List<Glyph>> operands = Glyph.split(glyphs, sign);
      if (operands.size() > 1) {
        if (operands.stream().anyMatch(one -> one.stream().skip(1).anyMatch(Glyph::isOperator))) {
          choose(glyphs, "with " + sign + " as its loosest sign");
        } else if (sign.equals("\\bmod")) {
          choose(glyphs, "as a remainder, not as a part of a congruence");
        }
        return new Syntax.Builtin(
            sign.equals("\\wedge") ? "min" : sign.equals("\\vee") ? "max" : "mod",
            operands.stream().map(this::term).toList());
      }
    }
    GlyphCursor cursor = new GlyphCursor(glyphs);
    List<Syntax> terms = new ArrayList<>();
    while (!cursor.atEnd()) {
      terms.add(signed(cursor));
    }
    return new Ellipses(this, glyphs).filled("sum", terms, Syntax.Verb.SUM::joining);
  }

  /** One term of a sum, with its signs. */
  Syntax signed(GlyphCursor cursor) {
    boolean minus = false;
    while (cursor.peek().is("+") || cursor.peek().is("-") || cursor.peek().is(Fences.LOOSE_SUM)) {
      if (cursor.peek().is(Fences.LOOSE_SUM)) {
        looseSum(cursor);
      } else {
        minus ^= cursor.next().is("-");
      }
    }
    Syntax product = product(cursor, glyph -> false);
    return minus ? Syntax.Verb.NEGATE.of(product) : product;
  }

  private void looseSum(GlyphCursor cursor) {
    cursor.next();
    choices.add("Braces around a sum do not show, so they are not read as brackets.");
  }

  /** Factors up to the end of the term, or up to one before which the caller stops. */
  Syntax product(GlyphCursor cursor, Predicate<GlyphCursor> stops) {
    int start = cursor.position();
    List<Syntax> groups = new ArrayList<>();
    List<Syntax> factors = new ArrayList<>(List.of(factor(cursor)));
    while (!cursor.atEndOfTerm() && !stops.test(cursor)) {
      if (factors.size() + groups.size() > 200) {
        throw new NotRead("a product has more than 200 factors, the limit");
      }
      if (cursor.peek().is("*")
          && factors.get(factors.size() - 1) instanceof Syntax.Mention one
          && Lexicon.isNamedLikeFunction(one.name())
          && one.isBare()
          && !lexicon.isExact()) {
        choose(cursor.glyphs(), "with the star as a product, not as a convolution");
      }
      if (cursor.accept("\\cdot") || cursor.accept("*")) {
        groups.add(juxtaposed(factors, cursor.since(start)));
        factors = new ArrayList<>(List.of(signedFactor(cursor)));
      } else if (cursor.accept("\\times")) {
        factors.add(signedFactor(cursor));
      } else if (cursor.accept("\\odot") || (lexicon.isExact() && cursor.accept("\\circ"))) {
        factors.set(
            factors.size() - 1,
            Syntax.Verb.HADAMARD.of(factors.get(factors.size() - 1), factor(cursor)));
      } else if (cursor.accept("/")) {
        factors =
            new ArrayList<>(
                List.of(
                    Syntax.Verb.DIVIDE.of(
                        juxtaposed(factors, cursor.since(start)), divisor(cursor, start))));
      } else {
        factors.add(factor(cursor));
      }
    }
    groups.add(juxtaposed(factors, cursor.since(start)));
    return new Ellipses(this, cursor.since(start))
        .filled("prod", groups, Syntax.Verb.TIMES::joining);
  }

  private Syntax juxtaposed(List<Syntax> factors, List<Glyph> glyphs) {
    for (int i = 0; i + 1 < factors.size(); i++) {
      Syntax next = factors.get(i + 1);
      if (factors.get(i) instanceof Syntax.Numeral
          && next.is(Syntax.Verb.DIVIDE)
          && next.parts().stream().allMatch(Syntax.Numeral.class::isInstance)) {
        choose(glyphs, "as a product, not as a mixed number");
      } else if (factors.get(i).is(Syntax.Verb.ABS)
          && !next.is(Syntax.Verb.ABS)
          && factors.stream().skip(i + 2L).anyMatch(one -> one.is(Syntax.Verb.ABS))) {
        choose(glyphs, "with its bars paired from the left, not nested");
      }
    }
    return factors.size() == 1
        ? factors.get(0)
        : new Ellipses(this, glyphs).filled("prod", factors, Syntax.Verb.PRODUCT::joining);
  }

  private Syntax signedFactor(GlyphCursor cursor) {
    return cursor.accept("-") ? Syntax.Verb.NEGATE.of(factor(cursor)) : factor(cursor);
  }

  /** In a/bc the divisor is bc. It ends after brackets, and before anything tall. */
  private Syntax divisor(GlyphCursor cursor, int start) {
    boolean bracketed = cursor.peek().is("()");
    List<Syntax> factors = new ArrayList<>(List.of(signedFactor(cursor)));
    while (!bracketed && (startsPlainFactor(cursor) || cursor.peek().is("\\sqrt"))) {
      factors.add(factor(cursor));
    }
    if (factors.size() > 1) {
      choose(cursor.since(start), "with all that follows the slash as the divisor");
    } else if (!cursor.atEndOfTerm() && !cursor.peek().isOperator()) {
      choose(cursor.since(start), "as a fraction, which the next factor multiplies");
    }
    return Syntax.Verb.PRODUCT.joining(factors);
  }

  /** Whether a symbol or a number comes next. */
  boolean startsPlainFactor(GlyphCursor cursor) {
    return cursor.peek().is(Glyph.Kind.DIGIT)
        || (Spelled.at(cursor.glyphs(), cursor.position()).isPresent()
            && !new OperatorReader(this, cursor).comes());
  }

  static boolean isBig(Glyph glyph) {
    return BIG.contains(glyph.text())
        || glyph.is(Glyph.Kind.WORD) && glyph.text().matches("max|min|sup|inf");
  }

  Syntax factor(GlyphCursor cursor) {
    while (cursor.peek().is(Fences.LOOSE_SUM)) {
      looseSum(cursor);
    }
    int start = cursor.position();
    Syntax value =
        new OperatorReader(this, cursor)
            .read()
            .or(() -> bracketedCall(cursor))
            .or(() -> new SymbolReader(this, cursor).read())
            .orElseGet(() -> primary(cursor));
    for (int count = 0; count < 10; count++) {
      if (cursor.accept("!")) {
        if (cursor.peek().is("!")) {
          throw new NotRead("the double factorial cannot be stated");
        }
        value = Syntax.Builtin.of("factorial", value);
      } else if (cursor.peek().is(Glyph.Kind.SCRIPT)) {
        GlyphCursor.Scripts scripts = cursor.scripts();
        value =
            raised(
                lowered(value, scripts.lower(), cursor.since(start)),
                scripts.upper(),
                cursor.since(start));
      } else if (cursor.accept("'")) {
        value = Syntax.Verb.PRIMED.of(value, Syntax.Opaque.of("primed", cursor.since(start)));
      } else {
        break;
      }
    }
    return value;
  }

  /** In (∇f)(x), the first brackets only hold the name together. */
  private Optional<Syntax> bracketedCall(GlyphCursor cursor) {
    boolean call =
        cursor.peek().is("()")
            && cursor.peek(1).is("()")
            && Spelled.whole(cursor.peek().inside())
                .filter(name -> name.matches("∇.+"))
                .isPresent();
    return call
        ? Optional.of(
            term(Stream.concat(cursor.next().inside().stream(), Stream.of(cursor.next())).toList()))
        : Optional.empty();
  }

  private Syntax lowered(Syntax value, List<Glyph> script, List<Glyph> whole) {
    if (script.isEmpty()) {
      return value;
    }
    if (Glyph.tex(script).equals("+")) {
      return Syntax.Builtin.of("max", value, Syntax.Numeral.ZERO);
    }
    return attempt(() -> new SymbolReader(this, new GlyphCursor(script)).indices(script, 2))
        .filter(
            indices ->
                lexicon.isExact()
                    || Spelled.letters(script).stream()
                        .allMatch(letter -> lexicon.isIndex(letter) || isBound(letter)))
        .map(
            indices ->
                Syntax.Verb.ENTRY.joining(
                    Stream.concat(Stream.of(value), indices.stream()).toList()))
        .orElseGet(() -> Syntax.Opaque.of("subscripted", whole));
  }

  Syntax raised(Syntax value, List<Glyph> script, List<Glyph> whole) {
    String tex = Glyph.tex(script);
    if (script.isEmpty()) {
      return value;
    }
    if (Spelled.isTranspose(script)) {
      return Syntax.Verb.TRANSPOSE.of(value);
    }
    if (tex.matches("\\\\odot ?2")) {
      return Syntax.Verb.HADAMARD.of(value, value);
    }
    if (tex.equals("T") && !value.is(Syntax.Verb.EULER)) {
      return Syntax.Verb.RAISED_T.of(value, Syntax.Mention.of("T"));
    }
    if (tex.equals("+")
        && !(value instanceof Syntax.Mention one && one.name().matches("[A-Z]_bf.*"))
        && !(value.is(Syntax.Verb.PRODUCT)
            && value
                .all()
                .anyMatch(
                    part -> part.is(Syntax.Verb.TRANSPOSE) || part.is(Syntax.Verb.RAISED_T)))) {
      choose(whole, "as a positive part");
      return Syntax.Builtin.of("max", value, Syntax.Numeral.ZERO);
    }
    if (script.stream().allMatch(glyph -> glyph.is(Glyph.Kind.SIGN) || glyph.is(Glyph.Kind.WORD))
        && !tex.contains("infty")) {
      return Syntax.Opaque.of("marked", whole);
    }
    Syntax exponent = term(script);
    if ((value instanceof Syntax.Bound || value instanceof Syntax.Averaged)
        && exponent.equals(Syntax.Verb.DIVIDE.of(Syntax.Numeral.ONE, new Syntax.Numeral("2")))) {
      // The laws of norms and moments are about roots.
      return Syntax.Builtin.of("sqrt", value);
    }
    return value.is(Syntax.Verb.EULER)
        ? Syntax.Builtin.of("exp", exponent)
        : new Syntax.Raised(value, exponent);
  }

  private Syntax primary(GlyphCursor cursor) {
    Glyph glyph = cursor.peek();
    if (glyph.is(Glyph.Kind.DIGIT) || glyph.is(".")) {
      return new NumeralReader(this, cursor).read();
    }
    int start = cursor.position();
    cursor.next();
    return switch (glyph.kind()) {
      case FENCE -> new FenceReader(this, cursor).read(glyph, start);
      case GROUP -> {
        if (glyph.inside().stream().skip(1).anyMatch(Glyph::isOperator)) {
          choose(List.of(glyph, cursor.peek()), "as if its braces were brackets");
        }
        yield term(glyph.inside());
      }
      case TABLE ->
          glyph.is("cases")
              ? new RelationReader(this).cases(glyph)
              : throwing(new NotRead("a matrix that is written out by entries cannot be stated"));
      case COMMAND -> command(glyph, cursor, start);
      default -> glyph.is("\\dots") ? Ellipses.DOTS : throwing(Strangers.unexpected(glyph));
    };
  }

  private static Syntax throwing(NotRead failure) {
    throw failure;
  }

  private Syntax command(Glyph glyph, GlyphCursor cursor, int start) {
    if (glyph.is("\\frac")) {
      return Syntax.Verb.DIVIDE.of(term(glyph.inside()), term(glyph.parts().get(1)));
    }
    if (glyph.is("\\binom")) {
      return Syntax.Builtin.of("binom", term(glyph.inside()), term(glyph.parts().get(1)));
    }
    if (!glyph.is("\\sqrt")) {
      // It may be a function, which must not be multiplied out.
      cursor.accept("()");
      return Syntax.Opaque.of("accented", cursor.since(start));
    }
    return glyph.parts().size() == 1
        ? Syntax.Builtin.of("sqrt", term(glyph.inside()))
        : new Syntax.Raised(
            term(glyph.inside()),
            Syntax.Verb.DIVIDE.of(Syntax.Numeral.ONE, term(glyph.parts().get(1))));
  }
}
