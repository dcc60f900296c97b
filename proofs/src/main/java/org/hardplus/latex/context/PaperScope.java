package org.hardplus.latex.context;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.prose.Doubt;
import org.hardplus.latex.tex.Segment;

/** The declarations and facts that are in force in a section, a statement or a proof. */
public final class PaperScope {
  private final Segment.ScopeKind kind;
  private final String title;
  private final Map<String, SymbolType> declared = new LinkedHashMap<>();
  private final List<KnownFact> facts = new ArrayList<>();

  /**
   * What holds in later sections too: the prose's definitions, and what is headed as an assumption.
   */
  private final Set<KnownFact> lasting = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<KnownFact> inherited = Collections.newSetFromMap(new IdentityHashMap<>());

  /** What it has from sections that have ended. */
  private final Set<KnownFact> carried = Collections.newSetFromMap(new IdentityHashMap<>());

  /** What a proof starts from. */
  private final Set<KnownFact> hypotheses = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The hypotheses of a statement that may not be meant for all of it. */
  private final Set<KnownFact> ofOnePart = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The letters of the sequences that an algorithm here has taken over. */
  private final Set<String> ruledAnew = new HashSet<>();

  public PaperScope() {
    this(Segment.ScopeKind.SECTION, "");
  }

  private PaperScope(Segment.ScopeKind kind, String title) {
    this.kind = kind;
    this.title = title;
  }

  public Segment.ScopeKind kind() {
    return kind;
  }

  public String title() {
    return title;
  }

  /** Whether the letter looks like an index, and a %hp for is in force that leaves it out. */
  public boolean isOpenIndex(String letter) {
    return isExact() && Lexicon.isNamedLikeIndex(letter) && !declared().containsKey(letter);
  }

  public Map<String, SymbolType> declared() {
    return Collections.unmodifiableMap(declared);
  }

  public List<KnownFact> facts() {
    return Collections.unmodifiableList(facts);
  }

  /** Those in force in a case: none of the opposite case, and no step that was made under that. */
  public List<KnownFact> factsIn(List<KnownFact> theCase) {
    PaperScope within = snapshot();
    theCase.forEach(fact -> within.dropOpposite(fact, old -> !hypotheses.contains(old)));
    return within.facts;
  }

  public KnownDefinitions definitions() {
    return new KnownDefinitions(facts(), carried);
  }

  public boolean isExact() {
    return !declared.isEmpty();
  }

  /** Whether its text and displays are hypotheses by their nature. */
  public boolean supposes() {
    return kind == Segment.ScopeKind.STATEMENT
        && title.matches("(Assumption|Definition|Hypothesis|Condition|Notation).*");
  }

  /** Whether it tells of things, as a section or a remark does, and neither states nor proves. */
  public boolean narrates() {
    return kind == Segment.ScopeKind.SECTION
        || kind == Segment.ScopeKind.STATEMENT && title.matches("(Remark|Example|Note).*");
  }

  /** Whether it is a theorem, a lemma or the like. */
  public boolean concludes() {
    return kind == Segment.ScopeKind.STATEMENT && !supposes() && !narrates();
  }

  public PaperScope inner(Segment.Begin begin) {
    PaperScope inner = new PaperScope(begin.kind(), begin.title());
    inner.declared.putAll(declared);
    inner.facts.addAll(facts);
    inner.inherited.addAll(facts);
    inner.carried.addAll(
        title.isEmpty() && begin.kind() == Segment.ScopeKind.SECTION ? facts : carried);
    // The prose before the first section is an abstract or an introduction.
    if (begin.kind() == Segment.ScopeKind.SECTION) {
      inner.facts.removeIf(
          fact ->
              !isExact()
                  && title.isEmpty()
                  && fact.basis() != KnownFact.Basis.COMMENT
                  && !lasting.contains(fact));
    }
    return inner;
  }

