package org.hardplus.latex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.typing.ClaimPrinter;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.latex.typing.ReservedWords;
import org.hardplus.latex.typing.StandInNames;
import org.hardplus.latex.typing.TypeTable;

/** Chooses the facts that bear on a step, and prints them with the step's types. */
final class PremiseChoice {
  private static final int MAX_STEPS = 10;
  private static final int MAX_EQUATIONS = 4;
  private static final int MAX_CHAINS = 3;
  private static final int MAX_OWED = 18;
  private static final int MAX_PROSE = 24;
  private static final int MAX_SEARCHED = 400;
  private final Lexicon lexicon;
  private final List<KnownFact> chosen;

  /**
   * Where all is declared, every comment counts. Otherwise a fact must be tied to the step by its
   * symbols.
   */
  PremiseChoice(List<KnownFact> all, Syntax goal, Lexicon lexicon) {
    this.lexicon = lexicon;
    Set<String> symbols = KnownFact.symbolsOf(goal);
    Set<KnownFact> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    List<KnownFact> recent =
        new ArrayList<>(all.subList(Math.max(0, all.size() - MAX_SEARCHED), all.size()));
    Collections.reverse(recent);
    List<KnownFact> chains = recent.stream().filter(fact -> !fact.links().isEmpty()).toList();
    recent.removeIf(fact -> !fact.links().isEmpty());
    all.stream().filter(fact -> fact.basis() == KnownFact.Basis.COMMENT).forEach(taken::add);
    Set<String> reached = new HashSet<>(symbols);
    for (int round = 0; round < 3; round++) {
      List<KnownFact> tied =
          recent.stream()
              .filter(fact -> fact.step().isEmpty() && !fact.isOwed() && bears(fact, reached))
              .limit(MAX_PROSE)
              .toList();
      taken.addAll(tied);
      if (round < 2) {
        tied.stream()
            .filter(fact -> fact.basis() != KnownFact.Basis.UNREAD)
            .forEach(fact -> reached.addAll(fact.symbols()));
      }
    }
    recent.stream()
        .filter(
            fact -> fact.step().isPresent() && bears(fact, lexicon.isExact() ? reached : symbols))
        .limit(MAX_STEPS)
        .forEach(taken::add);
    Set<String> linked = new HashSet<>();
    chains.stream()
        .filter(fact -> linked.addAll(fact.links()) && bears(fact, symbols))
        .limit(MAX_CHAINS)
        .forEach(taken::add);
    recent.stream()
        .filter(fact -> fact.step().isPresent() && !lexicon.isExact() && !taken.contains(fact))
        .filter(fact -> definesOneOf(fact, symbols))
        .limit(MAX_EQUATIONS)
        .forEach(taken::add);
    Set<String> spelledOut = withDefinitions(symbols, all.stream().filter(taken::contains));
    recent.stream()
        .filter(fact -> fact.isOwed() && bears(fact, spelledOut) && !decides(fact, goal))
        .limit(MAX_OWED)
        .forEach(taken::add);
    List<KnownFact> facts = all.stream().filter(taken::contains).toList();
    chosen = lexicon.isExact() ? facts : withInstances(facts, new FactInstances(goal, lexicon));
  }

  private static boolean definesOneOf(KnownFact fact, Set<String> symbols) {
    return fact.syntax()
        .flatMap(DefiningForms::subject)
        .filter(subject -> symbols.contains(subject.name()))
        .isPresent();
  }

  /** With the gradients that some of them stand for, as g_t may. */
  private static Set<String> withDefinitions(Set<String> symbols, Stream<KnownFact> facts) {
    Stream<String> gradients =
        facts
            .filter(fact -> definesOneOf(fact, symbols))
            .flatMap(fact -> fact.symbols().stream())
            .filter(name -> name.startsWith("∇"));
    return Stream.concat(symbols.stream(), gradients).collect(Collectors.toSet());
  }

  /** The latest first, since an update rule is mostly written in the order of its work. */
  private static List<KnownFact> withInstances(List<KnownFact> facts, FactInstances instances) {
    List<KnownFact> all = new ArrayList<>();
    for (int i = facts.size() - 1; i >= 0; i--) {
      all.addAll(0, instances.of(facts.get(i)));
    }
    return all;
  }

  /** Whether it compares just what the step does, or what an event in the step does. */
  private static boolean decides(KnownFact fact, Syntax goal) {
    return fact.syntax().orElse(goal) instanceof Syntax.Comparison own
        && goal.all()
            .anyMatch(
                part -> part instanceof Syntax.Comparison && part.parts().containsAll(own.parts()));
  }

  private boolean bears(KnownFact fact, Set<String> symbols) {
    Set<String> own = fact.symbols();
    boolean unusedGradient =
        fact.syntax()
                .filter(
                    formula ->
                        formula instanceof Syntax.Builtin property
                            && property.name().equals("subgradient"))
                .isPresent()
            && own.stream().anyMatch(name -> name.startsWith("∇") && !symbols.contains(name));
    return !unusedGradient
        && !own.isEmpty()
        && (symbols.containsAll(own)
            || own.stream().anyMatch(name -> symbols.contains(name) && !isIndex(name)));
  }

