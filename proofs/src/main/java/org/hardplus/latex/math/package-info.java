/**
 * Parses glyphs into {@link org.hardplus.latex.math.Syntax}. What a script or a bracket after a
 * symbol means comes from the {@link org.hardplus.latex.math.Lexicon}, and each choice between two
 * readings is recorded. Start at {@link org.hardplus.latex.math.MathParser}.
 */
package org.hardplus.latex.math;
