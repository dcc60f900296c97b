package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/**
 * Reads what stands under a sum or a maximum, or after "for all": the variables and their values.
 */
record ExtentReader(MathParser parser) {
  private static final Set<String> ASCENDING = Set.of("<", "\\le");
  private static final Set<String> PAIRS = Set.of("ij", "jk", "kl", "uv", "xy");
  private static final Pattern COUNTER = Pattern.compile("[ijklst]'*|ell");

  List<Syntax.Extent> ofClause(List<Glyph> clause) {
    return read(clause, List.of(), false, true);
  }

  /** In a sum, a set is something to be counted through, and not a condition. */
  List<Syntax.Extent> ofLimits(List<Glyph> lower, List<Glyph> upper, boolean counted) {
    return read(lower, upper, counted, false);
  }

  /** The variables of {member : range}. A member that is a lone letter is the variable itself. */
  List<Syntax.Extent> ofSet(List<Glyph> member, List<Glyph> range) {
    List<String> own = variables(member);
    Optional<List<Syntax.Extent>> extents = parser.attempt(() -> ofLimits(range, List.of(), false));
    return own.size() == 1
            && extents.stream()
                .flatMap(List::stream)
                .map(Syntax.Extent::variable)
                .noneMatch(own::contains)
        ? where(own, range)
        : extents.orElseThrow(() -> unclear(range));
  }

  private List<Syntax.Extent> read(
      List<Glyph> lower, List<Glyph> upper, boolean counted, boolean clause) {
    List<List<Glyph>> halves =
        Glyph.split(
            lower,
            glyph ->
                glyph.is(":")
                    || glyph.is("\\mid")
                    || glyph.text().matches("s\\.t\\.|such that|with"));
    List<Syntax.Extent> extents = new ArrayList<>();
    for (int half = 0; half < halves.size(); half++) {
      for (List<Glyph> item : items(halves.get(half))) {
        List<String> known = extents.stream().map(Syntax.Extent::variable).toList();
        boolean first = extents.isEmpty();
        boolean leftOnly = clause || Spelled.letters(item).stream().anyMatch(known::contains);
        List<Glyph> last = first || startsAnotherCount(item) ? upper : List.of();
        List<Syntax.Extent> more =
            half > 0 || !clause && leftOnly && onlyNarrows(item, known, counted, !upper.isEmpty())
                ? List.of()
                : parser.binding(known, () -> item(item, last, counted, leftOnly));
        if (!more.isEmpty()
            && more.stream().noneMatch(extent -> known.contains(extent.variable()))) {
          extents.addAll(more);
        } else if (first) {
          throw unclear(lower);
        } else {
          extents.add(
              extents
                  .remove(extents.size() - 1)
                  .where(parser.binding(known, () -> parser.formula(item))));
        }
      }
    }
    if (extents.isEmpty()) {
      throw new NotRead("a variable is missing");
    }
    return extents;
  }

  private static NotRead unclear(List<Glyph> limit) {
    return new NotRead("the variable of " + Glyph.tex(limit) + " is not clear");
  }

  /** As the j = 1 of "i = 1, j = 1", which shares the upper limit. */
  private boolean startsAnotherCount(List<Glyph> item) {
    return item.size() > 2
        && item.get(1).is("=")
        && COUNTER.matcher(item.get(0).text()).matches()
        && !parser.isBound(item.get(0).text());
  }

  /** Whether an item that compares a letter with the variables before it brings no new one. */
  private boolean onlyNarrows(
      List<Glyph> item, List<String> known, boolean counted, boolean hasUpper) {
    List<Glyph> left = Glyph.split(item, Glyph::isRelation).get(0);
    Optional<String> name = variable(left).filter(one -> !known.contains(one));
    if (name.isEmpty()
        || left.size() == item.size()
        || !item.get(left.size()).text().matches("[<>]|\\\\[lgn]e")) {
      return false;
    } else if (parser.isBound(name.get()) || !counted) {
      return parser.isBound(name.get());
    }
    // Indices are mostly named in the order in which they are bound.
    boolean narrows =
        !COUNTER.matcher(name.get()).matches()
            || (hasUpper || item.get(left.size()).is("\\ne"))
                && name.get().compareTo(known.get(known.size() - 1)) < 0;
    parser.choose(
        item,
        narrows
            ? "as a condition, with " + name.get() + " fixed"
            : "as the range of another index");
    return narrows;
  }

  private List<List<Glyph>> items(List<Glyph> limit) {
    return withExclusions(
        RelationReader.conjuncts(limit).stream().flatMap(ExtentReader::parted).toList());
  }

