package org.hardplus.latex.context;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.ClaimWords;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.latex.typing.ReservedWords;

/**
 * A formula that later steps may use.
 *
 * @param syntax the formula, to be printed with the types of each step; nothing if it was written
 *     in the claim language
 * @param printed how it was printed where it stands; nothing if that has to wait for a step
 * @param settled whether its types were declared, so that it is always printed the same
 * @param step the id of the step that it is
 * @param links the ids of a chain, if it relates the two ends of that
 */
public record KnownFact(
    Basis basis,
    Optional<Syntax> syntax,
    Optional<PrintedFormula> printed,
    boolean settled,
    SourceLine place,
    String quote,
    Optional<String> step,
    List<String> links) {
  /**
   * Where it comes from. What is particular, the prose supposes of one index, and what is owed, it
   * only asserts. A general step is one with its index quantified, and an unread fact only has
   * symbols.
   */
  public enum Basis {
    COMMENT,
    PROSE,
    PARTICULAR,
    OWED,
    STEP,
    GENERAL_STEP,
    UNREAD
  }

  /** In lines of the source. */
  private static final int ONE_BREATH = 4;

  public static KnownFact supposed(Basis basis, Syntax syntax, SourceLine place, String quote) {
    return new KnownFact(
        basis,
        Optional.of(syntax),
        Optional.empty(),
        false,
        place,
        quote,
        Optional.empty(),
        List.of());
  }

  public static KnownFact settled(
      Basis basis, PrintedFormula printed, SourceLine place, String quote, Optional<String> step) {
    return new KnownFact(
        basis, Optional.empty(), Optional.of(printed), true, place, quote, step, List.of());
  }

  /** Whether a proof that uses it has it as a condition, whatever came of its step. */
  public boolean isOwed() {
    return basis == Basis.OWED;
  }

  /** The same supposition, where it is not sure to be in force. */
  KnownFact owed() {
    return new KnownFact(Basis.OWED, syntax, printed, settled, place, quote, step, links);
  }

  public KnownFact with(Syntax other) {
    return new KnownFact(basis, Optional.of(other), printed, settled, place, quote, step, links);
  }

  /** The same at other indices. A step was only checked at its own. */
  public KnownFact instance(Syntax other) {
    return new KnownFact(
        step.isPresent() ? Basis.OWED : basis,
        Optional.of(other),
        Optional.empty(),
        false,
        place,
        quote,
        step,
        links);
  }

  public boolean isFromProse() {
    return isSupposedByProse() || isOwed();
  }

  boolean isSupposedByProse() {
    return basis == Basis.PROSE || basis == Basis.PARTICULAR;
  }

  /** Whether it limits something, as opposed to defining it or giving its type. */
  boolean isBound() {
    return syntax
        .filter(formula -> DefiningForms.subject(formula).isEmpty())
        .filter(formula -> !(formula instanceof Syntax.OfType))
        .isPresent();
  }

  /** The symbol with no index or argument for which it is an equation. */
  Optional<String> valued() {
    return syntax
        .flatMap(DefiningForms::subject)
        .filter(Syntax.Mention::isBare)
        .map(Syntax.Mention::name);
  }

  /** Whether it gives a constant a value, as "with h = 1/L" does. */
  boolean isChoice() {
    return valued().isPresent() && !quote.matches("(?is)let\\b.*");
  }

  /** Values that are chosen in one breath belong to one case. */
  boolean isChosenWith(KnownFact other) {
    return isChoice()
        && other.isChoice()
        && Math.abs(other.place.line() - place.line()) <= ONE_BREATH;
  }

  /** The same, where its words say that another value might have been taken. */
  boolean isPicked() {
    return valued().isPresent() && quote.matches("(?is)(choos|pick|tak|set|put|with).*");
  }

  boolean isOppositeOf(KnownFact other) {
    return isSupposedByProse()
        && other.isFromProse()
        && other.step.isEmpty()
        && !quote.equals(other.quote)
        && DefiningForms.areOpposite(syntax.orElseThrow(), other.syntax.orElseThrow());
  }

  /** A theorem that bounds h anew is not about the h = 1/L of the text before it. */
  boolean givesWayTo(KnownFact bound) {
    List<Syntax> sides =
        bound
            .syntax
            .filter(Syntax.Comparison.class::isInstance)
            .map(Syntax::parts)
            .orElse(List.of());
    return basis == Basis.PROSE
        && valued().map(Syntax.Mention::of).filter(sides::contains).isPresent();
  }

  /**
   * Whether it gives a type, or a value to a symbol that is none of these. A root, a log or a
   * quotient would also suppose that it has a value.
   */
  boolean onlyNames(Stream<String> known) {
    Syntax formula = syntax.orElseThrow();
    return formula instanceof Syntax.OfType
        || formula.all().noneMatch(DefiningForms::mayLackValue)
            && DefiningForms.subject(formula)
                .filter(symbol -> known.noneMatch(symbol.name()::equals))
                .isPresent();
  }

  /** The paper's names on which it depends. */
  public Set<String> symbols() {
    return printed.map(PrintedFormula::symbols).orElseGet(() -> symbolsOf(syntax.orElseThrow()));
  }

  public static Set<String> symbolsOf(Syntax formula) {
    return formula
        .all()
        .flatMap(
            part ->
                part instanceof Syntax.Mention mention
                    ? Stream.of(mention.name())
                    : part instanceof Syntax.Opaque opaque
                        ? Spelled.letters(opaque.glyphs()).stream()
                        : Stream.empty())
        .filter(formula::mentions)
        .collect(Collectors.toSet());
  }

  /** What is left of it once these names mean something else. */
  Optional<KnownFact> without(Set<String> hidden) {
    if (Collections.disjoint(symbols(), hidden)) {
      return Optional.of(this);
    }
    Set<String> names = hidden.stream().map(ReservedWords::avoided).collect(Collectors.toSet());
    return parts(own -> Collections.disjoint(own, names));
  }

  /** What it says of this symbol, or all of it if it cannot be taken apart. */
  public KnownFact about(String symbol) {
    return parts(own -> own.contains(ReservedWords.avoided(symbol))).orElse(this);
  }

  /** The conjuncts whose names pass the test. Nothing if it has none, or cannot be taken apart. */
  private Optional<KnownFact> parts(Predicate<Set<String>> wanted) {
    if (!settled
        || step.isPresent()
        || basis == Basis.UNREAD
        || !printed.orElseThrow().standIns().isEmpty()) {
      return Optional.empty();
    }
    PrintedFormula whole = printed.orElseThrow();
    String text =
        ClaimWords.links(whole.text()).stream()
            .filter(part -> wanted.test(ClaimWords.names(part)))
            .collect(Collectors.joining(" and "));
    Set<String> names = ClaimWords.names(text);
    Set<String> sizes =
        whole.variables().entrySet().stream()
            .filter(variable -> names.contains(variable.getKey()))
            .flatMap(variable -> variable.getValue().sizes())
            .collect(Collectors.toSet());
    Map<String, SymbolType> variables = new LinkedHashMap<>(whole.variables());
    variables.keySet().removeIf(name -> !names.contains(name) && !sizes.contains(name));
    Set<String> symbols =
        whole.symbols().stream()
            .filter(name -> names.contains(ReservedWords.avoided(name)))
            .collect(Collectors.toSet());
    PrintedFormula rest =
        new PrintedFormula(text, variables, symbols, Set.of(), List.of(), List.of(), List.of());
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(settled(basis, rest, place, quote, step));
  }
}
