/**
 * Induction that nobody asked for. {@link Starts} picks a variable and a first value from the
 * bounds and ranges, and {@link Argument} proves the base and the step. It can add base cases,
 * generalise integers and carry what is assumed of a first term, but finds no stronger statement.
 * Start at {@link Inductions}.
 */
package org.hardplus.prover.induction;