  /** In "i, j, i != j", the list of variables ends where one comes again. */
  private static Stream<List<Glyph>> parted(List<Glyph> item) {
    List<Glyph> left = Glyph.split(item, Glyph::isRelation).get(0);
    List<String> names = variables(left);
    if (names.stream().distinct().count() == names.size()) {
      return Stream.of(item);
    }
    int start = left.size() - Glyph.split(left, ",").get(names.size() - 1).size();
    return Stream.of(item.subList(0, start - 1), item.subList(start, item.size()));
  }

  /** In "j != i, k", the k is another value that j leaves out. */
  private List<List<Glyph>> withExclusions(List<List<Glyph>> items) {
    List<List<Glyph>> all = new ArrayList<>();
    for (List<Glyph> item : items) {
      List<Glyph> before = all.isEmpty() ? List.of() : all.get(all.size() - 1);
      if (Glyph.hasRelation(item) || before.size() < 3 || !before.get(1).is("\\ne")) {
        all.add(item);
        continue;
      }
      parser.choose(item, "as left out, not as a further index");
      for (List<Glyph> value : Glyph.split(item, ",")) {
        all.add(Stream.concat(before.stream().limit(2), value.stream()).toList());
      }
    }
    return all;
  }

  /** A name that can be bound: one with no letter in its scripts. */
  private static Optional<String> variable(List<Glyph> glyphs) {
    return Spelled.at(glyphs, 0)
        .filter(symbol -> Spelled.letters(symbol.lower()).isEmpty() && symbol.upper().isEmpty())
        .flatMap(symbol -> Spelled.whole(glyphs));
  }

  private static List<String> variables(List<Glyph> glyphs) {
    boolean adjacent = glyphs.size() == 2 && PAIRS.contains(Glyph.tex(glyphs));
    List<Optional<String>> names =
        (adjacent ? glyphs.stream().map(List::of).toList() : Glyph.split(glyphs, ","))
            .stream().map(ExtentReader::variable).toList();
    return names.stream().allMatch(Optional::isPresent)
        ? names.stream().map(Optional::orElseThrow).toList()
        : List.of();
  }

  private List<Syntax.Extent> item(
      List<Glyph> item, List<Glyph> upper, boolean counted, boolean leftOnly) {
    List<List<Glyph>> sides = Glyph.split(item, Glyph::isRelation);
    List<Glyph> signs = item.stream().filter(Glyph::isRelation).toList();
    List<String> names = variables(sides.get(0));
    if (signs.isEmpty()) {
      if (!upper.isEmpty()) {
        parser.choose(item, "as starting at 1");
      }
      return names.stream()
          .map(
              name ->
                  upper.isEmpty() ? Syntax.Extent.of(name) : range(name, Syntax.Numeral.ONE, upper))
          .toList();
    }
    // In "i, j != i", the relation is about j alone.
    boolean compared = names.size() > 1 && Spelled.letters(sides.get(1)).contains(names.get(0));
    if (compared || names.size() > 1 && isOfOtherKind(names.get(0), names.get(names.size() - 1))) {
      if (!compared) {
        parser.choose(item, "as leaving " + names.get(0) + " free");
      }
      List<Glyph> rest = item.subList(Glyph.split(item, ",").get(0).size() + 1, item.size());
      return Stream.concat(
              Stream.of(Syntax.Extent.of(names.get(0))),
              item(rest, upper, counted, leftOnly || compared).stream())
          .toList();
    }
    if (signs.size() > 1 && signs.stream().allMatch(sign -> ASCENDING.contains(sign.text()))) {
      return between(item, sides, signs, counted);
    }
    if (signs.size() > 1 && signs.stream().allMatch(sign -> sign.is(">") || sign.is("\\ge"))) {
      return between(item, reversed(sides), reversed(signs), counted);
    }
    if (signs.size() > 1 && counted) {
      throw unclear(item);
    }
    Glyph sign = signs.get(0);
    if (signs.size() == 1 && sign.is("=") && !upper.isEmpty()) {
      // Between two limits, a name such as n_k is a variable too.
      return (names.isEmpty() ? Spelled.whole(sides.get(0)).stream() : names.stream())
          .map(name -> range(name, parser.term(sides.get(1)), upper))
          .toList();
    }
    if (signs.size() == 1 && (sign.is("=") || sign.is("\\in"))) {
      Optional<List<Syntax.Extent>> punctured =
          sign.is("\\in") && names.size() == 1
              ? punctured(names.get(0), sides.get(1)).map(List::of)
              : Optional.empty();
      if (punctured.isPresent()) {
        return punctured.get();
      }
      Optional<List<Syntax>> limits = new RelationReader(parser).range(sides.get(1), sign.is("="));
      if (limits.isPresent()) {
        return names.stream()
            .map(name -> new Syntax.Extent(name, limits.get(), Optional.empty(), Optional.empty()))
            .toList();
      }
      if (sign.is("=") && !names.isEmpty()) {
        return List.of();
      }
      if (counted && sign.is("\\in") && names.size() == 1 && isIndex(names.get(0))) {
        Optional<Syntax.Extent> interval = interval(names.get(0), sides.get(1));
        if (interval.isPresent()) {
          parser.choose(item, "as a range of integers");
          return List.of(interval.get());
        }
      }
      Syntax set = Syntax.Opaque.number("size", sides.get(1));
      if (counted && sign.is("\\in")) {
        return names.stream()
            .map(name -> new Syntax.Extent(name, List.of(), Optional.of(set), Optional.empty()))
            .toList();
      }
    }
    return conditioned(item, sides, upper, counted, leftOnly);
  }

