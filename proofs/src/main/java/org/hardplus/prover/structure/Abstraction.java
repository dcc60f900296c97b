package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/**
 * Puts variables in place of the large terms of a goal, and keeps only their signs and what is
 * assumed of them.
 */
final class Abstraction {
  private static final int LEAST_SHARED_SIZE = 4;

  private final Situation situation;
  private final Proof proof;
  private final Map<Polynomial, Term> large = new LinkedHashMap<>();
  private final Map<Polynomial, Head.Variable> names = new LinkedHashMap<>();

  /** Whether values of function variables count as large, and the laws about them are left out. */
  private final boolean forCalculus;

  private Abstraction(Situation situation, boolean forCalculus) {
    this.forCalculus = forCalculus;
    this.situation = situation;
    this.proof = situation.proof();
  }

  /** It tries the goal as it stands, and then with the defs unfolded that are not shared. */
  static Optional<Fact> show(Situation situation, Term goal, List<Plan> plans) {
    Abstraction abstraction = new Abstraction(situation, false);
    Map<Polynomial, Integer> counts = new HashMap<>();
    abstraction.count(goal, counts);
    return Formulas.find(
            goal,
            part ->
                Stripping.canUnfold(part)
                    && part.isClosed()
                    && !part.isFormula()
                    && counts.getOrDefault(situation.proof().atoms().polynomial(part), 2) < 2)
        .map(call -> situation.unfolding(goal, call, open -> show(situation, open, plans)))
        .orElseGet(
            () ->
                abstraction
                    .prove(goal, counts, plans)
                    .or(() -> byCalculus(situation, goal, counts)));
  }

  private static Optional<Fact> byCalculus(
      Situation situation, Term goal, Map<Polynomial, Integer> counts) {
    return hasCallInExpOrLog(goal)
        ? new Abstraction(situation, true).prove(goal, counts, Schedule.THEN)
        : Optional.empty();
  }

  private static boolean hasCallInExpOrLog(Term goal) {
    return Formulas.findAll(goal, part -> part.is(Op.EXP) || part.is(Op.LOG)).stream()
        .anyMatch(
            outer ->
                Formulas.find(
                        outer, part -> isCandidate(part) && part.head() instanceof Head.Variable)
                    .isPresent());
  }

  private static boolean isNumber(Term term) {
    return term.isClosed() && term.sort().equals(Sort.NUMBER);
  }

  private static boolean isOpaque(Term term) {
    return !(term.head() instanceof Op) || term.is(Op.SUP);
  }

  private static boolean isCandidate(Term term) {
    boolean product =
        term.is(Op.MULTIPLY)
            || term.is(Op.DIVIDE)
            || term.is(Op.NEGATE)
            || term.is(Op.SQRT)
            || (term.is(Op.POWER) && !term.body().hasVariables());
    return isNumber(term) && term.hasVariables() && !term.arguments().isEmpty() && !product;
  }

  /** The parts of a term that was met before are not counted again. */
  private void count(Term term, Map<Polynomial, Integer> counts) {
    boolean first =
        !isCandidate(term) || counts.merge(proof.atoms().polynomial(term), 1, Integer::sum) == 1;
    if (first && !isOpaque(term)) {
      term.arguments().forEach(argument -> count(argument, counts));
    }
  }

  private void choose(Term term, Map<Polynomial, Integer> counts) {
    if (isCandidate(term)
        && (isOpaque(term)
            ? forCalculus
                || !(term.head() instanceof Head.Variable)
                || term.size() >= LEAST_SHARED_SIZE
            : counts.getOrDefault(proof.atoms().polynomial(term), 0) > 1
                && term.size() >= LEAST_SHARED_SIZE)) {
      if (large.putIfAbsent(proof.atoms().polynomial(term), term) == null) {
        names.put(proof.atoms().polynomial(term), proof.fresh("z", 0));
      }
    } else if (!isOpaque(term)) {
      term.arguments().forEach(argument -> choose(argument, counts));
    }
  }

  private Term hidden(Term term) {
    Head.Variable name = isCandidate(term) ? names.get(proof.atoms().polynomial(term)) : null;
    return name != null
        ? name.term()
        : isOpaque(term)
            ? term
            : Term.of(term.head(), term.arguments().stream().map(this::hidden).toList());
  }

  private Optional<Fact> prove(Term goal, Map<Polynomial, Integer> counts, List<Plan> plans) {
    choose(goal, counts);
    if (large.isEmpty()) {
      return Optional.empty();
    }
    List<Fact> facts = new ArrayList<>(situation.factsFor(goal));
    for (Term term : large.values()) {
      situation
          .aside(Op.AT_LEAST.of(term, Terms.ZERO))
          .map(weak -> situation.aside(Op.GREATER.of(term, Terms.ZERO)).orElse(weak))
          .ifPresent(facts::add);
    }
    facts.removeIf(fact -> Formulas.find(hidden(fact.formula()), Formulas::isSeries).isPresent());
    facts.removeIf(fact -> forCalculus && Formulas.isUniversal(fact.formula()));
    List<Term> known = facts.stream().map(fact -> hidden(fact.formula())).distinct().toList();
    Context plain = Context.EMPTY;
    for (Term formula : known) {
      plain = plain.assuming(proof, "", formula);
    }
    Term small = hidden(goal);
    Optional<Fact> general =
        situation.stripping().isPlausible(small, plain)
            ? situation.from(plain.facts(), small, plans)
            : Optional.empty();
    return general.map(
        fact -> {
          Fact closed = proof.discharge(fact, known.stream().filter(fact::restsOn).toList());
          for (Map.Entry<Polynomial, Head.Variable> name : names.entrySet()) {
            closed =
                proof.instantiate(
                    proof.generalize(closed, name.getValue()),
                    List.of(Objects.requireNonNull(large.get(name.getKey()))));
          }
          return proof.logic(goal, Stream.concat(Stream.of(closed), facts.stream()).toList());
        });
  }
}
