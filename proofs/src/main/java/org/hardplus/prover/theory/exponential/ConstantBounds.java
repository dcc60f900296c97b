package org.hardplus.prover.theory.exponential;

import java.util.List;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;

/** Encloses constants such as log(2) as sharply as the long numbers of a claim call for. */
final class ConstantBounds {
  /** Shorter numbers are told from a constant by the enclosure that it has from the start. */
  private static final int LONG_NUMBER_BITS = 32;

  private static final int MAX_BITS = 4_096;
  private static final long WORK = 1_000_000;

  private ConstantBounds() {}

  static void sharpen(Branch branch) {
    Proof proof = branch.proof();
    List<Integer> constants =
        branch.atoms().all().stream()
            .filter(atom -> !proof.atoms().term(atom).hasVariables())
            .toList();
    if (constants.isEmpty() || !branch.firstTime("sharpened")) {
      return;
    }
    int longest = longestNumber(branch, constants);
    if (longest > LONG_NUMBER_BITS) {
      int bits = Math.min(longest + 2 * LONG_NUMBER_BITS, MAX_BITS);
      constants.forEach(atom -> enclose(branch, proof.atoms().term(atom), bits));
    }
  }

  /** Among the relations with a variable, which leaves out the enclosures themselves. */
  private static int longestNumber(Branch branch, List<Integer> constants) {
    return branch.arithmetic().constraints().stream()
        .map(Constraint::value)
        .filter(value -> !constants.containsAll(Polynomials.variables(value)))
        .flatMap(value -> Polynomials.coefficients(value).stream())
        .mapToInt(Rational::bitLength)
        .reduce(0, Math::max);
  }

  private static void enclose(Branch branch, Term constant, int bits) {
    branch.fuel().spend(10L * bits);
    Evaluations.enclose(constant, bits, WORK)
        .filter(enclosure -> enclosure.lower().bitLength() <= 2 * MAX_BITS)
        .map(enclosure -> branch.proof().evaluated(Formulas.within(constant, enclosure), bits))
        .ifPresent(bounds -> branch.add(bounds, Origin.GIVEN));
  }
}
