/**
 * The search for a contradiction. A {@link Branch} holds what is known in one case. The search
 * saturates it with linear reasoning, instances and congruence, splits where the linear model
 * violates a clause, and calls each {@link Tactic} when neither helps. It gives up at the first
 * case that nothing closes, and knows no tactic by name. Start at {@link Search}.
 */
package org.hardplus.prover.search;
