package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.layout.TexSigns;

/**
 * Reads what acts on the factors after it: named functions, expectations, indicators, derivatives
 * and integrals.
 */
record OperatorReader(MathParser parser, GlyphCursor cursor) {
  private static final Map<String, String> FUNCTIONS =
      Map.of(
          "log", "log", "ln", "log", "lg", "log2", "exp", "exp", "sinh", "sinh", "cosh", "cosh",
          "tanh", "tanh", "sign", "sign", "sgn", "sign", "sigmoid", "sigmoid");
  private static final Set<String> UNSTATED =
      TexSigns.words("sin cos tan cot sec coth arcsin arccos arctan det dim rank deg gcd erf");
  private static final Set<String> OTHERS =
      TexSigns.words(
          "max min sup inf arg argmin argmax lim limsup liminf tr Tr trace Trace ReLU relu");
  private static final Map<String, String> AVERAGES =
      Map.ofEntries(
          Map.entry("E_bb", "E"),
          Map.entry("E_bf", "E"),
          Map.entry("E", "E"),
          Map.entry("P_bb", "Pr"),
          Map.entry("Pr", "Pr"),
          Map.entry("Prob", "Pr"),
          Map.entry("P_bf", "Pr"),
          Map.entry("P", "Pr"),
          Map.entry("Var", "Var"),
          Map.entry("var", "Var"),
          Map.entry("V_bb", "Var"),
          Map.entry("Cov", "Cov"),
          Map.entry("cov", "Cov"));

  boolean comes() {
    return !word().isEmpty();
  }

  private static boolean isKnown(String name) {
    return FUNCTIONS.containsKey(name)
        || UNSTATED.contains(name)
        || OTHERS.contains(name)
        || AVERAGES.containsKey(name);
  }

  /** The operator that comes next, or "". */
  private String word() {
    Glyph glyph = cursor.peek();
    String run = SymbolReader.run(cursor);
    if (TexSigns.FAMILIAR.contains(run)
        && isKnown(run)
        && run.chars().anyMatch(letter -> parser.isUnclaimed(Character.toString(letter)))) {
      return parser.isUnclaimed(run) ? run : "";
    }
    String name = Spelled.whole(List.of(glyph)).orElse("");
    if (!isKnown(name) || !parser.isUnclaimed(name)) {
      return "";
    }
    if (!name.matches("[EP](_bf)?")) {
      return name;
    }
    Glyph after = cursor.peek(cursor.peek(1).is("_") ? 2 : 1);
    boolean upright = glyph.is(Glyph.Kind.WORD);
    boolean boldAndBare =
        name.equals("E_bf")
                && !parser.lexicon().isExact()
                && !after.isOperator()
                && !after.isRelation()
                && !after.is(Glyph.Kind.SCRIPT)
                && !after.is(Glyph.Kind.FENCE)
                && cursor.position() + (cursor.peek(1).is("_") ? 2 : 1) < cursor.glyphs().size()
            || name.equals("E_bf") && after.is("‖‖");
    boolean averages =
        name.startsWith("E")
            ? upright
                || after.is("[]")
                || after.is("{}")
                || cursor.peek(1).is("_") && Glyph.has(cursor.peek(1).inside(), "\\sim")
                || boldAndBare
                || (cursor.peek(1).is(Glyph.Kind.FENCE) || parser.lexicon().isExact())
                    && !cursor.atEnd()
            : after.is(Glyph.Kind.FENCE)
                && (upright
                    || Glyph.all(after.inside())
                        .anyMatch(one -> one.isRelation() && !one.is("\\to")));
    if (averages && name.equals("E") && !upright && after.is("()") && !parser.lexicon().isExact()) {
      parser.choose(List.of(glyph, after), "as an expectation, not as a function E");
    }
    if (boldAndBare) {
      parser.choose(List.of(glyph), "as an expectation, not as a matrix");
    }
    return averages ? name : "";
  }

  Optional<Syntax> read() {
    int start = cursor.position();
    String word = word();
    if (word.isEmpty()) {
      return indicator(start).or(() -> calculus(start));
    }
    cursor.moveTo(start + (cursor.peek().is(Glyph.Kind.LETTER) ? word.length() : 1));
    if (word.equals("V_bb") && cursor.peek().is("ar")) {
      cursor.next();
    }
    if (word.equals("arg") && cursor.peek().text().matches("min|max")) {
      word += cursor.next().text();
    }
    if (AVERAGES.containsKey(word)) {
      return Optional.of(average(AVERAGES.get(word), start));
    }
    return Optional.of(
        switch (word) {
          case "max", "min", "sup", "inf" -> new BigOperators(parser, cursor).extremum(word, start);
          case "argmin", "argmax", "arg" -> {
            cursor.moveTo(cursor.glyphs().size());
            yield Syntax.Opaque.of(word, cursor.since(start));
          }
          case "lim", "limsup", "liminf" -> {
            cursor.moveTo(cursor.glyphs().size());
            yield Syntax.Opaque.of("limit", cursor.since(start));
          }
          default -> function(word, start);
        });
  }

