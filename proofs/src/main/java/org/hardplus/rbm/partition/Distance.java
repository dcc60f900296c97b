package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.List;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.partition.Target.Group;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Watcher;

/**
 * Encloses the total variation and then KL(q ‖ p), for a target q and the distribution p of a
 * machine's visible layer. Both are sums over the support of q alone, given log Z.
 */
public final class Distance implements Job {
  private static final long MAX_SPELLED_INPUTS = 1 << 18;
  private static final long MAX_SPELLED_BITS = 1 << 26;
  private static final int GUARD_BITS = 24;

  private final LogZ logZ;
  private final Machine machine;
  private final Target target;

  /** Whether the inputs of a group may differ under p, so that all 2^n are enumerated. */
  private final boolean enumerates;

  public Distance(Rbm rbm, Target target) {
    if (target.n() != rbm.visible()) {
      throw new IllegalArgumentException("the target needs " + rbm.visible() + " bits");
    }
    this.logZ = new LogZ(rbm);
    this.machine = Machine.of(rbm);
    boolean mixed = target.symmetric() && !LogZ.hasAlikeVisibleUnits(rbm);
    this.enumerates = mixed && !hasSmallSupport(target);
    this.target = mixed && !enumerates ? target.spelledOut() : target;
  }

  /** A single input costs as much as hundreds in a block. */
  private static boolean hasSmallSupport(Target target) {
    BigInteger support = target.support();
    long most = Math.min(MAX_SPELLED_INPUTS, MAX_SPELLED_BITS / Math.max(1, target.n()));
    return support.bitLength() + 8 < target.n() && support.compareTo(BigInteger.valueOf(most)) <= 0;
  }

  @Override
  public String work() {
    return enumerates ? "all 2^" + target.n() + " visible states" : logZ.work() + " and the target";
  }

  @Override
  public long steps() {
    return enumerates ? Math.max(logZ.steps(), machine.steps()) : logZ.steps();
  }

  @Override
  public int bits(int wanted) {
    return Math.min(logZ.bits(wanted), machine.bits(enumerates ? wanted : single(wanted)));
  }

  private static int single(int bits) {
    return Math.max(bits, Wide.BITS);
  }

  @Override
  public double seconds(int bits) {
    int groups = target.groups().size();
    double common = logZ.seconds(bits) + 8 * Format.enclosureSeconds(bits) * groups;
    if (!enumerates) {
      return common + machine.statesSeconds(groups, bits);
    }
    return target.n() > Enumeration.MAX_UNITS
        ? Double.POSITIVE_INFINITY
        : common + machine.passSeconds(bits) + Math.scalb(MassTally.SECONDS_PER_STATE, target.n());
  }

  @Override
  public List<Interval> run(int bits, Watcher watcher) {
    Interval normaliser = logZ.enclose(bits, watcher);
    int working = bits + GUARD_BITS;
    Scales scales = new Scales(normaliser, target.logTotal(working), working);
    Sums sums =
        enumerates
            ? overAllStates(machine.enumeration(bits), scales, watcher)
            : overGroups(machine.form(single(bits)), scales, watcher);
    return List.of(
        sums.variation().max(Sums.ZERO).min(Interval.point(Rational.ONE)),
        sums.divergence().max(Sums.ZERO));
  }

  /** The logs of the total masses of machine and target, and the precision of the intervals. */
  private record Scales(Interval logZ, Interval logTotal, int bits) {}

  private Interval logQ(Group group, Scales scales) {
    return target.logMass(group, scales.bits).subtract(scales.logTotal);
  }

  /** The target's probability of so many inputs, which may be huge, of this log probability. */
  private static Interval share(BigInteger count, Interval logQ, int bits) {
    return Sums.exp(Enclosures.log(Interval.point(Rational.of(count)), bits).add(logQ), bits);
  }

  private <T> Sums overGroups(ProductForm<T> form, Scales scales, Watcher watcher) {
    Drift drift = new Drift(machine, form.arithmetic().bits());
    Halving<Sums> sum =
        new Halving<>(
            target.groups().size(),
            1,
            index -> {
              Group group = target.groups().get((int) index);
              T mass = form.mass(i -> group.input().charAt(i) == '1');
              return ofGroup(group, drift.log(form.arithmetic().exact(mass)), scales);
            },
            (left, right) -> left.add(right, scales.bits));
    return sum.run("target", watcher);
  }

  private Sums ofGroup(Group group, Interval logMass, Scales scales) {
    Interval logQ = logQ(group, scales);
    Interval logRatio = logQ.subtract(logMass.subtract(scales.logZ));
    Interval share = share(group.size(), logQ, scales.bits);
    // max(0, q - p) = q (1 - min(1, p/q)).
    Interval kept = Sums.exp(logRatio.negate(), scales.bits);
    return new Sums(
        share.multiply(Interval.point(Rational.ONE).subtract(kept)), share.multiply(logRatio));
  }

  /**
   * Let A hold the inputs whose mass was computed below Z q. Then q(A) - p(A) is at most the total
   * variation, and short of it by |q - p| at each input that is on the wrong side. There |log(q/p)|
   * is at most the doubt d, so |q - p| is at most d max(p, q), and these add up to at most 2d.
   */
  private <T> Sums overAllStates(Enumeration<T> states, Scales scales, Watcher watcher) {
    Drift drift = states.drift();
    List<Interval> levels =
        target.groups().stream().map(group -> logQ(group, scales).add(scales.logZ)).toList();
    List<MassTally> tallies =
        MassTally.ofGroups(
            machine.rbm(),
            states,
            target,
            levels.stream().map(Interval::lower).map(drift::threshold).toList(),
            watcher);
    Rational doubt =
        levels.stream()
            .map(Interval::width)
            .reduce(Rational.ZERO, Rational::max)
            .add(drift.bound());
    Sums sums = new Sums(new Interval(Rational.ZERO, doubt.shiftLeft(1)), Sums.ZERO);
    for (int g = 0; g < tallies.size(); g++) {
      sums = sums.add(ofTally(target.groups().get(g), tallies.get(g), drift, scales), scales.bits);
    }
    return sums;
  }

  private Sums ofTally(Group group, MassTally tally, Drift drift, Scales scales) {
    Interval logQ = logQ(group, scales);
    Interval meanLogP = drift.meanLog(tally.product(), group.size()).subtract(scales.logZ);
    Interval variation = Sums.ZERO;
    if (tally.sumBelow() != null) {
      Interval p = Sums.exp(drift.log(tally.sumBelow()).subtract(scales.logZ), scales.bits);
      variation = share(BigInteger.valueOf(tally.countBelow()), logQ, scales.bits).subtract(p);
    }
    return new Sums(
        variation, share(group.size(), logQ, scales.bits).multiply(logQ.subtract(meanLogP)));
  }
}
