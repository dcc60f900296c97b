/**
 * Follows a goal as it is written, and hands the search only what changed between its two sides. A
 * relation becomes a {@link org.hardplus.prover.structure.Comparison} of sums of products. Rules
 * then cancel, pair off and descend, each by a lemma whose conditions are the next goals, and a
 * short search for a counterexample drops a goal that is too strong.
 *
 * <p>It stops where slack passes from one part to another, and hands that goal to the search whole.
 * Start at {@link org.hardplus.prover.structure.Stripping}.
 */
package org.hardplus.prover.structure;