  private Syntax function(String word, int start) {
    GlyphCursor.Scripts scripts = cursor.scripts();
    Syntax value;
    if (UNSTATED.contains(word)
        || Glyph.tex(scripts.upper()).matches("- 1|\\(.*|\\*")
        || (!scripts.lower().isEmpty() && !word.equals("log"))) {
      if (isBracket(cursor.peek())) {
        cursor.next();
      } else {
        argument(start);
      }
      return Syntax.Opaque.number(word, cursor.since(start));
    }
    Syntax argument = argument(start);
    if (word.matches("(?i)tr(ace)?")) {
      value = Syntax.Verb.TRACE.of(argument);
    } else if (word.equalsIgnoreCase("relu")) {
      value = Syntax.Builtin.of("max", argument, Syntax.Numeral.ZERO);
    } else if (scripts.lower().isEmpty()
        && word.equals("log")
        && parser.lexicon().hasBinaryLogarithms()) {
      parser.note("\\log is read to base 2, as the text says.");
      value = Syntax.Builtin.of("log2", argument);
    } else if (Glyph.tex(scripts.lower()).matches("e?")) {
      value = Syntax.Builtin.of(FUNCTIONS.getOrDefault(word, word), argument);
    } else if (Glyph.tex(scripts.lower()).matches("2|10")) {
      value = Syntax.Builtin.of("log" + Glyph.tex(scripts.lower()), argument);
    } else {
      value =
          Syntax.Verb.DIVIDE.of(
              Syntax.Builtin.of("log", argument),
              Syntax.Builtin.of("log", parser.term(scripts.lower())));
    }
    return parser.raised(value, scripts.upper(), cursor.since(start));
  }

  static boolean isBracket(Glyph glyph) {
    return glyph.is("()") || glyph.is("[]") || glyph.is("{}") && glyph.is(Glyph.Kind.FENCE);
  }

  /** Brackets hold the whole argument. Without them it is the symbols and numbers that follow. */
  private Syntax argument(int start) {
    if (isBracket(cursor.peek())) {
      Syntax inside = parser.term(cursor.next().inside());
      if (cursor.peek().is("^")) {
        parser.choose(
            cursor.glyphs().subList(start, cursor.position() + 1),
            "as a power of the function's value, not of its argument");
      } else if (cursor.accept("!")) {
        return Syntax.Builtin.of("factorial", inside);
      }
      return inside;
    }
    if (cursor.atEndOfTerm()) {
      throw new NotRead(Glyph.tex(cursor.since(start)) + " has no argument");
    }
    boolean plain = parser.startsPlainFactor(cursor);
    List<Syntax> factors = new ArrayList<>(List.of(parser.factor(cursor)));
    while (plain && parser.startsPlainFactor(cursor)) {
      factors.add(parser.factor(cursor));
    }
    Syntax argument = Syntax.Verb.PRODUCT.joining(factors);
    boolean reciprocal = argument.equals(Syntax.Numeral.ONE) && cursor.accept("/");
    argument = reciprocal ? Syntax.Verb.DIVIDE.of(argument, parser.factor(cursor)) : argument;
    if (factors.size() > 1
        || reciprocal
        || (!cursor.atEndOfTerm()
            && !cursor.peek().is("\\cdot")
            && !cursor.peek().is("\\times")
            && !comes()
            && !MathParser.isBig(cursor.peek()))) {
      parser.choose(cursor.since(start), "as one function with its whole argument");
    }
    return argument;
  }

