package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.polynomial.Algebra;

/** The relations that are worth refuting term by term. */
public final class GoalForms {
  private static final int MAX_TOTALS = 3;

  private GoalForms() {}

  /** The denied goals, also with built-in functions replaced by what they are known to equal. */
  public static List<Constraint> plain(Branch branch) {
    List<Constraint> forms = new ArrayList<>(branch.goals());
    Algebra algebra = new Algebra(branch, atom -> branch.proof().atoms().head(atom) instanceof Op);
    branch.goals().forEach(goal -> forms.add(algebra.substitute(goal)));
    return forms;
  }

  /**
   * Those but the ones that seldom hold term by term: a single sum of explicit terms, or a single
   * sum against the value of a sequence.
   */
  public static List<Constraint> promising(Branch branch) {
    List<Series> all = Series.on(branch);
    return plain(branch).stream()
        .filter(
            goal -> {
              List<Series> sums = all.stream().filter(sum -> hasAny(goal, List.of(sum))).toList();
              return sums.size() != 1
                  || !(sums.get(0).isExplicit() || hasSequenceValue(branch.proof(), goal));
            })
        .toList();
  }

  /**
   * The denied goals with their sums brought to one range, and with multiples of known totals
   * added. If no goal has a sum, the assumptions that have one take their place.
   */
  public static List<Constraint> rewritten(Branch branch) {
    List<Series> sums = Series.active(branch).stream().filter(Series::isSum).toList();
    List<Constraint> goals = plain(branch).stream().filter(goal -> hasAny(goal, sums)).toList();
    List<Constraint> totals = totals(branch, sums);
    List<Constraint> forms = new ArrayList<>(goals);
    if (goals.isEmpty()) {
      totals.forEach(total -> forms.addAll(total.sides(branch.proof())));
    }
    List<Series> ranges = Series.ranges(sums);
    for (Series range : ranges.size() > 1 ? ranges : List.<Series>of()) {
      List<Series> elsewhere = sums.stream().filter(sum -> !sum.hasRangeOf(range)).toList();
      Algebra algebra =
          new Algebra(branch, atom -> elsewhere.stream().anyMatch(sum -> sum.atom() == atom));
      goals.stream()
          .map(algebra::substitute)
          .filter(form -> !hasAny(form, elsewhere))
          .forEach(forms::add);
    }
    for (Series nested : sums) {
      if (branch.hasMark(Reindexing.SWAPPED, nested.value())) {
        Algebra algebra = new Algebra(branch, atom -> atom == nested.atom());
        goals.forEach(goal -> forms.add(algebra.substitute(goal)));
      }
    }
    for (Constraint goal : goals) {
      forms.addAll(withTotals(branch.proof(), goal, totals));
    }
    return forms;
  }

  private static boolean hasSequenceValue(Proof proof, Constraint goal) {
    return Polynomials.variables(goal.value()).stream()
        .anyMatch(
            atom ->
                proof.atoms().head(atom) instanceof Head.Variable call && call.sort().arity() > 0);
  }

  private static boolean hasAny(Constraint constraint, List<Series> sums) {
    Set<Integer> atoms = Polynomials.variables(constraint.value());
    return sums.stream().anyMatch(sum -> atoms.contains(sum.atom()));
  }

  /** The relations that compare just one of the claim's own sums with something else. */
  private static List<Constraint> totals(Branch branch, List<Series> sums) {
    List<Series> all = Series.on(branch);
    return branch.arithmetic().constraints().stream()
        .filter(known -> known.sign() != Sign.NONZERO && hasAny(known, sums))
        .filter(known -> known.value().size() > 1 && !branch.goals().contains(known))
        .filter(known -> all.stream().filter(sum -> hasAny(known, List.of(sum))).count() == 1)
        .filter(
            known ->
                Polynomials.variables(known.value()).stream().allMatch(branch.atoms()::isGiven))
        .limit(MAX_TOTALS)
        .toList();
  }

  /** Where weights add up to a constant, the rest of the goal can be spread by those weights. */
  private static List<Constraint> withTotals(Proof proof, Constraint goal, List<Constraint> all) {
    List<Constraint> totals =
        all.stream()
            .filter(total -> total.isEquation() && total.value().size() == 2)
            .filter(total -> !total.value().constantTerm().isZero())
            .map(total -> total.scale(total.value().constantTerm().reciprocal()))
            .toList();
    Polynomial rest =
        Polynomials.freeOf(goal.value(), atom -> proof.atoms().term(atom).is(Binder.Kind.SUM));
    List<Constraint> forms = new ArrayList<>();
    for (Constraint total : goal.isInequality() ? totals : List.<Constraint>of()) {
      Constraint spread = goal.plus(total.times(rest.negate()));
      forms.add(spread);
      for (Constraint other : totals) {
        Constraint difference = total.plus(other.negate());
        if (other != total) {
          forms.add(
              spread.plus(
                  difference.times(
                      rest.isZero() ? Polynomial.ONE : rest.scale(Rational.of(1, 2)))));
        }
      }
    }
    return forms;
  }
}
