/**
 * A network with exact weights, and its JSON file. It evaluates nothing. Start at {@link Network}.
 */
package org.hardplus.rbm.network;
