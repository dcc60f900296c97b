/**
 * Puts outcomes into words. It reads the steps of a certificate, groups them by their labels and
 * builds a document that no format has touched yet. It shows no more than a reader can follow, and
 * says where it cuts. Start at {@link Remarks} for the terminal, and at {@link Narration} for
 * proofs.
 */
package org.hardplus.report.narration;
