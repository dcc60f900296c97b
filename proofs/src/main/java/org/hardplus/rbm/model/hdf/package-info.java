/**
 * Reads the numbers of HDF5 files, after the HDF5 File Format Specification, version 3.0.
 *
 * <p>jhdf opens the file and parses its B-trees and heaps. Its datasets are not used: they place
 * chunks by the present shape where the format goes by the greatest, ignore fill values, filter
 * masks and Fletcher checksums, and decode numbers by their size alone. Its groups are not used
 * either, as one entry that it cannot parse hides all the others.
 *
 * <p>{@link HdfNode} is a group or dataset, from its {@link Header} and {@link Links}. {@link
 * HdfDataset} puts an array together: {@link Chunks} and {@link ChunkArrays} find its parts, {@link
 * Filters} unpacks them, and {@link NumberType} gives each entry's exact value. Whatever is not
 * understood throws {@link Unreadable}.
 */
package org.hardplus.rbm.model.hdf;