  /**
   * Makes this the proof of the statement: it gets the statement's hypotheses, and not its steps. A
   * hypothesis of only one part is owed.
   */
  public void prove(PaperScope statement) {
    Set<KnownFact> known = Collections.newSetFromMap(new IdentityHashMap<>());
    known.addAll(facts);
    statement.facts.stream()
        .filter(fact -> !isExact())
        .filter(fact -> fact.isFromProse() && fact.step().isEmpty() && !known.contains(fact))
        .flatMap(statement::outsideItsPart)
        .forEach(this::add);
    hypotheses.addAll(facts);
  }

  /** What is in force now, in a scope that does not change with this one. */
  public PaperScope snapshot() {
    PaperScope copy = new PaperScope(kind, title);
    copy.facts.addAll(facts);
    copy.inherited.addAll(inherited);
    copy.carried.addAll(carried);
    return copy;
  }

  /**
   * What this proof, which has ended, offers its statement. All that it has supposed for itself is
   * owed, unless that only names a new symbol.
   */
  public List<KnownFact> offeredTo(PaperScope statement) {
    return facts.stream()
        .filter(fact -> !hypotheses.contains(fact))
        .map(
            fact ->
                fact.step().isPresent()
                        || fact.isSupposedByProse()
                            && fact.onlyNames(symbolsBefore(fact, statement))
                    ? fact
                    : fact.owed())
        .toList();
  }

  private Stream<String> symbolsBefore(KnownFact fact, PaperScope statement) {
    return Stream.concat(statement.facts.stream(), facts.stream().takeWhile(old -> old != fact))
        .flatMap(old -> old.symbols().stream());
  }

  /** Takes these in as they are, replacing nothing. */
  public void addAll(List<KnownFact> more) {
    facts.addAll(more);
  }

  /** What is left of a hypothesis in another part. No condition may fix a value. */
  private Stream<KnownFact> outsideItsPart(KnownFact fact) {
    return ofOnePart.contains(fact)
        ? Stream.of(fact.owed())
            .filter(any -> fact.syntax().filter(DefiningForms::fixesValue).isEmpty())
        : Stream.of(fact);
  }

  /** Forgets the steps with these ids. */
  public void forget(Predicate<String> step) {
    facts.removeIf(fact -> fact.step().filter(step).isPresent());
  }

  /**
   * Takes back the last thing that its own prose assumed or fixed for the steps after it, and those
   * steps.
   */
  public void withdraw() {
    IntStream.range(0, facts.size())
        .filter(i -> isProvisional(facts.get(i)))
        .max()
        .ifPresent(
            last -> {
              String quote = facts.get(last).quote();
              if (facts.subList(last, facts.size()).removeIf(fact -> fact.step().isPresent())) {
                facts.removeIf(fact -> !inherited.contains(fact) && fact.quote().equals(quote));
              }
            });
  }

  /** The bounds in doubt are owed from here on, and so are the steps made after them. */
  public void doubt(Doubt doubt) {
    if (kind == Segment.ScopeKind.STATEMENT) {
      notePartial(doubt);
    }
    owe(
        fact ->
            isOwn(fact)
                && (fact.isBound() || fact.isChoice())
                && doubt.endsPassageOf(fact.quote()));
    boolean dropped = doubt.dropsAssumption();
    owe(fact -> fact.isBound() && (dropped && !doubt.says(fact.quote()) || isDoubted(fact, doubt)));
    for (KnownFact fact : List.copyOf(facts)) {
      fact.valued()
          .filter(name -> fact.isFromProse() && doubt.quantifies(fact.quote()))
          .ifPresent(name -> replace(fact::equals, Set.of(name)));
    }
  }

  private boolean isDoubted(KnownFact bound, Doubt doubt) {
    return hypotheses.contains(bound) && !inherited.contains(bound)
        ? doubt.reverses()
        : isOwn(bound) && doubt.fallsOn(bound.quote());
  }

  /** A theorem states its own hypotheses, and a value that the text has picked is none of them. */
  public void endChoices() {
    owe(fact -> isOwn(fact) && fact.isPicked());
  }

