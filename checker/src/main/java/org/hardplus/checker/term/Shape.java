package org.hardplus.checker.term;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A type as a text writes it, with the kernel's type for it. A vector or a matrix is a function of
 * its indices, a set is a function that is positive on its members, and what is random takes the
 * outcome as its first argument.
 *
 * @param parts the arguments and then the result of a function, or the type of a member or a value
 * @param sizes the dimensions of a vector or a matrix, each a literal or a variable
 */
public record Shape(Kind kind, Type type, List<Shape> parts, List<Term> sizes) {
  /** A plain shape is a number or a function that has none of the others in it. */
  public enum Kind {
    PLAIN,
    ARRAY,
    SET,
    FUNCTION,
    RANDOM
  }

  public static Shape plain(Type type) {
    return new Shape(Kind.PLAIN, type, List.of(), List.of());
  }

  /** With no sizes, a number. */
  public static Shape array(List<Term> sizes) {
    Type type = Type.taking(Collections.nCopies(sizes.size(), Type.INT), Type.REAL);
    return new Shape(sizes.isEmpty() ? Kind.PLAIN : Kind.ARRAY, type, List.of(), sizes);
  }

  public static Shape set(Shape member) {
    Type argument = member.kind == Kind.PLAIN ? Type.REAL : member.type;
    return new Shape(
        Kind.SET, Type.taking(List.of(argument), Type.REAL), List.of(member), List.of());
  }

  public static Shape random(Shape value) {
    return new Shape(
        Kind.RANDOM, Type.taking(List.of(Type.REAL), value.type), List.of(value), List.of());
  }

  public static Shape function(List<Shape> domain, Shape result) {
    if (result.kind == Kind.RANDOM) {
      return random(function(domain, result.last()));
    } else if (result.kind != Kind.ARRAY && result.kind != Kind.SET && result.type.arity() > 0) {
      List<Shape> all = Stream.concat(domain.stream(), result.domain().stream()).toList();
      return function(all, result.last());
    }
    Type type = Type.taking(domain.stream().map(Shape::type).toList(), result.type);
    List<Shape> parts = Stream.concat(domain.stream(), Stream.of(result)).toList();
    return parts.stream().allMatch(part -> part.kind == Kind.PLAIN)
        ? plain(type)
        : new Shape(Kind.FUNCTION, type, parts, List.of());
  }

  /** The result of a function, the member of a set, or the value of what is random. */
  public Shape last() {
    return parts.isEmpty() ? plain(type.result()) : parts.get(parts.size() - 1);
  }

  /** What a set or a function is applied to. */
  public List<Shape> domain() {
    List<Shape> written = kind == Kind.FUNCTION ? parts.subList(0, parts.size() - 1) : parts;
    return parts.isEmpty() ? type.domain().stream().map(Shape::plain).toList() : written;
  }

  /** With each dimension replaced. */
  public Shape resized(UnaryOperator<Term> size) {
    List<Shape> inner = parts.stream().map(part -> part.resized(size)).toList();
    return new Shape(kind, type, inner, sizes.stream().map(size).toList());
  }

  /** The sizes, and those of all the parts. */
  public Stream<Term> dimensions() {
    return Stream.concat(sizes.stream(), parts.stream().flatMap(Shape::dimensions));
  }

  @Override
  public String toString() {
    return switch (kind) {
      case PLAIN -> type.toString();
      case ARRAY ->
          (sizes.size() == 1 ? "vector" : "matrix") + listed(sizes).replaceAll("#\\d+", "");
      case SET -> "set" + listed(parts);
      case FUNCTION -> (parts.size() == 2 ? parts.get(0) : listed(domain())) + " -> " + last();
      case RANDOM -> "random " + last();
    };
  }

  static String listed(List<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
  }
}
