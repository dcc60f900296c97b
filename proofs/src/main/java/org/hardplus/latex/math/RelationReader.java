package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/** Reads relations, conditions, events and cases. */
record RelationReader(MathParser parser) {
  private static final Map<String, String> SIGNS =
      Map.of(
          "=", "=", ":=", "=", "=:", "=", "\\equiv", "=", "<", "<", ">", ">", "\\le", "<=", "\\ge",
          ">=", "\\ne", "!=");

  private static final Pattern MATRICES =
      Pattern.compile(
          "(M|\\\\mathcal\\{M\\})_\\{[a-z]\\}\\(\\\\mathbb\\{R\\}\\)"
              + "|\\\\mathb[bf]\\{S\\}(?<symmetric>(_\\{[+ ]+\\})?\\^\\{[a-z]\\}(_\\{[+ ]+\\})?)");

  static boolean says(Glyph glyph, String words) {
    return (glyph.is(Glyph.Kind.PROSE) || glyph.is(Glyph.Kind.WORD)) && glyph.text().matches(words);
  }

  /** Cuts at commas and at "and", but not within a list such as "x, y > 0" or "i = 1, ..., n". */
  static List<List<Glyph>> conjuncts(List<Glyph> glyphs) {
    List<List<Glyph>> items = new ArrayList<>();
    int start = 0;
    int end = -1;
    List<List<Glyph>> pieces =
        Glyph.split(glyphs, glyph -> glyph.is(",") || glyph.is(";") || says(glyph, ",? ?and"));
    for (int i = 0; i < pieces.size(); i++) {
      end += pieces.get(i).size() + 1;
      boolean listed =
          pieces.stream()
                  .skip(i + 1L)
                  .takeWhile(piece -> !Glyph.hasRelation(piece))
                  .anyMatch(piece -> Glyph.has(piece, "\\dots"))
              || (i + 1 < pieces.size()
                  && !Glyph.hasRelation(pieces.get(i + 1))
                  && (Glyph.has(pieces.get(i), "\\dots")
                      || pieces.get(i + 1).stream().allMatch(glyph -> glyph.is(Glyph.Kind.DIGIT))));
      if (i + 1 == pieces.size() || (Glyph.hasRelation(glyphs.subList(start, end)) && !listed)) {
        if (end > start) {
          items.add(glyphs.subList(start, end));
        }
        start = end + 1;
      }
    }
    return items;
  }

  Syntax formula(List<Glyph> glyphs) {
    return connected(glyphs, false);
  }

  /** A formula in which a symbol may name an event. */
  Syntax event(List<Glyph> glyphs) {
    return Quantification.trailing(glyphs)
        .map(this::quantified)
        .orElseGet(() -> connected(glyphs, true));
  }

  private Syntax connected(List<Glyph> glyphs, boolean events) {
    for (Syntax.Verb verb : List.of(Syntax.Verb.OR, Syntax.Verb.AND)) {
      boolean or = verb == Syntax.Verb.OR;
      List<List<Glyph>> operands =
          Glyph.split(
              glyphs,
              glyph ->
                  glyph.is(or ? "\\cup" : "\\cap")
                      || glyph.is(or ? "\\vee" : "\\wedge")
                      || (or && says(glyph, "or")));
      boolean formulas =
          operands.stream().allMatch(Glyph::hasRelation) || !Glyph.hasRelation(glyphs);
      if (operands.size() > 1 && formulas && !Quantification.spans(operands)) {
        return verb.joining(operands.stream().map(one -> connected(one, events)).toList());
      }
    }
    GlyphCursor cursor = new GlyphCursor(glyphs);
    Glyph first = cursor.next();
    if (first.is("\\bigcup") || first.is("\\bigcap")) {
      GlyphCursor.Scripts scripts = cursor.scripts();
      return quantified(
          first.is("\\bigcup"),
          new ExtentReader(parser).ofLimits(scripts.lower(), scripts.upper(), false),
          glyphs.subList(cursor.position(), glyphs.size()));
    } else if (first.is("\\exists") || first.is("\\forall")) {
      return quantified(Quantification.leading(glyphs));
    } else if (first.is("\\neg")) {
      return Syntax.Verb.NOT.of(connected(glyphs.subList(1, glyphs.size()), events));
    }
    if (!Glyph.hasRelation(glyphs)) {
      return atom(glyphs, events);
    }
    return Syntax.Verb.AND.joining(
        conjuncts(glyphs).stream()
            .map(item -> Glyph.hasRelation(item) ? chain(item) : atom(item, events))
            .toList());
  }

