package org.hardplus.soundness;

import java.util.Arrays;
import java.util.Optional;

/** What stands at the root of a {@link Node}, with how tightly it binds in claim text. */
enum Symbol {
  IMPLIES("implies", 1),
  OR("or", 2),
  AND("and", 3),
  NOT("not", 4),
  EQUAL("=", 5),
  UNEQUAL("!=", 5),
  LESS("<", 5),
  AT_MOST("<=", 5),
  GREATER(">", 5),
  AT_LEAST(">=", 5),
  PLUS("+", 6),
  MINUS("-", 6),
  TIMES("*", 7),
  OVER("/", 7),
  NEGATIVE("neg", 8),
  POWER("^", 9),
  ABS("abs"),
  MIN("min"),
  MAX("max"),
  FLOOR("floor"),
  CEIL("ceil"),
  SQRT("sqrt"),
  HARD("hard"),
  THRESH("thresh"),
  EXP("exp"),
  LOG("log"),
  SOFT("soft"),
  IF("if"),
  SUM("sum"),
  PROD("prod"),
  FORALL("forall"),
  EXISTS("exists"),
  NUMBER(""),
  NAME("");

  static final int TIGHTEST = 10;

  final String text;
  final int binding;

  Symbol(String text) {
    this(text, TIGHTEST);
  }

  Symbol(String text, int binding) {
    this.text = text;
    this.binding = binding;
  }

  static Optional<Symbol> spelled(String text) {
    return Arrays.stream(values()).filter(symbol -> symbol.text.equals(text)).findFirst();
  }

  boolean isRelation() {
    return binding == EQUAL.binding;
  }

  /** The parts of a binder are its index, two whole literals and its body. */
  boolean isBinder() {
    return this == SUM || this == PROD || this == FORALL || this == EXISTS;
  }

  Node of(Node... parts) {
    return new Node(this, "", Arrays.asList(parts));
  }
}
