package org.hardplus.prover.theory.sums;

import java.util.Set;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** The bounds on whole powers that take a search for their conditions, or bring in new terms. */
public final class PowerBounds {
  private static final int MAX_EXPONENT_BITS = 12;

  private PowerBounds() {}

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    Atoms atoms = branch.proof().atoms();
    for (Power power : Power.on(branch)) {
      if (power.generation() > 1 || !branch.firstTime("power bounds", power.value())) {
        continue;
      }
      Term base = atoms.term(power.base());
      Term exponent = atoms.term(power.exponent());
      if (findings.establish(Op.AT_LEAST.of(base, Terms.ZERO))) {
        if (!findings.establish(Op.AT_MOST.of(base, Terms.ONE))) {
          findings.establish(Op.AT_LEAST.of(base, Terms.ONE));
        }
        findings.apply(Standard.WHOLE_POWER_AGAINST_BASE, base, exponent);
        Rational least = branch.arithmetic().value(power.exponent()).floor();
        if (power.base().isConstant()
            && least.compareTo(Rational.TWO) > 0
            && least.bitLength() <= MAX_EXPONENT_BITS
            && branch.arithmetic().isAtMost(power.exponent().negate(), least.negate())) {
          findings.apply(Standard.WHOLE_POWER_INCREASING, base, Terms.number(least), exponent);
        }
        if (isMentioned(branch, power.exponent())) {
          findings.apply(Standard.BERNOULLI_INEQUALITY, base, exponent);
        }
        if (branch.atoms().has(Op.EXP) || branch.atoms().has(Op.LOG)) {
          findings.apply(Standard.WHOLE_POWER_BELOW_EXP, base, exponent);
        }
      } else if (!power.base().isConstant()) {
        findings.apply(Standard.WHOLE_POWER_NONZERO, base, exponent);
        findings.apply(Standard.WHOLE_POWER_ABS, base, exponent);
      }
    }
  }

  /** Whether the exponent also stands beside something that is not an integer variable. */
  private static boolean isMentioned(Branch branch, Polynomial exponent) {
    Set<Integer> counters = Polynomials.variables(exponent);
    return branch.arithmetic().constraints().stream()
        .map(constraint -> Polynomials.variables(constraint.value()))
        .anyMatch(
            atoms -> atoms.stream().anyMatch(counters::contains) && !counters.containsAll(atoms));
  }
}
