package org.hardplus.signs;

import org.hardplus.derive.Constraint;

/** A contradiction that has been found, but is worked out only if the final proof uses it. */
interface Refutation {
  Constraint absurd();
}
