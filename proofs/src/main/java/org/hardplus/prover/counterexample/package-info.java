/**
 * Finds points that meet formulas, for counterexamples and examples. It tries small points, then
 * mends and descends in floating point, then shrinks the point to short fractions, which exact
 * evaluation must confirm. It can miss very thin regions and unusual functions. Start at {@link
 * PointSearch}.
 */
package org.hardplus.prover.counterexample;
