/**
 * Finds, in the certificate of a proof that had no script, an argument that reads forward.
 *
 * <p>The prover refutes the opposite of each fact. {@link Inferences} reads its steps, {@link
 * Deducer} turns the refutations round into {@link Deduction}s, and {@link Teller} orders and
 * shortens those into {@link Passage}s, which {@code narration} puts into words. Nothing here
 * searches for a proof: each fact is one that the steps give under the conditions stated above it.
 */
package org.hardplus.report.argument;
