package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.counterexample.PointValues;
import org.hardplus.prover.proof.Formulas;

/**
 * Parses the value of one variable in the notation that its type allows: {@code [1, 2]} for a
 * vector, {@code {1, -1}} for a set or for what is random, and these inside {@code fun} and {@code
 * if}.
 */
final class ShapedValues {
  private final Tokens tokens;
  private final Map<Term, Term> dimensions;
  private final Set<Integer> outcomeCounts;
  private final boolean random;
  private int depth;

  /** The length of each list of values for the outcomes is noted in the set. */
  ShapedValues(
      Tokens tokens, Map<Term, Term> dimensions, Set<Integer> outcomeCounts, boolean random) {
    this.tokens = tokens;
    this.dimensions = dimensions;
    this.outcomeCounts = outcomeCounts;
    this.random = random;
  }

  /** What is random mentions the outcome. */
  Term value(Shape shape, Scope scope) {
    if (++depth > TermParser.MAX_NESTING) {
      throw tokens
          .peek()
          .error("this value is nested more than " + TermParser.MAX_NESTING + " deep, the limit");
    }
    Term value = byFirstSign(shape, scope);
    depth--;
    return value;
  }

  private Term byFirstSign(Shape shape, Scope scope) {
    boolean function =
        shape.kind() != Shape.Kind.ARRAY
            && shape.kind() != Shape.Kind.SET
            && shape.type().arity() > 0;
    if (shape.kind() == Shape.Kind.SET) {
      return set(shape.last(), scope);
    } else if (random && tokens.peek().is("{")) {
      List<Term> values = list("{", "}", () -> value(shape, scope));
      outcomeCounts.add(values.size());
      return PointValues.chosen(
          values, each -> PointValues.byPosition(Background.OUTCOME.term(), each));
    } else if (tokens.peek().is("[") && shape.type().arity() > 0) {
      return function ? sequence(shape, scope) : array(shape, scope);
    } else if (function && tokens.accept("fun")) {
      return function(shape, scope);
    } else if (tokens.peek().is("if") && holdsLists()) {
      return conditional(shape, scope);
    }
    return expression(shape, scope);
  }

  private List<Term> list(String opening, String closing, Supplier<Term> item) {
    tokens.expect(opening);
    List<Term> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (tokens.accept(","));
    tokens.expect(closing);
    return items;
  }

  private Term size(Term dimension) {
    Term size = dimensions.getOrDefault(dimension, dimension);
    if (size.hasVariables()) {
      throw tokens
          .peek()
          .error(
              "give the dimension "
                  + dimension
                  + " a whole number from 1 to 1000 before this value");
    }
    return size;
  }

  private Shape sized(Shape shape) {
    return shape.kind() == Shape.Kind.ARRAY
        ? Shape.array(shape.sizes().stream().map(this::size).toList())
        : shape;
  }

  private Term array(Shape shape, Scope scope) {
    Token start = tokens.peek();
    List<Term> sizes = sized(shape).sizes();
    List<Term> rows =
        list("[", "]", () -> value(Shape.array(sizes.subList(1, sizes.size())), scope));
    if (!Terms.number(rows.size()).equals(sizes.get(0))) {
      throw start.error(
          "the dimension here is " + sizes.get(0) + ", but this list has length " + rows.size());
    }
    return PointValues.listed(rows, 1);
  }

  private Term sequence(Shape shape, Scope scope) {
    List<Shape> domain = shape.domain();
    if (domain.get(0).type().arity() > 0) {
      throw tokens.peek().error("a function of a vector is no list; write fun(u, ...)");
    }
    Shape item =
        domain.size() == 1
            ? shape.last()
            : Shape.function(domain.subList(1, domain.size()), shape.last());
    List<Term> items = list("[", "]", () -> value(item, scope));
    boolean fromZero = tokens.accept("from");
    if (fromZero && !tokens.next().text().equals("0")) {
      throw tokens.peek(-1).error("a list starts at index 1, or with 'from 0' at index 0");
    }
    return PointValues.listed(items, fromZero ? 0 : 1);
  }

