/**
 * Encloses log Z and distances by enumerating one layer, in floating point with a proved bound on
 * the error, and with more digits where that is too wide. Work that is estimated past its limit is
 * refused. Start at {@link LogZ}.
 */
package org.hardplus.rbm.partition;
