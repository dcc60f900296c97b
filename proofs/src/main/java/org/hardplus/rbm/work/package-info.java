/**
 * Long passes over many states: on all cores, saved as they go, or on a cluster.
 *
 * <p>Start at {@link org.hardplus.rbm.work.Halving}, which merges numbered parts in a fixed tree.
 * Its subtrees at one depth are the shares, which {@code SavedShares} keeps and a {@code Cluster}
 * computes. So the result has the same digits however it came about.
 *
 * <p>A saved share is trusted as the program's own output. A checksum catches damage, and not
 * forgery.
 */
package org.hardplus.rbm.work;
