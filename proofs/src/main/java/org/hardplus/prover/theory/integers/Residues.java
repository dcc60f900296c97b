package org.hardplus.prover.theory.integers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** Settles divisibility by a small number, by cases on the remainders of the variables. */
public final class Residues implements Tactic {
  private static final BigInteger MAX_MODULUS = BigInteger.valueOf(30);

  @Override
  public boolean advance(Branch branch, Search search) {
    if (branch.hasMark("remainders failed")) {
      return false;
    }
    for (Map.Entry<Integer, BigInteger> entry : moduli(branch).entrySet()) {
      Polynomial variable = Polynomial.variable(entry.getKey());
      if (entry.getValue().compareTo(MAX_MODULUS) <= 0
          && branch.firstTime("remainders", variable)) {
        boolean closed = byRemainders(branch, search, entry.getKey(), entry.getValue().intValue());
        return closed || !branch.firstTime("remainders failed");
      }
    }
    return false;
  }

  /** For each integer atom, what it is divided by under a floor or in an equation. */
  private static Map<Integer, BigInteger> moduli(Branch branch) {
    Atoms atoms = branch.proof().atoms();
    List<Polynomial> quotients = new ArrayList<>();
    for (int floor : branch.atoms().of(Op.FLOOR)) {
      quotients.add(atoms.argument(floor));
    }
    for (Constraint constraint : branch.arithmetic().constraints()) {
      Polynomial value = constraint.value();
      for (int i = 0; constraint.isEquation() && value.degree() > 1 && i < value.size(); i++) {
        if (value.monomial(i).degree() > 0) {
          quotients.add(value.scale(value.coefficient(i).reciprocal()));
        }
      }
    }
    Map<Integer, BigInteger> moduli = new LinkedHashMap<>();
    for (Polynomial quotient : quotients) {
      if (branch.arithmetic().integers().coversAtomsOf(quotient)) {
        for (int i = 0; i < quotient.size(); i++) {
          BigInteger divisor = quotient.coefficient(i).denominator();
          for (int atom : Polynomials.variables(quotient.monomial(i))) {
            if (!divisor.equals(BigInteger.ONE)
                && !branch.hasMark("quotient", Polynomial.variable(atom))) {
              moduli.merge(atom, divisor, Polynomials::lcm);
            }
          }
        }
      }
    }
    return moduli;
  }

  private static boolean byRemainders(Branch branch, Search search, int atom, int modulus) {
    Proof proof = branch.proof();
    Term dividend = proof.atoms().term(atom);
    Term quotient = Op.FLOOR.of(Op.DIVIDE.of(dividend, Terms.number(modulus)));
    branch.firstTime("quotient", proof.atoms().polynomial(quotient));
    Term remainder = Op.SUBTRACT.of(dividend, Op.MULTIPLY.of(Terms.number(modulus), quotient));
    return SmallRanges.refuteEach(
        branch,
        remainder,
        Rational.ZERO,
        modulus,
        (child, equation) -> {
          Search.saturate(child);
          Constraint.of(proof, equation).ifPresent(known -> substitute(child, known, atom));
          return search.refute(child);
        });
  }

  /** Adds each relation without the atom, where rounding can see the multiples of the modulus. */
  static void substitute(Branch branch, Constraint equation, int atom) {
    for (Constraint constraint : List.copyOf(branch.arithmetic().constraints())) {
      Constraint reduced = constraint.reducedBy(equation, Monomial.of(atom), branch.fuel());
      if (reduced != constraint) {
        branch.add(reduced, Origin.GIVEN);
      }
    }
  }
}
