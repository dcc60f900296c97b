package org.hardplus.prover.theory.exponential;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;

/** Ways of closing a branch that leave it as it was if they fail. */
final class Attempts {
  private Attempts() {}

  /** Changes a copy of the branch and, if that had an effect, searches there. */
  static boolean closes(Branch branch, long fuel, Search search, Predicate<Branch> change) {
    Function<Branch, Optional<Fact>> refuter =
        copy -> change.test(copy) || copy.isClosed() ? search.refute(copy) : Optional.empty();
    branch.closeWith(
        branch.fuel().within(fuel, () -> branch.suppose(Terms.TRUE, Origin.GIVEN, refuter)));
    return branch.isClosed();
  }

  /** Deals with the case that the base of a power is zero, which leaves it positive. */
  static boolean excludeZeroBase(Branch branch, Search search) {
    Proof proof = branch.proof();
    for (int atom : branch.atoms().of(Op.POWER)) {
      Polynomial base = proof.atoms().argument(atom);
      Polynomial exponent = proof.atoms().arguments(atom).get(1);
      if (Conditions.positiveArgument(branch, base).isPresent()
          || Conditions.show(branch, base, Sign.NONNEGATIVE).isEmpty()) {
        continue;
      }
      Optional<Constraint> zero = branch.entails(base, Sign.ZERO);
      Optional<Constraint> positive = Conditions.show(branch, exponent, Sign.POSITIVE);
      if (zero.isPresent() && positive.isPresent()) {
        if (Conditions.lemma(branch, Standard.POWER_ZERO_BASE, base, exponent)
            .filter(vanishes -> Conditions.add(branch, vanishes))
            .isPresent()) {
          return true;
        }
      } else if (exclude(branch, search, zero.isPresent() ? exponent : base)) {
        return true;
      }
    }
    return false;
  }

  private static boolean exclude(Branch branch, Search search, Polynomial value) {
    Term zero = branch.proof().atoms().relation(value, Sign.ZERO);
    return branch.entails(zero).isEmpty()
        && branch.firstTime("zero case", value)
        && Search.exclude(branch, zero, Origin.GIVEN, search::refute);
  }
}
