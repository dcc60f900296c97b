/**
 * Reads the kernel's terms back as the notation that the parser wrote out, for plain text and for
 * typesetting alike.
 *
 * <p>The parser writes a vector as a function of its index, and an expectation as a variable
 * applied to a function of the outcome. ReadBack goes the other way, led by the written types of
 * the variables and of the parameters of defs, and gives a {@link
 * org.hardplus.report.reading.Form}. A statement is read as it was written. In a proof, sums over a
 * dimension are also folded into inner products and norms. What has no notation is given entry by
 * entry. No verdict rests on any of it.
 *
 * <p>Start at {@link org.hardplus.report.reading.ReadBack}.
 */
package org.hardplus.report.reading;
