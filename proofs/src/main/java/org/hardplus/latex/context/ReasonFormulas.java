package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Rewriting;
import org.hardplus.latex.math.Subgradient;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.FunctionProperties;

/**
 * Spells out for one step the reasons that the paper only names. "By convexity" asserts that the
 * step's function is convex, and a star marks a minimiser.
 */
public final class ReasonFormulas {
  private static final int MAX_FUNCTIONS = 2;
  private static final String STAR = "the star of a minimiser";

  /** The starred point minimises the loss, and not this. */
  private static final String REGULARISER = "varphi|Phi|psi";

  private static final Syntax POINT = Syntax.Mention.of(FunctionProperties.POINT);

  private final Set<NamedReason> named;
  private final Syntax step;
  private final SourceLine place;
  private final List<KnownFact> found = new ArrayList<>();

  private ReasonFormulas(Set<NamedReason> named, Syntax step, SourceLine place) {
    this.named = named;
    this.step = step;
    this.place = place;
  }

  /** The facts in scope tell which projections and subgradients there are. */
  public static List<KnownFact> of(
      Set<NamedReason> named, Syntax step, SourceLine place, List<KnownFact> inScope) {
    ReasonFormulas formulas = new ReasonFormulas(named, step, place);
    formulas.functions().forEach(formulas::addProperties);
    formulas.add(NamedReason.PROJECTION, formulas.projections(inScope));
    formulas.add(NamedReason.DISTRIBUTION, formulas.distributions());
    formulas.add(NamedReason.CONVEXITY, formulas.subgradients(inScope));
    CustomaryBounds.of(step).forEach(bound -> formulas.add("the name of a bound", bound));
    formulas.feasibility().forEach(member -> formulas.add("the set of an extremum", member));
    formulas.add(NamedReason.INDEPENDENCE, formulas.independence());
    formulas.add(NamedReason.RADEMACHER, formulas.signs());
    return formulas.found;
  }

  private void add(NamedReason reason, Stream<Syntax> formulas) {
    if (named.contains(reason)) {
      formulas.forEach(formula -> add(reason.title, formula));
    }
  }

  private void add(String reason, Syntax formula) {
    found.add(KnownFact.supposed(KnownFact.Basis.OWED, formula, place, reason));
  }

  private Stream<Syntax.Mention> functions() {
    return step.mentions()
        .filter(
            use ->
                use.arguments().size() == 1
                    && use.name().matches("∇?([fFgh]|(var)?phi|Phi|psi|ell|L)(_.*)?"))
        .filter(use -> use.indices().stream().allMatch(this::isFree))
        .map(use -> new Syntax.Mention(use.name().replace("∇", ""), use.indices(), List.of()))
        .distinct()
        .limit(MAX_FUNCTIONS);
  }

  private void addProperties(Syntax.Mention function) {
    add(
        NamedReason.CONVEXITY,
        Stream.of("convex", "subgradient")
            .map(name -> FunctionProperties.of(name, function, List.of())));
    int before = found.size();
    add(
        NamedReason.STRONG_CONVEXITY,
        property("strongly_convex", function, "mu|alpha|m|lambda|sigma|rho"));
    add(NamedReason.SMOOTHNESS, property("smooth", function, "L|beta"));
    boolean hasCurvature = found.size() > before;
    add(NamedReason.LIPSCHITZ, property("lipschitz", function, "L|G|rho"));
    if (!function.name().matches(REGULARISER)) {
      addMinimum(function, hasCurvature);
    }
  }

  private void addMinimum(Syntax.Mention function, boolean hasCurvature) {
    Syntax.Mention least = Syntax.Mention.of(function.name() + "_star");
    if (function.indices().isEmpty() && step.mentions().anyMatch(least::equals)) {
      add(STAR, everywhere(least, at(function.name(), POINT)));
      star()
          .ifPresent(
              point -> add(STAR, new Syntax.Comparison("=", least, at(function.name(), point))));
    }
    star()
        .filter(point -> function.indices().isEmpty() && step instanceof Syntax.Comparison)
        .ifPresent(
            point -> {
              String name = function.name();
              add(STAR, everywhere(at(name, point), at(name, POINT)));
              if (step.mentions("∇" + name) || hasCurvature) {
                add(STAR, new Syntax.Comparison("=", at("∇" + name, point), Syntax.Numeral.ZERO));
              }
            });
  }

