/**
 * Sums of squares with multipliers. A semidefinite program is solved in doubles, reduced to the
 * face on which equality can hold, and rounded to an exact identity. It stops at 130 monomials and
 * 500 equations, and can miss equality at an irrational point. Start at {@link Squares}.
 */
package org.hardplus.prover.theory.squares;
