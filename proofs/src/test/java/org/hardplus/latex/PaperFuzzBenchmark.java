package org.hardplus.latex;

import org.hardplus.checker.LargeStack;

/** The long form of {@link PaperFuzzTest}. The arguments are a count and a seed. */
public final class PaperFuzzBenchmark {
  private PaperFuzzBenchmark() {}

  public static void main(String[] arguments) {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20_000;
    long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 2013;
    System.out.println(LargeStack.call(() -> new PaperFuzzer(seed).papers(count)));
  }
}
