/**
 * The constants of Theorem 7 of Martens et al. (2013), from the targets by the paper's formulas, in
 * exact arithmetic. They are computed here, and proved in the library. Start at {@link Constants}.
 */
package org.hardplus.rbm.constants;
