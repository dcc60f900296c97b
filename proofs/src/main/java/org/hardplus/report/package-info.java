/**
 * What came of a claim and what it cost, and below this package how that is told. Reports take
 * their mathematics from the certificate that the kernel accepted, and know nothing of RBMs. Start
 * at {@link Outcome}.
 */
package org.hardplus.report;
