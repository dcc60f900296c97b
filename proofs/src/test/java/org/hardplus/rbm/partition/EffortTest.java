package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Floats;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Watcher;
import org.junit.jupiter.api.Test;

class EffortTest {
  /** Claims the same time at any precision, and never gets tight. */
  private static class Loose implements Job {
    private final List<Integer> attempts = new ArrayList<>();
    private final double seconds;

    Loose(double seconds) {
      this.seconds = seconds;
    }

    @Override
    public String work() {
      return "the test";
    }

    @Override
    public long steps() {
      return 1;
    }

    @Override
    public int bits(int wanted) {
      return wanted;
    }

    @Override
    public double seconds(int bits) {
      return seconds;
    }

    @Override
    public List<Interval> run(int bits, Watcher watcher) {
      attempts.add(bits);
      return List.of(new Interval(Rational.ONE, Rational.TWO));
    }
  }

  private static Rbm machine(int visible, int hidden, double deviation) {
    Random random = new Random(3);
    return Plain.machine(visible, hidden, () -> Floats.exact(deviation * random.nextGaussian()));
  }

  @Test
  void allAttemptsShareTheLimit() {
    Loose job = new Loose(10);
    new Effort(12, 35).enclose(job, Watcher.NONE);
    assertThat(job.attempts).hasSize(3);
  }

  @Test
  void workThatOutrunsItsEstimateIsStopped() {
    Job endless =
        new Loose(0) {
          @Override
          public List<Interval> run(int bits, Watcher watcher) {
            new Halving<>(1L << 42, 1, part -> part, Long::max).run("test", watcher);
            return List.of();
          }
        };
    assertThatThrownBy(() -> new Effort(12, 0.1).enclose(endless, Watcher.NONE))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("was stopped after");
  }

  @Test
  void aWideModelGetsItsDigitsFromDoubles() {
    LogZ job = new LogZ(machine(7840, 16, 0.1));
    Effort effort = new Effort(12, 5);
    assertThat(job.seconds(Wide.BITS)).isGreaterThan(5);
    assertThat(effort.isMetBy(effort.enclose(job, Watcher.NONE).get(0))).isTrue();
  }

  @Test
  void largeWeightsRaiseTheEstimate() {
    assertThat(new LogZ(machine(100, 30, 10)).seconds(DoubleBlocks.BITS))
        .isGreaterThan(1.5 * new LogZ(machine(100, 30, 0.1)).seconds(DoubleBlocks.BITS));
  }
}
