package org.hardplus.prover.theory.sums;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** Compares a sum with its own terms and with other sums, and bounds products. */
public final class Comparisons {
  private static final int MAX_PLACES = 3;
  private static final int MAX_COMPARED = 4;

  private Comparisons() {}

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    List<Series> given =
        Series.active(branch).stream()
            .filter(series -> branch.atoms().isGiven(series.atom()))
            .toList();
    for (Series series : Series.unseen(branch, "comparisons")) {
      if (!given.contains(series)) {
        continue;
      }
      if (series.isSum()) {
        boundTerms(findings, series);
        namePositiveTerm(findings, series);
      } else {
        boundProduct(findings, series);
      }
      for (Series other : given.size() <= MAX_COMPARED ? given : List.<Series>of()) {
        compare(findings, series, other);
      }
    }
  }

  private static void boundTerms(LemmaInstances findings, Series series) {
    Branch branch = findings.branch();
    Atoms atoms = branch.proof().atoms();
    Index index = new Index(branch.proof());

    index.places(index.summand(series), branch.atoms().given()).stream()
        .map(atoms::term)
        .filter(
            place -> branch.entails(Terms.inRange(place, series.from(), series.to())).isPresent())
        .limit(MAX_PLACES)
        .forEach(place -> findings.apply(Standard.SUM_TERM, series, place, series.summand()));
  }

  /** Where the goal has no sum, what matters of a positive one may be that some term is. */
  private static void namePositiveTerm(LemmaInstances findings, Series series) {
    Branch branch = findings.branch();
    Atoms atoms = branch.proof().atoms();
    boolean positive =
        Stream.of(series.value(), atoms.call(Op.SQRT, series.value()))
            .anyMatch(value -> branch.entails(value, Sign.POSITIVE).isPresent());
    if (positive
        && !series.isExplicit()
        && !branch.proof().isOverCoordinates(series.term())
        && branch.goals().stream()
            .allMatch(
                goal -> Formulas.find(atoms.term(goal.value()), Formulas::isSeries).isEmpty())) {
      findings.apply(Standard.SUM_HAS_POSITIVE_TERM, series, series.summand());
    }
  }

  private static void boundProduct(LemmaInstances findings, Series series) {
    Term factor = series.summand();
    if (series.term().body().isClosed()) {
      findings.apply(Standard.PROD_CONSTANT, series, series.term().body());
    } else if (findings.apply(Standard.PROD_NONNEGATIVE, series, factor)) {
      if (!findings.apply(Standard.PROD_IN_UNIT_INTERVAL, series, factor)) {
        findings.apply(Standard.PROD_AT_LEAST_ONE, series, factor);
      }
      boolean summed =
          Series.active(findings.branch()).stream()
              .anyMatch(
                  other ->
                      other.isSum()
                          && other.hasRangeOf(series)
                          && other.body().equals(series.body()));
      if (summed && findings.branch().atoms().has(Op.POWER)) {
        findings.apply(Standard.ARITHMETIC_GEOMETRIC_MEAN, series, factor);
      }
      if (summed || findings.branch().atoms().has(Op.EXP)) {
        findings.apply(Standard.PROD_BELOW_EXP, series, factor);
      }
      if (findings.branch().atoms().has(Op.LOG)) {
        findings.apply(Standard.LOG_OF_PROD, series, factor);
      }
    }
  }

  private static void compare(LemmaInstances findings, Series series, Series other) {
    if (series.atom() == other.atom() || series.isSum() != other.isSum()) {
      return;
    }
    if (series.hasRangeOf(other)) {
      findings.apply(
          series.pick(Standard.SUM_MONOTONE, Standard.PROD_MONOTONE),
          series,
          series.summand(),
          other.summand());
    } else if (series.isSum() && series.body().equals(other.body())) {
      Term inside =
          Op.AND.of(
              Op.AT_MOST.of(series.from(), other.from()), Op.AT_MOST.of(other.to(), series.to()));
      if (findings.branch().entails(inside).isPresent()) {
        findings.apply(Standard.SUM_PART, series, other.from(), other.to(), series.summand());
      }
    }
  }
}
