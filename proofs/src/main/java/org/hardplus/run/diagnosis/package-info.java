/**
 * Says what would make a refuted claim true: a side condition, or one changed symbol of the goal.
 *
 * <p>Both searches list candidates, drop those that fail at a sample point, and hand the likeliest
 * of the rest to the prover. A refuted candidate gives one more sample point. They stop when their
 * fuel is spent, and know no repair that changes two symbols. Start at {@link
 * org.hardplus.run.diagnosis.Diagnoser}.
 */
package org.hardplus.run.diagnosis;
