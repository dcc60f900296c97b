package org.hardplus.checker.statement;

/**
 * Where a claim first goes wrong at a point.
 *
 * @param condition a position in {@link Statement#conditions}, from 1
 * @param undefined whether that condition is undefined there, as opposed to false
 */
public record Failure(int condition, boolean undefined) {}
