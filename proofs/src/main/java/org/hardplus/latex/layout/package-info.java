/**
 * What a reader sees of a formula, before any symbol has a meaning. {@link
 * org.hardplus.latex.layout.GlyphReader} drops sizes and spacing and pairs the brackets, and {@link
 * org.hardplus.latex.layout.DisplayCutter} cuts a display into steps and clauses.
 */
package org.hardplus.latex.layout;
