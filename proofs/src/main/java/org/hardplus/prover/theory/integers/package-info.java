/**
 * Integers beyond rounding: floors of quotients, remainders for moduli up to 30, and the values of
 * a small range one by one. It knows nothing of primes. Start at {@link Residues}.
 */
package org.hardplus.prover.theory.integers;
