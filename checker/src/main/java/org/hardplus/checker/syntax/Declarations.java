package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
    return new TypeParser(tokens, () -> scope).type();
  }

  static Rational constant(Tokens tokens) {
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
      List<Token> names = tokens.closed(":", tokens.separated(() -> newName(tokens)));
      Shape shape = new TypeParser(tokens, () -> scope.with(declared)).type();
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
        TypeParser parser = new TypeParser(tokens, () -> dimensions.apply(declared));
        Shape shape = tokens.accept(":") ? parser.type() : Shape.plain(Type.REAL);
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
        parameters(tokens, earlier -> sized(tokens.peek(), scope.with(earlier), all));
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
    all.addAll(0, Background.SPACE.stream().filter(one -> value.mentions(one.variable())).toList());
    Typed.INDICES.stream()
        .limit(sizes.size())
        .forEach(i -> all.add(new Parameter(i.name(), Type.INT)));
    Optional<Definition.Signature> signature =
        tokens.wording().map(wording -> new Definition.Signature(written, sizes, wording));
    return TermParser.located(name, () -> new Definition(name.text(), all, value, signature));
  }

  /** The scope for a dimension. A name that is new there joins the implicit dimensions. */
  private static Scope sized(Token size, Scope scope, List<Parameter> implicit) {
    if (size.kind() == Token.Kind.NAME && !scope.with(implicit).locals().containsKey(size.text())) {
      declare(size, new Parameter(size.text(), Type.INT), implicit);
    }
    return scope.with(implicit);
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