  private boolean isIndex(String name) {
    return lexicon
        .type(name)
        .map(type -> type.domain().isEmpty() && type.value().isWhole())
        .orElse(lexicon.isIndex(name));
  }

  List<KnownFact> facts() {
    return chosen;
  }

  List<Syntax> formulas() {
    return chosen.stream().flatMap(fact -> fact.syntax().stream()).toList();
  }

  /** Nothing, if the types of this step would change its meaning. */
  Optional<PrintedFormula> print(KnownFact fact, Syntax goal, TypeTable table, StandInNames names) {
    if (fact.basis() == KnownFact.Basis.GENERAL_STEP && !reachesOtherIndices(goal, fact)
        || isSuperseded(fact, goal)
        || isLostByConditioning(fact, goal)) {
      return Optional.empty();
    }
    if (fact.settled()) {
      return fact.printed();
    }
    if (fact.syntax().isEmpty()) {
      return fact.printed().map(text -> typed(text, table));
    }
    Syntax formula =
        fact.basis() == KnownFact.Basis.PROSE
            ? generalised(fact.syntax().get(), goal)
            : fact.syntax().get();
    try {
      TypeTable types =
          lexicon.isExact()
              ? new TypeTable(lexicon, List.of(formula), List.of(), List.of())
              : table;
      PrintedFormula printed = new ClaimPrinter(types, names).print(formula);
      boolean same =
          fact.printed()
              .map(before -> before.signature().containsAll(printed.signature()))
              .orElseGet(() -> types.respects(formula));
      return same
          ? Optional.of(fact.isFromProse() ? printed.guarded() : printed)
          : Optional.empty();
    } catch (NotRead mismatch) {
      return Optional.empty();
    }
  }

  /** What is independent need not stay so once something else is given. */
  private static boolean isLostByConditioning(KnownFact fact, Syntax goal) {
    return !fact.isOwed()
        && goal.all()
            .anyMatch(part -> part instanceof Syntax.Averaged mean && !mean.condition().isEmpty())
        && fact.syntax().stream()
            .flatMap(Syntax::all)
            .anyMatch(
                part ->
                    part instanceof Syntax.Builtin pair && pair.name().equals("independent")
                        || part instanceof Syntax.Bound all && all.word().equals("independent"));
  }

  private static boolean reachesOtherIndices(Syntax goal, KnownFact general) {
    return goal.all()
        .anyMatch(
            part ->
                part instanceof Syntax.Bound
                    || part instanceof Syntax.Mention one
                        && !one.indices().isEmpty()
                        && !goal.mentions(index(general)));
  }

  /** Where the goal has no t, the other forms of a step only distract from that for all t. */
  private boolean isSuperseded(KnownFact fact, Syntax goal) {
    Predicate<KnownFact> fits =
        form ->
            form.basis() == KnownFact.Basis.GENERAL_STEP
                && reachesOtherIndices(goal, form)
                && !goal.mentions(index(form));
    return !fits.test(fact)
        && chosen.stream().filter(other -> other.step().equals(fact.step())).anyMatch(fits);
  }

  private static String index(KnownFact general) {
    return general.printed().orElseThrow().text().replaceFirst("^forall\\(([^:]+):.*", "$1");
  }

  /** A comment in the claim language, where nothing is declared. */
  private static PrintedFormula typed(PrintedFormula text, TypeTable table) {
    Map<String, SymbolType> variables = new LinkedHashMap<>();
    text.symbols().stream()
        .filter(name -> ReservedWords.avoided(name).equals(name) && !name.equals("pi"))
        .forEach(name -> variables.put(name, table.typeOfName(name)));
    List.copyOf(variables.values()).stream()
        .flatMap(SymbolType::sizes)
        .forEach(size -> variables.put(size, table.typeOfName(size)));
    return new PrintedFormula(
        text.text(), variables, text.symbols(), Set.of(), List.of(), List.of(), text.standIns());
  }

  /**
   * "Let a_i > 0" is about every i, unless the step is about one i too, as that of an induction is.
   * "Let u = a_i" is about one.
   */
  private static Syntax generalised(Syntax formula, Syntax goal) {
    if (goal.all().noneMatch(Syntax.Bound.class::isInstance)) {
      return formula;
    }
    List<Syntax.Extent> indices =
        Stream.of("i", "j", "k", "s", "t")
            .filter(
                name ->
                    formula.mentions(name)
                        && !goal.mentions(name)
                        && DefiningForms.subject(formula).stream()
                            .allMatch(subject -> subject.mentions(name))
                        && formula
                            .all()
                            .anyMatch(
                                part ->
                                    part instanceof Syntax.Mention one
                                        && one.indices().contains(Syntax.Mention.of(name))))
            .map(Syntax.Extent::of)
            .toList();
    return Syntax.nested("forall", indices, formula);
  }
}
