/**
 * Infinite series. {@link SeriesValues} splits a series into geometric, exponential, telescoping
 * and p-series, and {@link SeriesComparison} puts one that does not split between two that do. What
 * is left goes to the methods for finite sums, through {@link PartialSums}. Nothing here reorders a
 * series or exchanges two limits. Start at {@link SeriesFacts}, through which all apply lemmas.
 */
package org.hardplus.prover.theory.series;
