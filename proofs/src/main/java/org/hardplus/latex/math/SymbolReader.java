package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.layout.TexSigns;
import org.hardplus.latex.tex.SourceLine;

/** Reads a symbol, and decides which of its scripts are indices. */
record SymbolReader(MathParser parser, GlyphCursor cursor) {
  private static final Pattern WORDLIKE = Pattern.compile("(?=.{4})[A-Za-z][a-z]*[aeiou][a-z]+");
  private static final Pattern CALLED_WORD = Pattern.compile("[A-Z]{3,}|[A-Za-z][eou][a-z]|gap");
  private static final Pattern MARKED_INDEX =
      Pattern.compile("[ijkt]_(star|hat|bar|tilde|\\d)|[IJ]_star|[ijklmnt]_[a-z]");
  private static final Pattern POINT = Pattern.compile("([wxyz]|theta)(_.*)?");

  Optional<Syntax> read() {
    int start = cursor.position();
    return italicWord()
        .or(this::increment)
        .or(() -> Spelled.at(cursor.glyphs(), start))
        .map(symbol -> read(symbol, start));
  }

  private Syntax read(Spelled symbol, int start) {
    cursor.moveTo(symbol.end());
    Optional<String> field = parser.lexicon().ranges().otherField(symbol.name());
    if (field.isPresent()) {
      throw new NotRead(
          symbol.name()
              + " is said to lie in "
              + field.get()
              + ", and only real numbers can be stated",
          NotRead.DECLARE);
    }
    List<Glyph> upper = symbol.upper();
    if (Superscript.endsInTranspose(upper)) {
      return Syntax.Verb.TRANSPOSE.of(
          read(
              new Spelled(
                  symbol.name(), symbol.lower(), upper.subList(0, upper.size() - 1), symbol.end()),
              start));
    }
    return constant(symbol, start)
        .or(() -> primed(symbol, start))
        .orElseGet(
            () ->
                parser.lexicon().isExact()
                    ? new DeclaredSymbols(this, parser, cursor).read(symbol, start)
                    : undeclared(symbol, start));
  }

  /** The letters that come next, as long as nothing else parts them. */
  static String run(GlyphCursor cursor) {
    StringBuilder run = new StringBuilder();
    while (run.length() < 20
        && cursor.peek(run.length()).is(Glyph.Kind.LETTER)
        && cursor.peek(run.length()).text().length() == 1) {
      run.append(cursor.peek(run.length()).text());
    }
    return run.toString();
  }

  /** A name of several letters that is not set upright. */
  private Optional<Spelled> italicWord() {
    String run = run(cursor);
    if (run.length() < 2) {
      return Optional.empty();
    }
    Spelled word = Spelled.scripted(run, cursor.glyphs(), cursor.position() + run.length());
    boolean named =
        parser.lexicon().isExact()
            ? parser.lexicon().isDeclared(word.name())
                && run.chars().anyMatch(letter -> parser.isUnclaimed(Character.toString(letter)))
            : TexSigns.FAMILIAR.contains(run)
                || WORDLIKE.matcher(run).matches()
                || CALLED_WORD.matcher(run).matches() && cursor.peek(run.length()).is("()");
    if (named && !parser.lexicon().isExact()) {
      parser.choose(cursor.glyphs().subList(cursor.position(), word.end()), "as one name");
    }
    return named ? Optional.of(word) : Optional.empty();
  }

  /** A prime transposes in x'Ax, and on a declared array that has no primed namesake. */
  private Optional<Syntax> primed(Spelled symbol, int start) {
    List<Glyph> written = cursor.since(start);
    if (!symbol.name().endsWith("'")
        || !parser.isUnclaimed(symbol.name())
        || !Glyph.has(written, "'")) {
      return Optional.empty();
    }
    String name = symbol.name().substring(0, symbol.name().length() - 1);
    List<Glyph> rest =
        new GlyphCursor(cursor.glyphs().subList(cursor.position(), cursor.glyphs().size()))
            .restOfTerm();
    boolean multiplies = parser.startsPlainFactor(cursor);
    boolean transposes =
        parser.lexicon().isExact()
            ? parser.lexicon().type(name).filter(type -> type.value().rank() > 0).isPresent()
            : multiplies
                && Spelled.letters(rest).contains(Spelled.root(name))
                && Spelled.letters(rest).stream().anyMatch(letter -> letter.matches("[A-Z]|Sigma"));
    if (transposes || (multiplies && !parser.lexicon().isExact())) {
      parser.choose(
          written, transposes ? "as a transpose" : "as a name of its own, not as a transpose");
    }
    if (!transposes) {
      return Optional.empty();
    }
    SourceLine place = written.get(0).place();
    Glyph top =
        Glyph.around(
            Glyph.Kind.SCRIPT, "^", List.of(Glyph.of(Glyph.Kind.SIGN, "\\top", place)), place);
    return Optional.of(
        parser.term(
            Stream.concat(written.stream().filter(glyph -> !glyph.is("'")), Stream.of(top))
                .toList()));
  }

