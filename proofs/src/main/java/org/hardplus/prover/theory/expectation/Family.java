package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.search.matching.Matcher;
import org.hardplus.prover.search.matching.Schema;

/** Variables that are known to be independent, as the fact has them that says so. */
record Family(GenericOutcome outcome, Fact fact) {
  private static final int MAX_LISTED = 12;
  private static final Head.Variable INDEX = Schema.unknown("member", Sort.NUMBER);
  private static final Head.Variable ENTRY = Schema.unknown("entry", Sort.NUMBER);
  private static final Head.Variable VALUE = Schema.unknown("value", Sort.function(1));

  /**
   * A term as a function of one member.
   *
   * @param function takes the entries of the member
   * @param zero that the term, less the function at the member, is zero
   */
  record Dependence(Term function, Constraint zero) {}

  static List<Family> at(GenericOutcome outcome) {
    return outcome.branch().predicates().stream()
        .filter(
            fact ->
                Notions.is(fact.formula().head(), "are_independent")
                    && fact.formula().argument(0).equals(outcome.space().mean().term())
                    && fact.formula().argument(1).equals(outcome.space().finite().term()))
        .map(fact -> new Family(outcome, fact))
        .toList();
  }

  Term first() {
    return fact.formula().argument(2);
  }

  Term last() {
    return fact.formula().argument(3);
  }

  /** The values for a lemma that starts with the family. */
  Term[] valuesAnd(Term... others) {
    return Stream.concat(fact.formula().arguments().stream().skip(2), Stream.of(others))
        .toArray(Term[]::new);
  }

  /** That these indices lie within the family, whose limits are integers. */
  Optional<Fact> covers(Term from, Term to) {
    return outcome
        .branch()
        .entails(
            Terms.all(
                List.of(
                    Op.INTEGER.of(first()),
                    Op.INTEGER.of(last()),
                    Op.INTEGER.of(from),
                    Op.INTEGER.of(to),
                    Op.AT_MOST.of(first(), from),
                    Op.AT_MOST.of(to, last()))));
  }

  /** An entry of a member. A list of variables is written as cases on the index. */
  private Term entry(Term index) {
    Term entry =
        Substitution.apply(
            fact.formula().body(), List.of(outcome.variable().term(), index, ENTRY.term()));
    while (entry.is(Op.IF)
        && outcome.proof().normalizer().literal(entry.argument(0)) <= Normalizer.FALSE) {
      entry = entry.argument(1 + outcome.proof().normalizer().literal(entry.argument(0)));
    }
    return entry;
  }

  private static Term uncut(Term entry) {
    return Notions.isCut(entry) ? uncut(entry.argument(1)) : entry;
  }

  /** The index of the one member on which the term depends. */
  Optional<Term> memberOf(Term term) {
    Term pattern = uncut(entry(INDEX.term()));
    Stream<Term> indices;
    if (pattern.is(Op.IF)
        && pattern.argument(0).is(Op.EQUAL)
        && pattern.argument(0).argument(0).equals(INDEX.term())) {
      indices =
          IntStream.rangeClosed(1, MAX_LISTED)
              .mapToObj(Terms::number)
              .filter(index -> covers(index, index).isPresent());
    } else {
      Matcher matcher = new Matcher(outcome.proof(), List.of(INDEX, ENTRY));
      indices =
          Formulas.findAll(term, part -> part.head().equals(pattern.head())).stream()
              .flatMap(part -> matcher.match(pattern, Formulas.closed(part), Map.of()).stream())
              .flatMap(values -> Stream.ofNullable(values.get(INDEX)))
              .filter(index -> !index.mentions(outcome.variable()))
              .limit(1);
    }
    return indices
        .filter(index -> !abstracted(term, entry(index)).mentions(outcome.variable()))
        .findFirst();
  }

  Optional<Dependence> dependence(Term term, Term index) {
    Term body = abstracted(term, entry(index));
    if (body.mentions(outcome.variable())) {
      return Optional.empty();
    }
    Term function = Terms.fun(VALUE, body);
    Polynomial gap =
        outcome
            .polynomial(term)
            .subtract(
                outcome.polynomial(
                    Substitution.apply(function, List.of(Terms.fun(ENTRY, entry(index))))));
    return Optional.of(outcome.expansion().equation(gap))
        .filter(zero -> zero.value().equals(gap))
        .map(zero -> new Dependence(function, zero));
  }

  /** The term with a variable in place of the member that has this entry. */
  private Term abstracted(Term term, Term entry) {
    if (!term.mentions(outcome.variable())) {
      return term;
    } else if (!entry.mentions(ENTRY)) {
      if (term.isClosed()
          && term.sort().equals(Sort.NUMBER)
          && outcome.polynomial(term).equals(outcome.polynomial(entry))) {
        return Term.of(VALUE, List.of(Terms.ONE));
      }
    } else if (isEntry(uncut(term), uncut(entry))) {
      return Term.of(VALUE, List.of(uncut(term).body()));
    }
    return Term.of(
        term.head(), term.arguments().stream().map(part -> abstracted(part, entry)).toList());
  }

  private static boolean isEntry(Term term, Term entry) {
    int front = entry.arguments().size() - 1;
    return entry.head() instanceof Head.Variable
        && term.head().equals(entry.head())
        && entry.body().equals(ENTRY.term())
        && term.arguments().subList(0, front).equals(entry.arguments().subList(0, front));
  }

  /** The function of an index and a member that is always 1. */
  static Term ones() {
    return Terms.fun(INDEX, Terms.fun(VALUE, Terms.ONE));
  }

  /** Such a function, with another function of the member at one index. */
  static Term changed(Term functions, Term index, Term function) {
    return Terms.fun(
        INDEX,
        Terms.fun(
            VALUE,
            Op.IF.of(
                Op.EQUAL.of(INDEX.term(), index),
                Substitution.apply(function, List.of(VALUE.term())),
                Substitution.apply(functions, List.of(INDEX.term(), VALUE.term())))));
  }

  /** The value of such a function at a member. */
  Term at(Term functions, Term index) {
    return Substitution.apply(functions, List.of(index, Terms.fun(ENTRY, entry(index))));
  }
}
