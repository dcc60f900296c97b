package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;

/**
 * A number times powers of polynomials, with its known sign. An exponent may be negative.
 *
 * @param powers by base, in the order in which they are written
 */
record Addend(Rational coefficient, Map<Polynomial, Integer> powers, Sign sign) {
  static Addend constant(Rational value) {
    return new Addend(value, Map.of(), Sign.ofConstant(value.signum()));
  }

  /** A polynomial of that sign, scaled to plain coefficients. */
  static Addend of(Polynomial value, Sign sign, Tidier tidier) {
    Polynomial base = tidier.withPlainValues(value);
    if (base.isConstant()) {
      return constant(base.constantTerm());
    } else if (base.size() == 1 && (sign == Sign.POSITIVE || base.coefficient(0).signum() > 0)) {
      return ofMonomial(base, sign, tidier.normalizer);
    }
    boolean plain =
        IntStream.range(0, base.size())
            .anyMatch(i -> base.coefficient(i).abs().equals(Rational.ONE));
    Rational scale =
        plain ? Rational.ONE : Polynomials.integralScale(base.multiply(Polynomial.variable(0)));
    return new Addend(scale.reciprocal(), Map.of(base.scale(scale), 1), sign);
  }

  /** A reciprocal is written as a denominator, which may then cancel. */
  private static Addend ofMonomial(Polynomial base, Sign sign, Normalizer normalizer) {
    Map<Polynomial, Integer> powers = new LinkedHashMap<>();
    Rational coefficient = base.coefficient(0);
    Monomial monomial = base.monomial(0);
    for (int i = 0; i < monomial.size(); i++) {
      Normalizer.Atom atom = normalizer.atom(monomial.variable(i));
      boolean below = atom.head() == Op.DIVIDE;
      Polynomial factor =
          below ? atom.arguments().get(0) : Polynomial.variable(monomial.variable(i));
      int exponent = monomial.exponent(i);
      if (coefficient.signum() < 0
          && exponent % 2 == 1
          && (factor.size() > 1 || i == monomial.size() - 1)) {
        coefficient = coefficient.negate();
        factor = factor.negate();
      }
      powers.merge(factor, below ? -exponent : exponent, Integer::sum);
    }
    return new Addend(coefficient, powers, sign);
  }

  Addend times(Addend other) {
    Map<Polynomial, Integer> product = new LinkedHashMap<>(powers);
    other.powers.forEach((base, exponent) -> product.merge(base, exponent, Integer::sum));
    product.values().removeIf(exponent -> exponent == 0);
    return new Addend(coefficient.multiply(other.coefficient), product, sign.times(other.sign));
  }

  Polynomial value(Tidier tidier) {
    Polynomial product = Polynomial.constant(coefficient);
    for (Map.Entry<Polynomial, Integer> power : powers.entrySet()) {
      Polynomial base = power.getValue() > 0 ? power.getKey() : tidier.reciprocal(power.getKey());
      product = product.multiply(base.pow(Math.abs(power.getValue())));
    }
    return product;
  }

  Addend reciprocal() {
    Map<Polynomial, Integer> inverted = new LinkedHashMap<>();
    powers.forEach((base, exponent) -> inverted.put(base, -exponent));
    return new Addend(coefficient.reciprocal(), inverted, sign);
  }

  static List<Addend> products(List<Addend> left, List<Addend> right) {
    List<Addend> products = new ArrayList<>();
    left.forEach(first -> right.forEach(second -> products.add(first.times(second))));
    return collected(products);
  }

  /** With like terms added up. */
  static List<Addend> collected(List<Addend> addends) {
    Map<Map<Polynomial, Integer>, Addend> alike = new LinkedHashMap<>();
    for (Addend addend : addends) {
      alike.merge(
          addend.powers,
          addend,
          (first, second) ->
              new Addend(
                  first.coefficient.add(second.coefficient),
                  first.powers,
                  first.sign.plus(second.sign)));
    }
    return alike.values().stream().filter(addend -> addend.coefficient.signum() != 0).toList();
  }

  static Sign signOfSum(List<Addend> addends) {
    return addends.stream().map(Addend::sign).reduce(Sign.ZERO, Sign::plus);
  }

  /** The sum as a term, with the factors that all its parts share taken out. */
  static Term written(List<Addend> addends, Tidier tidier) {
    if (addends.size() <= 1) {
      return addends.isEmpty() ? Terms.ZERO : addends.get(0).with(List.of(), tidier);
    }
    Map<Polynomial, Integer> shared = new LinkedHashMap<>(addends.get(0).powers);
    for (Addend addend : addends) {
      shared.replaceAll(
          (base, exponent) -> nearerZero(exponent, addend.powers.getOrDefault(base, 0)));
    }
    shared.values().removeIf(exponent -> exponent == 0);
    Rational first = addends.get(0).coefficient;
    boolean alike = addends.stream().allMatch(addend -> addend.coefficient.equals(first));
    Addend common = new Addend(alike && !shared.isEmpty() ? first : Rational.ONE, shared, Sign.ANY);
    Term sum =
        addends.stream()
            .map(addend -> addend.times(common.reciprocal()).with(List.of(), tidier))
            .reduce(Op.ADD::of)
            .orElseThrow();
    return common.with(List.of(sum), tidier);
  }

  private static int nearerZero(int first, int second) {
    return first * second <= 0
        ? 0
        : Integer.signum(first) * Math.min(Math.abs(first), Math.abs(second));
  }

  private Term with(List<Term> more, Tidier tidier) {
    List<Term> above = new ArrayList<>();
    List<Term> below = new ArrayList<>();
    powers.forEach(
        (base, exponent) ->
            (exponent > 0 ? above : below)
                .add(Formulas.power(tidier.term(base), Math.abs(exponent))));
    above.sort(Comparator.comparingInt(Term::size));
    above.addAll(more);
    return Tidier.fraction(coefficient, above, below);
  }
}