  /** A delta before a symbol is one name, if that is declared or the delta seldom stands alone. */
  private Optional<Spelled> increment() {
    Optional<Spelled> whole =
        Spelled.increment(cursor.glyphs(), cursor.position())
            .filter(
                name ->
                    parser.lexicon().isExact()
                        ? parser.lexicon().isDeclared(name.name())
                        : cursor.peek().is("\\Delta") && parser.lexicon().hasIncrements());
    if (whole.isPresent() && !parser.lexicon().isExact()) {
      parser.choose(cursor.glyphs().subList(cursor.position(), whole.get().end()), "as one name");
    }
    return whole;
  }

  private Optional<Syntax> constant(Spelled symbol, int start) {
    String name = symbol.name();
    Lexicon lexicon = parser.lexicon();
    if (new DeclaredSymbols(this, parser, cursor).isExponential(symbol)) {
      parser.choose(cursor.since(start), "as a power of the number e, not with the declared e");
      return Optional.of(
          parser.raised(Syntax.Verb.EULER.of(), symbol.upper(), cursor.since(start)));
    } else if (!parser.isUnclaimed(name) || lexicon.isDeclared(symbol.with(true, false))) {
      return Optional.empty();
    }
    boolean bare = symbol.lower().isEmpty();
    boolean call =
        cursor.peek().is("()")
            && (Lexicon.looksLikeArguments(cursor.glyphs(), cursor.position())
                || lexicon.isCalled(symbol).orElse(false));
    Optional<Syntax> constant = Optional.empty();
    if (name.equals("e")
        && bare
        && !isCounted(symbol)
        && (!symbol.upper().isEmpty() || (!call && !lexicon.isElement(name)))) {
      constant = Optional.of(Syntax.Verb.EULER.of());
    } else if (name.equals("pi")
        && bare
        && (lexicon.isExact() || !(call || lexicon.isSequence(name)))) {
      constant = Optional.of(Syntax.Verb.PI.of());
    } else if (name.matches("I|I_bf|I_bb|Id")
        && !call
        && (bare || Glyph.tex(symbol.lower()).matches("[dnmpN\\d]"))) {
      Syntax identity =
          bare || !lexicon.isExact()
              ? Syntax.Verb.IDENTITY.of()
              : Syntax.Verb.IDENTITY.of(parser.term(symbol.lower()));
      constant = Optional.of(identity);
    } else if (name.matches("(?i)m(in|ax)imi[sz]e|subjectto")) {
      throw new NotRead(
          "it poses a problem, and claims nothing",
          "State what its solution satisfies" + NotRead.OR_SKIP);
    } else if (name.matches("const|constant|Const|cst")) {
      throw new NotRead(
          "'" + name + "' may be another number each time", "Give the constant a name.");
    }
    return constant.map(value -> parser.raised(value, symbol.upper(), cursor.since(start)));
  }

  /** As the error e^{(k)}. An exponent needs no brackets around an index. */
  private boolean isCounted(Spelled symbol) {
    return !parser.lexicon().isExact()
        && Glyph.tex(symbol.upper()).matches("\\((\\d|[ijknt]( [-+] 1)?)\\)");
  }

