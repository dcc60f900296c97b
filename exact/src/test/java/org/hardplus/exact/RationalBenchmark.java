package org.hardplus.exact;

import ch.obermuhlner.math.big.BigRational;
import java.util.Map;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.RunnerException;

/** Rational against big-math's BigRational, which reduces only when asked. */
@State(Scope.Thread)
public class RationalBenchmark {
  private static final int COUNT = 1000;
  private static final int HARMONIC_TERMS = 5000;

  private final Rational[] ours = new Rational[COUNT + 1];
  private final BigRational[] theirs = new BigRational[COUNT + 1];

  public static void main(String[] args) throws RunnerException {
    System.out.println("| Work | Hardplus, µs | big-math, µs | Ratio |\n|---|--:|--:|--:|");
    double small = time("small");
    print("4,000 small operations, big-math reducing each", small, time("smallReduced"));
    print("4,000 small operations, big-math never reducing", small, time("smallUnreduced"));
    print("Harmonic sum to 5,000, big-math reducing once", time("harmonic"), time("harmonicPeer"));
  }

  private static double time(String method) throws RunnerException {
    return Timings.microseconds(RationalBenchmark.class, method, Map.of());
  }

  private static void print(String work, double ours, double theirs) {
    System.out.printf("| %s | %,.0f | %,.0f | %.1f |%n", work, ours, theirs, theirs / ours);
  }

  @Setup
  public void pickFractions() {
    Random random = new Random(2013);
    for (int i = 0; i <= COUNT; i++) {
      int top = random.nextInt(1, 1000) * (random.nextBoolean() ? 1 : -1);
      int bottom = random.nextInt(1, 1000);
      ours[i] = Rational.of(top, bottom);
      theirs[i] = BigRational.valueOf(top, bottom).reduce();
    }
  }

  @Benchmark
  public void small(Blackhole sink) {
    for (int i = 0; i < COUNT; i++) {
      sink.consume(ours[i].add(ours[i + 1]));
      sink.consume(ours[i].subtract(ours[i + 1]));
      sink.consume(ours[i].multiply(ours[i + 1]));
      sink.consume(ours[i].divide(ours[i + 1]));
    }
  }

  @Benchmark
  public void smallReduced(Blackhole sink) {
    for (int i = 0; i < COUNT; i++) {
      sink.consume(theirs[i].add(theirs[i + 1]).reduce());
      sink.consume(theirs[i].subtract(theirs[i + 1]).reduce());
      sink.consume(theirs[i].multiply(theirs[i + 1]).reduce());
      sink.consume(theirs[i].divide(theirs[i + 1]).reduce());
    }
  }

  @Benchmark
  public void smallUnreduced(Blackhole sink) {
    for (int i = 0; i < COUNT; i++) {
      sink.consume(theirs[i].add(theirs[i + 1]));
      sink.consume(theirs[i].subtract(theirs[i + 1]));
      sink.consume(theirs[i].multiply(theirs[i + 1]));
      sink.consume(theirs[i].divide(theirs[i + 1]));
    }
  }

  @Benchmark
  public Rational harmonic() {
    Rational sum = Rational.ZERO;
    for (int k = 1; k <= HARMONIC_TERMS; k++) {
      sum = sum.add(Rational.of(1, k));
    }
    return sum;
  }

  @Benchmark
  public BigRational harmonicPeer() {
    BigRational sum = BigRational.ZERO;
    for (int k = 1; k <= HARMONIC_TERMS; k++) {
      sum = sum.add(BigRational.valueOf(1, k));
    }
    return sum.reduce();
  }
}
