package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;

/**
 * Looks for a contradiction on a branch. It splits where a model of the linear facts violates a
 * clause, skips the second case if the first did not use its assumption, and gives up at the first
 * case that nothing closes.
 */
public final class Search {
  /** With -Dhardplus.cases=true, each case that stays open is printed with all that is known. */
  private static final boolean SHOW_OPEN_CASES = Boolean.getBoolean("hardplus.cases");

  private final Strategy strategy;

  public Search(Strategy strategy) {
    this.strategy = strategy;
  }

  /** Shows a formula from what is known on the branch, within so much fuel. */
  public Optional<Fact> prove(Branch branch, Term formula, long fuel) {
    return branch
        .fuel()
        .within(fuel, () -> branch.entails(formula).or(() -> branch.prove(formula, this::refute)));
  }

  /** Likewise the sign of a polynomial. */
  public Optional<Constraint> prove(Branch branch, Polynomial value, Sign sign, long fuel) {
    Term relation = branch.proof().atoms().relation(value, sign);
    return prove(branch, relation, fuel)
        .map(fact -> Constraint.given(value, sign, () -> branch.proof().logic(relation, fact)));
  }

  /** The same search with only its routine tactics, for side conditions. */
  public Search routineOnly() {
    return new Search(new Strategy(strategy.routine(), List.of(), List.of(), 0));
  }

  public Optional<Fact> refute(Branch branch) {
    return refute(branch, new ArrayList<>());
  }

  /**
   * The list follows the search, so that it holds the case that was left open however the search
   * ends.
   */
  public Optional<Fact> refute(Branch branch, List<Term> openCase) {
    return refute(branch, strategy.speculation(), openCase);
  }

  private boolean exclude(Branch branch, Splits.Split split, int speculation, List<Term> openCase) {
    int before = openCase.size();
    boolean ofTheClaim = split.origin().generation() == 0;
    if (ofTheClaim) {
      openCase.add(split.formula());
    }
    if (!exclude(
        branch, split.formula(), split.origin(), child -> refute(child, speculation, openCase))) {
      return false;
    }
    openCase.subList(before, openCase.size()).clear();
    if (ofTheClaim) {
      openCase.add(Formulas.positive(Terms.not(split.formula())));
    }
    return true;
  }

  private Optional<Fact> refute(Branch branch, int speculation, List<Term> openCase) {
    while (true) {
      settle(branch);
      if (branch.isClosed()) {
        return branch.contradiction();
      }
      Optional<Splits.Split> split = Splits.needed(branch);
      if (split.isEmpty() && advance(strategy.tactics(), branch)) {
        continue;
      }
      if (split.isEmpty() && Splits.hasFraction(branch) && overTheReals(branch)) {
        continue;
      }
      split = split.or(() -> Splits.refining(branch));
      int left = split.isPresent() ? speculation : speculation - 1;
      split = split.or(() -> left < 0 ? Optional.empty() : Splits.speculative(branch));
      boolean progress =
          split
              .map(on -> exclude(branch, on, left, openCase))
              .orElseGet(() -> advance(strategy.lastResorts(), branch));
      if (!progress) {
        if (split.isEmpty() && SHOW_OPEN_CASES) {
          System.err.println(branch);
        }
        return Optional.empty();
      }
    }
  }

  /**
   * Whether the linear model violates a clause, so that a split comes before any further tactic.
   */
  public static boolean needsSplit(Branch branch) {
    return Splits.needed(branch).isPresent();
  }

  /** Branching on integers seldom ends where the model is wrong about exp or log anyway. */
  private boolean overTheReals(Branch branch) {
    if (branch.hasMark("over the reals")
        || branch.atoms().withHead(head -> head == Op.EXP || head == Op.LOG).isEmpty()) {
      return false;
    }
    return advance(strategy.lastResorts(), branch) || !branch.firstTime("over the reals");
  }

  /** Draws every conclusion that needs no split, and no tactic but the routine ones. */
  public void settle(Branch branch) {
    do {
      saturate(branch);
    } while (!branch.isClosed() && advance(strategy.routine(), branch));
  }

  /** Refutes one case, and leaves the branch with the other. Returns whether it could. */
  public static boolean exclude(
      Branch branch, Term formula, Origin origin, Function<Branch, Optional<Fact>> refuter) {
    Optional<Fact> refutation = branch.suppose(formula, origin, refuter);
    if (refutation.isPresent() && refutation.get().restsOn(formula)) {
      return branch.add(branch.proof().absurd(refutation.get(), formula), origin);
    }
    return branch.closeWith(refutation);
  }

  private boolean advance(List<Tactic> tactics, Branch branch) {
    for (Tactic tactic : tactics) {
      if (advance(tactic, branch) || branch.isClosed()) {
        return true;
      }
    }
    return false;
  }

  private boolean advance(Tactic tactic, Branch branch) {
    try {
      return tactic.advance(branch, this);
    } catch (RuntimeException failure) {
      branch.fuel().passOver(failure);
      return false;
    }
  }

  /** Draws every conclusion that needs no split and no tactic. */
  public static void saturate(Branch branch) {
    for (int before = -1; before != branch.changes() && !branch.isClosed(); ) {
      before = branch.changes();
      for (List<Integer> fresh = branch.atoms().takeNew();
          !fresh.isEmpty();
          fresh = branch.atoms().takeNew()) {
        fresh.forEach(atom -> Meanings.explain(branch, atom));
      }
      branch.instances().instantiate(branch, true);
      if (!branch.isClosed() && !branch.closeBy(branch.arithmetic().tighten())) {
        Entailment.propagate(branch);
      }
      if (before == branch.changes()) {
        branch.instances().instantiate(branch, false);
      }
      if (before == branch.changes()) {
        branch.integrality().refuteDenials(branch);
        Congruence.closeLinearly(branch);
      }
    }
  }
}
