package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.FunctionProperties;

/**
 * Spells out a reason that the paper only names. "By convexity" asserts that the step's function is
 * convex, and a star marks a minimiser.
 */
public final class NamedReasons {
  private static final Pattern STRONG = Pattern.compile("(?i)strong(ly)?\\W+convex");
  private static final Pattern CONVEX = Pattern.compile("(?i)convex|jensen|subgradient");
  private static final Pattern SMOOTH = Pattern.compile("(?i)smooth|descent lemma|lipschitz");
  private static final Pattern LIPSCHITZ = Pattern.compile("(?i)lipschitz");
  private static final Pattern INDEPENDENT = Pattern.compile("(?i)independen|i\\.i\\.d");
  private static final int MAX_FUNCTIONS = 2;

  private NamedReasons() {}

  /** What the words beside a step assert of its functions. */
  public static List<KnownFact> of(String words, Syntax step, SourceLine place) {
    List<Syntax.Mention> symbols = step.mentions().toList();
    List<KnownFact> found = new ArrayList<>();
    for (Syntax.Mention function : functions(symbols, step)) {
      BiConsumer<String, Syntax> add =
          (reason, formula) ->
              found.add(KnownFact.supposed(KnownFact.Basis.OWED, formula, place, reason));
      if (CONVEX.matcher(words).find()) {
        Stream.of("convex", "subgradient")
            .forEach(
                name -> add.accept("convexity", FunctionProperties.of(name, function, List.of())));
      }
      if (STRONG.matcher(words).find()) {
        property("strongly_convex", function, symbols, "mu|alpha|m|lambda|sigma")
            .ifPresent(formula -> add.accept("strong convexity", formula));
      }
      if (SMOOTH.matcher(words).find()) {
        property("smooth", function, symbols, "L|beta")
            .ifPresent(formula -> add.accept("smoothness", formula));
      }
      if (LIPSCHITZ.matcher(words).find()) {
        property("lipschitz", function, symbols, "L|G|rho")
            .ifPresent(formula -> add.accept("Lipschitz continuity", formula));
      }
      symbols.stream()
          .filter(point -> point.isBare() && point.name().matches("(x|w|theta|z|u)(_bf)?_star"))
          .filter(point -> function.indices().isEmpty() && step instanceof Syntax.Comparison)
          .findFirst()
          .ifPresent(point -> add.accept("the star of a minimiser", minimises(point, function)));
    }
    if (INDEPENDENT.matcher(words).find()) {
      independence(step)
          .forEach(
              formula ->
                  found.add(
                      KnownFact.supposed(KnownFact.Basis.OWED, formula, place, "independence")));
    }
    return found;
  }

  /** Of each capital that a sum or a product runs over, or else of the step's two capitals. */
  private static Stream<Syntax> independence(Syntax step) {
    List<Syntax> capitals =
        step.all()
            .filter(Syntax.Averaged.class::isInstance)
            .flatMap(Syntax::all)
            .filter(
                part ->
                    part instanceof Syntax.Mention one
                        && one.arguments().isEmpty()
                        && one.name().matches("[UVWXYZ]|xi|sigma|(var)?epsilon"))
            .distinct()
            .toList();
    Stream<Syntax> families =
        step.extents()
            .filter(range -> range.limits().size() == 2)
            .flatMap(
                range ->
                    capitals.stream()
                        .filter(
                            member ->
                                member.parts().equals(List.of(Syntax.Mention.of(range.variable()))))
                        .map(member -> new Syntax.Bound("independent", range, member)));
    boolean pair = capitals.size() == 2 && capitals.stream().allMatch(one -> isFree(one, step));
    return pair
        ? Stream.of(new Syntax.Builtin("independent", capitals))
        : families.distinct().limit(1);
  }

  private static List<Syntax.Mention> functions(List<Syntax.Mention> symbols, Syntax step) {
    return symbols.stream()
        .filter(
            use -> use.arguments().size() == 1 && use.name().matches("∇?([fFgh]|phi|ell|L)(_.*)?"))
        .filter(use -> use.indices().stream().allMatch(index -> isFree(index, step)))
        .map(use -> new Syntax.Mention(use.name().replace("∇", ""), use.indices(), List.of()))
        .distinct()
        .limit(MAX_FUNCTIONS)
        .toList();
  }

  private static boolean isFree(Syntax index, Syntax step) {
    return KnownFact.symbolsOf(index).stream().allMatch(step::mentions);
  }

  private static Optional<Syntax> property(
      String name, Syntax.Mention function, List<Syntax.Mention> symbols, String constants) {
    return symbols.stream()
        .filter(symbol -> symbol.isBare() && symbol.name().matches(constants))
        .findFirst()
        .map(constant -> FunctionProperties.of(name, function, List.of(constant)));
  }

  private static Syntax minimises(Syntax point, Syntax.Mention function) {
    String other = FunctionProperties.POINT;
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(other),
        new Syntax.Comparison(
            "<=",
            new Syntax.Mention(function.name(), List.of(), List.of(point)),
            new Syntax.Mention(function.name(), List.of(), List.of(Syntax.Mention.of(other)))));
  }
}
