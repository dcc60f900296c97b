package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class WorkTest {
  private static Supplier<String> doing(Runnable... parts) {
    return () -> {
      for (Runnable part : parts) {
        part.run();
      }
      return "done";
    };
  }

  @Test
  void aTaskMaySpendUpToTheLimitsAndNoMore() {
    Runnable all = () -> Work.spend(Work.MAX_UNITS);
    Runnable full = () -> Work.allocate(Work.MAX_BYTES);
    assertThat(Work.counted(doing(all, full))).isEqualTo("done");
    assertThatThrownBy(() -> Work.counted(doing(all, () -> Work.spend(1))))
        .hasMessage("the work in units is 1000000001, past the limit of 1000000000");
    assertThatThrownBy(() -> Work.counted(doing(full, () -> Work.allocate(1))))
        .hasMessageContaining("all that is built is 300000001");
  }

  @Test
  void anInnerTaskSharesTheCountUnlessItIsApart() {
    Runnable all = () -> Work.spend(Work.MAX_UNITS);
    Runnable apart = () -> assertThat(Work.countedApart(doing(all))).isEqualTo("done");
    assertThat(Work.counted(doing(all, apart))).isEqualTo("done");
    assertThatThrownBy(() -> Work.counted(doing(all, () -> Work.counted(doing(all)))))
        .isInstanceOf(LimitException.class);
    assertThatThrownBy(() -> Work.counted(doing(all, apart, () -> Work.spend(1))))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void aWorkerHasACountOfItsOwnWithTheSameLimit() {
    Runnable all = () -> Work.spend(Work.MAX_UNITS);
    FutureTask<String> within = new FutureTask<>(() -> Work.counted(doing(all)));
    FutureTask<String> past = new FutureTask<>(() -> Work.counted(doing(all, all)));
    Thread worker = new Work.Worker(doing(within, past)::get, 0);
    Work.counted(
        doing(
            all,
            worker::start,
            () -> assertThatThrownBy(past::get).hasCauseInstanceOf(LimitException.class)));
    assertThat(within).succeedsWithin(Duration.ZERO).isEqualTo("done");
  }

  @Test
  void nothingIsCountedOutsideATask() {
    Work.counted(doing());
    assertThat(doing(() -> Work.spend(2 * Work.MAX_UNITS)).get()).isEqualTo("done");
  }

  @Test
  void theWatcherIsCalledEveryTwoMillionUnits() {
    AtomicInteger calls = new AtomicInteger();
    Runnable million = () -> Work.spend(1 << 20);
    Work.watched(calls::incrementAndGet, doing(million, million, million, million, million));
    assertThat(calls).hasValue(2);
  }

  /**
   * Were the steps on the leading bits wrong, full steps would take over, at many times the cost.
   */
  @Test
  void aLongGcdTakesManyStepsInARound() {
    Random random = new Random(2013);
    BigInteger a = new BigInteger(40_000, random);
    BigInteger b = new BigInteger(40_000, random);
    Runnable watcher = () -> fail("the gcd took two million units");
    assertThat(Work.watched(watcher, () -> Integers.gcd(a, b))).isEqualTo(a.gcd(b));
  }

  @Test
  void aProductCostsTheLongerFactorTimesTheRootOfTheShorter() {
    assertThat(Work.ofProduct(1, 1)).isEqualTo(2);
    assertThat(Work.ofProduct(64 * 99, 64 * 999)).isEqualTo(2 * 1000 * 10);
  }
}
