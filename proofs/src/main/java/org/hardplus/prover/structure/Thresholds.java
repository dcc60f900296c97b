package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/**
 * Guesses how large an N or how small a δ will do, from where the property changes and from the
 * sizes at hand.
 */
record Thresholds(Situation situation, Term existential) {
  private static final int MAX_TRIED = 3;
  private static final int MAX_POWER = 3;

  Optional<Fact> show() {
    Proof proof = situation.proof();
    Term body = existential.body();
    if (Formulas.find(body, part -> part.is(Binder.Kind.FORALL)).isEmpty()
        || ((Binder) existential.head()).type().arity() > 0) {
      return Optional.empty();
    }
    return candidates()
        .filter(value -> situation.isPlausible(Formulas.at(existential, value)))
        .limit(MAX_TRIED)
        .map(
            value ->
                situation
                    .show(Formulas.at(existential, value))
                    .map(
                        instance -> {
                          Term denial = Op.NOT.of(existential);
                          Fact none =
                              proof.instantiate(
                                  proof.logic(Formulas.asForall(denial), proof.assume(denial)),
                                  List.of(value));
                          return proof.absurd(proof.logic(Terms.FALSE, none, instance), denial);
                        }))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Stream<Term> candidates() {
    Term small =
        existential.variables().stream()
            .filter(each -> each.sort().arity() == 0)
            .map(Head.Variable::term)
            .filter(each -> situation.routine(Op.GREATER.of(each, Terms.ZERO)).isPresent())
            .reduce(Op.MIN::of)
            .orElse(Terms.ONE);
    Term size =
        Formulas.findAll(
                existential,
                part ->
                    part.arguments().isEmpty()
                        && part.isClosed()
                        && !part.isFormula()
                        && !small.equals(part))
            .stream()
            .map(Op.ABS::of)
            .reduce(Terms.number(2), Op.ADD::of);
    List<Term> tiny =
        Stream.concat(
                IntStream.rangeClosed(0, MAX_POWER)
                    .mapToObj(power -> Op.DIVIDE.of(small, Op.POWER.of(size, Terms.number(power)))),
                Stream.of(Op.POWER.of(Op.DIVIDE.of(small, size), Terms.number(2))))
            .map(Folding::of)
            .toList();
    Stream<Term> huge =
        Stream.concat(boundaries(), tiny.stream().map(each -> Op.DIVIDE.of(Terms.ONE, each)))
            .map(each -> Op.ADD.of(Op.CEIL.of(Op.ABS.of(each)), Terms.ONE));
    return ((Binder) existential.head()).type().equals(Type.REAL)
        ? Stream.concat(tiny.stream().map(each -> Op.MIN.of(Terms.ONE, each)), huge)
        : huge;
  }

  /** The values of the inner variable at which its last relation turns into an equation. */
  private Stream<Term> boundaries() {
    Head.Variable threshold = situation.proof().fresh("N", 0);
    Head.Variable inner = situation.proof().fresh("n", 0);
    return Formulas.find(
            Formulas.at(existential, threshold.term()),
            part -> part.is(Binder.Kind.FORALL) && part.isClosed())
        .stream()
        .flatMap(
            universal -> {
              Term last = Formulas.at(universal, inner.term());
              while (!last.isRelation()
                  && last.head() instanceof Op
                  && !last.arguments().isEmpty()) {
                last = last.body();
              }
              return last.isRelation() && last.mentions(inner)
                  ? Inversion.zeros(Term.of(Op.SUBTRACT, last.arguments()), inner).stream()
                      .filter(zero -> !zero.mentions(threshold))
                      .limit(2)
                  : Stream.empty();
            });
  }
}
