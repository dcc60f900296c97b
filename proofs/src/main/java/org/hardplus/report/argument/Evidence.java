package org.hardplus.report.argument;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.linear.Simplex;

/**
 * Decides, exactly, the signs that a reader sees at a glance: those that follow linearly from what
 * is assumed and from the signs of factors. The prover often reaches them by way of the denied
 * goal, which would divide the proof into cases that cannot occur.
 */
final class Evidence {
  private static final int MAX_TERMS = 6;

  private final Normalizer normalizer;
  private final Simplex assumed = new Simplex(new Fuel(Duration.ofDays(1)));
  private final Map<Polynomial, Sign> signs = new HashMap<>();
  private boolean contradictory;

  Evidence(Normalizer normalizer, List<Term> assumptions) {
    this.normalizer = normalizer;
    for (Term assumption : assumptions) {
      Combination.read(normalizer, assumption)
          .filter(
              read ->
                  read.sign().isNonnegative()
                      && !read.value().isConstant()
                      && read.value().size() <= MAX_TERMS)
          .ifPresent(this::assume);
    }
  }

  private void assume(Combination.Signed fact) {
    contradictory = contradictory || refutes(assumed, fact.value(), fact.sign());
    for (int number : Polynomials.variables(fact.value())) {
      Normalizer.Atom atom = normalizer.atom(number);
      if (atom.head() == Op.ABS) {
        for (Polynomial inside :
            List.of(atom.arguments().get(0), atom.arguments().get(0).negate())) {
          Polynomial excess = Polynomial.variable(number).subtract(inside);
          contradictory = contradictory || refutes(assumed, excess, Sign.NONNEGATIVE);
        }
      }
    }
  }

  private static boolean refutes(Simplex simplex, Polynomial value, Sign sign) {
    Supplier<Fact> unused =
        () -> {
          throw new IllegalStateException("no step is taken for an evident sign");
        };
    return simplex.add(Constraint.given(value, sign, unused)).isPresent();
  }

  boolean shows(Term formula) {
    return Combination.read(normalizer, formula)
        .filter(
            read ->
                switch (read.sign()) {
                  case POSITIVE -> sign(read.value()) == Sign.POSITIVE;
                  case NONNEGATIVE -> sign(read.value()).isNonnegative();
                  case NONZERO ->
                      sign(read.value()) == Sign.POSITIVE
                          || sign(read.value().negate()) == Sign.POSITIVE;
                  case ZERO, ANY -> false;
                })
        .isPresent();
  }

  /** Positive, nonnegative, or any if neither is evident. */
  Sign sign(Polynomial value) {
    if (value.isConstant()) {
      int signum = value.constantTerm().signum();
      return signum > 0 ? Sign.POSITIVE : signum == 0 ? Sign.NONNEGATIVE : Sign.ANY;
    }
    Sign sign = signs.get(value);
    if (sign == null) {
      signs.put(value, Sign.ANY);
      sign = contradictory || value.size() > MAX_TERMS ? Sign.ANY : find(value);
      signs.put(value, sign);
    }
    return sign;
  }

  private Sign find(Polynomial value) {
    if (hasNoRoot(value)) {
      return Sign.POSITIVE;
    }
    Simplex simplex = new Simplex(assumed);
    for (Monomial monomial : Polynomials.monomials(value)) {
      for (Combination.Signed fact : factsOf(monomial)) {
        if (fact.sign().isNonnegative() && refutes(simplex, fact.value(), fact.sign())) {
          return Sign.ANY;
        }
      }
    }
    if (refutes(new Simplex(simplex), value.negate(), Sign.NONNEGATIVE)) {
      return Sign.POSITIVE;
    }
    return refutes(simplex, value.negate(), Sign.POSITIVE) ? Sign.NONNEGATIVE : Sign.ANY;
  }

  /** Whether it is a quadratic in one atom that stays above 0. */
  private static boolean hasNoRoot(Polynomial value) {
    if (value.degree() != 2 || Polynomials.variables(value).size() != 1) {
      return false;
    }
    int atom = Polynomials.variables(value).first();
    Rational square = Polynomials.coefficientOf(value, Monomial.of(atom, 2));
    Rational linear = Polynomials.coefficientOf(value, Monomial.of(atom));
    return square.signum() > 0
        && linear
                .multiply(linear)
                .compareTo(square.multiply(value.constantTerm()).multiply(Rational.of(4)))
            < 0;
  }

  private List<Combination.Signed> factsOf(Monomial monomial) {
    if (monomial.degree() <= 1) {
      return monomial.degree() == 0 ? List.of() : factsOf(monomial.variable(0));
    }
    Polynomial product = Polynomials.of(monomial);
    Sign sign = Sign.POSITIVE;
    for (int i = 0; i < monomial.size(); i++) {
      Polynomial atom = Polynomial.variable(monomial.variable(i));
      boolean negative = !sign(atom).isNonnegative();
      Sign size = sign(negative ? atom.negate() : atom);
      boolean odd = monomial.exponent(i) % 2 == 1;
      sign = sign.times(odd ? size : size.squared());
      product = negative && odd ? product.negate() : product;
    }
    return List.of(new Combination.Signed(product, sign));
  }

  private List<Combination.Signed> factsOf(int number) {
    Normalizer.Atom atom = normalizer.atom(number);
    Polynomial value = Polynomial.variable(number);
    if (!(atom.head() instanceof Op op) || op == Op.IF) {
      return List.of();
    }
    Polynomial argument = atom.arguments().get(0);
    Polynomial aboveOne = argument.subtract(Polynomial.ONE);
    List<Combination.Signed> facts = new ArrayList<>();
    switch (op) {
      case DIVIDE -> {
        alike(value, argument, facts);
        facts.removeIf(fact -> fact.sign() != Sign.POSITIVE);
        if (sign(argument) == Sign.POSITIVE) {
          alike(Polynomial.ONE.subtract(value), aboveOne, facts);
        }
      }
      case EXP -> {
        facts.add(new Combination.Signed(value, Sign.POSITIVE));
        alike(value.subtract(Polynomial.ONE), argument, facts);
      }
      case LOG -> {
        if (sign(argument) == Sign.POSITIVE) {
          alike(value, aboveOne, facts);
        }
      }
      case SQRT -> {
        if (sign(argument).isNonnegative()) {
          facts.add(new Combination.Signed(value, sign(argument)));
          alike(value.subtract(Polynomial.ONE), aboveOne, facts);
        }
      }
      case POWER ->
          facts.add(
              new Combination.Signed(
                  value, sign(argument) == Sign.POSITIVE ? Sign.POSITIVE : Sign.ANY));
      case SOFT -> facts.add(new Combination.Signed(value, Sign.POSITIVE));
      case ABS, HARD, THRESH -> facts.add(new Combination.Signed(value, Sign.NONNEGATIVE));
      default -> {}
    }
    return facts;
  }

  /** Notes that the value has the sign of the model. */
  private void alike(Polynomial value, Polynomial model, List<Combination.Signed> facts) {
    facts.add(new Combination.Signed(value, sign(model)));
    facts.add(new Combination.Signed(value.negate(), sign(model.negate())));
  }
}
