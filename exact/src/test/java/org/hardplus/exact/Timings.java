package org.hardplus.exact;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark briefly, in a JVM of its own. */
final class Timings {
  private Timings() {}

  /** The time of a call in the best iteration, which other load on the machine disturbs least. */
  static double microseconds(Class<?> owner, String method, Map<String, String> parameters)
      throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    parameters.forEach(options::param);
    options
        .include(owner.getName() + "." + method + "$")
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MICROSECONDS)
        .forks(1)
        .warmupIterations(1)
        .warmupTime(TimeValue.seconds(2))
        .measurementIterations(5)
        .measurementTime(TimeValue.milliseconds(200))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
  }
}
