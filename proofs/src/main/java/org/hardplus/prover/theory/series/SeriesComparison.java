package org.hardplus.prover.theory.series;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Majorants;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.theory.sums.Factors;
import org.hardplus.prover.theory.sums.Index;

/** Puts a series between two that are known, which shows that it converges and bounds it. */
public final class SeriesComparison {
  private static final int MAX_GUESSES = 6;

  private final SeriesFacts facts;
  private final Atoms atoms;
  private final Index index;
  private final InfiniteSum series;

  private SeriesComparison(SeriesFacts facts, InfiniteSum series) {
    this.facts = facts;
    this.atoms = facts.atoms();
    this.index = facts.index();
    this.series = series;
  }

  public static void collect(SeriesFacts facts) {
    for (InfiniteSum series :
        facts.branch().hasGoal() ? facts.unseen("comparison") : List.<InfiniteSum>of()) {
      if (!SeriesValues.isSummed(facts, series) && !facts.branch().isClosed()) {
        new SeriesComparison(facts, series).compare();
      }
    }
  }

  private void compare() {
    Polynomial start = series.start();
    boolean numbers = !atoms.term(facts.value(series)).hasVariables();
    Polynomial cut = numbers ? start.add(SeriesValues.LEADING_TERMS) : start;
    List<Polynomial> close = facts.isExplicit(series) ? simplified() : fromAssumptions();
    if (!between(cut, close)) {
      byRatio(cut);
    }
    if (facts.isSaidToDiverge(series) && !facts.branch().isClosed()) {
      converge(numbers || !facts.isExplicit(series) ? cut : start.add(Polynomial.ONE), close);
    } else {
      facts.apply(Standard.SERIES_ABOVE_PARTIAL, start, start, series.summand());
    }
  }

  /** The ratio is a number of the assumptions, or else a half. */
  private void byRatio(Polynomial cut) {
    Stream<Term> ratios =
        facts.isExplicit(series)
            ? Stream.of(Terms.number(Rational.of(1, 2)))
            : Majorants.numbers(facts.branch(), List.of()).stream();
    for (Polynomial ratio :
        ratios
            .map(atoms::polynomial)
            .filter(ratio -> !ratio.isZero())
            .limit(MAX_GUESSES)
            .toList()) {
      if (facts.apply(Standard.SERIES_RATIO, series.start(), cut, ratio, series.summand())) {
        return;
      }
    }
  }

  /** Where any bound will do. */
  private void converge(Polynomial cut, List<Polynomial> close) {
    List<Polynomial> shapes = new ArrayList<>(close);
    List<Polynomial> known =
        facts.all().stream()
            .filter(
                other ->
                    facts.converges(other)
                        && !facts.hasMark("auxiliary", other)
                        && !facts.isExplicit(other))
            .map(InfiniteSum::summand)
            .toList();
    shapes.addAll(known);
    shapes.add(Polynomials.sum(known));
    if (facts.isExplicit(series)) {
      Polynomial distance =
          index.value().subtract(series.start().isConstant() ? Polynomial.ZERO : series.start());
      Polynomial inverse = atoms.call(Op.DIVIDE, distance);
      shapes.add(inverse.pow(2));
      shapes.add(inverse.multiply(atoms.call(Op.DIVIDE, atoms.call(Op.SQRT, distance))));
    }
    List<Term> sizes = Majorants.of(facts.branch(), List.of(index.function(series.summand())));
    Polynomial large = atoms.polynomial(sizes.get(0));
    List<Polynomial> bounds = new ArrayList<>(known);
    shapes.stream()
        .filter(shape -> !shape.isZero())
        .forEach(shape -> bounds.add(shape.multiply(large)));
    if (!between(cut, bounds)) {
      facts.apply(
          Standard.SERIES_BOUNDED, series.start(), large.multiply(firstTerms()), series.summand());
    }
  }

  /** One more than the size of the first terms of the sequences in the assumptions. */
  private Polynomial firstTerms() {
    Set<Term> calls = new LinkedHashSet<>();
    for (Fact universal : facts.branch().instances().universals()) {
      if (((Binder) universal.formula().head()).type().arity() == 0) {
        calls.addAll(
            Formulas.findAll(
                Formulas.at(universal.formula(), atoms.term(series.start())),
                part ->
                    part.isClosed()
                        && part.head() instanceof Head.Variable call
                        && call.sort().arity() == 1
                        && part.sort().equals(Sort.NUMBER)));
      }
    }
    return calls.stream()
        .limit(MAX_GUESSES)
        .map(call -> atoms.polynomial(Op.ABS.of(call)))
        .reduce(Polynomial.ONE, Polynomial::add);
  }

