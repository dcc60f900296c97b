/**
 * Typesets terms. {@link Typesetter} turns a term into boxes by the precedence of its operations,
 * and {@link MathMl} and {@link Tex} write the boxes out. It never simplifies a formula. Start at
 * {@link Box}.
 */
package org.hardplus.report.notation;