  private Syntax quantified(Quantification whole) {
    List<Syntax.Extent> extents =
        new ExtentReader(parser).ofLimits(whole.variables(), List.of(), false);
    return quantified(whole.some(), extents, whole.body());
  }

  private Syntax quantified(boolean some, List<Syntax.Extent> extents, List<Glyph> body) {
    return Syntax.nested(
        some ? "exists" : "forall",
        extents,
        parser.binding(extents.stream().map(Syntax.Extent::variable).toList(), () -> event(body)));
  }

  private Syntax atom(List<Glyph> glyphs, boolean events) {
    if (glyphs.size() == 1 && OperatorReader.isBracket(glyphs.get(0))) {
      return connected(glyphs.get(0).inside(), events);
    }
    int last = glyphs.size() - 1;
    if (last > 0
        && glyphs.get(last).is("^")
        && Spelled.spell(glyphs.get(last).inside()).matches("c|C|complement")) {
      return Syntax.Verb.NOT.of(atom(glyphs.subList(0, last), events));
    }
    if (last == 1 && says(glyphs.get(1), "(is )?(even|odd)")) {
      return new Syntax.Comparison(
          "=",
          Syntax.Builtin.of("mod", parser.term(glyphs.subList(0, 1)), new Syntax.Numeral("2")),
          glyphs.get(1).text().endsWith("odd") ? Syntax.Numeral.ONE : Syntax.Numeral.ZERO);
    }
    boolean named =
        events
            && !parser.lexicon().isExact()
            && Spelled.whole(
                    glyphs.subList(0, last > 0 && glyphs.get(last).is("()") ? last : last + 1))
                .filter(name -> name.matches("([A-H]|Omega)([_'].*)?|._cal.*"))
                .isPresent();
    if (!named) {
      throw new NotRead("'" + Glyph.tex(glyphs) + "' is not a relation");
    }
    if (glyphs.get(0).is("\\bar")) {
      parser.choose(glyphs, "as the complement of an event");
      return Syntax.Verb.NOT.of(
          atom(
              Stream.concat(glyphs.get(0).inside().stream(), glyphs.stream().skip(1)).toList(),
              true));
    }
    parser.choose(glyphs, "as the event that a random number of this name is positive");
    return new Syntax.Comparison(">", parser.term(glyphs), Syntax.Numeral.ZERO);
  }

  private Syntax chain(List<Glyph> glyphs) {
    List<List<Glyph>> sides = Glyph.split(glyphs, Glyph::isRelation);
    List<Glyph> signs = glyphs.stream().filter(Glyph::isRelation).toList();
    return Syntax.Verb.AND.joining(
        IntStream.range(0, signs.size())
            .mapToObj(i -> relation(sides.get(i), signs.get(i), sides.get(i + 1)))
            .toList());
  }

