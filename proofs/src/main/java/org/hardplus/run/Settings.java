package org.hardplus.run;

import java.time.Duration;
import java.util.function.Function;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;

/**
 * How claims are decided.
 *
 * @param timeout the processor time for the search on each claim
 * @param reuse whether a stored proof that the kernel accepts stands in for the search
 */
public record Settings(Function<Task, Attempt> prover, Duration timeout, boolean reuse) {}
