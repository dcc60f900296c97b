package org.hardplus.prover;

import java.time.Duration;
import java.util.List;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Scope;

/**
 * One claim to decide.
 *
 * @param scope the definitions of the claim's file, for its script
 * @param lemmas the earlier claims and cites that the proof may use, with distinct ids
 * @param withheld earlier claims that a script may name, but that are not established
 */
public record Task(
    Claim claim, Scope scope, List<Claim> lemmas, List<Claim> withheld, Duration timeout) {}
