/**
 * The least or greatest value of a variable for which a claim holds.
 *
 * <p>{@link org.hardplus.run.sharpening.Sharpening} tries a few values, and {@code Bisection}
 * closes in on each place where the verdict changes. Short searches only steer this: a {@code
 * Threshold} holds the kernel's verdicts on both sides, and says that a value is the least only if
 * all smaller ones are proved to fail.
 *
 * <p>A range of values that lies between two of the first tries is missed.
 */
package org.hardplus.run.sharpening;
