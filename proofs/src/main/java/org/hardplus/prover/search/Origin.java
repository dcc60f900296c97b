package org.hardplus.prover.search;

/**
 * Why a fact is on a branch, which decides how eagerly it is worked on.
 *
 * @param generation how many rounds of instantiation led to it
 */
public record Origin(Kind kind, int generation) {
  public static final Origin GOAL = new Origin(Kind.GOAL, 0);
  public static final Origin GIVEN = new Origin(Kind.GIVEN, 0);
  public static final Origin QUIET = new Origin(Kind.QUIET, 0);

  /** In the order in which undecided clauses are split. */
  public enum Kind {
    /** Part of the negated goal. */
    GOAL,
    /** An instance of a lemma that the script names, or of a universal fact. */
    INSTANCE,
    /** The meaning of a built-in function. */
    MEANING,
    /** An assumption or an earlier step. */
    GIVEN,
    /** An instance of a lemma that applies by itself. */
    AUTOMATIC,
    /** Only for the arithmetic: its atoms are not looked into. */
    QUIET
  }
}
