/**
 * Builds networks with certificates. A construction chooses parameters and fills in a template of
 * claims; the weights are read from that text, and nothing is written unless the kernel proves it.
 * A network past the size limit is refused. Start at {@link Blueprint} and {@link Built}.
 */
package org.hardplus.rbm.construction;
