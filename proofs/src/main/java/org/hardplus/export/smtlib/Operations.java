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
import org.hardplus.export.smtlib.SExpression.Sort;

/** Spells the operations on numbers. Where one is undefined, its value here is arbitrary. */
final class Operations {
  private static final int MAX_EXPONENT = 10_000;
  private static final int MAX_FLAT_POWER = 8;

  /** Values serve as limits and exponents, so a large one need not be known. */
  private static final int MAX_KNOWN_BITS = 4096;

  private record Root(String radicand, int degree) {}

  private final Preamble preamble;
  private final Sort literals;
  private final Map<Root, SExpression> roots = new HashMap<>();
  private final Map<Integer, String> rootFunctions = new HashMap<>();
  private boolean nonlinear;

  /** Whole literals start in the given sort. */
  Operations(Preamble preamble, Sort literals) {
    this.preamble = preamble;
    this.literals = literals;
  }

  boolean isNonlinear() {
    return nonlinear;
  }

  SExpression number(Rational value) {
    return SExpression.number(value, literals);
  }

  SExpression sum(List<SExpression> terms) {
    return SExpression.join("+", SExpression.alike(terms), number(Rational.ZERO))
        .withValue(fold(terms, Rational::add, Rational.ZERO));
  }

  SExpression difference(SExpression left, SExpression right) {
    return SExpression.join("-", SExpression.alike(List.of(left, right)), left)
        .withValue(left.value().flatMap(value -> right.value().map(value::subtract)));
  }

  SExpression negation(SExpression term) {
    return SExpression.call("-", term.sort(), term).withValue(term.value().map(Rational::negate));
  }

  SExpression product(List<SExpression> factors) {
    Optional<Rational> value = fold(factors, Rational::multiply, Rational.ONE);
    // The linear logics ask for a coefficient that is a literal.
    List<SExpression> spelled =
        value.isPresent()
            ? factors
            : factors.stream().map(each -> each.value().map(this::number).orElse(each)).toList();
    nonlinear |=
        spelled.size() > 2 || spelled.stream().filter(each -> !each.isLiteral()).count() > 1;
    return SExpression.join("*", SExpression.alike(spelled), number(Rational.ONE)).withValue(value);
  }

  SExpression quotient(SExpression top, SExpression bottom) {
    Optional<Rational> reciprocal =
        bottom.value().filter(value -> !value.isZero()).map(Rational::reciprocal);
    if (reciprocal.isEmpty()) {
      nonlinear = true;
      return SExpression.call("/", Sort.REAL, top.as(Sort.REAL), bottom.as(Sort.REAL));
    }
    return top.isLiteral()
        ? number(top.value().orElseThrow().multiply(reciprocal.get()))
        : product(List.of(number(reciprocal.get()), top));
  }

  SExpression floor(SExpression term) {
    return term.as(Sort.INT);
  }

  SExpression choice(SExpression condition, SExpression taken, SExpression otherwise) {
    List<SExpression> branches = SExpression.alike(List.of(taken, otherwise));
    return SExpression.call(
        "ite", branches.get(0).sort(), condition, branches.get(0), branches.get(1));
  }

  static SExpression relation(String operator, SExpression left, SExpression right) {
    return SExpression.call(operator, Sort.BOOL, SExpression.alike(List.of(left, right)));
  }

  SExpression least(SExpression left, SExpression right) {
    return extreme("<=", left, right, Rational::min);
  }

  SExpression greatest(SExpression left, SExpression right) {
    return extreme(">=", left, right, Rational::max);
  }

  SExpression magnitude(SExpression term) {
    SExpression zero = number(Rational.ZERO);
    return let("?a", term, a -> choice(relation(">=", a, zero), a, negation(a)))
        .withValue(term.value().map(Rational::abs));
  }

  private SExpression extreme(
      String order, SExpression left, SExpression right, BinaryOperator<Rational> onValues) {
    // The right side stands in the scope of the first name, but has no such name free.
    return let("?a", left, a -> let("?b", right, b -> choice(relation(order, a, b), a, b)))
        .withValue(left.value().flatMap(a -> right.value().map(b -> onValues.apply(a, b))));
  }

  SExpression power(SExpression base, Rational exponent) {
    BigInteger most = BigInteger.valueOf(MAX_EXPONENT);
    if (exponent.numerator().abs().max(exponent.denominator()).compareTo(most) > 0) {
      throw new Unstatable("SMT-LIB has no powers, and an exponent is too large to write out");
    }
    int count = exponent.numerator().abs().intValueExact();
    SExpression factor =
        exponent.isInteger()
            ? base
            : root(base.as(Sort.REAL), exponent.denominator().intValueExact());
    Optional<Rational> value =
        factor.value().filter(known -> (long) known.bitLength() * count <= MAX_KNOWN_BITS);
    SExpression power = repeated(factor, count).withValue(value.map(known -> known.pow(count)));
    return exponent.signum() < 0 ? quotient(number(Rational.ONE), power) : power;
  }

  private SExpression repeated(SExpression factor, int count) {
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
          List<SExpression> factors =
              new ArrayList<>(List.of(repeated(product(List.of(p, p)), count / 2)));
          factors.addAll(Collections.nCopies(count % 2, p));
          return product(factors);
        });
  }

  /** A new constant or, under a quantifier, a function that is the root wherever there is one. */
  private SExpression root(SExpression radicand, int degree) {
    if (!radicand.ground()) {
      return SExpression.call(
          rootFunctions.computeIfAbsent(degree, this::rootFunction), Sort.REAL, radicand);
    }
    return roots.computeIfAbsent(
        new Root(radicand.text(), degree),
        key -> {
          SExpression root = SExpression.symbol(preamble.newName("root"), Sort.REAL);
          preamble.add("(declare-const " + root.text() + " Real)");
          preamble.require(isRoot(root, radicand, degree));
          return root;
        });
  }

  private String rootFunction(int degree) {
    String name = preamble.newName("root" + degree);
    SExpression radicand = SExpression.bound("?x", Sort.REAL);
    SExpression law = isRoot(SExpression.call(name, Sort.REAL, radicand), radicand, degree);
    preamble.add("(declare-fun " + name + " (Real) Real)");
    preamble.require(SExpression.call("forall ((?x Real))", Sort.BOOL, law));
    return name;
  }

  private SExpression isRoot(SExpression root, SExpression radicand, int degree) {
    SExpression zero = number(Rational.ZERO);
    SExpression law =
        SExpression.call(
            "and",
            Sort.BOOL,
            relation(">=", root, zero),
            relation("=", repeated(root, degree), radicand));
    return SExpression.call("=>", Sort.BOOL, relation(">=", radicand, zero), law);
  }

  /** Lets the body use a term more than once, while its text stands once. */
  private static SExpression let(String name, SExpression term, UnaryOperator<SExpression> body) {
    if (!term.text().startsWith("(") || term.isLiteral()) {
      return body.apply(term);
    }
    SExpression inner = body.apply(term.spelled(name));
    String text = "(let ((" + name + " " + term.text() + ")) " + inner.text() + ")";
    return new SExpression(text, inner.sort(), inner.value(), inner.ground() && term.ground());
  }

  private static Optional<Rational> fold(
      List<SExpression> parts, BinaryOperator<Rational> operation, Rational neutral) {
    Optional<Rational> result = Optional.of(neutral);
    for (SExpression part : parts) {
      result =
          result
              .flatMap(sofar -> part.value().map(value -> operation.apply(sofar, value)))
              .filter(value -> value.bitLength() <= MAX_KNOWN_BITS);
    }
    return result;
  }
}
