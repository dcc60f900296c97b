package org.hardplus.export.smtlib;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.hardplus.exact.Rational;
import org.hardplus.export.smtlib.Expression.Sort;

/** Spells the operations on numbers. Where one is undefined, its value here is arbitrary. */
final class Arithmetic {
  private static final int MAX_EXPONENT = 10_000;
  private static final int MAX_FLAT_POWER = 8;

  /** Values serve as limits and exponents, so a large one need not be known. */
  private static final int MAX_KNOWN_BITS = 4096;

  private record Root(String radicand, int degree) {}

  private final Preamble preamble;
  private final Sort literals;
  private final Map<Root, Expression> roots = new HashMap<>();
  private final Map<Integer, String> rootFunctions = new HashMap<>();
  private boolean nonlinear;

  /** Whole literals start in the given sort. */
  Arithmetic(Preamble preamble, Sort literals) {
    this.preamble = preamble;
    this.literals = literals;
  }

  boolean isNonlinear() {
    return nonlinear;
  }

  Expression number(Rational value) {
    return Expression.number(value, literals);
  }

  Expression sum(List<Expression> terms) {
    return Expression.join("+", Expression.alike(terms), number(Rational.ZERO))
        .withValue(fold(terms, Rational::add, Rational.ZERO));
  }

  Expression difference(Expression left, Expression right) {
    return Expression.join("-", Expression.alike(List.of(left, right)), left)
        .withValue(left.value().flatMap(value -> right.value().map(value::subtract)));
  }

  Expression negation(Expression term) {
    return Expression.call("-", term.sort(), term).withValue(term.value().map(Rational::negate));
  }

  Expression product(List<Expression> factors) {
    Optional<Rational> value = fold(factors, Rational::multiply, Rational.ONE);
    // The linear logics ask for a coefficient that is a literal.
    List<Expression> spelled =
        value.isPresent()
            ? factors
            : factors.stream().map(each -> each.value().map(this::number).orElse(each)).toList();
    nonlinear |=
        spelled.size() > 2 || spelled.stream().filter(each -> !each.isLiteral()).count() > 1;
    return Expression.join("*", Expression.alike(spelled), number(Rational.ONE)).withValue(value);
  }

  Expression quotient(Expression top, Expression bottom) {
    Optional<Rational> reciprocal =
        bottom.value().filter(value -> !value.isZero()).map(Rational::reciprocal);
    if (reciprocal.isEmpty()) {
      nonlinear = true;
      return Expression.call("/", Sort.REAL, top.as(Sort.REAL), bottom.as(Sort.REAL));
    }
    return top.isLiteral()
        ? number(top.value().orElseThrow().multiply(reciprocal.get()))
        : product(List.of(number(reciprocal.get()), top));
  }

  Expression floor(Expression term) {
    return term.as(Sort.INT);
  }

  Expression choice(Expression condition, Expression taken, Expression otherwise) {
    List<Expression> branches = Expression.alike(List.of(taken, otherwise));
    return Expression.call(
        "ite", branches.get(0).sort(), condition, branches.get(0), branches.get(1));
  }

  static Expression relation(String operator, Expression left, Expression right) {
    return Expression.call(operator, Sort.BOOL, Expression.alike(List.of(left, right)));
  }

  Expression least(Expression left, Expression right) {
    return extreme("<=", left, right, Rational::min);
  }

  Expression greatest(Expression left, Expression right) {
    return extreme(">=", left, right, Rational::max);
  }

  Expression magnitude(Expression term) {
    Expression zero = number(Rational.ZERO);
    return let("?a", term, a -> choice(relation(">=", a, zero), a, negation(a)))
        .withValue(term.value().map(Rational::abs));
  }

  private Expression extreme(
      String order, Expression left, Expression right, BinaryOperator<Rational> onValues) {
    // The right side stands in the scope of the first name, but has no such name free.
    return let("?a", left, a -> let("?b", right, b -> choice(relation(order, a, b), a, b)))
        .withValue(left.value().flatMap(a -> right.value().map(b -> onValues.apply(a, b))));
  }

