package org.hardplus.prover.search.linear;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** The atoms that are known to be integers, and what that says of polynomials in them. */
public final class IntegerAtoms {
  private final Proof proof;
  private final Map<Integer, Fact> facts = new LinkedHashMap<>();

  IntegerAtoms(Proof proof) {
    this.proof = proof;
  }

  IntegerAtoms(IntegerAtoms other) {
    this.proof = other.proof;
    facts.putAll(other.facts);
  }

  public void add(int atom, Fact isInteger) {
    facts.putIfAbsent(atom, isInteger);
  }

  public Set<Integer> atoms() {
    return Collections.unmodifiableSet(facts.keySet());
  }

  public boolean coversAtomsOf(Polynomial polynomial) {
    for (int i = 0; i < polynomial.size(); i++) {
      Monomial monomial = polynomial.monomial(i);
      for (int j = 0; j < monomial.size(); j++) {
        if (!facts.containsKey(monomial.variable(j))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether all its atoms and coefficients are integers. */
  public boolean covers(Polynomial polynomial) {
    return coversAtomsOf(polynomial)
        && Polynomials.coefficients(polynomial).stream().allMatch(Rational::isInteger);
  }

  /** That a polynomial which this {@linkplain #covers covers} is an integer. */
  public Fact prove(Polynomial polynomial) {
    if (polynomial.isConstant()) {
      return proof.logic(Op.INTEGER.of(proof.atoms().term(polynomial)));
    }
    if (Polynomials.asVariable(polynomial).isPresent()) {
      return Objects.requireNonNull(facts.get(Polynomials.asVariable(polynomial).getAsInt()));
    }
    Monomial leading = Polynomials.leading(polynomial);
    Rational coefficient = Polynomials.coefficientOf(polynomial, leading);
    Monomial first = Monomial.of(leading.variable(0));
    return closure(
        prove(polynomial.subtract(Polynomial.of(leading, coefficient))),
        prove(Polynomial.of(Polynomials.quotient(leading, first), coefficient)),
        prove(Polynomials.of(first)));
  }

  /** From three facts that a, b and c are integers, that a + b*c is one. */
  public Fact closure(Fact a, Fact b, Fact c) {
    Fact instance =
        proof
            .lemmas()
            .axiom("integer_closure", a.formula().body(), b.formula().body(), c.formula().body());
    return proof.logic(instance.formula().body(), instance, a, b, c);
  }

  /** The inequality with its bound moved to the next integer, or itself if that gains nothing. */
  public Constraint round(Constraint constraint) {
    Polynomial value = constraint.value();
    if (!constraint.isInequality() || value.isConstant() || !coversAtomsOf(value)) {
      return constraint;
    }
    Rational scale = Polynomials.integralScale(value);
    Rational constant = value.constantTerm().multiply(scale);
    if (constant.isInteger() && constraint.sign() == Sign.NONNEGATIVE) {
      return constraint;
    }
    Constraint gap = Constraint.plain(Polynomial.constant(constant.ceil().subtract(constant)));
    Constraint positive = constraint.scale(scale).plus(gap);
    return Constraint.given(
        positive.value().subtract(Polynomial.ONE),
        Sign.NONNEGATIVE,
        () -> {
          Term whole = proof.atoms().term(positive.value());
          Fact instance = proof.lemmas().axiom("integer_gap", whole);
          return proof.logic(
              Op.AT_LEAST.of(whole, Terms.ONE),
              instance,
              prove(positive.value()),
              positive.fact(proof));
        });
  }
}
