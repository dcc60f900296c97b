package org.hardplus.latex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.context.Asserted;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.context.ReasonFormulas;
import org.hardplus.latex.context.Reasons;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.ClaimPrinter;
import org.hardplus.latex.typing.ClaimWords;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.latex.typing.ReservedWords;
import org.hardplus.latex.typing.StandInNames;
import org.hardplus.latex.typing.TypeTable;

/** Reads the links of one display, and adds to the scope what each leaves for later steps. */
final class StepReader {
  /** Which given equations hold at every index. An induction supposes one at one index only. */
  enum Generality {
    EVERY_EQUATION,
    UPDATES,
    NONE;

    boolean covers(Syntax equation) {
      return this == EVERY_EQUATION || (this == UPDATES && DefiningForms.isUpdate(equation));
    }
  }

  private final PaperScope scope;
  private final Lexicon lexicon;
  private final StandInNames names;
  private final List<Syntax> display;
  private final List<Syntax> nearby;
  private final List<KnownFact> passing;
  private final StepMemory memory;

  /** The ids of the links of the chain at hand. */
  private final Set<String> chain = new HashSet<>();

  private final ChainEnds ends;

  /**
   * Starts on a display.
   *
   * @param nearby the formulas from which undeclared symbols get their types
   * @param passing what the prose supposes for this display alone
   * @param ends the chain that its first link may continue
   */
  StepReader(
      PaperScope scope,
      Lexicon lexicon,
      StandInNames names,
      List<Link> links,
      List<Syntax> nearby,
      List<KnownFact> passing,
      ChainEnds ends) {
    this.ends = ends;
    this.scope = scope;
    this.lexicon = lexicon;
    this.names = names;
    this.nearby = nearby;
    this.passing = passing;
    this.memory = new StepMemory(scope, lexicon, names, passing);
    MathParser parser = new MathParser(lexicon);
    display =
        links.stream()
            .limit(60)
            .flatMap(link -> parser.attempt(() -> Asserted.of(link, lexicon).open()).stream())
            .toList();
  }

  /** An equation for the next member of a sequence, as in an algorithm. A power is none. */
  boolean isUpdate(Link link) {
    MathParser parser = new MathParser(lexicon);
    return link.sign().is("=")
        && DefiningForms.loneSymbol(link.left()).isPresent()
        && Glyph.tex(link.left())
            .matches(".*[{(]([a-z], )?[a-z] \\+ 1(, [a-z])?[})]+([_^]\\{[a-z]\\})?")
        && parser
            .attempt(() -> parser.term(link.left()))
            .filter(Syntax.Raised.class::isInstance)
            .isEmpty();
  }

  /** Tries the types that all the evidence gives, and then those of ever less of it. */
  private <T> T typed(Syntax own, List<Syntax> context, Function<TypeTable, T> printer) {
    if (lexicon.isExact()) {
      return printer.apply(new TypeTable(lexicon, List.of(own), List.of(), display));
    }
    List<Syntax> whole = Stream.concat(Stream.of(own), display.stream()).toList();
    for (List<Syntax> evidence : List.of(nearby, List.<Syntax>of())) {
      Optional<T> printed =
          new MathParser(lexicon)
              .attempt(() -> printer.apply(new TypeTable(lexicon, whole, context, evidence)));
      if (printed.isPresent()) {
        return printed.get();
      }
    }
    return new MathParser(lexicon)
        .attempt(() -> printer.apply(new TypeTable(lexicon, List.of(own), context, List.of())))
        .orElseGet(() -> printer.apply(new TypeTable(lexicon, List.of(own), List.of(), List.of())));
  }

  private static PrintedFormula checked(PrintedFormula formula) {
    ClaimWords.fault(ClaimWords.declarations(formula.variables()), formula.text())
        .ifPresent(
            fault -> {
              throw new NotRead(fault, NotRead.DECLARE);
            });
    return formula;
  }

