/**
 * Finds points that meet formulas, for counterexamples and examples. It tries small points, then
 * mends and descends in floating point, then shrinks the point to short fractions, which exact
 * evaluation must confirm. It can miss very thin regions and unusual functions. Start at {@link
 * PointSearch}.
 *
 * <p>Vectors, sets, suprema, series and random variables go through {@link MiniatureSearch}. A
 * {@link Miniature} gives them simple forms with unknown coefficients, and {@link Grounding} turns
 * the formulas into a problem about numbers for the same search.
 */
package org.hardplus.prover.counterexample;
