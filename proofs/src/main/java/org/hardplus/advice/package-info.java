/**
 * Remedies for mistakes in a text. Each rule looks at the words around the place of an error and
 * may add a sentence. It has no say in what a text means, and gives no hint that could lead to
 * another claim. Start at {@link Remedies}. {@link Warnings} looks at claims that do parse.
 */
package org.hardplus.advice;
