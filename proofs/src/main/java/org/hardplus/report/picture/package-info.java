/**
 * Plots, as SVG and as LaTeX pictures. A curve is sampled in doubles, so a plot proves nothing, and
 * is left out where doubles cannot see the failure. Start at {@link Plot}.
 */
package org.hardplus.report.picture;
