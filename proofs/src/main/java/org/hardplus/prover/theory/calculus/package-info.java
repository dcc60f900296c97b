/**
 * Signs of functions by enclosures and derivatives. Sampling plans a cover of the range; enclosures
 * serve where the function is clear of zero, and the mean value theorem where it touches. It plans
 * in doubles, and must recognise a touching point exactly. Start at {@link CalculusTactics}, then
 * {@link Cover}.
 */
package org.hardplus.prover.theory.calculus;
