package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/** A term, and the type that it has in the text. What is random mentions the outcome. */
public record Typed(Term term, Shape shape) {
  /** The indices of an entry. No text can spell their names. */
  static final List<Head.Variable> INDICES =
      List.of(new Head.Variable("i#", 0), new Head.Variable("j#", 0));

  public static Typed of(Term term) {
    return new Typed(term, Shape.plain(Type.unrestricted(term.sort())));
  }

  /** What the name of a variable stands for. */
  public static Typed of(Head.Variable variable, Shape shape) {
    Typed whole = new Typed(variable.term(), shape);
    return shape.kind() == Shape.Kind.RANDOM ? whole.at(List.of(Background.OUTCOME.term())) : whole;
  }

  /** The vector or matrix whose entry at {@link #INDICES} is given. With no sizes, that number. */
  static Typed array(List<Term> sizes, Term entry) {
    return new Typed(Terms.fun(INDICES.subList(0, sizes.size()), entry), Shape.array(sizes));
  }

  public boolean is(Shape.Kind kind) {
    return shape.kind() == kind;
  }

  /** The term, if it is a number, a formula or a plain function of this sort. */
  public Term require(Sort sort) {
    Rejection.unless(is(Shape.Kind.PLAIN), () -> "expected " + sort + ", but found " + shape);
    return term.require(sort);
  }

  /** The value of a function at its arguments, whose sorts the caller has checked. */
  Typed at(List<Term> arguments) {
    Term inside = term;
    for (int i = 0; i < arguments.size(); i++) {
      inside = inside.body();
    }
    return new Typed(Substitution.instantiate(inside, arguments), shape.last());
  }

  /** Beside a vector or a matrix, the literal 0 is the zero one. */
  Typed beside(Shape other) {
    return term.equals(Terms.ZERO) ? array(other.sizes(), term) : this;
  }

  /** The type of the members of a set. */
  Shape member() {
    Rejection.unless(is(Shape.Kind.SET), () -> "expected a set, but found " + kind());
    return shape.last();
  }

  /** That a set holds a value of the type of its members. */
  Term holds(Term member) {
    return Op.GREATER.of(at(List.of(member)).term, Terms.ZERO);
  }

  /** The entry at {@link #INDICES}, or a number itself. */
  Term entry() {
    List<Head.Variable> indices = INDICES.subList(0, shape.sizes().size());
    return indices.isEmpty()
        ? require(Sort.NUMBER)
        : Substitution.apply(term, indices.stream().map(Head.Variable::term).toList());
  }

  /** The function of each entry, and 0 outside the dimensions, where entries mean nothing. */
  Typed cutOff(UnaryOperator<Term> function) {
    Term entry = function.apply(entry());
    for (int i = shape.sizes().size() - 1; i >= 0; i--) {
      Term within = Terms.inRange(INDICES.get(i).term(), Terms.ONE, shape.sizes().get(i));
      entry = Op.IF.of(within, entry, Terms.ZERO);
    }
    return array(shape.sizes(), entry);
  }

  /** A function or a set that sees its vectors cut off, and so gives equal vectors equal values. */
  public Typed onEntriesAlone() {
    if (!is(Shape.Kind.FUNCTION) && !is(Shape.Kind.SET)) {
      return this;
    }
    List<Head.Variable> variables = new ArrayList<>();
    List<Term> arguments = new ArrayList<>();
    for (Shape part : shape.domain()) {
      String name = "u#" + term.sort().arity() + variables.size();
      variables.add(new Head.Variable(name, part.type().sort()));
      Typed argument = of(variables.get(variables.size() - 1), part);
      arguments.add(argument.is(Shape.Kind.ARRAY) ? argument.cutOff(e -> e).term : argument.term);
    }
    Term function = is(Shape.Kind.SET) ? at(arguments).term : at(arguments).onEntriesAlone().term;
    return new Typed(Terms.fun(variables, function), shape);
  }

  /** The term, if it is a positive whole literal or an integer variable. */
  Term dimension() {
    boolean variable = term.head() instanceof Head.Variable && term.arguments().isEmpty();
    Optional<Rational> literal = Terms.literal(term).filter(size -> size.signum() > 0);
    boolean whole =
        literal.map(Rational::isInteger).orElse(!shape.type().equals(Type.REAL) && variable);
    Rejection.unless(whole, () -> "a dimension is a positive whole literal or an integer variable");
    return term;
  }

  /** As an error message names it. */
  String kind() {
    return is(Shape.Kind.PLAIN) ? term.sort().toString() : shape.toString();
  }
}
