package org.hardplus.latex;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.Offsets;
import org.hardplus.latex.math.Rewriting;
import org.hardplus.latex.math.Syntax;

/**
 * Carries a formula over to the indices of a step. An update that is written at t is used at s, and
 * a bound at t is used at each index of a sum.
 */
final class FactInstances {
  private static final int MAX_INSTANCES = 3;
  private static final List<Syntax> FIRST_INDICES =
      List.of(Syntax.Numeral.ZERO, Syntax.Numeral.ONE);

  /** The step, and the definitions that it has drawn in so far. */
  private final List<Syntax> users = new ArrayList<>();

  private final Syntax goal;
  private final Lexicon lexicon;

  FactInstances(Syntax goal, Lexicon lexicon) {
    this.goal = goal;
    this.lexicon = lexicon;
    users.add(goal);
  }

  /**
   * What a step gets in the place of a fact. An update for all indices gives way to its instances,
   * since a point can hardly meet it everywhere. Only a step that goes back to the start keeps it.
   */
  List<KnownFact> of(KnownFact fact) {
    if (fact.settled() || fact.syntax().isEmpty()) {
      return List.of(fact);
    }
    Syntax formula = fact.syntax().get();
    if (formula.is(Syntax.Verb.IMPLIES) && isAboutConstants(formula.parts().get(0), formula)) {
      return inCase(fact, formula.parts().get(0), formula.parts().get(1));
    }
    Syntax body = formula;
    while (body instanceof Syntax.Bound law
        && law.word().equals("forall")
        && law.extent().equals(Syntax.Extent.of(law.extent().variable()))) {
      body = law.body();
    }
    if (body != formula && isRule(body) && canBeRewritten(body)) {
      return Stream.concat(
              Stream.of(fact).filter(all -> hasStart(formula)),
              ofDefinition(body).stream().map(fact::instance))
          .toList();
    }
    if (body != formula && fact.step().isEmpty()) {
      // A definition stays whole, but the rules of what it draws in are needed too.
      ofDefinition(body);
    }
    List<Syntax> found = new ArrayList<>(ofLaw(formula));
    if (!found.isEmpty() && isAboutOneIndex(formula)) {
      return found.stream().map(fact::instance).toList();
    }
    if (fact.step().isPresent() || fact.isOwed()) {
      found.addAll(ofDefinition(formula));
      found.addAll(found.isEmpty() ? ofIndexed(formula) : List.of());
    }
    found.remove(formula);
    return Stream.concat(Stream.of(fact), found.stream().map(fact::instance)).toList();
  }

  /** Whether a condition has nothing that an instance of the formula would replace. */
  private boolean isAboutConstants(Syntax condition, Syntax formula) {
    List<Syntax> parameters =
        DefiningForms.subject(formula.parts().get(1)).map(Syntax::parts).orElse(List.of());
    return condition
        .mentions()
        .allMatch(use -> use.isBare() && !lexicon.isIndex(use.name()) && !parameters.contains(use));
  }

  private List<KnownFact> inCase(KnownFact fact, Syntax condition, Syntax conclusion) {
    KnownFact bare = fact.with(conclusion);
    return of(bare).stream()
        .map(
            each ->
                each == bare
                    ? fact
                    : each.with(Syntax.Verb.IMPLIES.of(condition, each.syntax().orElseThrow())))
        .toList();
  }

  /** Whether the step has the index of this law only as the law has it, and in no sum. */
  private boolean isAboutOneIndex(Syntax law) {
    Syntax index = Syntax.Mention.of(((Syntax.Bound) law).extent().variable());
    return goal.extents().findAny().isEmpty()
        && law.mentions().anyMatch(use -> use.indices().contains(index))
        && goal.mentions()
            .filter(
                use -> !use.indices().isEmpty() && mentions(law, use.key()).findAny().isPresent())
            .allMatch(use -> law.mentions().anyMatch(use::equals));
  }

  /** An update, or another equation for the next member. */
  private static boolean isRule(Syntax formula) {
    return DefiningForms.isUpdate(formula)
        || (formula instanceof Syntax.Comparison
            && DefiningForms.subject(formula).filter(DefiningForms::hasOnlyParameters).stream()
                .flatMap(symbol -> symbol.indices().stream())
                .anyMatch(index -> Offsets.offset(index) != 0));
  }

  private boolean canBeRewritten(Syntax update) {
    return freeIndices(update).stream()
        .allMatch(index -> renamed(update, index, "#").findAny().isPresent());
  }

  private boolean hasStart(Syntax update) {
    return mentions(goal, DefiningForms.subject(update).orElseThrow().key())
        .anyMatch(use -> use.indices().stream().anyMatch(Syntax.Numeral.class::isInstance));
  }

