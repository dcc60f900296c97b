/**
 * The pages and plots of constants and networks, built from the parts of {@code report}. They draw
 * in doubles and prove nothing. Start at {@link ConstantsPages}.
 */
package org.hardplus.rbm.plots;
