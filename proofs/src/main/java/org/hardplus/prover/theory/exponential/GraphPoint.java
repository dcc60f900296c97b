package org.hardplus.prover.theory.exponential;

import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;

/**
 * A point on the graph of exp. The atoms exp(a), log(u), soft(y) and x^y give the points (a,
 * exp(a)), (log(u), u), (soft(y), 1 + exp(y)) and (y*log(x), x^y), so each law is needed only once.
 *
 * @param equation says exp(log) - value = 0
 */
record GraphPoint(Polynomial log, Polynomial value, Constraint equation) {
  boolean isOrigin() {
    return log.isZero();
  }
}
