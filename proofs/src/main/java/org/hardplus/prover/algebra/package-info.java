/**
 * Exact helpers that several theories share: a polynomial in one atom and exact division ({@link
 * Powers}), calculation modulo equations ({@link Ideal}), cases on a sign ({@link SignCases}),
 * Bernstein forms ({@link Span}), solving for a variable ({@link Inversion}), short fractions and
 * Fourier-Motzkin elimination. They compute, and leave every choice to the caller. Start at {@link
 * Powers}.
 */
package org.hardplus.prover.algebra;
