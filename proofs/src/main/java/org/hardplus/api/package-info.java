/**
 * Checks claims and verifies certificates from Java, through the same pipeline as the commands. It
 * prints nothing, and these are the only names that later releases keep. Start at {@link Hardplus}.
 */
package org.hardplus.api;
