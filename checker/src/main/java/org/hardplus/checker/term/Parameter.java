package org.hardplus.checker.term;

/** A declared variable of a claim or a definition. */
public record Parameter(String name, Type type) {
  public Head.Variable variable() {
    return new Head.Variable(name, type.arity());
  }
}
