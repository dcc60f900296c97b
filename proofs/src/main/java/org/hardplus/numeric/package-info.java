/**
 * Values of terms. {@link Floating} is the one evaluator in floating point, over doubles with an
 * error ({@link Estimates}) or decimals ({@link Decimals}); it guides searches and plots, and
 * decides nothing. {@link Digits} raises the kernel's precision until its enclosure fixes the
 * digits, and stops at a value that it cannot tell from a rounding boundary. Start at {@link
 * NumberSystem}.
 */
package org.hardplus.numeric;
