package org.hardplus.prover.theory.sums;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** The laws of powers whose exponent is a whole number but not a constant. */
public final class WholePowers implements Tactic {
  private static final Rational MAX_STEPS = Rational.of(6);
  private static final int MAX_POWERS = 16;
  private static final List<Integer> PRIMES = List.of(2, 3, 5, 7);

  @Override
  public boolean advance(Branch branch, Search search) {
    List<Power> all = Power.on(branch);
    int before = branch.changes();
    List<Power> powers = all.subList(0, Math.min(all.size(), MAX_POWERS));
    for (Power power : powers) {
      addBounds(branch, power);
      for (Power other : powers) {
        if (other != power && power.base().equals(other.base())) {
          relateExponents(branch, power, other, powers);
        } else if (other != power) {
          relateBases(branch, power, other);
        }
      }
    }
    return branch.changes() != before;
  }

  private static void addBounds(Branch branch, Power power) {
    Polynomial base = power.base();
    Polynomial exponent = power.exponent();
    if (base.equals(Polynomials.constant(-1))) {
      add(branch, power, Standard.POWER_OF_MINUS_ONE, exponent);
      return;
    }
    if (!base.isConstant()) {
      addIfMet(branch, power, Standard.WHOLE_POWER_NONNEGATIVE, base, exponent);
    }
    addIfMet(branch, power, Standard.WHOLE_POWER_AT_MOST_ONE, base, exponent);
    addIfMet(branch, power, Standard.WHOLE_POWER_AT_MOST_BASE, base, exponent);
    addIfMet(branch, power, Standard.WHOLE_POWER_AT_LEAST_ONE, base, exponent);
    Rational multiple = Polynomials.integralScale(exponent).reciprocal();
    if (multiple.isInteger()
        && multiple.divide(Rational.TWO).isInteger()
        && branch.entails(base, Sign.NONNEGATIVE).isEmpty()) {
      Polynomial half = Polynomials.withoutConstant(exponent).scale(Rational.of(1, 2));
      add(branch, power, Standard.WHOLE_POWER_ADD, base, half, half);
    }
  }

  private static void relateExponents(Branch branch, Power power, Power other, List<Power> all) {
    Polynomial base = power.base();
    Polynomial gap = power.exponent().subtract(other.exponent());
    if (gap.isConstant()) {
      if (gap.constantTerm().signum() > 0 && isSmall(gap)) {
        stepDown(branch, power);
      }
      return;
    }
    if (power.generation() > 1 || other.generation() > 1) {
      return;
    }
    addIfMet(
        branch, power, Standard.WHOLE_POWER_SAME_OR_NEXT, base, other.exponent(), power.exponent());
    if (power.atom() < other.atom() && isSmall(power.exponent().add(other.exponent()))) {
      add(branch, power, Standard.WHOLE_POWER_ADD, base, power.exponent(), other.exponent());
    }
    for (Power third : all) {
      if (third.base().equals(base)
          && third.atom() <= other.atom()
          && third.generation() <= 1
          && isSmall(gap.subtract(third.exponent()))) {
        add(branch, power, Standard.WHOLE_POWER_ADD, base, other.exponent(), third.exponent());
      }
    }
    Polynomial twice = other.exponent().add(other.exponent());
    if (isSmall(gap.subtract(twice))) {
      add(branch, power, Standard.WHOLE_POWER_ADD, base, other.exponent(), twice);
      add(branch, power, Standard.WHOLE_POWER_ADD, base, other.exponent(), other.exponent());
    }
    addIfMet(
        branch, power, Standard.WHOLE_POWER_INCREASING, base, other.exponent(), power.exponent());
    addIfMet(
        branch, power, Standard.WHOLE_POWER_DECREASING, base, other.exponent(), power.exponent());
  }

  private static void stepDown(Branch branch, Power power) {
    if (branch.firstTime("power step", power.value())) {
      Proof proof = branch.proof();
      Term base = proof.atoms().term(power.base());
      branch.add(
          proof.lemmas().axiom("power_step", base, proof.atoms().term(power.exponent())),
          new Origin(Origin.Kind.MEANING, power.generation()));
    }
  }

