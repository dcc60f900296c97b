/**
 * Instances of universal facts at points that no term suggests. {@link BestInstances} minimises the
 * gap of an inequality, {@link FirstOrder} takes a small step from a minimiser, and {@link
 * ConvexCombinations} finds the weights at which convexity is wanted. Each treats a number as a
 * vector with one entry, through {@link Coordinates}. They know nothing of constraints beyond balls
 * and intervals.
 */
package org.hardplus.prover.theory.optima;
