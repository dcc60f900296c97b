package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** Parses new names, types, lists of variables, defs and literal tables. */
public final class Declarations {
  private static final int MAX_TABLE_AXES = 8;
  private static final int MAX_ARITY = 100;
  private static final int MAX_TYPE_DEPTH = 8;

  private Declarations() {}

  public static Token newName(Tokens tokens) {
    Token name = tokens.expect(Token.Kind.NAME, "a name");
    if (Scope.isReserved(name.text())) {
      throw name.error(name.quoted() + " is a word of the language; choose another name");
    }
    if (name.text().contains(".")) {
      throw name.error("a new name cannot have a dot in it");
    }
    return name;
  }

  /** Its dimensions are literals or variables of the scope. */
  public static Shape type(Tokens tokens, Scope scope) {
    return type(tokens, () -> scope, 0);
  }

  private static Shape type(Tokens tokens, Supplier<Scope> dimensions, int depth) {
    LimitException.check("the nesting of a type", depth, MAX_TYPE_DEPTH);
    Token start = tokens.peek();
    List<Shape> domain = new ArrayList<>();
    if (tokens.accept("(")) {
      do {
        domain.add(type(tokens, dimensions, depth + 1));
        LimitException.check("the number of arguments", domain.size(), MAX_ARITY);
      } while (tokens.accept(","));
      tokens.expect(")");
    } else {
      domain.add(valueType(tokens, dimensions));
      if (!tokens.peek().is("->")) {
        return domain.get(0);
      }
    }
    if (domain.stream()
        .anyMatch(part -> part.kind() != Shape.Kind.PLAIN && part.kind() != Shape.Kind.ARRAY)) {
      throw start.error(
          "a function takes numbers, vectors and matrices, and applies to random ones as well");
    }
    tokens.expect("->");
    return Shape.function(domain, valueType(tokens, dimensions));
  }

  private static Shape valueType(Tokens tokens, Supplier<Scope> dimensions) {
    if (tokens.acceptNotation("random")) {
      return Shape.random(
          tokens.peek(1).is("(") ? memberType(tokens, dimensions) : Shape.plain(Type.REAL));
    } else if (!tokens.acceptNotation("set")) {
      return memberType(tokens, dimensions);
    }
    tokens.expect("(");
    Shape member = memberType(tokens, dimensions);
    tokens.expect(")");
    return Shape.set(member);
  }

  private static Shape memberType(Tokens tokens, Supplier<Scope> dimensions) {
    List<String> signs = tokens.acceptNotation("matrix") ? List.of("(", ",") : List.of("(");
    if (signs.size() == 1 && !tokens.acceptNotation("vector")) {
      return Shape.plain(numberType(tokens));
    }
    List<Term> sizes = new ArrayList<>();
    for (String sign : signs) {
      tokens.expect(sign);
      TermParser parser = new TermParser(tokens, dimensions.get());
      sizes.add(TermParser.located(tokens.peek(), () -> parser.operand().dimension()));
    }
    tokens.expect(")");
    return Shape.array(sizes);
  }

  private static Type numberType(Tokens tokens) {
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
    Rational least = limit(tokens);
    tokens.expect("..");
    Rational greatest = limit(tokens);
    if (least.compareTo(greatest) > 0) {
      throw start.error("the range " + least + ".." + greatest + " is empty, so it is not a type");
    }
    return new Type.Range(least, greatest);
  }

  private static Rational limit(Tokens tokens) {
    Token start = tokens.peek();
    if (start.kind() == Token.Kind.NAME) {
      throw start.error("the limits of a type are constants; declare an int and assume its bounds");
    }
    Rational limit = constant(tokens);
    if (!limit.isInteger()) {
      throw start.error("the limit " + limit + " is not an integer");
    }
    return limit;
  }

  private static Rational constant(Tokens tokens) {
    Token start = tokens.peek();
    Term term = new TermParser(tokens, Scope.EMPTY).number();
    if (Terms.literal(term).isPresent()) {
      return Terms.literal(term).orElseThrow();
    }
    Polynomial value = TermParser.located(start, () -> new Normalizer().polynomial(term));
    if (!value.isConstant() || !Definedness.of(term, List.of()).is(Op.TRUE)) {
      throw start.error("expected a rational constant");
    }
    return value.constantTerm();
  }

