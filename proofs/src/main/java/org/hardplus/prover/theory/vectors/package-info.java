/**
 * Vectors and matrices of any dimension. {@link org.hardplus.prover.theory.vectors.Expansion}
 * writes each sum over coordinates as a polynomial in inner products, using the equations between
 * vectors that a branch has. A claim that is linear in those is then a semidefinite program over
 * their Gram matrix, which {@link org.hardplus.prover.theory.vectors.InnerProducts} solves. Claims
 * about norms get Cauchy-Schwarz and the triangle inequality, and go on to the methods for
 * polynomials.
 *
 * <p>It stops at twelve vectors of one dimension and at five nested sums, and knows nothing of rank
 * or of eigenvalues. Start at {@link org.hardplus.prover.theory.vectors.Linearity}.
 */
package org.hardplus.prover.theory.vectors;