  Expression power(Expression base, Rational exponent) {
    BigInteger most = BigInteger.valueOf(MAX_EXPONENT);
    if (exponent.numerator().abs().max(exponent.denominator()).compareTo(most) > 0) {
      throw new Unstatable("SMT-LIB has no powers, and an exponent is too large to write out");
    }
    int count = exponent.numerator().abs().intValueExact();
    Expression factor =
        exponent.isInteger()
            ? base
            : root(base.as(Sort.REAL), exponent.denominator().intValueExact());
    Optional<Rational> value =
        factor.value().filter(known -> (long) known.bitLength() * count <= MAX_KNOWN_BITS);
    Expression power = repeated(factor, count).withValue(value.map(known -> known.pow(count)));
    return exponent.signum() < 0 ? quotient(number(Rational.ONE), power) : power;
  }

  private Expression repeated(Expression factor, int count) {
    if (count <= 1) {
      return count == 0 ? number(Rational.ONE) : factor;
    }
    if (count <= MAX_FLAT_POWER) {
      return let("?p", factor, p -> product(Collections.nCopies(count, p)));
    }
    return let(
        "?p",
        factor,
        p -> {
          List<Expression> factors =
              new ArrayList<>(List.of(repeated(product(List.of(p, p)), count / 2)));
          factors.addAll(Collections.nCopies(count % 2, p));
          return product(factors);
        });
  }

  /** A new constant or, under a quantifier, a function that is the root wherever there is one. */
  private Expression root(Expression radicand, int degree) {
    if (!radicand.ground()) {
      return Expression.call(
          rootFunctions.computeIfAbsent(degree, this::rootFunction), Sort.REAL, radicand);
    }
    return roots.computeIfAbsent(
        new Root(radicand.text(), degree),
        key -> {
          Expression root = Expression.symbol(preamble.newName("root"), Sort.REAL);
          preamble.add("(declare-const " + root.text() + " Real)");
          preamble.require(isRoot(root, radicand, degree));
          return root;
        });
  }

  private String rootFunction(int degree) {
    String name = preamble.newName("root" + degree);
    Expression radicand = Expression.bound("?x", Sort.REAL);
    Expression law = isRoot(Expression.call(name, Sort.REAL, radicand), radicand, degree);
    preamble.add("(declare-fun " + name + " (Real) Real)");
    preamble.require(Expression.call("forall ((?x Real))", Sort.BOOL, law));
    return name;
  }

  private Expression isRoot(Expression root, Expression radicand, int degree) {
    Expression zero = number(Rational.ZERO);
    Expression law =
        Expression.call(
            "and",
            Sort.BOOL,
            relation(">=", root, zero),
            relation("=", repeated(root, degree), radicand));
    return Expression.call("=>", Sort.BOOL, relation(">=", radicand, zero), law);
  }

  /** Lets the body use a term more than once, while its text stands once. */
  private static Expression let(String name, Expression term, UnaryOperator<Expression> body) {
    if (!term.text().startsWith("(") || term.isLiteral()) {
      return body.apply(term);
    }
    Expression inner = body.apply(term.spelled(name));
    String text = "(let ((" + name + " " + term.text() + ")) " + inner.text() + ")";
    return new Expression(text, inner.sort(), inner.value(), inner.ground() && term.ground());
  }

  private static Optional<Rational> fold(
      List<Expression> parts, BinaryOperator<Rational> operation, Rational neutral) {
    Optional<Rational> result = Optional.of(neutral);
    for (Expression part : parts) {
      result =
          result
              .flatMap(sofar -> part.value().map(value -> operation.apply(sofar, value)))
              .filter(value -> value.bitLength() <= MAX_KNOWN_BITS);
    }
    return result;
  }
}
