/**
 * TeX's side of a paper: its tokens, macros and files. Start at {@link
 * org.hardplus.latex.tex.Segment}.
 */
package org.hardplus.latex.tex;
