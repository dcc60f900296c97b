package org.hardplus.exact;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark briefly, in a JVM of its own. */
final class Timings {
  private Timings() {}

  /** The time of a call in the best iteration, which other load on the machine disturbs least. */
  static double microseconds(Class<?> owner, String method, Map<String, String> parameters)
      throws RunnerException {
    return best(
        options(owner, method, parameters)
            .mode(Mode.AverageTime)
            .warmupIterations(1)
            .warmupTime(TimeValue.seconds(2))
            .measurementIterations(5)
            .measurementTime(TimeValue.milliseconds(200)));
  }

  /** The time of a single call, for one that takes seconds and so warms itself up. */
  static double microsecondsOnce(Class<?> owner, String method, Map<String, String> parameters)
      throws RunnerException {
    return best(options(owner, method, parameters).mode(Mode.SingleShotTime));
  }

  private static ChainedOptionsBuilder options(
      Class<?> owner, String method, Map<String, String> parameters) {
    OptionsBuilder options = new OptionsBuilder();
    parameters.forEach(options::param);
    return options
        .include(owner.getName() + "." + method + "$")
        .timeUnit(TimeUnit.MICROSECONDS)
        .forks(1)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static double best(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
  }
}
