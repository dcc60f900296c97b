/**
 * Typesets terms. {@link Typesetter} has a term read as notation and turns that into boxes, and
 * {@link MathMl} and {@link Tex} write the boxes out. It never simplifies a formula. Start at
 * {@link Box}.
 */
package org.hardplus.report.notation;