  private Stream<Syntax> property(String name, Syntax.Mention function, String constants) {
    return step.mentions()
        .filter(symbol -> symbol.isBare() && symbol.name().matches(constants))
        .limit(1)
        .map(constant -> FunctionProperties.of(name, function, List.of(constant)));
  }

  private Optional<Syntax.Mention> star() {
    return step.mentions()
        .filter(
            point -> point.isBare() && point.name().matches("(x|w|theta|z|u)(_bf)?(_sub)?_star"))
        .findFirst();
  }

  /** That g_t is a subgradient at the point with the same index, of a function of the step. */
  private Stream<Syntax> subgradients(List<KnownFact> inScope) {
    return step.mentions()
        .filter(value -> value.name().matches("f|ell") && value.arguments().size() == 1)
        .flatMap(
            value ->
                symbols(inScope)
                    .filter(slope -> isSlopeAt(slope, value.arguments().get(0)))
                    .limit(1)
                    .map(
                        slope ->
                            Syntax.nested("forall", rangeOf(slope), Subgradient.law(slope, value))))
        .limit(1);
  }

  private static boolean isSlopeAt(Syntax.Mention slope, Syntax point) {
    return slope.name().matches("g(_bf|_sup)*")
        && slope.arguments().isEmpty()
        && !slope.isBare()
        && point instanceof Syntax.Mention member
        && member.indices().equals(slope.indices());
  }

  /** That of the step's first sum over its index, if there is one. */
  private List<Syntax.Extent> rangeOf(Syntax.Mention member) {
    return step.extents()
        .filter(range -> member.mentions(range.variable()) && !step.mentions(range.variable()))
        .limit(1)
        .toList();
  }

  /** That a point which takes the place of the variable of a minimum lies in its set. */
  private Stream<Syntax> feasibility() {
    return step.all()
        .flatMap(
            part ->
                part instanceof Syntax.Bound best && best.word().startsWith("m")
                    ? best.extent().condition().stream()
                        .flatMap(
                            condition -> rivals(best).flatMap(point -> at(condition, best, point)))
                    : Stream.empty())
        .distinct()
        .limit(1);
  }

  /** The points at which the step has the objective outside the minimum. */
  private Stream<Syntax.Mention> rivals(Syntax.Bound best) {
    return step.mentions()
        .filter(
            point -> isFree(point) && !point.equals(Syntax.Mention.of(best.extent().variable())))
        .filter(
            point ->
                at(best.body(), best, point).anyMatch(value -> step.all().anyMatch(value::equals)));
  }

  private static Stream<Syntax> at(Syntax term, Syntax.Bound best, Syntax point) {
    return NotRead.attempt(() -> Rewriting.replaced(term, best.extent().variable(), point));
  }

  /** The latest projection brings no point further from the minimiser or the comparator. */
  private Stream<Syntax> projections(List<KnownFact> inScope) {
    return star()
        .or(
            () ->
                step.mentions()
                    .filter(point -> point.isBare() && point.name().matches("[uwxz](_bf)?"))
                    .findFirst())
        .stream()
        .flatMap(
            star ->
                latestProjection(inScope).stream()
                    .map(image -> everywhere(distance(image, star), distance(POINT, star))));
  }

  private Optional<Syntax> latestProjection(List<KnownFact> inScope) {
    return symbols(inScope)
        .filter(
            use ->
                use.arguments().size() == 1 && use.name().matches("(Pi|[Pp]roj|P_cal)(_.*)?|pi_.*"))
        .reduce((earlier, later) -> later)
        .map(use -> new Syntax.Mention(use.name(), use.indices(), List.of(POINT)));
  }