  private Syntax average(String word, int start) {
    GlyphCursor.Scripts scripts = cursor.scripts();
    boolean power = Glyph.tex(scripts.upper()).matches("\\d");
    List<Glyph> subscript =
        Stream.concat(scripts.lower().stream(), power ? Stream.empty() : scripts.upper().stream())
            .toList();
    Glyph first = cursor.peek();
    boolean compound =
        first.is("()")
            && (first.inside().stream()
                    .anyMatch(glyph -> glyph.isOperator() || MathParser.isBig(glyph))
                || first.inside().stream().filter(glyph -> glyph.is(Glyph.Kind.LETTER)).count() > 1)
            && !Glyph.has(first.inside(), "\\mid");
    Glyph after = cursor.peek(1);
    boolean hinge = after.is(Glyph.Kind.SCRIPT) && Glyph.tex(after.inside()).equals("+");
    boolean reaches =
        word.equals("E") && (hinge || compound && (after.is(Glyph.Kind.SCRIPT) || after.is("()")));
    List<Glyph> inside;
    if (isBracket(first) && !reaches) {
      inside = cursor.next().inside();
      if (after.is("^") && word.equals("E")) {
        parser.choose(
            cursor.glyphs().subList(start, cursor.position() + 1), "as a power of the expectation");
      }
    } else if (cursor.atEndOfTerm()) {
      throw new NotRead(Glyph.tex(cursor.since(start)) + " has no argument");
    } else {
      int from = cursor.position();
      Syntax body =
          parser.product(cursor, next -> AVERAGES.containsKey(word()) || next.peek().isOperator());
      inside = cursor.since(from);
      if (reaches || body.is(Syntax.Verb.PRODUCT) || !cursor.atEndOfTerm()) {
        parser.choose(cursor.since(start), "as one expectation");
      }
    }
    List<List<Glyph>> halves = Glyph.split(inside, "\\mid");
    List<Glyph> condition =
        halves.size() == 1 ? List.of() : inside.subList(halves.get(0).size() + 1, inside.size());
    Optional<List<Syntax>> parts =
        halves.size() == 1 && subscript.isEmpty() && word.equals("E") && parser.lexicon().isExact()
            ? Optional.of(averaged(word, inside))
            : parser.attempt(() -> averaged(word, halves.get(0)));
    // The brackets are left out, so that their shape does not matter.
    List<Glyph> written =
        Stream.concat(
                cursor.since(start).stream()
                    .limit(
                        cursor.since(start).size()
                            - (isBracket(first) && !reaches ? 1 : inside.size())),
                Stream.of(Glyph.around(Glyph.Kind.FENCE, "[]", inside, first.place())))
            .toList();
    Syntax.Opaque whole =
        new Syntax.Opaque(
            word.equals("Pr") ? "probability" : "expectation",
            written,
            word.equals("E") ? parts.map(found -> found.get(0)) : Optional.of(Syntax.Numeral.ONE));
    if (parts.isEmpty()) {
      return whole;
    }
    Syntax value = new Syntax.Averaged(word, parts.get(), subscript, condition, whole);
    return power ? parser.raised(value, scripts.upper(), written) : value;
  }

  private List<Syntax> averaged(String word, List<Glyph> inside) {
    List<List<Glyph>> items = Glyph.split(inside, ",");
    return word.equals("Pr")
        ? List.of(new RelationReader(parser).event(inside))
        : word.equals("Cov") && items.size() == 2
            ? items.stream().map(parser::term).toList()
            : List.of(parser.term(inside));
  }

  private Optional<Syntax> indicator(int start) {
    Glyph glyph = cursor.peek();
    String name = Spelled.spell(List.of(glyph));
    Glyph after = cursor.peek(1);
    boolean holds =
        (after.is("_") || isBracket(after))
            && Glyph.all(after.inside()).anyMatch(Glyph::isRelation);
    boolean marked =
        name.matches("1_bb|I_bb|1_bf")
            && (after.is("_") && !Glyph.tex(after.inside()).matches("[dnmpNK]")
                || isBracket(after));
    if (!parser.isUnclaimed(name) || !(marked || (holds && name.matches("1|I|I_bf|chi|ind|Ind")))) {
      boolean ones = name.matches("1_b[bf]");
      if (ones) {
        cursor.next();
        if (cursor.peek().is("_")) {
          cursor.next();
        }
      }
      return ones ? Optional.of(Syntax.Verb.ONES.of()) : Optional.empty();
    }
    cursor.moveTo(start + 2);
    if (!holds && after.is("_") && cursor.peek().is("()")) {
      cursor.next();
      return Optional.of(Syntax.Opaque.number("indicator", cursor.since(start)));
    }
    if (after.is("_") && cursor.peek().is("()") && isArgument(cursor.peek().inside(), after)) {
      cursor.next();
      parser.choose(cursor.since(start), "as the value of the indicator, and no product");
    }
    return Optional.of(
        parser
            .attempt(
                () -> Syntax.Verb.INDICATOR.of(new RelationReader(parser).event(after.inside())))
            .orElse(
                holds
                    ? Syntax.Opaque.number("indicator", cursor.since(start))
                    : Syntax.Opaque.of("indicator", cursor.since(start))));
  }

  /** An outcome, or a lone letter of the event. */
  private static boolean isArgument(List<Glyph> inside, Glyph event) {
    return inside.size() == 1
        && (inside.get(0).text().endsWith("omega")
            || Spelled.letters(event.inside()).contains(inside.get(0).text()));
  }

