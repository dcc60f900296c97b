/**
 * Looks for a proof or a counterexample of one claim; nothing here or below is trusted. {@link
 * Unaided} lets refuting and proving take turns in the rounds of the schedule, and {@link Scripted}
 * follows a script. The result is a draft with only the steps that it needs, or the subgoals that
 * are left when the fuel or the time ends. Start at {@link Prover}, and see docs/prover.md for the
 * methods.
 */
package org.hardplus.prover;
