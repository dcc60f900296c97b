package org.hardplus.latex.typing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MeantValues;
import org.hardplus.latex.math.Offsets;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/** The name and type of each symbol of a claim. Declarations stand, and the rest comes from use. */
public final class TypeTable {
  private final Lexicon lexicon;
  private final KnownRanks ranks;
  private final Set<String> whole = new HashSet<>();
  private final Set<String> signed = new HashSet<>();
  private final Set<String> fractionallyIndexed = new HashSet<>();
  private final Set<String> sets = new HashSet<>();
  private final Set<String> random = new TreeSet<>();
  private final Map<String, List<String>> sizes = new HashMap<>();

  /** One mention for each key that the claim may have, by name. */
  private final Map<String, Map<String, Syntax.Mention>> variants = new HashMap<>();

  private final List<Syntax> parts;

  /** The ranges that are written out, in the formulas themselves and then in all. */
  private final List<List<Syntax.Extent>> ranged;

  private final Set<String> ownKeys = new HashSet<>();
  private final String dimension;
  private String measure = "";

  /**
   * Infers from three kinds of formulas, each of which only settles what those before it left open.
   *
   * @param own the formulas to be printed
   * @param context those that may be printed beside them
   * @param nearby those that only show how the symbols are used
   */
  public TypeTable(Lexicon lexicon, List<Syntax> own, List<Syntax> context, List<Syntax> nearby) {
    this.lexicon = lexicon;
    this.ranks = new KnownRanks(lexicon);
    RankInference inference = new RankInference(ranks);
    List<Syntax> printed = Stream.concat(own.stream(), context.stream()).toList();
    List<Syntax> all = Stream.concat(printed.stream(), nearby.stream()).toList();
    Stream.of(own, context).forEach(inference::learn);
    // Most evidence is about other symbols, or comes too late.
    List<Syntax> open = printed.stream().filter(inference::isOpen).toList();
    inference.learn(open.isEmpty() ? open : Stream.concat(open.stream(), nearby.stream()).toList());
    inference.guess(own);
    inference.guess(open.stream().filter(inference::isOpen).toList());
    own.stream().flatMap(Syntax::all).forEach(this::note);
    variants.values().forEach(each -> ownKeys.addAll(each.keySet()));
    context.stream().flatMap(Syntax::all).forEach(this::note);
    printed.stream()
        .flatMap(Syntax::mentions)
        .flatMap(mention -> arrayOf(mention).stream())
        .forEach(entry -> entry.indices().forEach(this::noteWhole));
    all.stream()
        .flatMap(Syntax::all)
        .forEach(
            part -> {
              if (part instanceof Syntax.OfType type
                  && type.subject() instanceof Syntax.Mention subject
                  && !type.sizes().contains("")) {
                sizes.putIfAbsent(subject.key(), type.sizes());
              }
            });
    whole.stream()
        .filter(key -> printed.stream().anyMatch(one -> MeantValues.areNegative(key, one)))
        .forEach(signed::add);
    parts = printed.stream().flatMap(Syntax::all).toList();
    ranged =
        Stream.of(own, all)
            .map(
                formulas ->
                    formulas.stream()
                        .flatMap(Syntax::extents)
                        .filter(extent -> extent.limits().size() == 2)
                        .toList())
            .toList();
    printed.stream()
        .flatMap(Syntax::extents)
        .filter(extent -> extent.limits().isEmpty() && extent.set().isEmpty())
        .flatMap(extent -> usualLimits(extent.variable()).stream().flatMap(List::stream))
        .forEach(this::noteWhole);
    if (!lexicon.isExact()) {
      RectangularSizes.in(own, this::arrayOf).forEach(sizes::putIfAbsent);
    }
    dimension = commonDimension();
    if (!lexicon.isExact()
        && RandomSymbols.means(own.stream().limit(1).toList()).findAny().isPresent()) {
      measure = RandomSymbols.measure(own);
      random.addAll(new RandomSymbols(whole).find(own, context, all, measure));
    }
  }

  private void note(Syntax part) {
    if (part instanceof Syntax.Mention mention) {
      variants
          .computeIfAbsent(mention.name(), name -> new LinkedHashMap<>())
          .putIfAbsent(mention.key(), mention);
      mention.indices().forEach(this::noteWhole);
      if (mention.indices().stream()
          .flatMap(Syntax::all)
          .anyMatch(one -> one.is(Syntax.Verb.DIVIDE))) {
        fractionallyIndexed.add(mention.key());
      }
      lexicon
          .type(mention.name())
          .ifPresent(
              type ->
                  IntStream.range(0, mention.parts().size())
                      .filter(i -> i >= type.domain().size() || type.domain().get(i).isWhole())
                      .forEach(i -> noteWhole(mention.parts().get(i))));
    } else if (part instanceof Syntax.Bound bound && !bound.word().equals("deriv")) {
      bound.extent().limits().forEach(this::noteWhole);
      note(Syntax.Mention.of(bound.extent().variable()));
    } else if (part instanceof Syntax.Builtin builtin
        && builtin.name().matches("factorial|binom")) {
      builtin.parts().forEach(this::noteWhole);
    } else if (part.is(Syntax.Verb.ENTRY)) {
      part.parts().stream().skip(1).forEach(this::noteWhole);
    } else if (part.is(Syntax.Verb.MEMBER)) {
      sets.add(((Syntax.Mention) part.parts().get(1)).key());
    } else if (part instanceof Syntax.OfType type
        && type.base().matches("int|nat")
        && type.subject() instanceof Syntax.Mention subject) {
      whole.add(subject.key());
    }
  }