  /** These suppositions of the prose are owed from here on, and so are the steps after them. */
  private void owe(Predicate<KnownFact> doubtful) {
    boolean found = false;
    for (int i = 0; i < facts.size(); i++) {
      KnownFact fact = facts.get(i);
      boolean doubted = fact.isSupposedByProse() && doubtful.test(fact);
      found |= doubted;
      if (doubted || (found && fact.step().isPresent())) {
        facts.set(i, fact.owed());
        if (lasting.contains(fact)) {
          lasting.add(facts.get(i));
        }
      }
    }
  }

  private void notePartial(Doubt doubt) {
    boolean concluded =
        facts.stream().anyMatch(fact -> fact.step().isPresent() && !inherited.contains(fact));
    List<KnownFact> added =
        facts.stream()
            .filter(fact -> isOwn(fact) && (fact.isBound() || fact.isChoice()))
            .filter(fact -> doubt.servesOnePart(fact.quote(), concluded))
            .toList();
    if (!added.isEmpty()) {
      // The part before may be another case.
      List<KnownFact> left = facts.stream().flatMap(this::outsideItsPart).toList();
      facts.clear();
      facts.addAll(left);
      ofOnePart.addAll(added);
    }
  }

  private boolean isOwn(KnownFact fact) {
    return fact.isSupposedByProse()
        && !inherited.contains(fact)
        && !lasting.contains(fact)
        && !hypotheses.contains(fact);
  }

  private boolean isProvisional(KnownFact fact) {
    return isOwn(fact)
        && (fact.quote().matches("(?is)(assum|suppos).*")
            || fact.syntax().filter(DefiningForms::fixesValue).isPresent());
  }

  /** Keeps what outlasts a scope that has ended. */
  public void takeOver(PaperScope ended) {
    if (ended.kind == Segment.ScopeKind.STATEMENT) {
      takeOverStatement(ended);
    }
    if (ended.kind != Segment.ScopeKind.PROOF && !ended.isExact() && !isExact()) {
      dropRules(ended.ruledAnew);
      Set<KnownFact> known = Collections.newSetFromMap(new IdentityHashMap<>());
      known.addAll(facts);
      ended.facts.stream()
          .filter(fact -> ended.lasting.contains(fact) && !known.contains(fact))
          .forEach(this::add);
      lasting.addAll(ended.lasting);
      if (ended.kind == Segment.ScopeKind.SECTION) {
        carried.addAll(ended.lasting);
        ended.facts.stream().filter(fact -> fact.step().isEmpty()).forEach(this::rememberSign);
      }
    }
  }

  /** A paper says once that a constant is positive, but a later section may use its letter anew. */
  private void rememberSign(KnownFact fact) {
    if (fact.isFromProse()
        && fact.syntax().flatMap(DefiningForms::positive).isPresent()
        && facts.stream().noneMatch(old -> old.syntax().equals(fact.syntax()))) {
      KnownFact owed = fact.owed();
      facts.add(owed);
      lasting.add(owed);
    }
  }

  /**
   * A statement is no scope for comments, and what an assumption supposes lasts. Its steps last,
   * but are owed if prose that has ended backs them.
   */
  private void takeOverStatement(PaperScope statement) {
    Set<KnownFact> known = Collections.newSetFromMap(new IdentityHashMap<>());
    known.addAll(facts);
    declared.clear();
    declared.putAll(statement.declared);
    facts.clear();
    for (KnownFact fact : statement.facts) {
      if (known.contains(fact) || fact.settled() || fact.basis() == KnownFact.Basis.COMMENT) {
        facts.add(fact);
      } else if (statement.supposes() && fact.step().isEmpty()) {
        facts.add(statement.leaves(fact));
      } else if (fact.step().isPresent() && !isExact()) {
        facts.add(fact.owed());
      }
    }
  }