  /** An equation for a symbol with plain parameters, at each place where the step has it. */
  private List<Syntax> ofDefinition(Syntax formula) {
    Optional<Syntax.Mention> subject =
        DefiningForms.subject(formula)
            .filter(symbol -> formula instanceof Syntax.Comparison && !symbol.isBare())
            .filter(DefiningForms::hasOnlyParameters)
            .filter(symbol -> symbol.indices().isEmpty() || DefiningForms.isMember(symbol))
            .filter(
                symbol ->
                    symbol.parts().stream()
                        .flatMap(part -> Offsets.counter(part).stream())
                        .allMatch(formula.parts().get(1)::mentions));
    if (subject.isEmpty()) {
      return List.of();
    }
    List<Syntax> found =
        users.stream()
            .flatMap(user -> mentions(user, subject.get().key()))
            .distinct()
            .flatMap(use -> NotRead.attempt(() -> at(formula, subject.get(), use)))
            .filter(instance -> leadsSomewhere(instance))
            .distinct()
            .limit(MAX_INSTANCES)
            .toList();
    users.addAll(found.stream().filter(Syntax.Comparison.class::isInstance).toList());
    return found.stream().map(instance -> fromStart(instance, subject.get())).toList();
  }

  /**
   * The rule for x_{t+1} gives x_t only past the start, unless the step itself goes back so far.
   */
  private Syntax fromStart(Syntax instance, Syntax.Mention subject) {
    if (!(instance instanceof Syntax.Comparison equation)) {
      return instance;
    }
    List<Syntax> guards = new ArrayList<>();
    for (int i = 0; i < subject.indices().size(); i++) {
      Syntax index = equation.left().parts().get(i);
      Syntax value = Offsets.plus(index, -Offsets.offset(subject.indices().get(i)));
      if (Offsets.offset(value) < Math.min(0, Offsets.offset(index))
          && goal.mentions()
              .flatMap(use -> use.indices().stream())
              .noneMatch(used -> Offsets.between(used, value).orElse(-1) >= 0)) {
        guards.add(new Syntax.Comparison(">=", value, Syntax.Numeral.ZERO));
      }
    }
    return guards.isEmpty()
        ? instance
        : Syntax.Verb.IMPLIES.of(Syntax.Verb.AND.joining(guards), instance);
  }

  private Syntax at(Syntax formula, Syntax.Mention subject, Syntax.Mention use) {
    List<String> names =
        subject.parts().stream().map(part -> Offsets.counter(part).orElseThrow()).toList();
    if (goal.extents().anyMatch(range -> use.mentions(range.variable()))) {
      return Syntax.nested("forall", names.stream().map(Syntax.Extent::of).toList(), formula);
    }
    // All at once, since a value may have the name of another parameter.
    Syntax instance = formula;
    for (int i = 0; i < names.size(); i++) {
      instance = Rewriting.replaced(instance, names.get(i), Syntax.Mention.of("#" + i));
    }
    for (int i = 0; i < names.size(); i++) {
      Syntax value = Offsets.plus(use.parts().get(i), -Offsets.offset(subject.parts().get(i)));
      if (value.is(Syntax.Verb.NEGATE) && i < subject.indices().size()) {
        throw new NotRead("it would lie before the first index");
      }
      instance = Rewriting.replaced(instance, "#" + i, value);
    }
    return instance;
  }

  /** A recursion helps if the step has the next member, or also the one that it leads back to. */
  private boolean leadsSomewhere(Syntax instance) {
    String key = DefiningForms.subject(instance).orElseThrow().key();
    List<Syntax.Mention> members = mentions(instance, key).distinct().skip(1).toList();
    return !(instance instanceof Syntax.Comparison)
        || members.isEmpty()
        || DefiningForms.subject(instance).orElseThrow().indices().stream()
            .anyMatch(index -> Offsets.offset(index) > 0)
        || users.stream().flatMap(user -> mentions(user, key)).anyMatch(members::contains);
  }

