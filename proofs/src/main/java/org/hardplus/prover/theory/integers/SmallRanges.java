package org.hardplus.prover.theory.integers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** Goes through the values of an integer variable that has few, and stands inside other atoms. */
public final class SmallRanges implements Tactic {
  private static final int MAX_VALUES = 32;

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    for (int atom : List.copyOf(branch.arithmetic().integers().atoms())) {
      if (proof.atoms().head(atom) instanceof Head.Variable variable
          && variable.sort().arity() == 0
          && !branch.hasMark("values failed")
          && !containing(branch, variable).isEmpty()) {
        Polynomial value = Polynomial.variable(atom);
        Optional<Rational> most = greatest(branch, value);
        Optional<Rational> least = greatest(branch, value.negate()).map(Rational::negate);
        if (least.isPresent() && most.isPresent() && branch.firstTime("values", value)) {
          int count = most.get().subtract(least.get()).intValueExact() + 1;
          return refuteEach(
                  branch,
                  variable.term(),
                  least.get(),
                  count,
                  (child, equation) -> {
                    substitute(child, variable, equation);
                    return search.refute(child);
                  })
              || !branch.firstTime("values failed");
        }
      }
    }
    return false;
  }

  private static List<Term> containing(Branch branch, Head.Variable variable) {
    return branch.atoms().all().stream()
        .map(branch.proof().atoms()::term)
        .filter(term -> !term.arguments().isEmpty() && term.mentions(variable))
        .toList();
  }

  /** The least upper bound, if there is one near the value in the model. */
  private static Optional<Rational> greatest(Branch branch, Polynomial value) {
    Rational now = branch.arithmetic().value(value).floor();
    Predicate<Rational> bounds = bound -> branch.arithmetic().isAtMost(value, bound);
    return bounds.test(now.add(Rational.of(MAX_VALUES)))
        ? Stream.iterate(now, bound -> bound.add(Rational.ONE)).filter(bounds).findFirst()
        : Optional.empty();
  }

  private static void substitute(Branch branch, Head.Variable variable, Fact equation) {
    Proof proof = branch.proof();
    Head.Variable hole = proof.fresh("v", 0);
    for (Term term : containing(branch, variable)) {
      Term same = Op.EQUAL.of(term, Substitution.replace(term, variable, hole.term()));
      branch.add(proof.rewrite(equation, hole, same, List.of()), Origin.GIVEN);
    }
  }

  /**
   * Closes the branch by refuting each of so many consecutive values of an integer term, which can
   * have no others. The refuter gets the case and its equation.
   */
  static boolean refuteEach(
      Branch branch,
      Term term,
      Rational least,
      int count,
      BiFunction<Branch, Fact, Optional<Fact>> refuter) {
    Proof proof = branch.proof();
    List<Fact> excluded = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Term equation = Op.EQUAL.of(term, Terms.number(least.add(Rational.of(i))));
      Optional<Fact> falsehood =
          branch.suppose(
              equation, Origin.GIVEN, child -> refuter.apply(child, proof.assume(equation)));
      if (falsehood.isEmpty() || !falsehood.get().restsOn(equation)) {
        return branch.closeWith(falsehood);
      }
      excluded.add(proof.absurd(falsehood.get(), equation));
    }
    int before = branch.changes();
    excluded.forEach(fact -> branch.add(fact, Origin.GOAL));
    return branch.changes() != before;
  }
}
