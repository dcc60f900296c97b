package org.hardplus.prover.search;

/** A method that works on a branch when the routine reasoning has nothing more to add. */
public interface Tactic {
  /**
   * Returns whether it closed the branch or added something new to it. It is called again after
   * that, so it must not report the same progress twice: see {@link Branch#firstTime}.
   */
  boolean advance(Branch branch, Search search);
}
