/**
 * Linear arithmetic: an exact, incremental {@link Simplex} whose conflicts are sums of the
 * constraints, with rounding between integers. Each monomial is an unknown of its own, so of a
 * product it knows only the sign. Start at {@link LinearArithmetic}.
 */
package org.hardplus.prover.search.linear;