  /**
   * A hypothesis or a definition. One that cannot be stated is remembered, so that no step is
   * blamed for its lack.
   */
  Reading given(Link link, KnownFact.Basis basis, Generality generality) {
    String quote = Glyph.tex(link.glyphs());
    try {
      Asserted asserted = Asserted.of(link, lexicon);
      if (!asserted.unclear().isEmpty()) {
        throw new NotRead(
            "the clause " + asserted.unclear().get(0) + " cannot be read",
            "State the clause as a relation.");
      }
      boolean signed = link.sign().is(":=") || link.sign().is("=:");
      boolean defines =
          signed
              || (link.sign().is("=")
                  && (basis == KnownFact.Basis.PROSE || lexicon.isExact())
                  && generality.covers(asserted.relation()));
      Asserted defining =
          defines && asserted.relation() instanceof Syntax.Comparison equation
              ? asserted.defining(
                  equation.left() instanceof Syntax.Mention && !link.sign().is("=:")
                      ? equation.left()
                      : equation.right(),
                  lexicon,
                  signed)
              : asserted;
      Syntax formula = withPassing(defining.closed());
      PrintedFormula printed =
          typed(
              formula, List.of(), table -> checked(new ClaimPrinter(table, names).print(formula)));
      if (!link.supposed()) {
        scope.add(
            lexicon.isExact()
                ? KnownFact.settled(
                    KnownFact.Basis.COMMENT, printed, link.sign().place(), quote, Optional.empty())
                : KnownFact.supposed(basis, formula, link.sign().place(), quote));
      }
      return new Reading.Given(printed.text());
    } catch (NotRead fault) {
      if (lexicon.isExact() && !link.supposed()) {
        Set<String> letters = Spelled.letters(link.glyphs());
        Set<String> symbols =
            lexicon.declared().keySet().stream()
                .filter(name -> letters.contains(Spelled.root(name)))
                .collect(Collectors.toSet());
        scope.add(
            KnownFact.settled(
                KnownFact.Basis.UNREAD,
                new PrintedFormula(
                    "", Map.of(), symbols, Set.of(), List.of(), List.of(), List.of()),
                link.sign().place(),
                quote,
                Optional.empty()));
      }
      return new Reading.Unread(fault.reason(), fault.advice());
    }
  }

  /** Under what the prose supposes in passing, as far as that shares a symbol with it. */
  private Syntax withPassing(Syntax formula) {
    List<Syntax> conditions =
        passing.stream()
            .filter(fact -> fact.symbols().stream().anyMatch(formula::mentions))
            .flatMap(fact -> fact.syntax().stream())
            .filter(condition -> !(condition instanceof Syntax.OfType))
            .filter(condition -> !DefiningForms.isDomainOf(condition, formula))
            .filter(condition -> !isRangeOf(condition, formula))
            // What "where" defines beside a definition is no condition of that.
            .filter(
                condition ->
                    DefiningForms.subject(formula).isEmpty()
                        || DefiningForms.subject(condition)
                            .filter(
                                symbol ->
                                    !(condition.parts().get(condition.parts().size() - 1)
                                        instanceof Syntax.Numeral))
                            .isEmpty())
            .toList();
    return conditions.isEmpty()
        ? formula
        : Syntax.Verb.IMPLIES.of(Syntax.Verb.AND.joining(conditions), formula);
  }

  /** A law that binds its variable has taken the range that the prose gives it. */
  private static boolean isRangeOf(Syntax condition, Syntax formula) {
    return formula instanceof Syntax.Bound law
        && law.word().equals("forall")
        && !law.extent().limits().isEmpty()
        && condition.mentions(law.extent().variable());
  }

  Reading step(Link link, String id, Reasons reasons, Reading.Standing standing) {
    if (!link.continues()) {
      chain.clear();
    }
    chain.add(id);
    try {
      Asserted asserted = Asserted.of(link, lexicon);
      List<KnownFact> named =
          lexicon.isExact()
              ? List.of()
              : ReasonFormulas.of(
                  reasons.named(), asserted.open(), link.sign().place(), scope.facts());
      PremiseChoice choice =
          new PremiseChoice(
              Stream.of(memory.recalled(), passing, reasons.formulas(), named)
                  .flatMap(List::stream)
                  .filter(fact -> lexicon.isExact() || !onlyLeadsHere(fact))
                  .toList(),
              asserted.open(),
              lexicon);
      return typed(
          asserted.open(),
          choice.formulas(),
          table -> stated(link, id, asserted, choice, table, standing));
    } catch (NotRead fault) {
      return new Reading.Unread(fault.reason(), fault.advice());
    }
  }

  /** An earlier link of a chain hardly helps a later one, unless it says what a symbol is. */
  private boolean onlyLeadsHere(KnownFact fact) {
    return fact.step().filter(chain::contains).isPresent()
        && fact.links().isEmpty()
        && fact.syntax().flatMap(DefiningForms::subject).isEmpty();
  }

  private ClaimPrinter printer(Asserted asserted, TypeTable table) {
    ClaimPrinter printer = new ClaimPrinter(table, names);
    asserted.variables().forEach(printer::admit);
    return printer;
  }

