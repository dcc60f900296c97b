package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Standard;

/** Puts in the place of a call the value that an assumption gives it. */
record DefinedValues(Situation situation, List<AssumedDefinition> definitions) {
  /** The first for each call, and none that would lead round in a circle. */
  static DefinedValues of(Situation situation) {
    List<AssumedDefinition> found = new ArrayList<>();
    for (AssumedDefinition next : situation.definitions()) {
      if (next.law().isExplicit()
          && found.stream().noneMatch(known -> known.covers(next))
          && !leadsTo(next.value(), next.function(), found)) {
        found.add(next);
      }
    }
    return new DefinedValues(situation, found);
  }

  private static boolean leadsTo(Term term, Head.Variable function, List<AssumedDefinition> known) {
    return term.mentions(function)
        || known.stream()
            .anyMatch(
                other ->
                    term.mentions(other.function()) && leadsTo(other.value(), function, known));
  }

  boolean occurIn(Term goal) {
    return definitions.stream().anyMatch(definition -> goal.mentions(definition.function()));
  }

  /** Where one side has a name for something that the other side spells out. */
  Optional<Fact> spelledOut(Comparison goal) {
    Term lesser = WrittenProduct.sum(goal.lesser());
    Term greater = WrittenProduct.sum(goal.greater());
    DefinedValues names =
        new DefinedValues(
            situation,
            definitions.stream()
                .filter(
                    each ->
                        !each.law().call().isClosed() || goal.factors().contains(each.law().call()))
                .filter(each -> bridges(each, lesser, greater) || bridges(each, greater, lesser))
                .toList());
    return names
        .equationIn(goal.formula())
        .flatMap(equation -> situation.rewriting(goal.formula(), equation));
  }

  private static boolean bridges(AssumedDefinition definition, Term named, Term spelled) {
    return named.mentions(definition.function())
        && !spelled.mentions(definition.function())
        && definition.value().variables().stream()
            .anyMatch(each -> each.sort().arity() > 0 && spelled.mentions(each));
  }

  /** Whether the goal says nothing more once all values are put in. */
  boolean settle(Term goal) {
    return goal.is(Op.EQUAL)
        && occurIn(goal)
        && situation.proof().normalizer().literal(written(goal)) == Normalizer.TRUE;
  }

  Optional<Fact> anywhere(Term goal) {
    return atCall(goal)
        .or(() -> equationOfSeries(goal).flatMap(same -> situation.rewriting(goal, same)));
  }

  /** The goal, from what it becomes with its first such call replaced. */
  Optional<Fact> atCall(Term goal) {
    return equationOfCall(goal).flatMap(equation -> situation.rewriting(goal, equation));
  }

  private Optional<Fact> equationIn(Term goal) {
    return equationOfCall(goal).or(() -> equationOfSeries(goal));
  }

  private Optional<Fact> equationOfCall(Term goal) {
    return Formulas.find(goal, part -> definitionOf(part).isPresent())
        .flatMap(call -> definitionOf(call).orElseThrow().equationAt(call, situation));
  }

  /** For the calls within its first sum or product that has any. */
  private Optional<Fact> equationOfSeries(Term goal) {
    return Formulas.find(
            goal, part -> Formulas.isSeries(part) && part.isClosed() && occurIn(part.body()))
        .flatMap(
            series -> {
              Term written = written(series);
              return written.equals(series)
                  ? Optional.empty()
                  : situation
                      .by(
                          series.is(Binder.Kind.SUM)
                              ? Standard.SUM_CONGRUENT
                              : Standard.PROD_CONGRUENT,
                          series.argument(0),
                          series.argument(1),
                          Formulas.summand(series),
                          Formulas.summand(written))
                      .map(same -> situation.proof().logic(Op.EQUAL.of(series, written), same));
            });
  }

  private Optional<AssumedDefinition> definitionOf(Term call) {
    return definitions.stream().filter(each -> each.valueAt(call).isPresent()).findFirst();
  }

  private Term written(Term term) {
    situation.proof().fuel().spend(1);
    if (Formulas.isSeries(term)) {
      Head.Variable index = situation.proof().fresh(((Binder) term.head()).name(), 0);
      Term body = written(Substitution.instantiate(term.body(), List.of(index.term())));
      return Terms.bind((Binder) term.head(), index, body, term.argument(0), term.argument(1));
    }
    return definitionOf(term)
        .flatMap(definition -> definition.valueAt(term))
        .map(this::written)
        .orElseGet(
            () ->
                term.head() instanceof Binder
                    ? term
                    : Term.of(term.head(), term.arguments().stream().map(this::written).toList()));
  }

  /** What a paper takes for granted of such functions: their signs, and that shares add up to 1. */
  List<Fact> consequences() {
    return definitions.stream()
        .flatMap(
            definition ->
                Stream.of(
                    situation
                        .aside(definition.sign(Op.GREATER))
                        .or(() -> situation.aside(definition.sign(Op.AT_LEAST))),
                    definition.total().filter(situation::isPlausible).flatMap(situation::show)))
        .flatMap(Optional::stream)
        .toList();
  }
}
