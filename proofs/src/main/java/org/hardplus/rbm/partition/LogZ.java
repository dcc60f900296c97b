package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Interval;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Watcher;

/**
 * Encloses log Z. One layer is summed out in closed form, and the states of the smaller one are
 * enumerated. Where the visible units are all alike, only their number of ones matters.
 */
public final class LogZ implements Job {
  private static final int MAX_ALIKE = 4096;

  private final boolean alike;
  private final boolean transposed;
  private final Machine machine;

  public LogZ(Rbm rbm) {
    alike = hasAlikeVisibleUnits(rbm);
    transposed = !alike && rbm.hidden() < rbm.visible();
    machine = Machine.of(transposed ? rbm.transposed() : rbm);
  }

  static boolean hasAlikeVisibleUnits(Rbm rbm) {
    return rbm.visible() >= 2
        && rbm.visible() <= MAX_ALIKE
        && Stream.concat(Stream.of(rbm.visibleBias()), rbm.weights().stream())
            .allMatch(row -> row.stream().allMatch(row.get(0)::equals));
  }

  private int units() {
    return machine.rbm().visible();
  }

  @Override
  public String work() {
    return alike
        ? "the " + (units() + 1) + " numbers of ones among visible units that are all alike"
        : "the 2^" + units() + " states of the " + (transposed ? "hidden" : "visible") + " layer";
  }

  @Override
  public long steps() {
    return machine.steps();
  }

  /** Z is at least the mass of the state of all zeros. */
  @Override
  public double leastSize() {
    Rbm rbm = machine.rbm();
    return Doubles.near(rbm.offset())
        + rbm.hiddenBias().stream().mapToDouble(Doubles::near).map(Machine::softplus).sum();
  }

  @Override
  public int bits(int wanted) {
    return machine.bits(alike ? Math.max(wanted, Wide.BITS) : wanted);
  }

  @Override
  public double seconds(int bits) {
    if (alike) {
      return machine.statesSeconds(units() + 1, bits);
    }
    return units() > Enumeration.MAX_UNITS ? Double.POSITIVE_INFINITY : machine.passSeconds(bits);
  }

  @Override
  public List<Interval> run(int bits, Watcher watcher) {
    return List.of(enclose(bits, watcher));
  }

  Interval enclose(int bits, Watcher watcher) {
    Rbm rbm = machine.rbm();
    if (rbm.visible() + rbm.hidden() == 0) {
      return Interval.point(rbm.offset());
    }
    return alike
        ? byCounts(machine.form(bits(bits)), watcher)
        : machine.enumeration(bits).logZ(rbm, watcher);
  }

  /** A binomial coefficient and its multiplication take the two spare steps. */
  private <T> Interval byCounts(ProductForm<T> form, Watcher watcher) {
    Arithmetic<T> arithmetic = form.arithmetic();
    List<BigInteger> binomials = Target.binomials(units());
    Halving<T> sum =
        new Halving<>(
            units() + 1,
            1,
            k ->
                arithmetic.times(
                    arithmetic.of(BigFloat.of(binomials.get((int) k))), form.mass(i -> i < k)),
            arithmetic::plus);
    BigFloat total = arithmetic.exact(sum.run("log Z", watcher));
    return new Drift(machine, arithmetic.bits()).log(total);
  }
}
