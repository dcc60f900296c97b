package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/**
 * A place inside a goal, with what is known there.
 *
 * @param minor whether this is within a side condition, which gets little effort
 * @param outward turns a formula here into one that can be read where the goal stands
 */
record Situation(
    Stripping stripping, Context context, boolean minor, int depth, UnaryOperator<Term> outward) {
  Proof proof() {
    return stripping.automation().proof();
  }

  Optional<Fact> show(Term goal) {
    return stripping.show(new Situation(stripping, context, minor, depth + 1, outward), goal);
  }

  Optional<Fact> aside(Term condition) {
    return asMinor().show(condition);
  }

  Situation asMinor() {
    return new Situation(stripping, context, true, depth, outward);
  }

  /** By linear arithmetic and instances alone. */
  Optional<Fact> routine(Term goal) {
    return search(goal, Schedule.EVIDENT);
  }

  /** With the facts that bear on the goal. */
  Optional<Fact> search(Term goal, List<Plan> plans) {
    return from(factsFor(goal), goal, plans);
  }

  Optional<Fact> from(List<Fact> facts, Term goal, List<Plan> plans) {
    return stripping.automation().prove(goal, Premises.of(facts), plans);
  }

  List<Fact> factsFor(Term goal) {
    return stripping.bearing().on(goal, context);
  }

  List<AssumedDefinition> definitions() {
    return context.entries().stream()
        .filter(Context.Entry::assumed)
        .flatMap(entry -> stripping.definitionsIn(entry.fact()).stream())
        .toList();
  }

  /** Whether a short search finds no point at which the goal is false. */
  boolean isPlausible(Term goal) {
    return minor || stripping.isPlausible(goal, context);
  }

  Situation knowing(List<Fact> facts) {
    return new Situation(stripping, context.withAll("", facts), minor, depth, outward);
  }

  Situation without(Context.Entry entry) {
    Context rest =
        new Context(context.entries().stream().filter(each -> !each.equals(entry)).toList());
    return new Situation(stripping, rest, minor, depth, outward);
  }

  private Situation assuming(Term assumption, UnaryOperator<Term> around) {
    return new Situation(
        stripping,
        context.assuming(proof(), "", assumption),
        minor,
        depth,
        formula -> outward.apply(around.apply(formula)));
  }

  /** That the condition implies what is then shown. */
  Optional<Fact> given(Term condition, Function<Situation, Optional<Fact>> prover) {
    Term core = Formulas.core(condition);
    if (Formulas.isExistential(condition)) {
      Binder binder = (Binder) core.head();
      Head.Variable witness = proof().fresh(binder.name(), binder.type().sort());
      Term property = Formulas.at(condition, witness.term());
      return given(property, prover)
          .map(
              implication -> {
                Fact shown =
                    proof()
                        .logic(implication.formula().body(), implication, proof().assume(property));
                return proof()
                    .discharge(
                        proof().forgetWitness(shown, proof().assume(condition), witness, property),
                        List.of(condition));
              });
    }
    List<Term> halves = Formulas.halves(condition);
    if (!halves.isEmpty()
        && Formulas.conjuncts(condition).stream().anyMatch(Formulas::isExistential)) {
      return given(halves.get(0), inner -> inner.given(halves.get(1), prover))
          .map(
              nested ->
                  proof().logic(Op.IMPLIES.of(condition, nested.formula().body().body()), nested));
    }
    return prover
        .apply(assuming(condition, formula -> Op.IMPLIES.of(condition, formula)))
        .map(fact -> proof().discharge(fact, List.of(condition)));
  }

  /** A formula that starts with {@code forall}, from its body. */
  Optional<Fact> throughout(Term universal) {
    Binder binder = (Binder) universal.head();
    Head.Variable variable = proof().fresh(binder.name(), binder.type().sort());
    Term guard = Formulas.guardAt(universal, variable.term());
    Term body = Substitution.instantiate(universal.body(), List.of(variable.term()));
    Term[] limits = universal.arguments().subList(0, binder.ranged() ? 2 : 0).toArray(Term[]::new);
    return assuming(guard, formula -> Terms.bind(binder, variable, formula, limits))
        .knowingAt(variable, universal, guard)
        .show(body)
        .map(
            fact ->
                proof()
                    .logic(
                        universal,
                        proof().generalize(proof().discharge(fact, List.of(guard)), variable)));
  }

  /** With what is assumed at each index of this range, such as that each row adds up to 1. */
  private Situation knowingAt(Head.Variable index, Term universal, Term guard) {
    Situation here =
        knowing(
            rangedLaws()
                .filter(law -> Terms.guard(law.formula()).equals(Terms.guard(universal)))
                .map(law -> proof().instance(law, index.term(), proof().assume(guard)))
                .toList());
    return here.knowing(
        totals().flatMap(total -> here.share(total, index, universal).stream()).toList());
  }

  /** That a term of the goal is at most the total that it and the others add up to. */
  private Optional<Fact> share(Fact total, Head.Variable index, Term universal) {
    Term sum = total.formula().argument(0);
    if (minor
        || !((Binder) universal.head()).ranged()
        || !universal.arguments().subList(0, 2).equals(sum.arguments().subList(0, 2))) {
      return Optional.empty();
    }
    Term term = Substitution.instantiate(sum.body(), List.of(index.term()));
    Term body = Substitution.instantiate(universal.body(), List.of(index.term()));
    if (Formulas.find(body, term::equals).isEmpty()) {
      return Optional.empty();
    }
    return asMinor()
        .by(
            Standard.SUM_TERM,
            sum.argument(0),
            sum.argument(1),
            index.term(),
            Formulas.summand(sum))
        .map(part -> constraint(part).plus(constraint(total).negate()).fact(proof()));
  }

  /** The equations that give a sum a value. */
  Stream<Fact> totals() {
    return known(Situation::isTotal);
  }

  /** With the totals that are assumed of the rows that the goal names. */
  Situation knowingRowsOf(Term goal) {
    List<Fact> instances = new ArrayList<>();
    for (Fact law : rangedLaws().filter(Situation::hasTotal).toList()) {
      for (Term row : rows(goal)) {
        if (row.variables().stream().noneMatch(law.formula()::mentions)) {
          instance(law, row).ifPresent(instances::add);
        }
      }
    }
    return knowing(instances);
  }

  private static Set<Term> rows(Term goal) {
    Set<Term> rows = new LinkedHashSet<>();
    for (Term call : Formulas.findAll(goal, part -> part.head() instanceof Head.Variable)) {
      (call.arguments().isEmpty() ? Stream.of(call) : call.arguments().stream())
          .filter(row -> row.isClosed() && row.arguments().isEmpty() && row.sort().arity() == 0)
          .forEach(rows::add);
    }
    return rows;
  }

  private static boolean hasTotal(Fact law) {
    return Formulas.conjuncts(law.formula().body()).stream().anyMatch(Situation::isTotal);
  }

  private static boolean isTotal(Term formula) {
    return formula.is(Op.EQUAL) && formula.argument(0).is(Binder.Kind.SUM);
  }

  private Stream<Fact> rangedLaws() {
    return known(law -> law.is(Binder.Kind.FORALL) && ((Binder) law.head()).ranged());
  }

  /** The conjuncts of the facts that have this form. */
  Stream<Fact> known(Predicate<Term> form) {
    return context.facts().stream()
        .flatMap(
            fact ->
                Formulas.conjuncts(fact.formula()).stream()
                    .filter(form)
                    .map(part -> proof().logic(part, fact)));
  }

  /** What a law says at a value, if that evidently lies in its range. */
  Optional<Fact> instance(Fact law, Term value) {
    return routine(Formulas.guardAt(law.formula(), value))
        .map(inRange -> proof().instance(law, value, inRange));
  }

  Optional<Fact> by(Standard lemma, Term... values) {
    return proof().lemmas().standard(lemma, values).flatMap(this::conclusion);
  }

  /**
   * Of an instance of a lemma. A condition that compares something with 0 is a minor one, and those
   * come first.
   */
  Optional<Fact> conclusion(Fact instance) {
    Term formula = instance.formula();
    if (!formula.is(Op.IMPLIES)) {
      return Optional.of(instance);
    }
    Map<Boolean, List<Term>> conditions =
        Formulas.conjuncts(formula.argument(0)).stream()
            .collect(Collectors.partitioningBy(Situation::isMinor));
    List<Term> major = conditions.getOrDefault(false, List.of());
    return all(conditions.getOrDefault(true, List.of()), this::aside)
        .filter(signs -> major.stream().allMatch(this::isPlausible))
        .flatMap(
            signs ->
                all(major, this::show)
                    .map(
                        rest ->
                            proof()
                                .logic(
                                    formula.body(),
                                    Stream.of(List.of(instance), signs, rest)
                                        .flatMap(List::stream)
                                        .toList())));
  }

  private static boolean isMinor(Term condition) {
    return condition.is(Binder.Kind.FORALL)
        ? isMinor(condition.body())
        : !condition.isRelation() || condition.body().equals(Terms.ZERO);
  }

  /** It stops at the first that fails. */
  static Optional<List<Fact>> all(List<Term> goals, Function<Term, Optional<Fact>> prover) {
    List<Fact> facts = new ArrayList<>();
    for (Term goal : goals) {
      Optional<Fact> fact = prover.apply(goal);
      if (fact.isEmpty()) {
        return Optional.empty();
      }
      facts.add(fact.get());
    }
    return Optional.of(facts);
  }

  /** The goal, from what it becomes when the left side of the equation is replaced by the right. */
  Optional<Fact> rewriting(Term goal, Fact equation) {
    return rewriting(goal, equation, this::show);
  }

  Optional<Fact> rewriting(Term goal, Fact equation, Function<Term, Optional<Fact>> prover) {
    Term before = equation.formula().argument(0);
    Term after = equation.formula().body();
    Head.Variable hole = proof().fresh("x", 0);
    return prover
        .apply(Formulas.replaced(goal, before, after))
        .map(
            fact ->
                proof()
                    .rewrite(
                        proof().logic(Op.EQUAL.of(after, before), equation),
                        hole,
                        Formulas.replaced(goal, before, hole.term()),
                        List.of(fact)));
  }

  /** The goal, from what it becomes when the def of this call is unfolded. */
  Optional<Fact> unfolding(Term goal, Term call, Function<Term, Optional<Fact>> prover) {
    Fact same = proof().unfolding(goal, call);
    return prover
        .apply(same.formula().argument(0).body())
        .map(fact -> proof().logic(goal, fact, same));
  }

  Constraint constraint(Fact relation) {
    return Constraint.of(proof(), relation).orElseThrow();
  }

  /** The relation that these add up to, and nothing weaker. */
  Fact added(List<Fact> relations) {
    return Constraint.sum(relations.stream().map(this::constraint).toList()).fact(proof());
  }
}
