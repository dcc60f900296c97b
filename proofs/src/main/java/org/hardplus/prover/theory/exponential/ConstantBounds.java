package org.hardplus.prover.theory.exponential;

import java.util.List;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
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

  static boolean sharpen(Branch branch) {
    Proof proof = branch.proof();
    List<Integer> constants =
        branch.atoms().all().stream()
            .filter(atom -> !proof.atoms().term(atom).hasVariables())
            .toList();
    if (constants.isEmpty() || !branch.firstTime("sharpened")) {
      return false;
    }
    int longest = longestNumber(branch, constants);
    int before = branch.changes();
    if (longest > LONG_NUMBER_BITS) {
      int bits = Math.min(longest + 2 * LONG_NUMBER_BITS, MAX_BITS);
      constants.forEach(atom -> enclose(branch, proof.atoms().term(atom), bits));
    }
    return branch.changes() != before;
  }

  /** Among the relations with a variable, which leaves out the enclosures themselves. */
  private static int longestNumber(Branch branch, List<Integer> constants) {
    int longest = 0;
    for (Constraint relation : branch.arithmetic().constraints()) {
      Polynomial value = relation.value();
      if (!constants.containsAll(Polynomials.variables(value))) {
        for (int i = 0; i < value.size(); i++) {
          longest = Math.max(longest, value.coefficient(i).bitLength());
        }
      }
    }
    return longest;
  }

  private static void enclose(Branch branch, Term constant, int bits) {
    branch.proof().fuel().spend(10L * bits);
    Evaluations.enclose(constant, bits, WORK)
        .filter(enclosure -> enclosure.lower().bitLength() <= 2 * MAX_BITS)
        .ifPresent(
            enclosure -> {
              Term bounds =
                  Op.AND.of(
                      Op.AT_MOST.of(Terms.number(enclosure.lower()), constant),
                      Op.AT_MOST.of(constant, Terms.number(enclosure.upper())));
              branch.add(
                  branch.proof().apply(Rule.EVALUATE, List.of(), bounds, Terms.number(bits)),
                  Origin.GIVEN);
            });
  }
}
