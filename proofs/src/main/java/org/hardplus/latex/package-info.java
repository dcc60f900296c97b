/**
 * Reads a paper's LaTeX as claims. It is not trusted. Start at {@link org.hardplus.latex.Paper}.
 */
package org.hardplus.latex;
