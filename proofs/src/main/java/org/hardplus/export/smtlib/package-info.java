/**
 * Claims as SMT-LIB queries. A query asserts the assumptions and denies that the goal is defined
 * and true, with one translation for each operation. What SMT-LIB cannot state is skipped with the
 * reason. Start at {@link Query}.
 */
package org.hardplus.export.smtlib;
