/**
 * Exact helpers that several theories share: a polynomial in one atom and exact division ({@link
 * Powers}), Bernstein forms ({@link Span}), simplest fractions and Fourier-Motzkin elimination.
 * They compute, and leave every choice to the caller. Start at {@link Powers}.
 */
package org.hardplus.prover.algebra;