  /** What stands in an index is whole, unless it stands under a function or in a fraction. */
  private void noteWhole(Syntax index) {
    if (index instanceof Syntax.Mention mention) {
      whole.add(mention.key());
    } else if (index.is(Syntax.Verb.SUM)
        || index.is(Syntax.Verb.NEGATE)
        || index instanceof Syntax.Raised) {
      index.parts().forEach(this::noteWhole);
    } else if (index.is(Syntax.Verb.PRODUCT)) {
      index.parts().stream()
          .filter(factor -> factor instanceof Syntax.Mention one && lexicon.isIndex(one.name()))
          .forEach(this::noteWhole);
    }
  }

  /**
   * That of the arrays of which nothing else is known: a declared one, or the limit of a sum over
   * entries.
   */
  private String commonDimension() {
    Stream<String> written =
        parts.stream()
            .filter(Syntax.Mention.class::isInstance)
            .map(Syntax.Mention.class::cast)
            .flatMap(
                mention ->
                    lexicon
                        .type(mention.name())
                        .map(SymbolType::sizes)
                        .orElseGet(() -> sizes.getOrDefault(mention.key(), List.of()).stream()));
    Stream<String> summed =
        parts.stream()
            .filter(Syntax.Bound.class::isInstance)
            .map(Syntax.Bound.class::cast)
            .filter(bound -> !lexicon.isExact())
            .flatMap(bound -> bound.extent().count().filter(last -> overEntries(bound)).stream())
            .map(Syntax.Mention::name);
    Stream<String> declared = lexicon.declared().values().stream().flatMap(SymbolType::sizes);
    String found =
        Stream.of(summed, written, declared).flatMap(names -> names).findFirst().orElse("dim");
    whole.add(found);
    variants.values().stream()
        .flatMap(each -> each.keySet().stream())
        .forEach(key -> whole.addAll(sizes.getOrDefault(key, List.of())));
    return found;
  }

  private boolean overEntries(Syntax.Bound bound) {
    Syntax index = Syntax.Mention.of(bound.extent().variable());
    return bound
        .body()
        .all()
        .anyMatch(
            part ->
                part.parts().contains(index)
                    && (part.is(Syntax.Verb.ENTRY)
                        || (part instanceof Syntax.Mention one
                            && arrayOf(one)
                                .filter(entry -> !entry.array().parts().contains(index))
                                .isPresent())));
  }

  /**
   * Whether the table has the formula's symbols, and all that its expectations average over is
   * random here. Otherwise it would say more than it does.
   */
  public boolean respects(Syntax formula) {
    boolean known =
        formula
            .all()
            .allMatch(
                part ->
                    !(part instanceof Syntax.Mention one)
                        || variants.getOrDefault(one.name(), Map.of()).containsKey(one.key()));
    return lexicon.isExact()
        || (known && random.containsAll(new RandomSymbols(whole).in(List.of(formula), Set.of())));
  }

