/**
 * exp, log, softplus, roots and real powers. Each such atom is a point on the graph of exp, so one
 * set of laws, orders and tangents serves them all, and algebra finishes the case. It stops at 24
 * points. Start at {@link GraphPoint}, then {@link ExponentialTactics}.
 */
package org.hardplus.prover.theory.exponential;
