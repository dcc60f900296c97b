package org.hardplus.rbm.construction;

/** The shape of a network that a {@link SizeLimit} has let through. */
record Size(int neurons, int inputs) {}