  /** The limits that an index has wherever it has any. */
  Optional<List<Syntax>> usualLimits(String index) {
    return ranged.stream()
        .map(
            extents ->
                extents.stream()
                    .filter(extent -> extent.variable().equals(index))
                    .map(Syntax.Extent::limits)
                    .distinct()
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0))
        .filter(
            limits ->
                limits.get(0) instanceof Syntax.Numeral
                    && limits.get(1) instanceof Syntax.Mention last
                    && last.name().matches("[A-Za-z]")
                    && last.isBare());
  }

  /**
   * The first in the alphabet of the bound names that stand where this one does, as j does in a_j
   * beside a_i.
   */
  String firstAlike(String name) {
    Syntax variable = Syntax.Mention.of(name);
    List<Syntax.Mention> mentions =
        parts.stream()
            .filter(Syntax.Mention.class::isInstance)
            .map(Syntax.Mention.class::cast)
            .distinct()
            .toList();
    Set<String> bound =
        parts.stream()
            .filter(Syntax.Bound.class::isInstance)
            .map(part -> ((Syntax.Bound) part).extent().variable())
            .collect(Collectors.toSet());
    Map<String, List<Syntax.Mention>> uses =
        mentions.stream().collect(Collectors.groupingBy(Syntax.Mention::key));
    return mentions.stream()
        .filter(mention -> mention.parts().contains(variable))
        .flatMap(
            mention ->
                uses.getOrDefault(mention.key(), List.of()).stream()
                    .map(other -> other.parts().get(mention.parts().indexOf(variable))))
        .flatMap(
            part ->
                part instanceof Syntax.Mention one && bound.contains(one.key())
                    ? Stream.of(one.name())
                    : Stream.empty())
        .min(Comparator.naturalOrder())
        .orElse(name);
  }

  /** The variable of this printed name, for a text that does not come from a formula. */
  public SymbolType typeOfName(String name) {
    return lexicon
        .type(name)
        .orElseGet(
            () ->
                variants.getOrDefault(name, Map.of()).values().stream()
                    .filter(mention -> name(mention).equals(name))
                    .findFirst()
                    .map(
                        mention ->
                            type(
                                mention,
                                Collections.nCopies(mention.arguments().size(), ValueType.REAL)))
                    .orElse(SymbolType.of(value(name))));
  }

  Lexicon lexicon() {
    return lexicon;
  }

  KnownRanks ranks() {
    return ranks;
  }

  /** The subscript and condition of the expectations that are read as E. */
  String measure() {
    return measure;
  }

  String dimension() {
    return dimension;
  }

  boolean hasRandom() {
    return !random.isEmpty();
  }

  boolean isSet(Syntax.Mention mention) {
    return sets.contains(mention.key());
  }

  boolean isUnsized(Syntax.Mention mention) {
    return !sizes.containsKey(mention.key());
  }

  boolean isWhole(String name) {
    return lexicon
        .type(name)
        .map(type -> type.domain().isEmpty() && type.value().isWhole())
        .orElse(!lexicon.isExact() && whole.contains(name));
  }

  /** Whether only its use makes a letter an integer that is as often the name of a real number. */
  boolean isTakenAsWhole(String name) {
    return !lexicon.isExact()
        && whole.contains(name)
        && name.matches(
            "[acrsuvxyz]|alpha|beta|gamma|delta|(var)?epsilon|eta|theta|lambda|mu|nu|rho|sigma");
  }

  /** The vector or matrix of which an undeclared mention is an entry, as e_i(t) is of e(t). */
  Optional<ArrayEntry> arrayOf(Syntax.Mention mention) {
    return ranks.of(mention.key()).isArray()
        ? Optional.empty()
        : ArrayEntry.readings(mention, this::counts)
            .filter(
                entry ->
                    variants
                            .getOrDefault(entry.array().name(), Map.of())
                            .containsKey(entry.array().key())
                        && ranks.of(entry.array().key()).sizes() == entry.indices().size())
            .findFirst();
  }

  private boolean counts(Syntax argument) {
    return argument instanceof Syntax.Numeral
        || Offsets.counter(argument).filter(lexicon::isIndex).isPresent();
  }

  /** Of x, x_t and x(t), the one with most arguments keeps the name. The step's own come first. */
  String name(Syntax.Mention mention) {
    String name = ReservedWords.avoided(mention.name());
    boolean first =
        variants.getOrDefault(mention.name(), Map.of()).values().stream()
            .filter(other -> arrayOf(other).isEmpty())
            .max(
                Comparator.comparing((Syntax.Mention other) -> ownKeys.contains(other.key()))
                    .thenComparing(other -> other.parts().size())
                    .thenComparing(Syntax.Mention::key))
            .map(other -> other.key().equals(mention.key()))
            .orElse(mention.isBare());
    return first
        ? name
        : name
            + (mention.isBare()
                ? "_plain"
                : "_at" + mention.indices().size() + mention.arguments().size());
  }

  /** The type of a value of this rank, in the common dimension. */
  ValueType value(Rank rank) {
    return ValueType.array(Collections.nCopies(rank.sizes(), dimension));
  }

  ValueType value(String key) {
    Rank rank = ranks.of(key);
    List<String> known = sizes.getOrDefault(key, List.of());
    if (rank.isArray()) {
      return known.size() == rank.sizes() ? ValueType.array(known) : value(rank);
    }
    return whole.contains(key)
        ? ValueType.number(signed.contains(key) ? "int" : "nat")
        : ValueType.REAL;
  }

  /**
   * That of an undeclared symbol. A function's arguments have the types of those that it is first
   * given.
   */
  SymbolType type(Syntax.Mention mention, List<ValueType> arguments) {
    ValueType index = fractionallyIndexed.contains(mention.key()) ? ValueType.REAL : ValueType.INT;
    List<ValueType> domain = new ArrayList<>(Collections.nCopies(mention.indices().size(), index));
    for (int i = 0; i < arguments.size(); i++) {
      domain.add(
          arguments.get(i).rank() > 0
              ? ValueType.array(arguments.get(i).sizes())
              : value(ranks.of(KnownRanks.argument(mention, i))));
    }
    if (sets.contains(mention.key())) {
      return new SymbolType(domain, value(ranks.of(KnownRanks.member(mention))).asSet(true));
    }
    return new SymbolType(domain, value(mention.key()).random(random.contains(mention.key())));
  }
}
