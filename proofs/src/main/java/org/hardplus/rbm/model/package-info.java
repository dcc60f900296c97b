/**
 * Reads trained RBMs from .npz, .mat, HDF5 and JSON. A file becomes a catalogue of arrays, from
 * which names and shapes pick the weights and biases. It guesses no layout that shapes leave open.
 * Start at {@link ModelFile}.
 */
package org.hardplus.rbm.model;
