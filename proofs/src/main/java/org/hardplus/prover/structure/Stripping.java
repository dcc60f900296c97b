package org.hardplus.prover.structure;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.induction.Inductions;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/** Proves a goal by following how it is written, down to the parts in which its sides differ. */
public final class Stripping {
  private static final int MAX_DEPTH = 40;
  private static final int LARGE = 80;

  /** Says whether a short search finds a point at which a formula is false. */
  public interface Sceptic {
    boolean refutes(Term formula, Context context);
  }

  private record Question(Term goal, List<Fact> facts, boolean minor) {}

  private final Automation automation;
  private final Proof proof;
  private final Sceptic sceptic;
  private final Bearing bearing;
  private final Map<Question, Boolean> plausible = new HashMap<>();
  private final Map<Question, Optional<Fact>> answers = new HashMap<>();
  private final Map<Fact, List<AssumedDefinition>> definitions = new HashMap<>();
  private final Unrolling unrolling = new Unrolling();
  private final Set<Polynomial> exchanged = new HashSet<>();
  private List<Plan> plans = List.of();
  private int whole;
  private Optional<Term> left = Optional.empty();

  public Stripping(Automation automation, Sceptic sceptic) {
    this.automation = automation;
    this.proof = automation.proof();
    this.sceptic = sceptic;
    this.bearing = new Bearing(proof);
  }

  /**
   * The goal in exactly its form. The plans are for what is left, and the whole goal is not
   * searched again.
   */
  public Optional<Fact> prove(Term goal, Context context, List<Plan> forRest) {
    left = Optional.empty();
    if (!proof.lemmas().has(Standard.ARITHMETIC_GEOMETRIC_MEAN)
        || (!hasStructure(goal)
            && !DefinedValues.of(at(context)).occurIn(goal)
            && Formulas.find(goal, part -> part.is(Binder.Kind.EXISTS)).isEmpty())) {
      return Optional.empty();
    }
    start(goal, forRest);
    return show(at(context).knowingRowsOf(goal), goal);
  }

  /** The signs and totals of the functions that the assumptions define. */
  public List<Fact> consequences(Context context, List<Plan> forRest) {
    if (!proof.lemmas().has(Standard.ARITHMETIC_GEOMETRIC_MEAN)) {
      return List.of();
    }
    start(Terms.FALSE, forRest);
    return Stream.of(
            DefinedValues.of(at(context)).consequences().stream(),
            new SignsOfBounds(at(context)).all(),
            new TwoValues(at(context)).squares())
        .flatMap(Function.identity())
        .toList();
  }

  private void start(Term goal, List<Plan> forRest) {
    plans = forRest;
    whole = proof.normalizer().literal(goal);
    exchanged.clear();
    answers.entrySet().removeIf(answer -> answer.getValue().isEmpty());
  }

  private Situation at(Context context) {
    return new Situation(this, context, false, 0, UnaryOperator.identity());
  }

  /** The first part that the last goal was stripped to, and that was not shown. */
  public Optional<Term> left() {
    return left;
  }

  Automation automation() {
    return automation;
  }

  Bearing bearing() {
    return bearing;
  }

  List<AssumedDefinition> definitionsIn(Fact fact) {
    return definitions.computeIfAbsent(fact, key -> AssumedDefinition.in(fact, proof).toList());
  }

  /** Whether there is more to the formula than polynomials. */
  static boolean hasStructure(Term formula) {
    return Formulas.find(
            formula,
            part ->
                part.sort().equals(Sort.NUMBER)
                    && part.hasVariables()
                    && !part.arguments().isEmpty()
                    && !(part.head() instanceof Head.Variable)
                    && !isPolynomialStep(part))
        .isPresent();
  }

  static boolean isPolynomialStep(Term term) {
    return WrittenProduct.isSum(term)
        || term.is(Op.NEGATE)
        || term.is(Op.MULTIPLY)
        || ((term.is(Op.DIVIDE) || term.is(Op.POWER))
            && Terms.literal(term.body()).filter(Rational::isInteger).isPresent());
  }

  /** Whether a search of the whole formula is likely to drown. */
  public static boolean isLarge(Term formula) {
    Term open = Bearing.open(formula);
    return open.size() > LARGE
        || Formulas.findAll(open, part -> part.head() instanceof Binder binder && binder.ranged())
            .stream()
            .anyMatch(
                outer ->
                    outer.is(Binder.Kind.FORALL)
                        && Formulas.find(outer.body(), Formulas::isSeries).isPresent());
  }

  static boolean canUnfold(Term term) {
    return term.head() instanceof Definition definition && !Notions.staysFolded(definition);
  }

