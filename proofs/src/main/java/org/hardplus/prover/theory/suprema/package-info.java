/**
 * Suprema, and maxima over ranges; an infimum is a negated supremum. Each is an upper bound of its
 * terms. A maximum is one of them, and a strict inequality that holds of a supremum holds of some
 * term, which takes its place in the goal. Start at {@link Suprema}, and at {@link ValueSet} for
 * the steps.
 */
package org.hardplus.prover.theory.suprema;
