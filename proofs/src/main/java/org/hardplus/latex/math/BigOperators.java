package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/** Reads sums, products, maxima and minima, and decides how far each reaches. */
record BigOperators(MathParser parser, GlyphCursor cursor) {
  private static final Set<Syntax.Verb> LINEAR =
      EnumSet.of(
          Syntax.Verb.SUM,
          Syntax.Verb.NEGATE,
          Syntax.Verb.PRODUCT,
          Syntax.Verb.TIMES,
          Syntax.Verb.TRANSPOSE,
          Syntax.Verb.RAISED_T,
          Syntax.Verb.INNER);

  Syntax sum(String word, int start) {
    GlyphCursor.Scripts scripts = cursor.scripts();
    Optional<List<Syntax.Extent>> extents =
        parser.attempt(
            () ->
                extents(
                    scripts.lower().isEmpty() ? soleIndex(start) : scripts.lower(),
                    scripts.upper(),
                    true));
    if (extents.isEmpty() || cursor.atEnd()) {
      cursor.restOfTerm();
      return Syntax.Opaque.of(word, cursor.since(start));
    }
    return bound(word, extents.get(), start);
  }

  private List<Syntax.Extent> extents(List<Glyph> lower, List<Glyph> upper, boolean counted) {
    return parser.binding(
        fixedLimit(lower), () -> new ExtentReader(parser).ofLimits(lower, upper, counted));
  }

  /** In a sum of a_j over j < k, the k is fixed, since the summand does not have it. */
  private List<String> fixedLimit(List<Glyph> lower) {
    int from = cursor.position();
    Set<String> summed = Spelled.letters(cursor.restOfTerm());
    cursor.moveTo(from);
    return lower.size() == 3
            && lower.get(1).isRelation()
            && lower.get(2).is(Glyph.Kind.LETTER)
            && summed.contains(lower.get(0).text())
            && !summed.contains(lower.get(2).text())
        ? List.of(lower.get(2).text())
        : List.of();
  }

  /** A sum with no limits runs over the one index of its summand. */
  private List<Glyph> soleIndex(int start) {
    int from = cursor.position();
    List<Glyph> letters =
        Glyph.all(cursor.restOfTerm())
            .filter(glyph -> glyph.is("_"))
            .flatMap(glyph -> Glyph.all(glyph.inside()))
            .filter(glyph -> glyph.is(Glyph.Kind.LETTER) && parser.isUnclaimed(glyph.text()))
            .toList();
    List<Glyph> whole = cursor.since(start);
    cursor.moveTo(from);
    if (letters.stream().map(Glyph::text).distinct().count() != 1) {
      throw new NotRead("a sum has no index");
    }
    parser.choose(whole, "with " + letters.get(0).text() + " as its index");
    return letters.subList(0, 1);
  }

  Syntax extremum(String word, int start) {
    String kind = word.equals("sup") ? "max" : word.equals("inf") ? "min" : word;
    GlyphCursor.Scripts scripts = cursor.scripts();
    Optional<Syntax> value;
    if (!scripts.lower().isEmpty()) {
      value =
          parser.attempt(
              () -> bound(kind, extents(scripts.lower(), scripts.upper(), false), start));
    } else if (OperatorReader.isBracket(cursor.peek())) {
      List<Glyph> inside = cursor.next().inside();
      value = parser.attempt(() -> listed(kind, inside));
      return value.orElse(Syntax.Opaque.number(word, cursor.since(start)));
    } else {
      value = Optional.empty();
    }
    if (value.isEmpty()) {
      cursor.moveTo(cursor.glyphs().size());
    }
    return value.orElse(Syntax.Opaque.number(word, cursor.since(start)));
  }

  private Syntax listed(String kind, List<Glyph> inside) {
    List<List<Glyph>> halves = Glyph.split(inside, glyph -> glyph.is(":") || glyph.is("\\mid"));
    if (halves.size() == 2 && !Glyph.hasRelation(halves.get(0))) {
      List<Syntax.Extent> extents = new ExtentReader(parser).ofSet(halves.get(0), halves.get(1));
      return Syntax.nested(
          kind, extents, parser.binding(names(extents), () -> parser.term(halves.get(0))));
    }
    List<List<Glyph>> items = Glyph.split(inside, ",");
    if (items.size() < 2) {
      throw new NotRead("'" + kind + "' has one argument");
    }
    return new Ellipses(parser, inside)
        .filled(
            kind,
            items.stream().map(parser::term).toList(),
            all -> all.size() == 1 ? all.get(0) : new Syntax.Builtin(kind, all));
  }

  private static List<String> names(List<Syntax.Extent> extents) {
    return extents.stream().map(Syntax.Extent::variable).toList();
  }

  /** In a sum over x_1, f(x) varies too, which a bound name x_1 would hide. An n_k only counts. */
  private static boolean isEntryIn(String name, Syntax body) {
    String root = Spelled.root(name);
    return name.matches("[^_]+_(\\d+|[a-z])")
        && !root.matches("[ijklmnt]")
        && (body.mentions(root) || body.mentions(root + "_bf"));
  }

  private Syntax bound(String word, List<Syntax.Extent> extents, int start) {
    List<String> names = names(extents);
    Syntax body = parser.ranging(names, () -> body(word, names, start));
    // A bound function must not be taken for the declared one of its name.
    boolean applied =
        body.all()
            .anyMatch(
                part ->
                    part instanceof Syntax.Mention one
                        && names.contains(one.name())
                        && !one.arguments().isEmpty());
    boolean incomplete =
        word.startsWith("m")
            && extents.stream()
                .filter(extent -> !parser.lexicon().isExact() || extent.limits().isEmpty())
                .anyMatch(extent -> !body.mentions(extent.variable()) || lacksSet(extent, body));
    return applied || incomplete || names.stream().anyMatch(name -> isEntryIn(name, body))
        ? Syntax.Opaque.of(word, cursor.since(start))
        : Syntax.nested(word, extents, body);
  }