  private Reading stated(
      Link link,
      String id,
      Asserted asserted,
      PremiseChoice choice,
      TypeTable table,
      Reading.Standing standing) {
    SourceLine place = link.sign().place();
    PrintedFormula whole = checked(printer(asserted, table).print(asserted.open()));
    ClaimPrinter clausePrinter = printer(asserted, table);
    List<String> clauses =
        asserted.assumptions().stream()
            .map(clause -> clausePrinter.print(clause).text())
            .filter(text -> !text.equals(ClaimPrinter.NOTHING))
            .toList();
    // A random clause limits the outcomes at which the step is claimed, so it cannot be assumed of
    // them all.
    String goal =
        clausePrinter.isRandom()
            ? whole.text()
            : printer(asserted, table).print(asserted.relation()).text();
    if ((goal.equals(ClaimPrinter.NOTHING) && !(asserted.relation() instanceof Syntax.Comparison))
        || isRange(link, asserted.relation())) {
      return new Reading.Given(Glyph.tex(link.glyphs()));
    }
    Map<String, SymbolType> variables = new LinkedHashMap<>(whole.variables());
    List<Reading.Premise> premises = new ArrayList<>();
    List<String> standIns = new ArrayList<>(whole.standIns());
    if (link.supposed()) {
      standIns.add("what stands before an arrow, which may only be supposed");
    }
    asserted.unclear().forEach(clause -> standIns.add("the clause " + clause));
    for (KnownFact fact : choice.facts()) {
      boolean printed =
          fact.basis() != KnownFact.Basis.UNREAD
              && addPremise(
                  fact, choice.print(fact, asserted.open(), table, names), premises, variables);
      if (!printed
          && fact.step().isEmpty()
          && !fact.isFromProse()
          && !Collections.disjoint(fact.symbols(), whole.symbols())) {
        standIns.add("the hypothesis " + fact.quote());
      }
    }
    if (!clausePrinter.isRandom()) {
      clauses.forEach(
          clause ->
              premises.add(
                  new Reading.Premise(clause, place, "a clause of this row", Optional.empty())));
    }
    scope
        .declared()
        .forEach(
            (name, type) ->
                variables.computeIfPresent(ReservedWords.avoided(name), (same, old) -> type));
    List.copyOf(variables.values()).stream()
        .flatMap(SymbolType::sizes)
        .forEach(size -> lexicon.type(size).ifPresent(type -> variables.put(size, type)));
    if (asserted.unclear().isEmpty() && !link.supposed()) {
      memory.remember(link, id, asserted, whole, table);
      if (!lexicon.isExact()) {
        ends.add(id, link.continues(), asserted);
        memory.rememberEnds(link, id, ends, table);
      }
    }
    List<String> choices =
        Stream.concat(asserted.choices().stream(), whole.choices().stream()).distinct().toList();
    return DefinitionUse.applied(
        new Reading.Stated(
            ClaimWords.declarations(variables),
            premises,
            goal,
            choices,
            lexicon.isExact(),
            standIns,
            lexicon.isExact() || !link.sign().is("=")
                ? Optional.empty()
                : mayDefine(link, asserted.relation()),
            standing.of(whole),
            Set.of()));
  }

  /** As "i = 1, ..., n", which claims nothing. */
  private static boolean isRange(Link link, Syntax relation) {
    return link.sign().is("=")
        && relation.is(Syntax.Verb.AND)
        && relation.parts().get(0) instanceof Syntax.OfType;
  }

  /**
   * A symbol of which nothing says what it is, alone at the start or the end of a chain of
   * equations. So is a gradient that only the left side has, since nothing ties it to the formula
   * of its function.
   */
  private Optional<String> mayDefine(Link link, Syntax equation) {
    Predicate<String> isDefined =
        DefiningForms.isUpdate(equation) && !link.continues()
            ? scope.definitions()::definesMembers
            : scope.definitions()::defines;
    return DefiningForms.loneSymbol(link.continues() ? link.right() : link.left())
        .or(() -> DefiningForms.loneWord(equation, link.continues()))
        .filter(isDefined.negate())
        .or(
            () ->
                equation instanceof Syntax.Comparison sides
                        && gradients(sides.right()).findAny().isEmpty()
                    ? gradients(sides.left())
                        .filter(name -> !scope.definitions().defines(name))
                        .findFirst()
                    : Optional.empty());
  }

  private static Stream<String> gradients(Syntax side) {
    return side.mentions().map(Syntax.Mention::name).filter(name -> name.startsWith("∇"));
  }

  /** Returns whether the fact can be stated beside the others. */
  private boolean addPremise(
      KnownFact fact,
      Optional<PrintedFormula> printed,
      List<Reading.Premise> premises,
      Map<String, SymbolType> variables) {
    if (printed.isEmpty() || !fits(printed.get(), fact.settled(), variables)) {
      return false;
    }
    String text = printed.get().text();
    if (!text.equals(ClaimPrinter.NOTHING)
        && premises.stream()
            .noneMatch(other -> other.formula().equals(text) && (fact.isOwed() || !other.owed()))) {
      premises.removeIf(owed -> owed.formula().equals(text));
      printed.get().variables().forEach(variables::putIfAbsent);
      premises.add(
          new Reading.Premise(
              text, fact.place(), fact.quote(), fact.step(), fact.isOwed(), fact.links()));
    }
    return true;
  }

  /** A name must have one type throughout a claim. */
  private boolean fits(PrintedFormula premise, boolean checked, Map<String, SymbolType> variables) {
    boolean agrees =
        premise.variables().entrySet().stream()
            .allMatch(
                one ->
                    variables.getOrDefault(one.getKey(), one.getValue()).equals(one.getValue())
                        || (checked && lexicon.isExact() && one.getValue().value().isWhole()));
    return agrees
        && (checked
            || ClaimWords.fault(ClaimWords.declarations(premise.variables()), premise.text())
                .isEmpty());
  }
}
