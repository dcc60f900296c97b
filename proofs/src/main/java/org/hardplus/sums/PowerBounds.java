package org.hardplus.sums;

import java.util.Set;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.derive.Atoms;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Polynomial;
import org.hardplus.solver.Branch;

/** The bounds on whole powers that take a search for their conditions, or bring in new terms. */
final class PowerBounds {
  private PowerBounds() {}

  static void collect(Findings findings) {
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
        findings.apply("whole_power_against_base", base, exponent);
        if (isMentioned(branch, power.exponent())) {
          findings.apply("bernoulli_inequality", base, exponent);
        }
        if (findings.has(Op.EXP) || findings.has(Op.LOG)) {
          findings.apply("whole_power_below_exp", base, exponent);
        }
      } else if (!power.base().isConstant()) {
        findings.apply("whole_power_nonzero", base, exponent);
        findings.apply("whole_power_abs", base, exponent);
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
