package org.hardplus.latex;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.context.Asserted;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.ClaimPrinter;
import org.hardplus.latex.typing.ClaimWords;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.latex.typing.ReservedWords;
import org.hardplus.latex.typing.StandInNames;
import org.hardplus.latex.typing.TypeTable;

/**
 * Adds a step to its scope, in the forms in which later steps may use it.
 *
 * @param passing what the prose supposes for its display alone
 */
record StepMemory(PaperScope scope, Lexicon lexicon, StandInNames names, List<KnownFact> passing) {
  void remember(Link link, String id, Asserted asserted, PrintedFormula whole, TypeTable table) {
    if (!lexicon.isExact()) {
      rememberInProse(link, id, asserted.open(), List.of(), table);
      return;
    }
    SourceLine place = link.sign().place();
    String quote = Glyph.tex(link.glyphs());
    List<String> own =
        whole.variables().keySet().stream()
            .filter(
                name ->
                    !name.startsWith("opaque")
                        && asserted.variables().stream().anyMatch(name::startsWith)
                        && scope.declared().keySet().stream()
                            .map(ReservedWords::avoided)
                            .noneMatch(name::equals))
            .toList();
    PrintedFormula closed = quantified(whole, own, List.of());
    scope.add(KnownFact.settled(KnownFact.Basis.STEP, closed, place, quote, Optional.of(id)));
    general(asserted, closed)
        .forEach(
            general ->
                scope.add(
                    KnownFact.settled(
                        KnownFact.Basis.GENERAL_STEP, general, place, quote, Optional.of(id))));
  }

  /** No certificate joins the links of a chain, so a step that uses its ends owes them. */
  void rememberEnds(Link link, String id, ChainEnds chain, TypeTable table) {
    chain.relation().ifPresent(ends -> rememberInProse(link, id, ends, chain.links(), table));
  }

  private void rememberInProse(
      Link link, String id, Syntax claimed, List<String> links, TypeTable table) {
    Syntax formula = passing.isEmpty() ? claimed : Syntax.Verb.IMPLIES.of(theCase(), claimed);
    new MathParser(lexicon)
        .attempt(() -> new ClaimPrinter(table, names).print(formula))
        .ifPresent(
            printed ->
                scope.add(
                    new KnownFact(
                        links.isEmpty() ? KnownFact.Basis.STEP : KnownFact.Basis.OWED,
                        Optional.of(formula),
                        Optional.of(printed),
                        false,
                        link.sign().place(),
                        links.isEmpty() ? Glyph.tex(link.glyphs()) : "the chain that ends here",
                        Optional.of(id),
                        links)));
  }

  /**
   * The facts of the scope. A step of the case at hand comes without the condition of that case,
   * unless the case may have ended.
   */
  List<KnownFact> recalled() {
    if (passing.isEmpty() || passing.stream().anyMatch(KnownFact::isOwed)) {
      return scope.facts();
    }
    Syntax theCase = theCase();
    return scope.factsIn(passing).stream()
        .map(
            fact ->
                fact.syntax()
                    .filter(formula -> fact.step().isPresent() && formula.is(Syntax.Verb.IMPLIES))
                    .filter(formula -> formula.parts().get(0).equals(theCase))
                    .map(formula -> fact.with(formula.parts().get(1)))
                    .orElse(fact))
        .toList();
  }

  private Syntax theCase() {
    return Syntax.Verb.AND.joining(
        passing.stream().flatMap(fact -> fact.syntax().stream()).toList());
  }

  /**
   * A step holds at every value of an index of which only bounds are assumed, within those bounds.
   */
  private Stream<PrintedFormula> general(Asserted asserted, PrintedFormula step) {
    Set<String> fixed =
        scope.declared().values().stream()
            .flatMap(SymbolType::sizes)
            .collect(Collectors.toCollection(HashSet::new));
    asserted
        .open()
        .extents()
        .flatMap(extent -> extent.limits().stream())
        .forEach(limit -> fixed.addAll(KnownFact.symbolsOf(limit)));
    Predicate<String> whole =
        name ->
            lexicon
                .type(name)
                .filter(type -> type.domain().isEmpty() && type.value().isWhole())
                .isPresent();
    List<String> indices =
        step.symbols().stream()
            .filter(whole.and(name -> !fixed.contains(name)))
            .filter(ClaimWords.names(step.text())::contains)
            .sorted()
            .toList();
    List<String> likely =
        indices.stream()
            .filter(name -> asserted.variables().contains(name) || name.matches("[tkij]"))
            .toList();
    return (likely.isEmpty() ? indices.stream().limit(1) : likely.stream())
        .flatMap(name -> forEvery(name, step, whole).stream());
  }

  private Optional<PrintedFormula> forEvery(
      String index, PrintedFormula step, Predicate<String> whole) {
    List<KnownFact> bounds =
        scope.facts().stream()
            .filter(fact -> fact.step().isEmpty() && fact.symbols().contains(index))
            .map(fact -> fact.about(index))
            .toList();
    boolean plain =
        bounds.stream()
            .allMatch(
                fact ->
                    fact.settled()
                        && fact.basis() != KnownFact.Basis.UNREAD
                        && fact.symbols().stream().allMatch(whole));
    return plain
        ? Optional.of(
            quantified(
                step,
                List.of(index),
                bounds.stream().map(fact -> fact.printed().orElseThrow()).toList()))
        : Optional.empty();
  }

  private static PrintedFormula quantified(
      PrintedFormula formula, List<String> names, List<PrintedFormula> bounds) {
    Map<String, SymbolType> variables = new LinkedHashMap<>(formula.variables());
    Set<String> symbols = new HashSet<>(formula.symbols());
    bounds.forEach(
        bound -> {
          variables.putAll(bound.variables());
          symbols.addAll(bound.symbols());
        });
    String text =
        bounds.isEmpty()
            ? formula.text()
            : bounds.stream()
                    .map(bound -> PrintedFormula.conjunct(bound.text()))
                    .collect(Collectors.joining(" and "))
                + " implies "
                + PrintedFormula.conjunct(formula.text());
    for (String name : names) {
      text = "forall(" + name + ": " + variables.remove(name) + ", " + text + ")";
    }
    names.forEach(symbols::remove);
    return new PrintedFormula(
        text, variables, symbols, Set.of(), List.of(), List.of(), formula.standIns());
  }
}
