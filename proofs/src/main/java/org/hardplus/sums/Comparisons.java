package org.hardplus.sums;

import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.derive.Atoms;
import org.hardplus.solver.Branch;

/** Compares a sum with its own terms and with other sums, and bounds products. */
final class Comparisons {
  private static final int MAX_PLACES = 3;
  private static final int MAX_COMPARED = 4;

  private Comparisons() {}

  static void collect(Findings findings) {
    Branch branch = findings.branch();
    List<Series> given =
        Series.active(branch).stream()
            .filter(series -> branch.atoms().generation(series.atom()) == 0)
            .toList();
    for (Series series : Series.unseen(branch, "comparisons")) {
      if (!given.contains(series)) {
        continue;
      }
      if (series.isSum()) {
        boundTerms(findings, series);
      } else {
        boundProduct(findings, series);
      }
      for (Series other : given.size() <= MAX_COMPARED ? given : List.<Series>of()) {
        compare(findings, series, other);
      }
    }
  }

  private static void boundTerms(Findings findings, Series series) {
    Branch branch = findings.branch();
    Atoms atoms = branch.proof().atoms();
    Index index = new Index(branch.proof());
    List<Term> mentioned =
        branch.atoms().all().stream()
            .filter(atom -> branch.atoms().generation(atom) == 0)
            .map(atoms::term)
            .toList();
    index.places(index.summand(series), mentioned).stream()
        .map(atoms::term)
        .filter(
            place -> branch.entails(Terms.inRange(place, series.from(), series.to())).isPresent())
        .limit(MAX_PLACES)
        .forEach(place -> findings.apply("sum_term", series, place, series.summand()));
  }

  private static void boundProduct(Findings findings, Series series) {
    Term factor = series.summand();
    if (series.term().body().isClosed()) {
      findings.apply("prod_constant", series, series.term().body());
    } else if (findings.apply("prod_nonnegative", series, factor)) {
      if (!findings.apply("prod_in_unit_interval", series, factor)) {
        findings.apply("prod_at_least_one", series, factor);
      }
      if (findings.has(Op.EXP)) {
        findings.apply("prod_below_exp", series, factor);
      }
      if (findings.has(Op.LOG)) {
        findings.apply("log_of_prod", series, factor);
      }
    }
  }

  private static void compare(Findings findings, Series series, Series other) {
    if (series.atom() == other.atom() || series.isSum() != other.isSum()) {
      return;
    }
    if (series.hasRangeOf(other)) {
      findings.apply(series.kind() + "_monotone", series, series.summand(), other.summand());
    } else if (series.isSum() && series.body().equals(other.body())) {
      Term inside =
          Op.AND.of(
              Op.AT_MOST.of(series.from(), other.from()), Op.AT_MOST.of(other.to(), series.to()));
      if (findings.branch().entails(inside).isPresent()) {
        findings.apply("sum_part", series, other.from(), other.to(), series.summand());
      }
    }
  }
}