  boolean isPlausible(Term goal, Context context) {
    Question question = new Question(goal, context.facts(), false);
    Boolean known = plausible.get(question);
    if (known == null) {
      int literal = proof.normalizer().literal(goal);
      known =
          literal == Normalizer.TRUE
              || (literal != Normalizer.FALSE && !sceptic.refutes(goal, context));
      plausible.put(question, known);
    }
    return known;
  }

  boolean isNewExchange(Term equation) {
    return exchanged.add(
            Polynomials.monic(proof.normalizer().difference(equation).add(Polynomial.ONE)))
        && exchanged.size() <= 2;
  }

  Optional<Fact> show(Situation situation, Term goal) {
    if (proof.normalizer().literal(goal) == Normalizer.TRUE) {
      return Optional.of(proof.logic(goal));
    }
    Question question = new Question(goal, situation.context().facts(), situation.minor());
    Optional<Fact> answer = answers.get(question);
    if (answer == null) {
      proof.fuel().spend(20 + goal.size());
      answer =
          situation.depth() > MAX_DEPTH
              ? Optional.empty()
              : byForm(situation, Formulas.positive(goal))
                  .or(() -> bySearch(situation, goal))
                  .map(fact -> proof.logic(goal, fact));
      answers.put(question, answer);
    }
    return answer;
  }

  private Optional<Fact> byForm(Situation situation, Term goal) {
    if (!Formulas.halves(goal).isEmpty()) {
      return Situation.all(Formulas.conjuncts(goal), situation::show)
          .map(parts -> proof.logic(goal, parts));
    } else if (goal.is(Binder.Kind.FORALL)) {
      return situation.throughout(goal);
    } else if (Notions.is(goal.head(), "same_entries")) {
      return situation.unfolding(goal, goal, situation::show);
    } else if (goal.is(Op.IMPLIES)) {
      return situation.given(goal.argument(0), inside -> inside.show(goal.body()));
    } else if (goal.is(Binder.Kind.EXISTS) && !situation.minor()) {
      return automation.by(Method.THRESHOLDS, new Thresholds(situation, goal)::show);
    } else if (goal.is(Op.OR)) {
      return Formulas.disjuncts(goal).stream()
          .map(situation::aside)
          .flatMap(Optional::stream)
          .findFirst();
    } else if (goal.is(Op.UNEQUAL)) {
      Term difference =
          goal.body().equals(Terms.ZERO)
              ? goal.argument(0)
              : Term.of(Op.SUBTRACT, goal.arguments());
      return situation
          .search(goal, List.of())
          .or(() -> new SignRules(situation.asMinor()).show(difference, Op.UNEQUAL))
          .or(() -> unfolded(situation, goal, List.of(difference)))
          .or(() -> byDefinedValue(situation, goal));
    } else if (DefinedValues.of(situation).settle(goal)) {
      return byDefinedValues(situation, goal);
    }
    return goal.isRelation()
        ? situation.search(goal, List.of()).or(() -> compare(situation, Comparison.of(proof, goal)))
        : Optional.empty();
  }

  private Optional<Fact> compare(Situation situation, Comparison goal) {
    if (goal.lesser().isEmpty() && goal.greater().size() == 1 && !goal.isEquation()) {
      Term term = goal.greater().get(0).term();
      return new SignRules(situation.asMinor())
          .show(term, goal.relation() == Op.LESS ? Op.GREATER : Op.AT_LEAST)
          .or(() -> unfolded(situation, goal.formula(), List.of(term)))
          .or(() -> situation.minor() ? Optional.empty() : new SumRules(situation, goal).termwise())
          .or(() -> byDefinedValue(situation, goal.formula()));
    }
    Parts parts = new Parts(situation, goal);
    SumRules sums = new SumRules(situation, goal);
    UpperBounds bounds = new UpperBounds(situation, goal);
    Optional<Fact> plain = parts.eachOfOneSign();
    if (plain.isPresent() || !hasStructure(goal.formula())) {
      return plain.or(() -> byDefinedValue(situation, goal.formula()));
    }
    List<Supplier<Optional<Fact>>> rules =
        situation.minor()
            ? List.of(sums::termwise)
            : List.of(
                parts::withoutCommonFactors,
                new Wrappers(situation, goal)::descend,
                () ->
                    automation.by(
                        Method.POINTWISE, new Pointwise(situation, goal)::underExpectations),
                () -> automation.by(Method.POINTWISE, new Pointwise(situation, goal)::underSuprema),
                () -> automation.by(Method.POINTWISE, new Pointwise(situation, goal)::underMaxima),
                () -> unfolded(situation, goal.formula(), goal.factors()),
                sums::termwise,
                () -> bySpellingOut(situation, goal),
                () -> automation.by(Method.DEFINED_VALUES, () -> unrolling.once(situation, goal)),
                new AssumedBounds(situation, goal)::putIn,
                sums::spread,
                sums::trimmed,
                parts::pairedSummands,
                sums::factoredOut,
                parts::pairedFactors,
                bounds::byTriangle,
                () -> new NormOfSum(situation).withOneSum(goal),
                new Wrappers(situation, goal)::fromBothSides,
                bounds::byCauchySchwarz,
                () -> automation.by(Method.NESTED_SUMS, new Exchange(situation, goal)::ofFirst),
                parts::multipliedOut,
                bounds::byTangent,
                sums::withAssumedTotals,
                sums::withinOneSum,
                parts::withoutDenominator,
                parts::byCases,
                new Wrappers(situation, goal)::bySquaring,
                new Wrappers(situation, goal)::byExponentials,
                bounds::byLargestWeight,
                () -> bounds.byCount(plans),
                bounds::byChebyshev,
                () -> unfoldedInSums(situation, goal),
                () -> byDefinedValues(situation, goal.formula()),
                () ->
                    automation.by(
                        Method.HOLDER, () -> new SumsOfRoots(situation, goal).byHolder(plans)),
                new RootsOfProducts(situation, goal)::withoutRootOfSquare,
                new RootsOfProducts(situation, goal)::split,
                () ->
                    automation.by(
                        Method.LOGS_OF_PRODUCTS, new LogsOfSides(situation, goal)::ofBothSides),
                () ->
                    automation.by(
                        Method.STRONGER_STATEMENT,
                        () -> new Strengthening(situation, goal).byInduction(plans)));
    for (Supplier<Optional<Fact>> rule : rules) {
      Optional<Fact> fact = rule.get();
      if (fact.isPresent()) {
        return fact;
      }
    }
    return Optional.empty();
  }

