/**
 * Reads targets, tables and samples from CSV and JSON as exact numbers. Rows become a grid, whose
 * shape says what it holds; where two readings remain, the file is refused with the remedy. Each
 * reader returns an {@link Echo} of what it read. Start at {@link DataFile}.
 */
package org.hardplus.rbm.input;
