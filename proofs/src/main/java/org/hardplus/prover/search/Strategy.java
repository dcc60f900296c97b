package org.hardplus.prover.search;

import java.util.List;

/**
 * How hard a search tries.
 *
 * @param routine cheap tactics, run before every split
 * @param tactics run once the linear model meets every clause, before any speculative split
 * @param lastResorts run when there is nothing left to split
 * @param speculation how many speculative splits may lie on one path
 */
public record Strategy(
    List<Tactic> routine, List<Tactic> tactics, List<Tactic> lastResorts, int speculation) {}