  Syntax relation(List<Glyph> left, Glyph sign, List<Glyph> right) {
    Stream.of(left, right).forEach(side -> Strangers.refuseOrders(side, parser.lexicon()));
    Strangers.refuseDifferentials(left, right, parser.lexicon());
    Strangers.refuseImaginary(left, right, parser);
    List<List<Glyph>> subjects = Glyph.split(left, ",");
    List<Glyph> last = subjects.get(subjects.size() - 1);
    // In "p_i, i = 1, ..., n", only i has that range.
    if (subjects.size() > 1
        && last.size() == 1
        && Glyph.all(subjects.get(0)).skip(1).anyMatch(glyph -> glyph.is(last.get(0).text()))) {
      return relation(last, sign, right);
    }
    if (subjects.size() > 1 && !Glyph.has(left, "\\dots")) {
      return Syntax.Verb.AND.joining(
          subjects.stream().map(one -> relation(one, sign, right)).toList());
    }
    Optional<Syntax> special =
        sign.is("=") || sign.is(":=") || sign.is("\\in")
            ? new OptimumReader(parser)
                .read(left, right)
                .or(
                    () ->
                        range(right, !sign.is("\\in"))
                            .filter(
                                limits -> Glyph.has(right, ",") || sign.is("\\in") || isIndex(left))
                            .map(limits -> Syntax.within(parser.term(left), limits)))
            : Optional.empty();
    if (special.isPresent()) {
      return special.get();
    }
    return switch (sign.text()) {
      case "\\in" -> member(parser.term(left), right);
      case "\\notin" -> Syntax.Verb.NOT.of(member(parser.term(left), right));
      case "\\preceq", "\\prec" ->
          new Syntax.Comparison(
              sign.is("\\prec") ? "pd" : "psd", parser.term(left), parser.term(right));
      case "\\succeq", "\\succ" ->
          new Syntax.Comparison(
              sign.is("\\succ") ? "pd" : "psd", parser.term(right), parser.term(left));
      default -> {
        if (!SIGNS.containsKey(sign.text())) {
          throw new NotRead(
              "the relation " + sign.text() + " cannot be stated",
              "State it as an equation or an inequality" + NotRead.OR_SKIP);
        }
        List<List<Glyph>> objects = Glyph.split(right, ",");
        yield objects.size() > 1
                && !sign.is("=")
                && objects.stream().allMatch(one -> Spelled.whole(one).isPresent())
            ? Syntax.Verb.AND.joining(
                objects.stream().map(one -> relation(left, sign, one)).toList())
            : new Syntax.Comparison(SIGNS.get(sign.text()), parser.term(left), parser.term(right));
      }
    };
  }

  /** After any other left side, "1 ... n" with no commas is a product. */
  private static boolean isIndex(List<Glyph> side) {
    return Spelled.whole(side).filter(name -> name.matches("[ijklst]|ell|tau")).isPresent();
  }

  /**
   * The limits of [n], {1, ..., n} or, after an equals sign, 1, ..., n. An endless list has only
   * the first.
   */
  Optional<List<Syntax>> range(List<Glyph> glyphs, boolean bare) {
    boolean fenced =
        !bare
            && glyphs.size() == 1
            && (glyphs.get(0).is("[]")
                || glyphs.get(0).is("{}") && glyphs.get(0).is(Glyph.Kind.FENCE));
    if (!fenced && !bare) {
      return Optional.empty();
    }
    List<List<Glyph>> items = Glyph.split(fenced ? glyphs.get(0).inside() : glyphs, ",");
    if (fenced && glyphs.get(0).is("[]") && items.size() == 1) {
      return Optional.of(List.of(Syntax.Numeral.ONE, parser.term(items.get(0))));
    }
    // As in "t = 1 ... T", with no commas.
    if (items.size() == 1 && Glyph.tex(items.get(0)).matches("[01] ?\\\\dots ?\\w")) {
      items = items.get(0).stream().map(List::of).toList();
    }
    return listed(items, fenced && glyphs.get(0).is("[]"));
  }