  /** In "for all x, t >= 1", the bound is one of the index alone. */
  private boolean isOfOtherKind(String first, String last) {
    return parser
        .lexicon()
        .type(first)
        .map(SymbolType::value)
        .map(
            value ->
                !value.isWhole() && isIndex(last)
                    || parser
                        .lexicon()
                        .type(last)
                        .filter(other -> other.value().rank() < value.rank())
                        .isPresent())
        .orElse(first.matches("[uvwxyz]|theta") && !isIndex(first) && isIndex(last));
  }

  /** The integers of [0, T] or [0, T). */
  private Optional<Syntax.Extent> interval(String name, List<Glyph> set) {
    return Optional.of(set)
        .filter(glyphs -> glyphs.size() == 1 && (glyphs.get(0).is("[]") || glyphs.get(0).is("[)")))
        .map(glyphs -> Glyph.split(glyphs.get(0).inside(), ","))
        .filter(ends -> ends.size() == 2 && !Glyph.has(ends.get(1), "\\infty"))
        .map(
            ends -> {
              Glyph below =
                  Glyph.of(Glyph.Kind.SIGN, set.get(0).is("[]") ? "\\le" : "<", set.get(0).place());
              return Syntax.Extent.of(
                  name, parser.term(ends.get(0)), shifted(parser.term(ends.get(1)), below, -1));
            });
  }

  /** A range without one of its members: [n] less {i}, or {-1, 1}. */
  private Optional<Syntax.Extent> punctured(String name, List<Glyph> set) {
    Syntax variable = Syntax.Mention.of(name);
    if (Glyph.tex(set).replace(" ", "").matches("\\\\\\{(-1,\\+?1|\\+?1,-1|\\\\pm1)\\\\}")) {
      return Optional.of(
          Syntax.Extent.of(name, Syntax.Verb.NEGATE.of(Syntax.Numeral.ONE), Syntax.Numeral.ONE)
              .where(new Syntax.Comparison("!=", variable, Syntax.Numeral.ZERO)));
    }
    boolean less = set.size() == 3 && set.get(1).is("\\setminus") && set.get(2).is("{}");
    return Optional.of(set)
        .filter(glyphs -> less)
        .flatMap(glyphs -> new RelationReader(parser).range(glyphs.subList(0, 1), false))
        .map(
            limits ->
                new Syntax.Extent(
                    name,
                    limits,
                    Optional.empty(),
                    Optional.of(
                        new Syntax.Comparison("!=", variable, parser.term(set.get(2).inside())))));
  }

  private Syntax.Extent range(String name, Syntax first, List<Glyph> upper) {
    // Some name the variable in the upper limit too.
    List<List<Glyph>> sides = Glyph.split(upper, "=");
    List<Glyph> last =
        sides.size() == 2 && Spelled.whole(sides.get(0)).filter(name::equals).isPresent()
            ? sides.get(1)
            : upper;
    return Glyph.tex(last).matches("(\\+ )?\\\\infty")
        ? Syntax.Extent.of(name, first)
        : Syntax.Extent.of(name, first, parser.term(last));
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }

  /** As in 1 <= i < j <= n. */
  private List<Syntax.Extent> between(
      List<Glyph> item, List<List<Glyph>> sides, List<Glyph> signs, boolean counted) {
    List<List<String>> inner =
        sides.subList(1, sides.size() - 1).stream().map(ExtentReader::variables).toList();
    List<String> names = inner.stream().flatMap(List::stream).toList();
    if (inner.stream().anyMatch(List::isEmpty)) {
      return List.of();
    }
    boolean whole =
        counted
            || names.stream().allMatch(this::isIndex)
                && !MeantValues.endsNoCount(parser.term(sides.get(sides.size() - 1)));
    if (!whole) {
      return where(names, item);
    }
    List<Syntax.Extent> extents = new ArrayList<>();
    Syntax last =
        shifted(parser.term(sides.get(sides.size() - 1)), signs.get(signs.size() - 1), -1);
    Syntax below = parser.term(sides.get(0));
    for (int k = 0; k < inner.size(); k++) {
      // A maximum has no value over an empty range, so each index leaves room for those after it.
      Syntax own = last;
      for (Glyph sign : counted ? List.<Glyph>of() : signs.subList(k + 1, signs.size() - 1)) {
        own = shifted(own, sign, -1);
      }
      for (String name : inner.get(k)) {
        extents.add(Syntax.Extent.of(name, shifted(below, signs.get(k), 1), own));
      }
      below = Syntax.Mention.of(inner.get(k).get(0));
    }
    if (!counted && !names.stream().allMatch(parser.lexicon()::isDeclared)) {
      parser.choose(item, "as a range of integers");
    }
    return extents;
  }

  private boolean isIndex(String name) {
    return parser
        .lexicon()
        .type(name)
        .map(type -> type.value().isWhole())
        .orElse(parser.lexicon().isIndex(name));
  }

  private static Syntax shifted(Syntax limit, Glyph sign, int direction) {
    return !sign.is("<") && !sign.is(">")
        ? limit
        : Syntax.Verb.SUM.of(
            limit, direction > 0 ? Syntax.Numeral.ONE : Syntax.Verb.NEGATE.of(Syntax.Numeral.ONE));
  }

  private List<Syntax.Extent> conditioned(
      List<Glyph> item,
      List<List<Glyph>> sides,
      List<Glyph> upper,
      boolean counted,
      boolean leftOnly) {
    List<String> names = new ArrayList<>(variables(sides.get(0)));
    List<String> right = variables(sides.get(1));
    Glyph sign = item.get(sides.get(0).size());
    if (names.isEmpty() && sides.get(0).size() <= 2 && !counted) {
      Glyph first = sides.get(0).isEmpty() ? sign : sides.get(0).get(0);
      names.addAll(
          first.is("‖‖") || first.is("||")
              ? variables(first.inside())
              : first.is(Glyph.Kind.DIGIT) ? right : List.of());
    }
    if (names.size() == 1 && right.size() == 1 && !leftOnly && !parser.isBound(right.get(0))) {
      if (parser.isBound(names.get(0))
          && (sign.is("\\ne") || COUNTER.matcher(right.get(0)).matches())) {
        parser.choose(item, "as running over " + right.get(0));
        names = new ArrayList<>(right);
      } else if (PAIRS.contains(names.get(0) + right.get(0))
          && !parser.lexicon().free.contains(right.get(0))) {
        parser.choose(item, "as running over both indices");
        names.addAll(right);
      }
    }
    boolean index =
        !leftOnly && names.size() == 1 && ASCENDING.contains(sign.text()) && isIndex(names.get(0));
    if ((counted || index)
        && names.size() == 1
        && sides.size() == 2
        && !names.equals(right)
        && !sign.is("\\ne")) {
      Syntax limit = parser.term(sides.get(1));
      if (ASCENDING.contains(sign.text())) {
        parser.choose(item, "as starting at 1");
        return List.of(
            Syntax.Extent.of(names.get(0), Syntax.Numeral.ONE, shifted(limit, sign, -1)));
      } else if ((sign.is(">") || sign.is("\\ge"))
          && (!upper.isEmpty() || limit instanceof Syntax.Numeral || sign.is("\\ge"))) {
        Syntax first = shifted(limit, sign, 1);
        return List.of(
            upper.isEmpty()
                ? Syntax.Extent.of(names.get(0), first)
                : range(names.get(0), first, upper));
      }
    }
    if (!upper.isEmpty()) {
      parser.choose(item, "as starting at 1");
    }
    return where(names, item).stream()
        .map(
            extent ->
                upper.isEmpty()
                    ? extent
                    : new Syntax.Extent(
                        extent.variable(),
                        range(extent.variable(), Syntax.Numeral.ONE, upper).limits(),
                        extent.set(),
                        extent.condition()))
        .toList();
  }

  private List<Syntax.Extent> where(List<String> names, List<Glyph> condition) {
    List<Syntax.Extent> extents =
        names.stream().map(Syntax.Extent::of).collect(Collectors.toCollection(ArrayList::new));
    if (!extents.isEmpty()) {
      extents.add(
          extents
              .remove(extents.size() - 1)
              .where(parser.binding(names, () -> parser.formula(condition))));
    }
    return extents;
  }
}
