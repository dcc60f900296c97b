/**
 * Builds kernel steps. {@link Proof} has the kernel's rules check each step as it is taken, and a
 * {@link Constraint} is the sign of a polynomial whose steps are taken only if it is used. {@link
 * Fuel} counts work, so that a search takes the same path everywhere, and {@link Ledger} books it
 * to methods. Nothing here searches. Start at {@link Proof}.
 */
package org.hardplus.prover.proof;