  private Optional<List<Syntax>> listed(List<List<Glyph>> items, boolean inBrackets) {
    int dots =
        IntStream.range(0, items.size())
            .filter(i -> Glyph.tex(items.get(i)).equals("\\dots"))
            .findFirst()
            .orElse(-1);
    boolean counted =
        items.size() > 1
            && IntStream.range(1, dots < 0 ? items.size() : dots)
                .allMatch(
                    i -> Offsets.follows(parser.term(items.get(i - 1)), parser.term(items.get(i))));
    if (dots == 0
        || !counted
        || (dots < 0 && inBrackets)
        || (dots > 0 && items.size() > dots + 2)) {
      return Optional.empty();
    }
    Syntax first = parser.term(items.get(0));
    Optional<Syntax> last =
        dots + 1 == items.size()
            ? Optional.empty()
            : Optional.of(parser.term(items.get(items.size() - 1)));
    boolean descends =
        last.filter(Syntax.Numeral.class::isInstance).isPresent()
            && dots == 1
            && !(first instanceof Syntax.Numeral)
            && !first.is(Syntax.Verb.NEGATE);
    return Optional.of(
        last.map(end -> descends ? List.of(end, first) : List.of(first, end))
            .orElse(List.of(first)));
  }

  private Syntax member(Syntax value, List<Glyph> set) {
    Glyph first = new GlyphCursor(set).peek();
    if (set.size() == 1 && first.is(Glyph.Kind.FENCE)) {
      List<List<Glyph>> items = Glyph.split(first.inside(), ",");
      if (first.is("{}")) {
        return Syntax.Verb.OR.joining(
            items.stream()
                .<Syntax>map(item -> new Syntax.Comparison("=", value, parser.term(item)))
                .toList());
      }
      if (items.size() == 2 && first.text().matches("[(\\[][)\\]]")) {
        List<Syntax> bounds = new ArrayList<>();
        if (!Glyph.has(items.get(0), "\\infty")) {
          bounds.add(
              new Syntax.Comparison(
                  first.text().startsWith("(") ? "<" : "<=", parser.term(items.get(0)), value));
        }
        if (!Glyph.has(items.get(1), "\\infty")) {
          bounds.add(
              new Syntax.Comparison(
                  first.text().endsWith(")") ? "<" : "<=", value, parser.term(items.get(1))));
        }
        return Syntax.Verb.AND.joining(bounds);
      }
    }
    if (first.is("\\partial")
        && parser.term(set.subList(1, set.size())) instanceof Syntax.Mention at
        && at.arguments().size() == 1) {
      return Subgradient.law(value, at);
    }
    if (Spelled.spell(List.of(first)).matches("[RNZ]_bb|R_bf")) {
      return ofSpace(value, set);
    }
    boolean capital = value instanceof Syntax.Mention one && one.name().matches("[A-Z].*");
    Matcher matrices = MATRICES.matcher(Glyph.tex(set));
    if (capital && matrices.matches()) {
      return squareMatrix(value, matrices);
    }
    Syntax named =
        Spelled.at(set, 0)
            .filter(
                symbol ->
                    symbol.end() == set.size()
                        && !symbol.upper().isEmpty()
                        && !parser.hasBound(set))
            .<Syntax>map(symbol -> Syntax.Mention.of(symbol.with(true, true)))
            .orElseGet(() -> parser.term(set));
    if (!(named instanceof Syntax.Mention)) {
      throw new NotRead("the set " + Glyph.tex(set) + " cannot be stated");
    }
    return Syntax.Verb.MEMBER.of(value, named);
  }

  private static Syntax squareMatrix(Syntax value, Matcher set) {
    Syntax type = new Syntax.OfType(value, "real", List.of("", ""));
    if (set.group("symmetric") == null) {
      return type;
    }
    String cone = set.group("symmetric").replaceAll("[^+]", "");
    return cone.isEmpty()
        ? Syntax.Verb.AND.joining(Syntax.symmetric(value))
        : Syntax.Verb.AND.of(
            type,
            new Syntax.Comparison(cone.equals("+") ? "psd" : "pd", Syntax.Numeral.ZERO, value));
  }

