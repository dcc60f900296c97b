package org.hardplus.rbm.sweep;

/** One way to evaluate a network on a cube. It keeps no state, so threads share it. */
interface Evaluator {
  /** The kind of arithmetic, for the report. */
  String method();

  /** A rough cost on one core, which depends on the network alone. */
  double nanosPerInput();

  /** A rough cost of turning one output into a fraction and comparing it with the goal. */
  double nanosPerComparison();

  /** A cube must have at least so many bits. This is at most n. */
  int leastCubeBits();

  Summary summarize(Cube cube, Goal goal);
}