  /** Tries each guess as a bound from above and from below, for the terms from the cut on. */
  private boolean between(Polynomial cut, List<Polynomial> guesses) {
    SeriesValues values = new SeriesValues(facts);
    List<Polynomial> uppers =
        guesses.stream()
            .distinct()
            .filter(guess -> !guess.equals(series.summand()))
            .limit(MAX_GUESSES)
            .toList();
    List<Polynomial> negated = uppers.stream().map(Polynomial::negate).toList();
    Predicate<Polynomial> summable =
        bound ->
            values.sum(new InfiniteSum(cut, bound))
                || facts.all().stream()
                    .filter(other -> other.summand().equals(bound))
                    .anyMatch(other -> facts.split(other, cut));
    Optional<Polynomial> upper =
        Stream.concat(uppers.stream(), negated.stream())
            .distinct()
            .filter(
                bound ->
                    summable.test(bound)
                        && facts.isNonnegative(
                            new InfiniteSum(cut, bound.subtract(series.summand()))))
            .findFirst();
    if (upper.isEmpty()) {
      return false;
    }
    Stream<Polynomial> lowers =
        Stream.of(uppers, List.of(Polynomial.ZERO), negated)
            .flatMap(List::stream)
            .distinct()
            .filter(bound -> !bound.equals(upper.get()));
    return lowers
        .filter(
            bound ->
                summable.test(bound)
                    && facts.isNonnegative(new InfiniteSum(cut, series.summand().subtract(bound))))
        .anyMatch(
            lower ->
                facts.apply(
                    Standard.SERIES_BETWEEN,
                    series.start(),
                    cut,
                    series.summand(),
                    lower,
                    upper.get()));
  }

  /**
   * The terms with each denominator reduced to one of its parts, or with only their geometric
   * factors.
   */
  private List<Polynomial> simplified() {
    List<Polynomial> guesses = new ArrayList<>();
    Polynomial leading = series.summand();
    for (int atom : index.varying(leading)) {
      Polynomial divisor = atoms.head(atom) == Op.DIVIDE ? atoms.argument(atom) : Polynomial.ONE;
      Optional<Map.Entry<Monomial, Polynomial>> part =
          index.collect(divisor).entrySet().stream()
              .max(
                  Comparator.comparingInt(
                      each ->
                          Factors.of(atoms, index, each.getKey()).isGeometric()
                              ? Integer.MAX_VALUE
                              : each.getKey().degree()));
      if (divisor.size() > 1 && part.isPresent()) {
        Polynomial inverse =
            atoms
                .call(Op.DIVIDE, Polynomials.of(part.get().getKey()))
                .multiply(atoms.call(Op.DIVIDE, part.get().getValue()));
        leading = Powers.substitute(leading, atom, inverse, facts.branch().fuel());
      }
    }
    guesses.add(leading);
    guesses.add(geometricPart(leading));
    for (int atom : index.varying(leading)) {
      if (atoms.head(atom) == Op.EXP
          && Polynomials.degreeIn(atoms.argument(atom), index.atom()) == 2) {
        Polynomial slope = Polynomials.coefficientOf(atoms.argument(atom), index.atom(), 2);
        guesses.add(
            Powers.substitute(
                leading,
                atom,
                atoms.call(Op.EXP, slope.multiply(index.value())),
                facts.branch().fuel()));
      }
    }
    guesses.removeIf(Polynomial::isZero);
    return guesses;
  }

  private Polynomial geometricPart(Polynomial terms) {
    List<Polynomial> parts = new ArrayList<>();
    index
        .collect(terms)
        .forEach(
            (product, coefficient) -> {
              Factors factors = Factors.of(atoms, index, product);
              if (factors.isGeometric()) {
                parts.add(
                    coefficient
                        .multiply(factors.geometric())
                        .multiply(index.value().pow(factors.degree())));
              }
            });
    return Polynomials.sum(parts);
  }

  /** The terms with a bound that is known at each index in the place of a factor. */
  private List<Polynomial> fromAssumptions() {
    Set<Polynomial> guesses = new LinkedHashSet<>();
    Term summand = atoms.term(series.summand());
    Term inRange =
        Op.AND.of(
            Op.INTEGER.of(index.term()), Op.AT_LEAST.of(index.term(), atoms.term(series.start())));
    facts
        .branch()
        .suppose(
            inRange,
            Origin.GIVEN,
            child -> {
              child.instances().pool().addParts(summand, 0);
              Search.saturate(child);
              for (int atom : index.varying(series.summand())) {
                child.arithmetic().constraints().stream()
                    .flatMap(known -> bound(known.value(), atom).stream())
                    .forEach(
                        bound ->
                            guesses.add(
                                Powers.substitute(series.summand(), atom, bound, child.fuel())));
              }
              return Optional.empty();
            });
    guesses.add(geometricPart(series.summand()));
    guesses.removeIf(Polynomial::isZero);
    return List.copyOf(guesses);
  }

  /** What a relation compares a call with, or the size of that call. */
  private Optional<Polynomial> bound(Polynomial relation, int call) {
    Polynomial value = Polynomial.variable(call);
    Set<Term> calls = index.calls(value);
    return Stream.of(value, atoms.call(Op.ABS, value))
        .flatMap(side -> Powers.root(relation, Polynomials.asVariable(side).orElseThrow()).stream())
        .filter(bound -> !calls.isEmpty() && Collections.disjoint(calls, index.calls(bound)))
        .findFirst();
  }
}
