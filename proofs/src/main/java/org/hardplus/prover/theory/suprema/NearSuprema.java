package org.hardplus.prover.theory.suprema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Takes a term close to each supremum that stands in an assumption or inside a function. How close
 * follows from where the goal changes, or else from the strict inequalities that are known.
 */
public final class NearSuprema implements Tactic {
  static final String APPROACHED = "approached";
  private static final long FUEL = 100_000;
  private static final int MAX_GAPS = 3;

  /** The errors of several suprema, with their factors, have to fit into one gap. */
  private static final Rational SHARE = Rational.of(1, 16);

  @Override
  public boolean advance(Branch branch, Search search) {
    int before = branch.changes();

    List<Constraint> strict = List.of();
    for (Fact exists : ValueSet.existence(branch, true)) {
      Optional<ValueSet> values = ValueSet.of(branch.proof(), exists.formula().body());

      if (values.isPresent()
          && !branch.isClosed()
          && isWanted(branch, values.get())
          && branch.firstTime(APPROACHED, values.get().value())) {
        strict = strict.isEmpty() ? strictRelations(branch) : strict;
        ValueSet set = values.get();
        List<Constraint> gaps = strict;
        Origin origin =
            new Origin(Origin.Kind.GIVEN, set.generationOfTerms(set.generation(branch)));
        threshold(branch, search, set)
            .or(() -> belowBy(branch, search, gaps))
            .ifPresent(positive -> set.approach(branch, exists, positive, Polynomial.ONE, origin));
      }
    }
    return branch.changes() != before;
  }

  /** A search without a goal only doubts the assumptions, and stays with the simplest sets. */
  private static boolean isWanted(Branch branch, ValueSet values) {
    int generation = values.generation(branch);
    return branch.hasGoal() ? generation <= 1 : values.generationOfTerms(generation) == 0;
  }

  /** That the supremum exceeds the value at which a goal that is not linear in it changes. */
  private static Optional<Constraint> threshold(Branch branch, Search search, ValueSet values) {
    Proof proof = branch.proof();
    int atom = Polynomials.asVariable(values.value()).orElseThrow();
    Head.Variable unknown = new Head.Variable("#supremum", 0);
    return List.copyOf(branch.goals()).stream()
        .filter(
            goal -> goal.sign() == Sign.POSITIVE && (Polynomials.degreeIn(goal.value(), atom) != 1))
        .map(
            goal ->
                Formulas.replaced(
                    proof.atoms().term(goal.value()), proof.atoms().term(atom), unknown.term()))
        .filter(
            goal ->
                goal.mentions(unknown)
                    && Formulas.find(goal, part -> part.is(Op.ABS) && part.mentions(unknown))
                        .isEmpty())
        .flatMap(goal -> Inversion.zeros(goal, unknown).stream().limit(1))
        .map(root -> values.value().subtract(proof.atoms().polynomial(root)))
        .flatMap(gap -> search.prove(branch, gap, Sign.POSITIVE, FUEL).stream())
        .findFirst();
  }

  /** The denied goals if they are strict, and else the strict relations of the claim. */
  private static List<Constraint> strictRelations(Branch branch) {
    List<Constraint> goals =
        branch.goals().stream().filter(goal -> goal.sign() == Sign.POSITIVE).toList();
    Stream<Constraint> given =
        branch.arithmetic().constraints().stream()
            .filter(
                known ->
                    known.sign() == Sign.POSITIVE
                        && Polynomials.variables(known.value()).stream()
                            .allMatch(branch.atoms()::isGiven));
    return (goals.isEmpty()
            ? Stream.concat(Stream.of(Constraint.plain(Polynomial.constant(SHARE.pow(2)))), given)
            : goals.stream())
        .limit(MAX_GAPS)
        .toList();
  }

  /** That a share of the least of the gaps is positive. */
  private static Optional<Constraint> belowBy(Branch branch, Search search, List<Constraint> gaps) {
    Atoms atoms = branch.proof().atoms();
    Term least = gaps.stream().map(gap -> atoms.term(gap.value())).reduce(Op.MIN::of).orElseThrow();
    return search
        .routineOnly()
        .prove(branch, atoms.polynomial(least).scale(SHARE), Sign.POSITIVE, FUEL);
  }
}