  private Optional<Fact> unfolded(Situation situation, Term goal, List<Term> factors) {
    return factors.stream()
        .filter(Stripping::canUnfold)
        .findFirst()
        .flatMap(
            call ->
                (factors.size() == 1 ? situation.routine(goal) : Optional.<Fact>empty())
                    .or(() -> situation.unfolding(goal, call, situation::show)));
  }

  private Optional<Fact> byDefinedValue(Situation situation, Term goal) {
    return automation.by(Method.DEFINED_VALUES, () -> DefinedValues.of(situation).atCall(goal));
  }

  private Optional<Fact> byDefinedValues(Situation situation, Term goal) {
    return automation.by(Method.DEFINED_VALUES, () -> DefinedValues.of(situation).anywhere(goal));
  }

  private Optional<Fact> bySpellingOut(Situation situation, Comparison goal) {
    return automation.by(Method.DEFINED_VALUES, () -> DefinedValues.of(situation).spelledOut(goal));
  }

  /** A def hides a sum that stands within another, or under a root. */
  private Optional<Fact> unfoldedInSums(Situation situation, Comparison goal) {
    return Formulas.findCall(
            goal.formula(),
            definition ->
                !Notions.staysFolded(definition)
                    && Formulas.find(definition.body(), Formulas::isSeries).isPresent())
        .flatMap(call -> situation.unfolding(goal.formula(), call, situation::show));
  }

  private Optional<Fact> bySearch(Situation situation, Term goal) {
    Term plain = Formulas.positive(goal);
    if (plain.is(Binder.Kind.FORALL) || plain.is(Op.IMPLIES) || !Formulas.halves(plain).isEmpty()) {
      return Optional.empty();
    } else if (situation.minor()) {
      return situation
          .routine(goal)
          .or(
              () ->
                  SignRules.covers(plain) || !isPlausible(goal, situation.context())
                      ? Optional.empty()
                      : situation.search(goal, Schedule.SIDE_CONDITION));
    }
    Term rest =
        plain.isRelation() && !plain.is(Op.UNEQUAL) ? Comparison.of(proof, plain).formula() : plain;
    Optional<Fact> general =
        plain.isRelation()
            ? automation.by(Method.ABSTRACTION, () -> Abstraction.show(situation, rest, plans))
            : Optional.empty();
    if (general.isPresent() || proof.normalizer().literal(goal) == whole) {
      return general;
    }
    Optional<Fact> fact = situation.search(rest, plans).or(() -> induction(situation, rest, plans));
    if (fact.isEmpty() && left.isEmpty()) {
      left = Optional.of(situation.outward().apply(rest));
    }
    return fact;
  }

  Optional<Fact> induction(Situation situation, Term goal, List<Plan> forSteps) {
    return automation.by(
        Method.INDUCTION,
        () ->
            proof
                .fuel()
                .within(
                    Schedule.INDUCTION_FUEL,
                    () ->
                        new Inductions(automation, forSteps, false)
                            .prove(goal, situation.factsFor(goal))));
  }
}
