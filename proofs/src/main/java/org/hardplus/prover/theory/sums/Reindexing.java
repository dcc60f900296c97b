package org.hardplus.prover.theory.sums;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** Shifts, reverses and swaps sums where that makes them like others. */
public final class Reindexing {
  static final String SWAPPED = "swapped";

  private static final Comparator<Series> SIMPLER =
      Comparator.comparingInt((Series series) -> series.term().body().size())
          .thenComparingInt(Series::atom);

  private final LemmaInstances findings;
  private final Branch branch;
  private final Atoms atoms;
  private final Series series;
  private final Index index;
  private final Polynomial summand;

  private Reindexing(LemmaInstances findings, Series series) {
    this.findings = findings;
    this.branch = findings.branch();
    this.atoms = branch.proof().atoms();
    this.series = series;
    this.index = new Index(branch.proof());
    this.summand = index.summand(series);
  }

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    List<Series> sums = Series.active(branch).stream().filter(Series::isSum).toList();
    for (Series series : Series.unseen(branch, "reindexing")) {
      if (series.isSum()) {
        Reindexing reindexing = new Reindexing(findings, series);
        new Cuts(findings, series).split();
        for (Series other : sums) {
          if (branch.atoms().isGiven(series.atom())) {
            reindexing.swapFor(other);
            reindexing.factorOutBase(other);
            if (SIMPLER.compare(other, series) < 0) {
              reindexing.moveTowards(other);
            }
          }
        }
      }
    }
  }

  private void moveTowards(Series other) {
    Polynomial target = index.summand(other);
    Polynomial excess = series.length().subtract(other.length());
    if (target.equals(summand) || !index.varies(summand)) {
      return;
    }
    Set<Polynomial> shifts = new LinkedHashSet<>();
    Index second = new Index(branch.proof());
    for (Polynomial place : index.places(summand, second.calls(second.summand(other)))) {
      Polynomial shift = place.subtract(second.value());
      if (!second.varies(shift)) {
        shifts.add(shift);
      }
    }
    if (excess.isConstant()) {
      shifts.add(series.first().subtract(other.first()));
      shifts.add(series.last().subtract(other.last()));
    }
    for (Polynomial shift : shifts) {
      if (!shift.isZero()
          && !index.varies(shift)
          && isCloser(index.value().add(shift), target)
          && branch.firstTime("shifted", series.value(), shift)) {
        findings.apply(Standard.SUM_SHIFT_INDEX, series, atoms.term(shift), series.summand());
        return;
      }
    }
    Polynomial mirror = series.first().add(other.last());
    if (excess.isConstant()
        && isCloser(mirror.subtract(index.value()), target)
        && branch.firstTime("reversed", series.value(), mirror)) {
      findings.apply(Standard.SUM_REVERSE_INDEX, series, atoms.term(mirror), series.summand());
    }
  }

  /** Whether the summand at this index has more products in common with the target. */
  private boolean isCloser(Polynomial place, Polynomial target) {
    Polynomial moved = index.at(summand, place);
    return moved.equals(target) || shared(moved, target) > shared(summand, target);
  }

  private long shared(Polynomial first, Polynomial second) {
    List<Integer> wanted = index.varying(second);
    List<Polynomial> calls = index.calls(second).stream().map(atoms::polynomial).toList();
    return index.varying(first).stream().filter(wanted::contains).count()
        + index.calls(first).stream().map(atoms::polynomial).filter(calls::contains).count();
  }

  /** Relates two stages of a discounted sum, such as those of r^(n - k)*x(k) for n and n - 1. */
  private void factorOutBase(Series other) {
    Polynomial further = series.last().subtract(other.last());
    if (!series.first().equals(other.first())
        || !(further.isZero() || further.equals(Polynomial.ONE))) {
      return;
    }
    for (int atom : index.varying(summand)) {
      if (atoms.head(atom) == Op.POWER) {
        Term power = atoms.term(atom);
        Term lower = Op.POWER.of(power.argument(0), Op.SUBTRACT.of(power.body(), Terms.ONE));
        Polynomial earlier =
            Polynomials.coefficientOf(summand, atom, 1).multiply(atoms.polynomial(lower));
        if (earlier.equals(index.summand(other))) {
          Term scaled = index.function(earlier.multiply(atoms.polynomial(power.argument(0))));
          if (findings.apply(Standard.SUM_CONGRUENT, other, series.summand(), scaled)
              && !further.isZero()) {
            Limits.takeLast(branch, series);
          }
        }
      }
    }
  }

  /** Brings an inner sum outside, if the other sum runs over its range. */
  private void swapFor(Series other) {
    for (int atom : index.varying(summand)) {
      Polynomial weight = Polynomials.coefficientOf(summand, atom, 1);
      if (atoms.term(atom).is(Binder.Kind.SUM)
          && weight.multiply(Polynomial.variable(atom)).equals(summand)) {
        Series inner = Series.of(branch.proof(), atom);
        boolean square = inner.hasRangeOf(series);
        if (inner.hasRangeOf(other)
            && (square || other.atom() != series.atom())
            && branch.firstTime(SWAPPED, series.value())) {
          findings.apply(
              Standard.SUM_SWAP_WEIGHTED,
              series,
              inner.from(),
              inner.to(),
              index.function(weight),
              index.function(inner.summand()));
        }
      }
    }
  }
}
