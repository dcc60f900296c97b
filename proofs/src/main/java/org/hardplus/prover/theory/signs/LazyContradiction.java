package org.hardplus.prover.theory.signs;

import org.hardplus.prover.proof.Constraint;

/** A contradiction that has been found, but is worked out only if the final proof uses it. */
interface LazyContradiction {
  Constraint absurd();
}