  /**
   * The indices of a subscript. Up to the given number, letters or digits side by side are one
   * index each.
   */
  List<Syntax> indices(List<Glyph> script, int most) {
    if (script.isEmpty()) {
      return List.of();
    }
    if (Superscript.isBracketed(script) && parser.lexicon().isExact()) {
      parser.choose(script, "as a plain index, not as a place in a sorted list");
    }
    List<List<Glyph>> items = Glyph.split(script, ",");
    boolean digits = script.stream().allMatch(glyph -> glyph.is(Glyph.Kind.DIGIT));
    boolean multiple = script.get(0).is(Glyph.Kind.DIGIT) && !digits && !script.get(0).is("1");
    boolean letters =
        script.stream().allMatch(glyph -> glyph.is(Glyph.Kind.LETTER) || glyph.is(Glyph.Kind.DIGIT))
            && (!multiple || parser.lexicon().numbersRows());
    if (script.size() > 1
        && script.size() <= most
        && letters
        && (!digits || parser.lexicon().isExact())) {
      items = script.stream().map(List::of).toList();
      if (multiple) {
        parser.choose(script, "as two indices, not as a product");
      }
    }
    List<Syntax> indices = items.stream().map(parser::term).toList();
    boolean adjacent =
        indices.size() == 1
            && indices.get(0).is(Syntax.Verb.PRODUCT)
            && indices.get(0).parts().size() <= most
            && indices.get(0).parts().stream().noneMatch(Syntax.Numeral.class::isInstance);
    return adjacent ? indices.get(0).parts() : indices;
  }

  /** A declared spelling, such as C_1, takes in its scripts. */
  Spelled absorbed(Spelled symbol) {
    for (int taken = 3; taken > 0; taken--) {
      boolean lower = taken >= 2;
      boolean upper = taken % 2 == 1;
      String name = symbol.with(lower, upper);
      if (!name.equals(symbol.name())
          && (parser.lexicon().isDeclared(name) || parser.isBound(name))) {
        if (!parser.isBound(name)
            && ((lower && parser.hasBound(symbol.lower()))
                || (upper && parser.hasBound(symbol.upper())))) {
          throw new NotRead(
              name + " is declared as one symbol, but its index varies here",
              "Declare " + symbol.name() + " as a sequence, such as int -> real.");
        }
        return new Spelled(
            name,
            lower ? List.of() : symbol.lower(),
            upper ? List.of() : symbol.upper(),
            symbol.end());
      }
    }
    return symbol;
  }

  static List<List<Glyph>> separated(List<Glyph> arguments) {
    return Glyph.split(arguments, glyph -> glyph.is(",") || glyph.is(";") || glyph.is("\\mid"));
  }

  private Syntax undeclared(Spelled written, int start) {
    Spelled symbol = absorbed(written);
    BracketReader calls = new BracketReader(parser, cursor);
    boolean call = calls.isCall(symbol, start);
    List<Glyph> brackets = call ? calls.arguments(symbol, start) : List.of();
    return parser
        .attempt(() -> mention(symbol, call, brackets, start))
        .orElseGet(
            () -> {
              if (!call && !Spelled.letters(symbol.upper()).isEmpty() && symbol.lower().isEmpty()) {
                return mention(symbol, false, brackets, start);
              }
              return Syntax.Opaque.of("term", cursor.since(start));
            });
  }

