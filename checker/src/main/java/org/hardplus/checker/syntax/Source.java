package org.hardplus.checker.syntax;

/** Text to be parsed, and the name by which errors refer to it. */
public record Source(String name, String text) {}