  private Optional<Syntax> calculus(int start) {
    Glyph glyph = cursor.peek();
    if (glyph.is("\\sum") || glyph.is("\\prod")) {
      return Optional.of(
          new BigOperators(parser, cursor).sum(cursor.next().text().substring(1), start));
    }
    if (glyph.is("\\int")) {
      return Optional.of(integral(start));
    }
    if (glyph.is("\\frac")
        && isDifferential(glyph.inside())
        && isDifferential(glyph.parts().get(1))
        && glyph.parts().get(1).size() > 1
        && !(glyph.inside().get(0).is(Glyph.Kind.LETTER)
            && (parser.lexicon().isDeclared("d") && glyph.inside().size() > 1
                || glyph.parts().get(1).get(1).is(Glyph.Kind.SIGN)
                || glyph.parts().get(1).get(1).is(Glyph.Kind.SCRIPT)))) {
      return Optional.of(derivative(cursor.next(), start));
    }
    Optional<Spelled> gradient =
        glyph.is("\\nabla")
            ? Spelled.at(cursor.glyphs(), start)
                .filter(sign -> Spelled.root(sign.name()).equals("∇"))
            : Optional.empty();
    boolean alone =
        gradient
            .filter(
                sign ->
                    Glyph.tex(sign.lower()).matches("[ijkstT]( [-+] 1)?|1")
                        || !parser.isUnclaimed(sign.name()))
            .isPresent();
    if (glyph.is("\\partial")
        || (gradient.isPresent() && !alone)
        || (glyph.is(Glyph.Kind.WORD) && glyph.is("d"))) {
      cursor.restOfTerm();
      return Optional.of(Syntax.Opaque.of("derivative", cursor.since(start)));
    }
    boolean gamma = glyph.is("\\Gamma") && cursor.peek(1).is("()") && parser.isUnclaimed("Gamma");
    if (gamma) {
      cursor.moveTo(start + 2);
    }
    return gamma
        ? Optional.of(Syntax.Opaque.number("Gamma", cursor.since(start)))
        : Optional.empty();
  }

  private static boolean isDifferential(List<Glyph> glyphs) {
    return !glyphs.isEmpty()
        && (glyphs.get(0).is("\\partial")
            || glyphs.get(0).is("d") && glyphs.stream().noneMatch(Glyph::isOperator));
  }

  /** Only where the symbols are declared is it known that none of them hides the variable. */
  private Syntax derivative(Glyph fraction, int start) {
    List<Glyph> by = fraction.parts().get(1);
    if (fraction.inside().stream().skip(1).allMatch(glyph -> glyph.is("^"))
        && !cursor.atEndOfTerm()) {
      List<Glyph> body = cursor.restOfTerm();
      Optional<String> variable =
          Spelled.whole(by.subList(1, by.size()))
              .filter(
                  name ->
                      parser
                          .lexicon()
                          .type(name)
                          .equals(Optional.of(SymbolType.of(ValueType.REAL))));
      Optional<Syntax> term =
          variable
              .filter(name -> fraction.inside().size() == 1)
              .flatMap(
                  name ->
                      parser
                          .attempt(() -> parser.term(body))
                          .filter(
                              found ->
                                  found.mentions(name)
                                      && found
                                          .all()
                                          .noneMatch(
                                              part ->
                                                  part.mentions(name)
                                                      && (part instanceof Syntax.Opaque
                                                          || part instanceof Syntax.Averaged
                                                          || part instanceof Syntax.Mention one
                                                              && !one.isBare()))));
      if (term.isPresent()) {
        return new Syntax.Bound(
            "deriv",
            Syntax.Extent.of(variable.orElseThrow(), Syntax.Mention.of(variable.orElseThrow())),
            term.get());
      }
    }
    return Syntax.Opaque.of("derivative", cursor.since(start));
  }

  /** It runs to the end of the term that has its differential. */
  private Syntax integral(int start) {
    cursor.restOfTerm();
    int first = cursor.position();
    while (!cursor.atEnd() && !hasDifferential(cursor.since(start))) {
      cursor.next();
      if (Glyph.has(cursor.restOfTerm(), "\\int")) {
        break;
      }
    }
    if (!hasDifferential(cursor.since(start)) || Glyph.has(cursor.since(first), "\\int")) {
      cursor.moveTo(Glyph.has(cursor.since(first), "\\int") ? first : cursor.glyphs().size());
    }
    return Syntax.Opaque.of("integral", cursor.since(start));
  }

  private static boolean hasDifferential(List<Glyph> glyphs) {
    return Glyph.all(glyphs.stream().filter(glyph -> !glyph.is(Glyph.Kind.SCRIPT)).toList())
        .anyMatch(glyph -> glyph.is("d"));
  }
}
