/**
 * Expectation, for every probability space. {@link org.hardplus.prover.theory.expectation.Moments}
 * writes each expectation as a polynomial in moments, as far as those can be shown to exist. The
 * methods then add relations between moments: each shows something at a generic outcome, or applies
 * a lemma such as Markov's, and the methods for polynomials, vectors and sums do the rest.
 *
 * <p>It knows only finite sums of variables, so nothing that needs a limit under an expectation. It
 * stops at six events and four nested sums, and finds Chernoff's best l only for a quadratic
 * exponent. Start at {@link org.hardplus.prover.theory.expectation.ExpectationTactics}.
 */
package org.hardplus.prover.theory.expectation;
