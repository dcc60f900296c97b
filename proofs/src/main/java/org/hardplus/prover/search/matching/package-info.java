/**
 * Finds instances of lemmas and universal facts. Patterns are matched against the known terms up to
 * calculation, and a single linear unknown is solved for. A function is found only where it is
 * applied to distinct bound variables. Start at {@link Schema}.
 */
package org.hardplus.prover.search.matching;
