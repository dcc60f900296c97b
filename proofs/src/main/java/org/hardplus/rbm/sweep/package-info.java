/**
 * Evaluates a network on all 2^n inputs, one sub-cube at a time, in scaled integers, and merges the
 * summaries. It is exact or rigorously bounded, but outside the kernel, so it never says proved.
 * Start at {@link Sweep}.
 */
package org.hardplus.rbm.sweep;
