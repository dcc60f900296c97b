/**
 * The order of all methods and their budgets, in the tables of {@link Schedule}. {@link Automation}
 * closes one goal by trying plans in order, and repeats a try only if it lacked fuel. The schedule
 * is fixed, and learns nothing from earlier claims. Start at {@link Schedule}.
 */
package org.hardplus.prover.schedule;
