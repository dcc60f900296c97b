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
import org.hardplus.prover.script.Context;

/** Puts in the place of a call the value that an assumption gives it. */
record DefinedValues(Situation situation, List<AssumedDefinition> definitions) {
  static DefinedValues of(Situation situation) {
    return new DefinedValues(situation, definitions(situation.context()));
  }

  /** The first for each function, and none that would lead round in a circle. */
  private static List<AssumedDefinition> definitions(Context context) {
    List<AssumedDefinition> found = new ArrayList<>();
    context.entries().stream()
        .filter(Context.Entry::assumed)
        .flatMap(entry -> AssumedDefinition.in(entry.fact()))
        .forEach(
            next -> {
              if (found.stream().noneMatch(known -> known.function().equals(next.function()))
                  && !leadsTo(next.value(), next.function(), found)) {
                found.add(next);
              }
            });
    return found;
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

  /** Whether the goal says nothing more once all values are put in. */
  boolean settle(Term goal) {
    return goal.is(Op.EQUAL)
        && occurIn(goal)
        && situation.proof().normalizer().literal(written(goal)) == Normalizer.TRUE;
  }

  Optional<Fact> anywhere(Term goal) {
    return atCall(goal).or(() -> inSeries(goal));
  }

  /** The goal, from what it becomes with its first such call replaced. */
  Optional<Fact> atCall(Term goal) {
    return Formulas.find(goal, part -> definitionOf(part).isPresent())
        .flatMap(call -> definitionOf(call).orElseThrow().equationAt(call, situation))
        .flatMap(equation -> situation.rewriting(goal, equation));
  }

  /** The same for the calls within its first sum or product that has any. */
  private Optional<Fact> inSeries(Term goal) {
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
            })
        .flatMap(equation -> situation.rewriting(goal, equation));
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
