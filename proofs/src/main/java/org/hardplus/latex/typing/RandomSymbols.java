package org.hardplus.latex.typing;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.Syntax;

/**
 * Finds which undeclared symbols are random. One is fixed only if the formulas show it outside an
 * expectation, or habit says so.
 */
final class RandomSymbols {
  private static final Pattern CONSTANT =
      Pattern.compile(
          "eta|lambda|gamma|alpha|beta|mu|sigma|delta|rho|tau|kappa|(var)?epsilon|[Labcnmkst]");
  private final Set<String> whole;

  /** The keys of the symbols that are integers, and so not random. */
  RandomSymbols(Set<String> whole) {
    this.whole = whole;
  }

  static Stream<Syntax.Averaged> means(List<Syntax> formulas) {
    return formulas.stream()
        .flatMap(Syntax::all)
        .filter(Syntax.Averaged.class::isInstance)
        .map(Syntax.Averaged.class::cast);
  }

  /** The measure without a subscript if some expectation has it, or else the commonest. */
  static String measure(List<Syntax> formulas) {
    Map<String, Long> counts =
        means(formulas)
            .collect(
                Collectors.groupingBy(
                    Syntax.Averaged::measure, LinkedHashMap::new, Collectors.counting()));
    return counts.containsKey("")
        ? ""
        : counts.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse("");
  }

  /** The keys of the random symbols of a claim. Its context only settles what it leaves open. */
  Set<String> find(List<Syntax> own, List<Syntax> context, List<Syntax> all, String measure) {
    Set<String> evident = evident(all);
    Set<String> random = in(own, evident);
    Set<String> settled =
        own.stream()
            .flatMap(formula -> symbols(formula, true))
            .map(Syntax.Mention::key)
            .collect(Collectors.toSet());
    if (measure.isEmpty()) {
      settled.stream().filter(evident::contains).forEach(random::add);
    }
    in(context, evident).stream().filter(key -> !settled.contains(key)).forEach(random::add);
    // What an equation ties to a random symbol must be free to vary with it.
    for (int round = 0; round < 3; round++) {
      context.stream()
          .map(
              formula ->
                  symbols(formula, false)
                      .filter(symbol -> symbol.arguments().isEmpty())
                      .map(Syntax.Mention::key)
                      .toList())
          .filter(keys -> keys.stream().anyMatch(random::contains))
          .flatMap(List::stream)
          .filter(key -> !settled.contains(key))
          .toList()
          .forEach(random::add);
    }
    return random;
  }

  /**
   * The free symbols that are no integers or sets, within expectations too or only outside them.
   */
  private Stream<Syntax.Mention> symbols(Syntax term, boolean withinMeans) {
    if (term instanceof Syntax.Averaged && !withinMeans) {
      return Stream.empty();
    }
    if (term.is(Syntax.Verb.MEMBER)) {
      return symbols(term.parts().get(0), withinMeans);
    }
    Stream<Syntax.Mention> inner =
        (term instanceof Syntax.Mention mention ? mention.arguments() : term.parts())
            .stream().flatMap(part -> symbols(part, withinMeans));
    if (term instanceof Syntax.Bound bound) {
      return inner.filter(symbol -> !symbol.key().equals(bound.extent().variable()));
    }
    return term instanceof Syntax.Mention mention && !whole.contains(mention.key())
        ? Stream.concat(Stream.of(mention), inner)
        : inner;
  }

  /** Those of an expectation that might be what it averages over. */
  private List<Syntax.Mention> candidates(Syntax.Averaged mean, Set<String> bound) {
    Set<String> given = Spelled.letters(mean.condition());
    List<Syntax.Mention> all =
        symbols(mean, true)
            .filter(
                symbol ->
                    !bound.contains(symbol.key())
                        && !(symbol.isBare() && given.contains(symbol.name())))
            .toList();
    List<Syntax.Mention> varying =
        all.stream()
            .filter(symbol -> !(symbol.isBare() && CONSTANT.matcher(symbol.name()).matches()))
            .toList();
    // A function is random through its arguments, where those can be.
    return (varying.isEmpty() ? all : varying)
        .stream()
            .filter(
                symbol ->
                    symbol.arguments().stream()
                        .flatMap(part -> symbols(part, true))
                        .noneMatch(varying::contains))
            .toList();
  }

  private static Set<String> boundIn(List<Syntax> formulas) {
    return formulas.stream()
        .flatMap(Syntax::all)
        .filter(Syntax.Bound.class::isInstance)
        .map(part -> ((Syntax.Bound) part).extent().variable())
        .collect(Collectors.toSet());
  }

  /** The keys of those that some formula shows to be random. */
  private Set<String> evident(List<Syntax> formulas) {
    Set<String> keys = new HashSet<>();
    for (Syntax formula : formulas) {
      Set<String> bound = boundIn(List.of(formula));
      means(List.of(formula))
          .map(
              mean -> candidates(mean, bound).stream().map(Syntax.Mention::key).distinct().toList())
          .filter(one -> one.size() == 1 && !CONSTANT.matcher(one.get(0)).matches())
          .forEach(keys::addAll);
      formula
          .all()
          .filter(part -> part instanceof Syntax.OfType type && type.base().equals("random"))
          .flatMap(part -> symbols(part, true))
          .forEach(symbol -> keys.add(symbol.key()));
    }
    return keys;
  }

  /** The keys of the random symbols within the expectations of these formulas. */
  Set<String> in(List<Syntax> formulas, Set<String> evident) {
    Set<Syntax.Mention> outside =
        formulas.stream().flatMap(formula -> symbols(formula, false)).collect(Collectors.toSet());
    Set<String> bound = boundIn(formulas);
    Set<String> keys = new TreeSet<>();
    List<Syntax.Averaged> means = means(formulas).toList();
    for (Syntax.Averaged mean : means) {
      Set<String> drawn = Spelled.letters(Glyph.split(mean.subscript(), "\\sim").get(0));
      List<Syntax.Mention> candidates = candidates(mean, bound);
      symbols(mean, true)
          .filter(symbol -> !bound.contains(symbol.key()))
          .filter(
              symbol ->
                  (evident.contains(symbol.key())
                          && (mean.measure().isEmpty() || !outside.contains(symbol)))
                      || (symbol.arguments().isEmpty() && drawn.contains(symbol.name()))
                      || (candidates.contains(symbol) && !outside.contains(symbol)))
          .forEach(symbol -> keys.add(symbol.key()));
    }
    for (Syntax.Averaged mean : means) {
      if (symbols(mean, true).noneMatch(symbol -> keys.contains(symbol.key()))) {
        candidates(mean, bound).forEach(symbol -> keys.add(symbol.key()));
      }
    }
    return keys;
  }
}
