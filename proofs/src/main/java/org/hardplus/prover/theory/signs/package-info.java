/**
 * The signs of polynomials, piece by piece. In one atom it isolates the roots and is complete up to
 * degree 400. In up to nine it removes linear and quadratic atoms and subdivides with Bernstein
 * forms, which can miss a double zero. {@link PolynomialPoints} uses resultants to find exact
 * points. Start at {@link SignTactics}.
 */
package org.hardplus.prover.theory.signs;