  private Term function(Shape shape, Scope scope) {
    tokens.expect("(");
    List<Head.Variable> parameters = new ArrayList<>();
    Scope inner = scope;
    for (Shape part : shape.domain()) {
      Token name = Declarations.newName(tokens);
      if (tokens.accept(":")) {
        Declarations.type(tokens, scope);
      }
      tokens.expect(",");
      Typed parameter = parameter(name, part);
      parameters.add(parameter.term().variables().iterator().next());
      inner = inner.with(name.text(), parameter);
    }
    Term body = value(shape.last(), inner);
    tokens.expect(")");
    return Terms.fun(parameters, body);
  }

  private Typed parameter(Token name, Shape shape) {
    return Typed.of(
        new Head.Variable(name.text() + "#" + name.offset(), shape.type().sort()), sized(shape));
  }

  /** Whether a list occurs within the brackets of the call that comes next. */
  private boolean holdsLists() {
    int open = 1;
    for (int ahead = 2; open > 0 && tokens.peek(ahead).kind() != Token.Kind.END; ahead++) {
      Token token = tokens.peek(ahead);
      if (token.is("[") || token.is("{")) {
        return true;
      }
      open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    }
    return false;
  }

  private Term conditional(Shape shape, Scope scope) {
    tokens.next();
    tokens.expect("(");
    Term condition = new TermParser(tokens, scope).expression(Sort.FORMULA);
    tokens.expect(",");
    Term first = value(shape, scope);
    tokens.expect(",");
    Term second = value(shape, scope);
    tokens.expect(")");
    return PointValues.chosen(
        List.of(first, second), both -> Op.IF.of(condition, both.get(0), both.get(1)));
  }

  private Term set(Shape member, Scope scope) {
    if (tokens.peek(2).is("where")) {
      tokens.expect("{");
      Token name = Declarations.newName(tokens);
      tokens.next();
      Typed element = parameter(name, member);
      Term condition =
          new TermParser(tokens, scope.with(name.text(), element)).expression(Sort.FORMULA);
      tokens.expect("}");
      return Terms.fun(
          element.term().variables().iterator().next(), Op.IF.of(condition, Terms.ONE, Terms.ZERO));
    }
    Head.Variable element = new Head.Variable("x#", member.type().sort());
    List<Term> sizes = sized(member).sizes();
    Term any = Terms.FALSE;
    if (tokens.peek().is("{") && tokens.peek(1).is("}")) {
      tokens.next();
      tokens.next();
    } else {
      for (Term value : list("{", "}", () -> value(member, scope))) {
        List<Term> equations =
            PointValues.places(
                    sizes.stream()
                        .map(size -> Terms.literal(size).orElseThrow().intValueExact())
                        .toList())
                .stream()
                .map(
                    place -> Op.EQUAL.of(Term.of(element, place), Substitution.apply(value, place)))
                .toList();
        any = Op.OR.of(any, Terms.all(equations));
      }
    }
    return Terms.fun(element, Op.IF.of(any, Terms.ONE, Terms.ZERO));
  }

  private Term expression(Shape shape, Scope scope) {
    Token start = tokens.peek();
    Shape wanted = sized(shape);
    Typed value = new TermParser(tokens, scope).expression();
    if (wanted.kind() == Shape.Kind.ARRAY && value.term().equals(Terms.ZERO)) {
      return Formulas.zero(wanted.type().sort().arguments());
    } else if (value.term().isFormula()
        || !value.term().sort().equals(wanted.type().sort())
        || !value.shape().sizes().equals(wanted.sizes())) {
      throw start.error(
          "expected "
              + wanted
              + ", but found "
              + (value.is(Shape.Kind.PLAIN) ? value.term().sort() : value.shape()));
    }
    return value.term();
  }
}
