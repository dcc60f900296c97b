/**
 * TeX's side of a paper: its tokens, macros and files. Start at {@link
 * org.hardplus.latex.tex.TexSource}, which gives {@link org.hardplus.latex.tex.Segment}s.
 *
 * <p>{@code TexLexer} cuts each file into tokens. {@code Expander} takes them from a {@code
 * TokenStack} and expands them as TeX would, with the primitives of {@code Definitions}, {@code
 * Conditionals} and {@code Inclusions}. {@code Segmenter} sorts what is left.
 *
 * <p>There are no counters, boxes or changes of category. A command that is not known is passed on
 * as it is. A test that only TeX could decide is taken as false, and costs the display that it
 * stands in.
 */
package org.hardplus.latex.tex;
