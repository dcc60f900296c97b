/**
 * Finite sums, products and whole powers. Each method picks instances of standard lemmas, and shows
 * their conditions at one index by the same search. It does not exchange triangular ranges or sum
 * by parts. Start at {@link Series} and {@link Termwise}; {@link LemmaInstances} serves most of the
 * rest.
 */
package org.hardplus.prover.theory.sums;