  private Syntax ofSpace(Syntax value, List<Glyph> set) {
    GlyphCursor cursor = new GlyphCursor(set);
    char letter = Spelled.spell(List.of(cursor.next())).charAt(0);
    GlyphCursor.Scripts scripts = cursor.scripts();
    boolean marked = Glyph.tex(scripts.upper()).matches("[+*]");
    String mark = Glyph.tex(marked ? scripts.upper() : scripts.lower()).replace(" ", "");
    List<List<Glyph>> sizes =
        marked || scripts.upper().isEmpty() ? List.of() : Glyph.split(scripts.upper(), "\\times");
    boolean plain =
        sizes.size() <= 2
            && sizes.stream()
                .allMatch(
                    size ->
                        Spelled.whole(size).isPresent() || Glyph.tex(size).matches("[1-9]\\d?"));
    if (!cursor.atEnd()
        || !plain
        || !mark.matches("|\\+{1,2}|\\*|>0|\\\\ge[01]|0")
        || (mark.equals("*") && letter != 'N')
        || (letter != 'R' && !sizes.isEmpty())) {
      throw new NotRead("the set " + Glyph.tex(set) + " cannot be stated");
    }
    Syntax type =
        new Syntax.OfType(
            value,
            letter == 'R' ? "real" : letter == 'N' ? "nat" : "int",
            sizes.stream().map(size -> Spelled.whole(size).orElse(Glyph.tex(size))).toList());
    boolean strict = mark.matches("\\+\\+|\\*|>0|\\\\ge1") || (mark.equals("+") && letter == 'N');
    if ((mark.equals("+") && !strict) || (mark.isEmpty() && letter == 'N')) {
      parser.choose(set, "as including 0");
    }
    return mark.isEmpty()
        ? type
        : Syntax.Verb.AND.of(
            type, new Syntax.Comparison(strict ? ">" : ">=", value, Syntax.Numeral.ZERO));
  }

  /** Conditions and values in turn, and last the value for all else. */
  Syntax cases(Glyph table) {
    List<Syntax> parts = new ArrayList<>();
    for (List<Glyph> row : table.parts()) {
      List<Glyph> glyphs =
          row.stream()
              .filter(glyph -> !glyph.is(Glyph.Kind.LABEL))
              .dropWhile(glyph -> glyph.is("&"))
              .toList();
      int cut =
          (int)
              glyphs.stream()
                  .takeWhile(
                      glyph -> !isFiller(glyph) && !glyph.is(Glyph.Kind.PROSE) || glyph.is("."))
                  .count();
      List<Glyph> condition =
          glyphs.stream()
              .skip(cut)
              .dropWhile(glyph -> isFiller(glyph) || says(glyph, ",? ?(if|for|when)"))
              .filter(glyph -> !glyph.is("&") && !glyph.is("\\quad"))
              .toList();
      while (!condition.isEmpty() && isFiller(condition.get(condition.size() - 1))) {
        condition = condition.subList(0, condition.size() - 1);
      }
      Syntax value = parser.term(glyphs.subList(0, cut));
      if (Spelled.spell(condition).matches("(?i)otherwise|else|ow|elsewhere")) {
        parts.add(value);
        if (row != table.parts().get(table.parts().size() - 1)) {
          throw new NotRead("a case follows 'otherwise'");
        }
        return new Syntax.Compound(Syntax.Verb.CASES, parts);
      }
      if (condition.isEmpty()) {
        throw new NotRead("the row " + Glyph.tex(glyphs) + " of the cases has no condition");
      }
      parts.addAll(List.of(formula(condition), value));
    }
    if (parts.isEmpty()) {
      throw new NotRead("there are no cases");
    }
    return new Syntax.Compound(Syntax.Verb.CASES, parts);
  }

  private static boolean isFiller(Glyph glyph) {
    return Stream.of("&", "\\quad", ",", ";", ".", ":").anyMatch(glyph::is);
  }
}
