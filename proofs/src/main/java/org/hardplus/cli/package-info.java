/**
 * The commands: options in, text and JSON out. They decide nothing, and call {@code run}, {@code
 * rbm} or {@code export} for the work. Start at {@link Main}; {@link Run} is what check and audit
 * share.
 */
package org.hardplus.cli;
