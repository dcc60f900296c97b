/**
 * Takes claims to verdicts and files, for the commands and the API alike. {@link Selection} reads
 * the files, {@link Engine} decides each claim once on all cores, and {@link Decision} tries a
 * stored proof, then the prover, and asks the kernel. It stops at outcomes, and leaves their
 * wording to {@code report}. Start at {@link Pipeline}.
 */
package org.hardplus.run;
