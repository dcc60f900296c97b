/**
 * Gives each step of a paper its status, by deciding claims that are made of it and parts of its
 * context.
 *
 * <p>A step is first tried with the premises that are about its own symbols, then with all that are
 * connected to it, and then with earlier steps. Each try but the last has counted fuel, and its
 * answer is logged, so that a later run searches only for what changed. Start at {@link
 * org.hardplus.run.review.Review}, and then {@link org.hardplus.run.review.StepJudge}.
 */
package org.hardplus.run.review;
