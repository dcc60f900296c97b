/**
 * Proof scripts. {@link ScriptParser} reads the moves, {@link Interpreter} turns each into kernel
 * steps, and {@link Steps} closes what is left by automation. A step that stays open is listed and
 * passed over, so that one run shows them all; nothing that rests on it becomes a proof. Start at
 * {@link Script}.
 */
package org.hardplus.prover.script;