  /** Adds the groups of {@code n, j: int; d: real} to the variables declared so far. */
  public static void variables(Tokens tokens, Scope scope, List<Parameter> declared) {
    do {
      List<Token> names = new ArrayList<>();
      do {
        names.add(newName(tokens));
      } while (tokens.accept(","));
      tokens.expect(":");
      Shape shape = type(tokens, () -> scope.with(declared), 0);
      names.forEach(name -> declare(name, new Parameter(name.text(), shape), declared));
    } while ((tokens.accept(";") || tokens.accept(",")) && !Scope.isKeyword(tokens.peek().text()));
  }

  /** The bracketed parameters, if there are any. Each is real unless it has its own type. */
  public static List<Parameter> parameters(
      Tokens tokens, Function<List<Parameter>, Scope> dimensions) {
    List<Parameter> declared = new ArrayList<>();
    if (tokens.accept("(")) {
      do {
        Token name = newName(tokens);
        Shape shape =
            tokens.accept(":")
                ? type(tokens, () -> dimensions.apply(declared), 0)
                : Shape.plain(Type.REAL);
        declare(name, new Parameter(name.text(), shape), declared);
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    return declared;
  }

  /** What follows the name of a def. A dimension that is no parameter comes from the arguments. */
  static Named definition(Token name, Tokens tokens, Scope scope) {
    tokens.startWording();
    List<Parameter> all = new ArrayList<>();
    List<Parameter> written =
        parameters(
            tokens,
            earlier -> {
              Token size = tokens.peek();
              if (size.kind() == Token.Kind.NAME
                  && !scope.with(all).with(earlier).locals().containsKey(size.text())) {
                all.add(new Parameter(size.text(), Type.INT));
              }
              return scope.with(all).with(earlier);
            });
    written.forEach(parameter -> declare(name, parameter, all));
    tokens.expect("=");
    if (all.isEmpty() && tokens.peek().is("[")) {
      return table(name.text(), tokens);
    }
    Token start = tokens.peek();
    // Whatever function or set a text passes sees only the entries of its vectors already.
    Typed body = new TermParser(tokens, scope.with(all, value -> value)).expression();
    Term value = body.term().isFormula() ? body.term() : TermParser.located(start, body::entry);
    List<Term> sizes = body.shape().sizes();
    all.addAll(
        0, Background.SPACE.stream().filter(part -> value.mentions(part.variable())).toList());
    Typed.INDICES
        .subList(0, sizes.size())
        .forEach(index -> all.add(new Parameter(index.name(), Type.INT)));
    Optional<Definition.Signature> signature =
        tokens.wording().map(wording -> new Definition.Signature(written, sizes, wording));
    return TermParser.located(name, () -> new Definition(name.text(), all, value, signature));
  }

  private static void declare(Token place, Parameter variable, List<Parameter> declared) {
    LimitException.check("the number of variables", declared.size() + 1L, Term.MAX_DEPTH);
    Work.spend(declared.size());
    if (declared.stream().anyMatch(other -> other.name().equals(variable.name()))) {
      throw place.error("'" + variable.name() + "' is declared twice");
    }
    declared.add(variable);
  }

  /** Parses {@code [[1, 2], [3, 4]]}, whose indices start at 1 unless {@code from 0} follows. */
  public static Table table(String name, Tokens tokens) {
    List<Integer> shape = new ArrayList<>();
    while (tokens.peek(shape.size()).is("[") && shape.size() < MAX_TABLE_AXES) {
      shape.add(0);
    }
    List<Rational> entries = new ArrayList<>();
    row(tokens, 0, shape, entries);
    boolean fromZero = tokens.accept("from");
    if (fromZero && !tokens.next().text().equals("0")) {
      throw tokens.peek(-1).error("a table starts at index 1, or with 'from 0' at index 0");
    }
    return new Table(name, fromZero ? 0 : 1, shape, entries);
  }

  private static void row(Tokens tokens, int axis, List<Integer> shape, List<Rational> entries) {
    Token start = tokens.expect("[");
    int length = 0;
    do {
      if (axis == shape.size() - 1) {
        entries.add(constant(tokens));
      } else {
        row(tokens, axis + 1, shape, entries);
      }
      length++;
    } while (tokens.accept(","));
    tokens.expect("]");
    int expected = shape.set(axis, length);
    if (expected != 0 && expected != length) {
      throw start.error("this row has " + length + " entries, but the one before has " + expected);
    }
  }
}
