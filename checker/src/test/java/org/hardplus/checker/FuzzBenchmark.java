package org.hardplus.checker;

/** The long form of {@link FuzzTest}. The arguments are the count for each parser, and a seed. */
public final class FuzzBenchmark {
  private FuzzBenchmark() {}

  public static void main(String[] arguments) {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 30_000;
    long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 2013;
    LargeStack.call(
        () -> {
          Fuzzer fuzzer = new Fuzzer(seed);
          System.out.println("Claims: " + fuzzer.claims(count));
          System.out.println("Certificates: " + fuzzer.certificates(count));
          return 0;
        });
  }
}
