package org.hardplus.checker.syntax;

import java.util.List;
import java.util.function.Supplier;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** Parses one type. */
final class TypeParser {
  /** Those of its arguments count too. */
  private static final int MAX_ARGUMENTS = 100;

  private final Tokens tokens;

  /** Asked for at each dimension. */
  private final Supplier<Scope> scope;

  private int arguments;

  TypeParser(Tokens tokens, Supplier<Scope> scope) {
    this.tokens = tokens;
    this.scope = scope;
  }

  Shape type() {
    LimitException.check("the number of arguments", arguments++, MAX_ARGUMENTS);
    Token start = tokens.peek();
    List<Shape> domain =
        tokens.accept("(") ? tokens.closed(")", tokens.separated(this::type)) : List.of(value());
    if (!start.is("(") && !tokens.peek().is("->")) {
      return domain.get(0);
    } else if (domain.stream().anyMatch(part -> !part.parts().isEmpty())) {
      throw start.error("a function takes numbers, vectors and matrices, which may then be random");
    }
    tokens.expect("->");
    return Shape.function(domain, value());
  }

  private Shape value() {
    if (tokens.acceptNotation("random")) {
      boolean array = tokens.peek().is("vector") || tokens.peek().is("matrix");
      return Shape.random(array ? member() : Shape.plain(Type.REAL));
    }
    return tokens.acceptNotation("set")
        ? Shape.set(tokens.closed(")", after("(", this::member)))
        : member();
  }

  private Shape member() {
    boolean matrix = tokens.acceptNotation("matrix");
    if (!matrix && !tokens.acceptNotation("vector")) {
      return Shape.plain(numbers());
    }
    Term rows = after("(", this::dimension);
    List<Term> sizes = matrix ? List.of(rows, after(",", this::dimension)) : List.of(rows);
    return Shape.array(tokens.closed(")", sizes));
  }

  private <T> T after(String sign, Supplier<T> part) {
    tokens.expect(sign);
    return part.get();
  }

  private Term dimension() {
    return new TermParser(tokens, scope.get()).dimension();
  }

  private Type numbers() {
    for (Type type : List.of(Type.REAL, Type.INT, Type.NAT, Type.BIT)) {
      if (tokens.accept(type.toString())) {
        return type;
      }
    }
    Token start = tokens.peek();
    if (start.kind() != Token.Kind.NUMBER && !start.is("-")) {
      throw tokens.expected(
          "a type: real, int, nat, bit, a range such as 3..8, vector(n), matrix(m, n), set(real), random, or a function");
    }
    Type.Range range = new Type.Range(limit(), after("..", this::limit));
    if (range.least().compareTo(range.greatest()) > 0) {
      throw start.error("the range " + range + " is empty, so it is not a type");
    }
    return range;
  }

  private Rational limit() {
    Token start = tokens.peek();
    if (start.kind() == Token.Kind.NAME) {
      throw start.error("the limits of a type are constants; declare an int and assume its bounds");
    }
    Rational limit = Declarations.constant(tokens);
    if (!limit.isInteger()) {
      throw start.error("the limit " + limit + " is not an integer");
    }
    return limit;
  }
}
