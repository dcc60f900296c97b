/**
 * Checks claims and verifies certificates from Java. Start at {@link org.hardplus.api.Hardplus}.
 */
package org.hardplus.api;