  /** Those of the facts, and then those of the step. */
  private Stream<Syntax.Mention> symbols(List<KnownFact> inScope) {
    return Stream.concat(inScope.stream().flatMap(fact -> fact.syntax().stream()), Stream.of(step))
        .flatMap(Syntax::mentions);
  }

  /** That the entries of p or q, where a sum runs over them, add up to 1. */
  private Stream<Syntax> distributions() {
    return Stream.of("p", "q")
        .flatMap(
            name ->
                family(
                    step.mentions()
                        .filter(entry -> entry.name().equals(name))
                        .map(Syntax.class::cast)
                        .toList(),
                    (range, entry) ->
                        new Syntax.Comparison(
                            "=", new Syntax.Bound("sum", range, entry), Syntax.Numeral.ONE)));
  }

  /** Of each random letter that a sum or a product runs over, or else of the step's two. */
  private Stream<Syntax> independence() {
    List<Syntax> letters = averaged("[UVWXYZ]|xi|sigma|(var)?epsilon");
    return letters.size() == 2 && letters.stream().allMatch(this::isFree)
        ? Stream.of(new Syntax.Builtin("independent", letters))
        : family(letters, (range, member) -> new Syntax.Bound("independent", range, member));
  }

  /** That they are 1 or -1, and that their expectation is 0. */
  private Stream<Syntax> signs() {
    return Stream.<UnaryOperator<Syntax>>of(
            sign ->
                new Syntax.Comparison(
                    "=", new Syntax.Raised(sign, new Syntax.Numeral("2")), Syntax.Numeral.ONE),
            sign -> new Syntax.Comparison("=", mean(sign), Syntax.Numeral.ZERO))
        .flatMap(
            law ->
                family(
                    averaged("sigma|(var)?epsilon"),
                    (range, member) -> throughout(range, member, law)));
  }

  /** With a new index, since the subscript of an expectation may have the old one. */
  private static Syntax throughout(Syntax.Extent range, Syntax member, UnaryOperator<Syntax> law) {
    String index = range.variable() + "_";
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(index, range.limits().toArray(Syntax[]::new)),
        law.apply(Rewriting.replaced(member, range.variable(), Syntax.Mention.of(index))));
  }

  /** Under the measure of the step's first expectation. */
  private Syntax mean(Syntax variable) {
    Syntax.Averaged first =
        (Syntax.Averaged)
            step.all().filter(Syntax.Averaged.class::isInstance).findFirst().orElseThrow();
    return new Syntax.Averaged("E", List.of(variable), first.subscript(), List.of(), first.whole());
  }

  private List<Syntax> averaged(String names) {
    return step.all()
        .filter(Syntax.Averaged.class::isInstance)
        .flatMap(Syntax::mentions)
        .filter(one -> one.arguments().isEmpty() && one.name().matches(names))
        .distinct()
        .map(Syntax.class::cast)
        .toList();
  }

  /** A law of the first of these symbols that has the index of a sum or a product. */
  private Stream<Syntax> family(
      List<Syntax> symbols, BiFunction<Syntax.Extent, Syntax, Syntax> law) {
    return step.extents()
        .filter(range -> range.limits().size() == 2)
        .flatMap(
            range ->
                symbols.stream()
                    .filter(
                        member ->
                            member.parts().equals(List.of(Syntax.Mention.of(range.variable()))))
                    .map(member -> law.apply(range, member)))
        .limit(1);
  }

  private boolean isFree(Syntax index) {
    return KnownFact.symbolsOf(index).stream().allMatch(step::mentions);
  }

  private static Syntax at(String function, Syntax point) {
    return new Syntax.Mention(function, List.of(), List.of(point));
  }

  private static Syntax distance(Syntax from, Syntax to) {
    return Syntax.Normed.of(Syntax.Verb.SUM.of(from, Syntax.Verb.NEGATE.of(to)));
  }

  private static Syntax everywhere(Syntax lesser, Syntax greater) {
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(FunctionProperties.POINT),
        new Syntax.Comparison("<=", lesser, greater));
  }
}