  private static void relateBases(Branch branch, Power power, Power other) {
    Polynomial base = power.base();
    Polynomial exponent = power.exponent();
    if (base.equals(other.value())) {
      add(branch, power, Standard.WHOLE_POWER_OF_POWER, other.base(), other.exponent(), exponent);
    } else if (sharesFactor(branch.proof(), base, other.base())) {
      factorise(branch, power);
    } else if (!other.base().isConstant() && power.generation() == 0) {
      Powers.exactQuotient(base, other.base(), branch.fuel())
          .ifPresent(
              rest ->
                  add(
                      branch,
                      power,
                      Standard.WHOLE_POWER_OF_PRODUCT,
                      other.base(),
                      rest,
                      exponent));
    }
    if (power.generation() + other.generation() > 0) {
      return;
    }
    Polynomial gap = exponent.subtract(other.exponent());
    if (gap.equals(Polynomial.ONE) && !base.isConstant()) {
      stepDown(branch, power);
    } else if (gap.isZero()) {
      addIfMet(branch, power, Standard.WHOLE_POWER_MONOTONE, base, other.base(), exponent);
      addIfMet(branch, power, Standard.WHOLE_POWER_STRICTLY_MONOTONE, base, other.base(), exponent);
    }
  }

  private static boolean sharesFactor(Proof proof, Polynomial first, Polynomial second) {
    List<Polynomial> others = factors(proof, second).stream().map(upright(proof)).toList();
    return factors(proof, first).stream().map(upright(proof)).anyMatch(others::contains);
  }

  /**
   * Splits one factor off the base, or turns a reciprocal over. The new powers go on from there.
   */
  private static void factorise(Branch branch, Power power) {
    Proof proof = branch.proof();
    List<Polynomial> factors = factors(proof, power.base());
    Polynomial first = factors.get(0);
    Polynomial upright = upright(proof).apply(first);
    if (factors.size() > 1) {
      Polynomial rest = factors.stream().skip(1).reduce(Polynomial.ONE, Polynomial::multiply);
      add(branch, power, Standard.WHOLE_POWER_OF_PRODUCT, first, rest, power.exponent());
    } else if (!upright.equals(first)) {
      add(branch, power, Standard.WHOLE_POWER_OF_RECIPROCAL, upright, power.exponent());
    }
  }

  private static UnaryOperator<Polynomial> upright(Proof proof) {
    return factor -> {
      if (factor.isConstant()) {
        Rational value = factor.constantTerm();
        return value.isInteger() ? factor : Polynomial.constant(value.reciprocal());
      }
      OptionalInt atom = Polynomials.asVariable(factor);
      return atom.isPresent() && proof.atoms().head(atom.getAsInt()) == Op.DIVIDE
          ? proof.atoms().argument(atom.getAsInt())
          : factor;
    };
  }

  /** Small primes and their reciprocals, what is left of the coefficient, and atoms. */
  private static List<Polynomial> factors(Proof proof, Polynomial base) {
    if (base.size() != 1 || base.degree() > 6 || base.coefficient(0).bitLength() > 12) {
      return List.of(base);
    }
    proof.fuel().spend(10);
    List<Polynomial> factors = new ArrayList<>();
    Rational rest = base.coefficient(0);
    for (int prime : PRIMES) {
      BigInteger divisor = BigInteger.valueOf(prime);
      while (rest.numerator().multiply(rest.denominator()).mod(divisor).signum() == 0) {
        boolean above = rest.numerator().mod(divisor).signum() == 0;
        Rational factor = above ? Rational.of(prime) : Rational.of(1, prime);
        factors.add(Polynomial.constant(factor));
        rest = rest.divide(factor);
      }
    }
    Monomial monomial = base.monomial(0);
    for (int i = 0; i < monomial.size(); i++) {
      factors.addAll(
          Collections.nCopies(monomial.exponent(i), Polynomial.variable(monomial.variable(i))));
    }
    if (!rest.equals(Rational.ONE) || factors.isEmpty()) {
      factors.add(Polynomial.constant(rest));
    }
    return factors;
  }

  private static boolean isSmall(Polynomial amount) {
    return amount.isConstant()
        && amount.constantTerm().isInteger()
        && amount.constantTerm().abs().compareTo(MAX_STEPS) <= 0;
  }

  private static void add(Branch branch, Power cause, Standard lemma, Polynomial... values) {
    if (branch.firstTime(lemma.id(), values)) {
      Origin origin = new Origin(Origin.Kind.MEANING, cause.generation() + 1);
      instance(branch.proof(), lemma, values).ifPresent(fact -> branch.add(fact, origin));
    }
  }

  /** Adds a lemma only once its conditions follow, so that it never causes a split. */
  private static void addIfMet(Branch branch, Power cause, Standard lemma, Polynomial... values) {
    if (!branch.isClosed()
        && !branch.hasMark(lemma.id(), values)
        && instance(branch.proof(), lemma, values)
            .flatMap(fact -> branch.entails(fact.formula().argument(0)))
            .isPresent()) {
      add(branch, cause, lemma, values);
    }
  }

  private static Optional<Fact> instance(Proof proof, Standard lemma, Polynomial... values) {
    return proof
        .lemmas()
        .standard(lemma, Stream.of(values).map(proof.atoms()::term).toArray(Term[]::new));
  }
}