  /**
   * To say when f is called convex is not to suppose that it is, so a step that uses it owes it.
   */
  private KnownFact leaves(KnownFact fact) {
    return title.startsWith("Definition") && fact.isBound() ? fact.owed() : fact;
  }

  /** A declaration hides the one before it, with what was known of that. */
  public void declare(Map<String, SymbolType> symbols) {
    Set<String> hidden =
        symbols.keySet().stream().filter(declared::containsKey).collect(Collectors.toSet());
    List<KnownFact> kept =
        facts.stream()
            .filter(fact -> fact.settled() || fact.basis() == KnownFact.Basis.COMMENT)
            .flatMap(fact -> fact.without(hidden).stream())
            .toList();
    facts.clear();
    facts.addAll(kept);
    declared.putAll(symbols);
  }

  /**
   * In the prose, a new equation for a symbol, be it for one case, replaces an old one, and a case
   * replaces its opposite.
   */
  public void add(KnownFact fact) {
    Optional<Syntax> formula = fact.syntax().filter(any -> fact.isSupposedByProse());
    formula
        .map(one -> one.is(Syntax.Verb.IMPLIES) ? one.parts().get(1) : one)
        .flatMap(DefiningForms::subject)
        .filter(
            symbol ->
                !formula.orElseThrow().is(Syntax.Verb.IMPLIES)
                    || DefiningForms.hasOnlyParameters(symbol))
        .ifPresent(
            symbol ->
                replace(
                    old ->
                        old.isSupposedByProse()
                            && old.syntax()
                                .flatMap(DefiningForms::subject)
                                .filter(other -> DefiningForms.isSame(other, symbol))
                                .isPresent(),
                    Set.of(symbol.name())));
    if (kind != Segment.ScopeKind.STATEMENT) {
      dropOpposite(fact, this::isOwn);
    }
    if (kind != Segment.ScopeKind.SECTION && fact.basis() == KnownFact.Basis.PROSE) {
      facts.removeIf(old -> inherited.contains(old) && old.givesWayTo(fact));
    }
    facts.add(fact);
    if (fact.isOwed()
        && fact.step().isEmpty()
        && fact.syntax().stream().flatMap(DefiningForms::nextMembers).findAny().isPresent()) {
      lasting.add(fact);
    }
    if (fact.basis() == KnownFact.Basis.PROSE
        && (kind == Segment.ScopeKind.STATEMENT
                && (title.startsWith("Assumption")
                    || supposes() && fact.syntax().flatMap(DefiningForms::subject).isPresent())
            || fact.syntax().filter(DefiningForms::introduces).isPresent())) {
      lasting.add(fact);
    }
  }

  private void dropOpposite(KnownFact fact, Predicate<KnownFact> mayEnd) {
    replace(mayEnd.and(fact::isOppositeOf), fact.symbols());
  }

  /** A new algorithm has rules of its own for the sequences with these letters. */
  public void dropRules(Set<String> letters) {
    if (letters.isEmpty()) {
      return;
    }
    ruledAnew.addAll(letters);
    facts.removeIf(
        fact ->
            fact.isFromProse()
                && fact.syntax().stream()
                    .flatMap(DefiningForms::nextMembers)
                    .anyMatch(member -> letters.contains(Spelled.root(member.name()))));
  }

  /** Drops the first such fact, and all that came after it and has one of the symbols. */
  private void replace(Predicate<KnownFact> outdated, Set<String> symbols) {
    IntStream.range(0, facts.size())
        .filter(i -> outdated.test(facts.get(i)))
        .findFirst()
        .ifPresent(
            first -> {
              List<KnownFact> companions =
                  facts.stream()
                      .filter(this::isOwn)
                      .filter(facts.get(first)::isChosenWith)
                      .toList();
              facts
                  .subList(first, facts.size())
                  .removeIf(
                      old ->
                          old.basis() != KnownFact.Basis.COMMENT
                              && !Collections.disjoint(old.symbols(), symbols));
              owe(companions::contains);
            });
  }
}