  /**
   * A law "for all x" at the step's own x. A point can meet that, and a proof mostly needs no more.
   * A step about one t is meant for a t of the range, if that starts at the first index.
   */
  private List<Syntax> ofLaw(Syntax formula) {
    List<Syntax> conditions = new ArrayList<>();
    Syntax body = formula;
    while (body instanceof Syntax.Bound law
        && law.word().equals("forall")
        && mentions(goal, law.extent().variable()).anyMatch(use -> goal.mentions(use.name()))) {
      List<Syntax> limits = law.extent().limits();
      if (!limits.isEmpty() && !FIRST_INDICES.contains(limits.get(0))) {
        conditions.add(Syntax.within(Syntax.Mention.of(law.extent().variable()), limits));
      }
      law.extent()
          .condition()
          .filter(condition -> !onlyStarts(law, condition))
          .ifPresent(conditions::add);
      body = law.body();
    }
    if (body == formula
        || DefiningForms.subject(body).filter(symbol -> !symbol.isBare()).isPresent()) {
      return List.of();
    }
    return List.of(
        conditions.isEmpty()
            ? body
            : Syntax.Verb.IMPLIES.of(Syntax.Verb.AND.joining(conditions), body));
  }

  private boolean onlyStarts(Syntax.Bound law, Syntax condition) {
    return lexicon.isIndex(law.extent().variable())
        && condition instanceof Syntax.Comparison bound
        && bound.sign().equals(">=")
        && FIRST_INDICES.contains(bound.right())
        && bound.left().equals(Syntax.Mention.of(law.extent().variable()));
  }

  /**
   * A formula about one index: throughout a sum of the step, up to its index, or at the step's own
   * one index.
   */
  private List<Syntax> ofIndexed(Syntax formula) {
    List<String> own = freeIndices(formula);
    // "With x = x_t" is about one t.
    if (own.size() != 1
        || DefiningForms.subject(formula).filter(Syntax.Mention::isBare).isPresent()) {
      return List.of();
    }
    String index = own.get(0);
    Stream<Syntax> throughout =
        goal.extents()
            .filter(
                range -> range.limits().size() == 2 && sharesSequence(formula, range.variable()))
            .filter(range -> range.limits().stream().noneMatch(this::variesInStep))
            .flatMap(
                range ->
                    renamed(formula, index, range.variable())
                        .map(body -> new Syntax.Bound("forall", range, body)));
    Stream<Syntax> elsewhere =
        freeIndices(goal).stream()
            .filter(other -> !goal.mentions(index) && sharesSequence(formula, other))
            .flatMap(other -> renamed(formula, index, other));
    return Stream.of(throughout, fromFirst(formula, index), elsewhere)
        .flatMap(found -> found)
        .limit(1)
        .toList();
  }

  /** A step that goes back to the start of a sequence unrolls the formula from there on. */
  private Stream<Syntax> fromFirst(Syntax formula, String index) {
    List<Syntax> used =
        formula
            .mentions()
            .filter(use -> use.indices().size() == 1 && use.mentions(index))
            .flatMap(use -> mentions(goal, use.key()))
            .map(use -> use.indices().get(0))
            .toList();
    Optional<Syntax> first = used.stream().filter(FIRST_INDICES::contains).findFirst();
    Optional<Syntax> last =
        used.stream()
            .filter(end -> Offsets.counter(end).filter(goal::mentions).isPresent())
            .max(Comparator.comparingLong(Offsets::offset));
    if (first.isEmpty() || last.isEmpty()) {
      return Stream.empty();
    }
    boolean looksBack =
        formula
            .mentions()
            .flatMap(use -> use.indices().stream())
            .anyMatch(at -> Offsets.offset(at) < 0);
    Syntax.Extent range =
        looksBack
            ? Syntax.Extent.of(index + "_", Offsets.plus(first.get(), 1), last.get())
            : Syntax.Extent.of(index + "_", first.get(), Offsets.plus(last.get(), -1));
    return renamed(formula, index, range.variable())
        .map(body -> new Syntax.Bound("forall", range, body));
  }

  private boolean variesInStep(Syntax limit) {
    return goal.extents().anyMatch(range -> limit.mentions(range.variable()));
  }

  private static Stream<Syntax> renamed(Syntax formula, String name, String other) {
    return name.equals(other)
        ? Stream.of(formula)
        : formula.mentions(other)
            ? Stream.empty()
            : NotRead.attempt(() -> Rewriting.replaced(formula, name, Syntax.Mention.of(other)));
  }

  private boolean sharesSequence(Syntax formula, String index) {
    return goal.mentions()
        .filter(use -> use.indices().stream().anyMatch(part -> part.mentions(index)))
        .anyMatch(use -> mentions(formula, use.key()).findAny().isPresent());
  }

  private List<String> freeIndices(Syntax formula) {
    return formula
        .mentions()
        .flatMap(use -> use.indices().stream())
        .flatMap(part -> Offsets.counter(part).stream())
        .filter(name -> lexicon.isIndex(name) && formula.mentions(name))
        .distinct()
        .toList();
  }

  private static Stream<Syntax.Mention> mentions(Syntax term, String key) {
    return term.mentions().filter(use -> use.key().equals(key));
  }
}
