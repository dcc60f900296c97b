package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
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
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.matching.Matcher;
import org.hardplus.prover.search.matching.Schema;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Variables that are known to be independent.
 *
 * @param call the call of {@code are_independent} that says so
 */
record Family(GenericOutcome outcome, Term call, Supplier<Fact> shown) {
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
        .map(fact -> of(outcome, fact))
        .toList();
  }

  /** The parser makes the members 0 outside their range, which only hides them here. */
  private static Family of(GenericOutcome outcome, Fact fact) {
    Term call = fact.formula();
    Family written = new Family(outcome, call, () -> fact);
    Term entry = written.entry(INDEX.term());
    if (!Notions.isCut(entry)
        || !entry
            .argument(0)
            .equals(Terms.inRange(INDEX.term(), written.first(), written.last()))) {
      return written;
    }
    Term members =
        Terms.fun(outcome.variable(), Terms.fun(INDEX, Terms.fun(ENTRY, entry.argument(1))));
    Term plain =
        Term.of(
            call.head(),
            Stream.concat(call.arguments().stream().limit(4), Stream.of(members)).toList());
    return written
        .covers(written.first(), written.last())
        .map(
            whole ->
                new Family(outcome, plain, Integral.once(() -> written.restated(members, whole))))
        .orElse(written);
  }

  /** That other members are independent, which have the same entries within the range. */
  private Fact restated(Term members, Fact whole) {
    Proof proof = outcome.proof();
    SumIndex index = new SumIndex(proof, proof.fresh("k", 0), first(), last(), whole);
    Head.Variable place = proof.fresh("i", 0);
    Head.Variable function = proof.fresh("h", Terms.fun(INDEX, Terms.fun(VALUE, Terms.ONE)).sort());
    Head.Variable hole = proof.fresh("u", 1);
    Term cut =
        Substitution.apply(
            call.body(), List.of(outcome.variable().term(), index.term(), place.term()));
    Fact same =
        proof.logic(
            Op.EQUAL.of(cut, cut.argument(1)),
            proof.apply(Rule.BRANCHES, List.of(), cut),
            proof.assume(index.guard()));
    Term before = Term.of(function, List.of(index.term(), Terms.fun(place, cut)));
    Fact equal =
        proof.rewrite(
            proof.generalize(same, place),
            hole,
            Op.EQUAL.of(before, Term.of(function, List.of(index.term(), hole.term()))),
            List.of());
    Fact always = proof.generalize(equal, outcome.variable());
    Fact instance = outcome.space().instance(Standard.INDEPENDENT_RESTATED, valuesAnd(members));
    return proof.logic(
        instance.formula().body(),
        instance,
        whole,
        fact(),
        outcome.space().laws(),
        proof.generalize(index.throughout(always.formula(), always), function));
  }

  Fact fact() {
    return shown.get();
  }

  Term first() {
    return call.argument(2);
  }

  Term last() {
    return call.argument(3);
  }

  /** The values for a lemma that starts with the family. */
  Term[] valuesAnd(Term... others) {
    return Stream.concat(call.arguments().stream().skip(2), Stream.of(others)).toArray(Term[]::new);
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
        Substitution.apply(call.body(), List.of(outcome.variable().term(), index, ENTRY.term()));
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

  Optional<Dependence> dependence(Term integrand, Term index) {
    Term body = abstracted(integrand, entry(index));
    if (body.mentions(outcome.variable())) {
      return Optional.empty();
    }
    Term function = Terms.fun(VALUE, body);
    Polynomial gap =
        outcome
            .polynomial(integrand)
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