  /** A linear function has no extremum on the whole space, so the text must give a set. */
  private boolean lacksSet(Syntax.Extent extent, Syntax body) {
    String name = extent.variable();
    return !parser.lexicon().isExact()
        && extent.equals(Syntax.Extent.of(name))
        && !parser.lexicon().isIndex(name)
        && isLinear(body, name);
  }

  private static boolean isLinear(Syntax term, String name) {
    List<Syntax> having = term.parts().stream().filter(part -> part.mentions(name)).toList();
    return term.equals(Syntax.Mention.of(name))
        || (term instanceof Syntax.Compound compound
            && LINEAR.contains(compound.verb())
            && (having.size() == 1 || (term.is(Syntax.Verb.SUM) && !having.isEmpty()))
            && having.stream().allMatch(part -> isLinear(part, name)));
  }

  private Syntax body(String word, List<String> names, int start) {
    boolean minus = cursor.accept("-");
    int from = cursor.position();
    Syntax first =
        parser.product(
            cursor,
            next ->
                !word.equals("sum")
                    && (word.equals("prod") || hasAny(cursor.since(from), names))
                    && (word.equals("prod")
                        || next.peek().isOperator()
                        || MathParser.isBig(next.peek())
                        || next.peek().is("‖‖")
                        || next.peek().is("||"))
                    && !restMentions(names));
    List<Syntax> terms = new ArrayList<>(List.of(minus ? Syntax.Verb.NEGATE.of(first) : first));
    if (!cursor.atEndOfTerm()) {
      parser.choose(cursor.since(start), "as a whole, with the next factor outside it");
      return terms.get(0);
    }
    if (!word.equals("sum")
        && first.is(Syntax.Verb.PRODUCT)
        && names.stream().noneMatch(first.parts().get(first.parts().size() - 1)::mentions)) {
      parser.choose(cursor.since(start), "with all its factors inside it");
    }
    // A later term that has the variable free can only belong here, unless that name has a meaning
    // outside.
    boolean reaches = !word.equals("prod") && !(word.equals("sum") && parser.lexicon().isExact());
    List<String> own =
        names.stream().filter(name -> reaches && !parser.lexicon().isDeclared(name)).toList();
    int kept = 1;
    int end = cursor.position();
    while (!cursor.atEnd() && !(MathParser.isBig(cursor.peek(1)) && rebinds(names))) {
      int before = cursor.position();
      Optional<Syntax> next = parser.attempt(() -> parser.signed(cursor));
      if (next.isEmpty() || (!word.startsWith("m") && bindsFirst(cursor.since(before), names))) {
        break;
      }
      terms.add(next.get());
      if (own.stream()
          .anyMatch(
              name ->
                  next.get().mentions(name)
                      && (hasAlone(next.get(), name) || !hasAlone(first, name)))) {
        kept = terms.size();
        end = cursor.position();
      } else if (names.stream().anyMatch(next.get()::mentions)) {
        parser.choose(
            cursor.glyphs().subList(start, end), "as a whole, with the later terms outside it");
      } else if (!word.startsWith("m")) {
        break;
      }
    }
    cursor.moveTo(end);
    if (kept > 1) {
      parser.choose(cursor.since(start), "with every term that has its variable inside it");
    }
    return Syntax.Verb.SUM.joining(terms.subList(0, kept));
  }

  private static boolean hasAny(List<Glyph> glyphs, List<String> names) {
    return names.stream().map(Spelled::root).anyMatch(Spelled.letters(glyphs)::contains);
  }

  /** Whether the name first occurs as the variable of another sum. */
  private static boolean bindsFirst(List<Glyph> glyphs, List<String> names) {
    return Glyph.all(glyphs)
        .filter(glyph -> glyph.is("_") && hasAny(glyph.inside(), names))
        .findFirst()
        .filter(script -> hasAny(script.inside().subList(0, 1), names))
        .filter(script -> Glyph.hasRelation(script.inside()))
        .isPresent();
  }

  /** Whether it may have the name with no index, as w and not as w_t. */
  private static boolean hasAlone(Syntax term, String name) {
    return term.all()
        .anyMatch(
            part ->
                part.equals(Syntax.Mention.of(name))
                    || (part instanceof Syntax.Opaque && part.mentions(name)));
  }

  /** A sum with no limits takes the index for itself. */
  private boolean rebinds(List<String> names) {
    if (cursor.peek(1).is("\\sum") && !cursor.peek(2).is(Glyph.Kind.SCRIPT)) {
      return true;
    }
    Glyph limit = cursor.peek(2).is("^") ? cursor.peek(3) : cursor.peek(2);
    return limit.is("_")
        && Spelled.at(limit.inside(), 0)
            .filter(symbol -> names.contains(symbol.name()))
            .isPresent();
  }

  private boolean restMentions(List<String> names) {
    int from = cursor.position();
    if (cursor.peek().isOperator()) {
      cursor.next();
    }
    Optional<Syntax> rest = parser.attempt(() -> parser.product(cursor, next -> false));
    cursor.moveTo(from);
    return rest.filter(found -> names.stream().noneMatch(found::mentions)).isEmpty();
  }
}