  private Syntax mention(Spelled symbol, boolean call, List<Glyph> brackets, int start) {
    Lexicon lexicon = parser.lexicon();
    boolean indexed = isIndexed(symbol);
    List<Syntax> indices = new ArrayList<>(indexed ? indices(symbol.lower(), 3) : List.of());
    List<Glyph> upper = symbol.upper();
    Superscript role = Superscript.of(symbol, call, parser, cursor.since(start));
    boolean counts = role == Superscript.INDEX;
    boolean labels = role == Superscript.LABEL || role == Superscript.WORD;
    boolean varies = role == Superscript.LABEL && parser.hasBound(upper);
    String name = symbol.with(!indexed, labels && !varies);
    // x_{(i)} may be the i-th smallest, and so is not x_i.
    name += indexed && Superscript.isBracketed(symbol.lower()) ? "_sub" : "";
    if (counts || varies) {
      if (!Superscript.isBracketed(upper)) {
        parser.choose(cursor.since(start), "with its superscript as an index, not as a power");
      }
      boolean upperFirst = symbol.lower().isEmpty() || lexicon.hasUpperIndexFirst(symbol);
      indices.addAll(
          upperFirst ? 0 : indices.size(),
          indices(Superscript.isBracketed(upper) ? upper.get(0).inside() : upper, 1));
      name += lexicon.isSubscripted(symbol.name()) && upperFirst ? "_sup" : "";
    } else if (!labels && Glyph.tex(upper).matches("[01]")
        || !labels
            && !Superscript.isNumeric(upper)
            && (!symbol.lower().isEmpty() || lexicon.hasIterates())
            && upper.size() <= 3
            && !Spelled.isTranspose(upper)
            && Spelled.letters(upper).stream().allMatch(lexicon::isIndex)) {
      parser.choose(cursor.since(start), "as a power, not with an upper index");
    }
    if (indices.size() == 2 && Character.isUpperCase(name.charAt(0))) {
      noteReciprocal(upper, start);
    }
    if (symbol.name().matches("Pi|Sigma") && indexed && !cursor.atEndOfTerm()) {
      parser.choose(cursor.since(start), "as a symbol, not as a product or a sum");
    }
    List<Syntax> arguments =
        call ? separated(brackets).stream().map(parser::term).toList() : List.of();
    if (call && indices.isEmpty() && parser.isRanging(name)) {
      parser.note(
          "The functions "
              + name
              + " are read as a family with one real parameter, and value_of("
              + name
              + ", x) is the value at x.");
      arguments = Stream.concat(Stream.of(Syntax.Mention.of(name)), arguments.stream()).toList();
      name = "value_of";
    }
    // What is no integer cannot be an index, so it goes with the arguments.
    List<Syntax> values =
        indices.stream()
            .filter(
                index ->
                    index instanceof Syntax.Mention one
                        && (one.isBare()
                            ? !isIndex(one.name())
                            : POINT.matcher(one.name()).matches()))
            .toList();
    indices.removeAll(values);
    name += values.isEmpty() ? "" : "_by";
    name += BracketReader.separators(brackets);
    if (call && symbol.name().matches("[pqP](_.*)?") && symbol.lower().isEmpty()) {
      parser.choose(
          cursor.since(start).subList(0, 1), "as one function, whatever its arguments are called");
    }
    return parser.raised(
        new Syntax.Mention(
            name, indices, Stream.concat(values.stream(), arguments.stream()).toList()),
        counts || labels ? List.of() : power(upper, call, start),
        cursor.since(start));
  }

  /** A mark singles out one value of an index, as in k^*, j_0 and I^*. */
  private boolean isIndex(String name) {
    return parser.lexicon().isIndex(name) || MARKED_INDEX.matcher(name).matches();
  }

  /** Whether its subscript picks a member, and is no part of its name. */
  private boolean isIndexed(Spelled symbol) {
    Lexicon lexicon = parser.lexicon();
    Set<String> below = Spelled.letters(symbol.lower());
    boolean plain =
        symbol.lower().stream()
            .noneMatch(
                glyph ->
                    glyph.isRelation()
                        || glyph.is(":")
                        || glyph.is(Glyph.Kind.COMMAND) && !glyph.is("\\frac"));
    boolean varies =
        parser.hasBound(symbol.lower()) || (plain && below.stream().anyMatch(lexicon::varies));
    return varies
        || (below.isEmpty()
            ? lexicon.isSequence(symbol.name())
            : plain
                && (below.stream().allMatch(lexicon::isIndex)
                    || Glyph.split(symbol.lower(), ",").stream()
                        .allMatch(item -> Spelled.whole(item).filter(this::isIndex).isPresent())
                    || ((Glyph.has(symbol.lower(), "_")
                            || Glyph.has(symbol.lower(), "()")
                            || symbol.lower().stream().anyMatch(SymbolReader::counts))
                        && (below.stream().anyMatch(lexicon::isIndex)
                            || lexicon.isSequence(symbol.name())))));
  }

  /** As the superscript of x^{(k)}. */
  private static boolean counts(Glyph glyph) {
    return glyph.is("^") && Superscript.isBracketed(glyph.inside());
  }

  /** Of the superscript of an entry of a matrix. */
  void noteReciprocal(List<Glyph> upper, int start) {
    if (Glyph.tex(upper).startsWith("-")) {
      parser.choose(cursor.since(start), "as a power of an entry, not as an entry of the inverse");
    }
  }

  List<Glyph> power(List<Glyph> upper, boolean call, int start) {
    if (call && !upper.isEmpty() && !Spelled.isTranspose(upper)) {
      parser.choose(cursor.since(start), "as a power of the function's value");
    }
    return upper;
  }
}
