/**
 * Gives types to what is not declared, and prints {@link org.hardplus.latex.math.Syntax} in the
 * claim language. Start at {@link org.hardplus.latex.typing.TypeTable} and {@link
 * org.hardplus.latex.typing.ClaimPrinter}.
 */
package org.hardplus.latex.typing;
