/**
 * Treats a case as a system of polynomial constraints. {@link Algebra} solves equations and clears
 * denominators, and then products of hypotheses, expansion at bounds and sums of squares look for
 * an absurd combination. Other atoms are unknowns here, and the degree is bounded. Start at {@link
 * PolynomialTactics}.
 */
package org.hardplus.prover.theory.polynomial;
