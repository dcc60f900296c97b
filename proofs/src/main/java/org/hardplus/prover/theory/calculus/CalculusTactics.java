package org.hardplus.prover.theory.calculus;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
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
        "one variable",
        (branch, search) ->
            new OneVariable(branch, search, new RealLine(branch.proof())).refute(fuel));
  }

  /** Subdivides into at most so many boxes. */
  public static LongFunction<Tactic> boxes(int boxes) {
    return fuel ->
        closing(
            "subdivision",
            (branch, search) ->
                branch
                    .proof()
                    .fuel()
                    .within(fuel, () -> new BoxSubdivision(branch, boxes).refute()));
  }

  public static Tactic partials(long fuel) {
    return closing(
        "partial derivatives", (branch, search) -> Partials.refute(branch, search, fuel));
  }

  private static Tactic closing(String name, BiFunction<Branch, Search, Optional<Fact>> method) {
    return (branch, search) -> {
      NormalForms curves = new NormalForms(branch.proof());
      List<Constraint> constraints = branch.arithmetic().constraints();
      if (!branch.proof().lemmas().has(LAST_LEMMA)
          || constraints.stream().noneMatch(constraint -> curves.isAnalytic(constraint.value()))
          || !branch.firstTime(name, Polynomials.constant(constraints.size()))) {
        return false;
      }
      Optional<Fact> falsehood = method.apply(branch, search);
      falsehood.ifPresent(branch::close);
      return falsehood.isPresent();
    };
  }
}
