package org.hardplus.checker.term;

/** A declared variable of a claim or a definition. */
public record Parameter(String name, Shape shape) {
  public Parameter(String name, Type type) {
    this(name, Shape.plain(type));
  }

  public Type type() {
    return shape.type();
  }

  public Head.Variable variable() {
    return new Head.Variable(name, type().sort());
  }
}
