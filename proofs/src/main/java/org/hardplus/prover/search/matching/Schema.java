package org.hardplus.prover.search.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/**
 * A general fact, and how to find its instances.
 *
 * @param patterns terms in the unknowns; an instance is wanted where they match known terms
 * @param needsAll whether every pattern must match, or just enough to settle the unknowns
 * @param fixed values that a script gave
 * @param defaults values for unknowns that no pattern settles
 */
public record Schema(
    List<Head.Variable> unknowns,
    List<Term> patterns,
    boolean needsAll,
    Map<Head.Variable, Term> fixed,
    Map<Head.Variable, List<Term>> defaults,
    Function<List<Term>, Fact> instance) {

  private static final int MAX_MATCHES = 400;

  /** Values for the unknowns, and the generation of the terms that the instance brings in. */
  public record Match(List<Term> values, int generation) {}

  /** The unknown that stands for a variable. No text can spell its name. */
  public static Head.Variable unknown(String name, Sort sort) {
    return new Head.Variable("?" + name, sort);
  }

  /** Whether it has one unknown, and speaks of a function variable at several places. */
  public boolean isRecurrence() {
    List<Head> called =
        patterns.stream().map(Term::head).filter(Head.Variable.class::isInstance).toList();
    return unknowns.size() == 1 && called.stream().distinct().count() < called.size();
  }

  /** Whether the claim has each of the terms that this instance of a recurrence relates. */
  public boolean joinsKnownTerms(Proof proof, TermPool pool, Match match) {
    Matcher matcher = new Matcher(proof, unknowns);
    Map<Head.Variable, Term> values = Map.of(unknowns.get(0), match.values().get(0));
    return patterns.stream()
        .filter(
            pattern ->
                pattern.head() instanceof Head.Variable variable
                    && variable.sort().equals(Sort.function(variable.sort().arity())))
        .filter(
            pattern ->
                patterns.stream()
                    .anyMatch(
                        other ->
                            other.head().equals(pattern.head())
                                && !other.argument(0).equals(pattern.argument(0))))
        .allMatch(
            pattern ->
                pool.withHead(pattern.head()).stream()
                    .anyMatch(
                        term ->
                            pool.generation(term) == 0
                                && matcher.match(pattern, term, values).isPresent()));
  }

  /** How many terms could match; there is nothing new to find until this grows. */
  public int candidates(TermPool pool) {
    return patterns.stream()
        .mapToInt(
            pattern ->
                unknowns.contains(pattern.head())
                    ? pool.size()
                    : pool.withHead(pattern.head()).size())
        .sum();
  }

  /** The matches among terms up to a generation, by the normal forms of their values. */
  public Map<List<Polynomial>, Match> matches(Proof proof, TermPool pool, int latest) {
    Finder finder = new Finder(proof, pool, latest);
    if (needsAll) {
      finder.matchFrom(0, fixed, 0);
    } else {
      for (Term pattern : patterns) {
        finder.extend(pattern, fixed, 0);
      }
      finder.complete(fixed, 0);
    }
    return finder.found;
  }

  /** One search for matches. */
  private final class Finder {
    private final Proof proof;
    private final TermPool pool;
    private final int latest;
    private final Matcher matcher;
    private final Map<List<Polynomial>, Match> found = new LinkedHashMap<>();

    Finder(Proof proof, TermPool pool, int latest) {
      this.proof = proof;
      this.pool = pool;
      this.latest = latest;
      this.matcher = new Matcher(proof, unknowns);
    }

    private List<Term> termsFor(Term pattern) {
      return pool.withHead(pattern.head()).stream()
          .filter(term -> pool.generation(term) <= latest)
          .toList();
    }

    void matchFrom(int position, Map<Head.Variable, Term> values, int generation) {
      if (position == patterns.size()) {
        complete(values, generation);
        return;
      }
      for (Term term : termsFor(patterns.get(position))) {
        int later = Math.max(generation, pool.generation(term) + 1);
        matcher
            .match(patterns.get(position), term, values)
            .ifPresent(more -> matchFrom(position + 1, more, later));
      }
    }

    /** Returns whether the pattern settled a further unknown. */
    boolean extend(Term general, Map<Head.Variable, Term> values, int generation) {
      Term pattern = unknowns.contains(general.head()) ? matcher.fill(general, values) : general;
      boolean settled = false;
      for (Term term :
          matcher.open(pattern, values).isEmpty() ? List.<Term>of() : termsFor(pattern)) {
        Map<Head.Variable, Term> more = matcher.match(pattern, term, values).orElse(values);
        if (more.size() > values.size() && found.size() < MAX_MATCHES) {
          int later = Math.max(generation, pool.generation(term) + 1);
          settled = true;
          if (patterns.stream().noneMatch(next -> extend(next, more, later))) {
            complete(more, later);
          }
        }
      }
      return settled;
    }

    void complete(Map<Head.Variable, Term> values, int generation) {
      for (Head.Variable unknown : unknowns) {
        if (!values.containsKey(unknown)) {
          for (Term value :
              found.size() < MAX_MATCHES
                  ? defaults.getOrDefault(unknown, List.of())
                  : List.<Term>of()) {
            Map<Head.Variable, Term> more = new HashMap<>(values);
            more.put(unknown, value);
            complete(more, generation);
          }
          return;
        }
      }
      List<Term> ordered = new ArrayList<>();
      unknowns.forEach(unknown -> ordered.add(values.get(unknown)));
      found.putIfAbsent(
          ordered.stream().map(proof.atoms()::polynomial).toList(), new Match(ordered, generation));
    }
  }
}
