/** Exact numbers, intervals, proved enclosures and polynomials. Verdicts rest on this package. */
@NullMarked
package org.hardplus.exact;

import org.jspecify.annotations.NullMarked;
