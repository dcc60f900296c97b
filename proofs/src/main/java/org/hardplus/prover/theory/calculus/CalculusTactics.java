package org.hardplus.prover.theory.calculus;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** The tactics that bound a function by enclosures and derivatives. */
public final class CalculusTactics {
  /** The last of the lemmas that these tactics use, and so missing while the others are proved. */
  private static final Standard LAST_LEMMA = Standard.NO_INTEGER_BETWEEN;

  private CalculusTactics() {}

  public static Tactic oneVariable(long fuel) {
    return closing(
        "one variable", (branch, search) -> new OneVariable(branch, search).refute(fuel));
  }

  /** The same for a case that has one real variable and no other, where it seldom fails. */
  public static Tactic soleVariable(long fuel) {
    Tactic derivatives = oneVariable(fuel);
    return (branch, search) -> hasOneRealVariable(branch) && derivatives.advance(branch, search);
  }

  private static boolean hasOneRealVariable(Branch branch) {
    NormalForms curves = new NormalForms(branch.proof());
    List<Integer> leaves =
        branch.arithmetic().constraints().stream()
            .flatMap(constraint -> curves.leaves(constraint.value()).stream())
            .distinct()
            .limit(2)
            .toList();
    return leaves.size() == 1
        && branch.proof().atoms().term(leaves.get(0)).arguments().isEmpty()
        && !branch.arithmetic().integers().atoms().contains(leaves.get(0));
  }

  /** Subdivides into at most so many boxes. */
  public static LongFunction<Tactic> boxes(int boxes) {
    return fuel ->
        closing(
            "subdivision",
            (branch, search) ->
                branch.fuel().within(fuel, () -> new BoxSubdivision(branch, boxes).refute()));
  }

  public static Tactic partials(long fuel) {
    return closing(
        "partial derivatives", (branch, search) -> Partials.refute(branch, search, fuel));
  }

  private static Tactic closing(String name, BiFunction<Branch, Search, Optional<Fact>> method) {
    return (branch, search) -> {
      NormalForms curves = new NormalForms(branch.proof());
      return branch.proof().lemmas().has(LAST_LEMMA)
          && branch.arithmetic().constraints().stream()
              .map(Constraint::value)
              .anyMatch(curves::isAnalytic)
          && branch.isFresh(name)
          && branch.closeWith(method.apply(branch, search));
    };
  }
}
