package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Finds the signs of denominators that need a nonlinear proof. With a sign, clearing a denominator
 * multiplies by it and not by its square.
 */
public record DenominatorSigns(long fuel) implements Tactic {

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    for (int atom : branch.atoms().withHead(head -> head == Op.DIVIDE)) {
      Polynomial denominator = proof.atoms().arguments(atom).get(0);
      Optional<Constraint> known = branch.arithmetic().signOf(denominator);
      if (known.filter(sign -> sign.sign().isNonnegative()).isEmpty()
          && branch.firstTime("denominator", denominator)) {
        Optional<Constraint> sign =
            positive(branch, denominator).or(() -> positive(branch, denominator.negate()));
        if (sign.isPresent()) {
          branch.add(sign.get(), Origin.GIVEN);
          return true;
        }
      }
    }
    return false;
  }

  private Optional<Constraint> positive(Branch branch, Polynomial value) {
    Proof proof = branch.proof();
    return proof
        .fuel()
        .within(
            fuel,
            () ->
                Constraint.byContradiction(
                    proof, value, Sign.POSITIVE, opposite -> refute(branch, opposite)));
  }

  /** The goals are left out, since with them the branch is as hard as before. */
  private Optional<Constraint> refute(Branch branch, Constraint opposite) {
    Algebra algebra = new Algebra(branch);
    List<Polynomial> goals = branch.goals().stream().map(Constraint::value).toList();
    List<Constraint> facts =
        algebra.unsimplified().stream().filter(fact -> !goals.contains(fact.value())).toList();
    return new PolynomialSearch(branch.proof(), fuel, 0)
        .refute(
            PolynomialSystem.of(List.of(algebra.simplify(opposite)), algebra.simplified(facts)));
  }
}
