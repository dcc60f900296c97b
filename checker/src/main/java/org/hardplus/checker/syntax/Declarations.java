package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** Parses new names, types, lists of variables and literal tables. */
public final class Declarations {
  private static final int MAX_TABLE_AXES = 8;
  private static final int MAX_ARITY = 100;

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

  public static Type type(Tokens tokens) {
    List<Type> domain = new ArrayList<>();
    if (tokens.accept("(")) {
      do {
        domain.add(numberType(tokens));
        LimitException.check("the number of arguments", domain.size(), MAX_ARITY);
      } while (tokens.accept(","));
      tokens.expect(")");
    } else {
      domain.add(numberType(tokens));
      if (!tokens.peek().is("->")) {
        return domain.get(0);
      }
    }
    tokens.expect("->");
    return new Type.Function(domain, numberType(tokens));
  }

  private static Type numberType(Tokens tokens) {
    for (Type type : List.of(Type.REAL, Type.INT, Type.NAT, Type.BIT)) {
      if (tokens.accept(type.toString())) {
        return type;
      }
    }
    Token start = tokens.peek();
    if (start.kind() != Token.Kind.NUMBER && !start.is("-")) {
      throw tokens.expected("a type: real, int, nat, bit, a range such as 3..8, or a function");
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
  public static void variables(Tokens tokens, List<Parameter> declared) {
    do {
      List<Token> names = new ArrayList<>();
      do {
        names.add(newName(tokens));
      } while (tokens.accept(","));
      tokens.expect(":");
      Type type = type(tokens);
      names.forEach(name -> declare(name, type, declared));
    } while ((tokens.accept(";") || tokens.accept(",")) && !Scope.isKeyword(tokens.peek().text()));
  }

  /** The bracketed parameters of a def, if it has any. Each is real unless it has its own type. */
  public static List<Parameter> parameters(Tokens tokens) {
    List<Parameter> declared = new ArrayList<>();
    if (tokens.accept("(")) {
      do {
        Token name = newName(tokens);
        declare(name, tokens.accept(":") ? type(tokens) : Type.REAL, declared);
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    return declared;
  }

  private static void declare(Token name, Type type, List<Parameter> declared) {
    LimitException.check("the number of variables", declared.size() + 1L, Term.MAX_DEPTH);
    Work.spend(declared.size());
    if (declared.stream().anyMatch(other -> other.name().equals(name.text()))) {
      throw name.error(name.quoted() + " is declared twice");
    }
    declared.add(new Parameter(name.text(), type));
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
