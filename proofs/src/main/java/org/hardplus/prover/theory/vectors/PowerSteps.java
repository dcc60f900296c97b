package org.hardplus.prover.theory.vectors;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Says that A^0 is the identity, and that A^k is A*A^(k - 1) where the branch has an earlier power
 * too. Where that stands to the left of A, it says A^(k - 1)*A.
 */
public final class PowerSteps implements Tactic {
  private static final Rational MAX_STEPS = Rational.of(3);

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    if (!proof.hasDimensions() || !proof.lemmas().has(Standard.MATRIX_POWER_STEP)) {
      return false;
    }
    Set<List<Term>> powers = new LinkedHashSet<>();
    find(branch, PowerSteps::isPower)
        .map(call -> call.arguments().subList(0, 3))
        .filter(power -> power.stream().allMatch(Term::isClosed))
        .forEach(powers::add);
    int before = branch.changes();
    for (List<Term> power : powers) {
      Polynomial exponent = proof.atoms().polynomial(power.get(2));
      boolean follows =
          powers.stream()
              .map(other -> exponent.subtract(proof.atoms().polynomial(other.get(2))))
              .anyMatch(
                  gap ->
                      gap.isConstant()
                          && gap.constantTerm().signum() > 0
                          && gap.constantTerm().compareTo(MAX_STEPS) <= 0);
      boolean positive =
          follows || branch.entails(exponent.subtract(Polynomial.ONE), Sign.ZERO).isPresent();
      Standard step =
          follows
                  && proof.lemmas().has(Standard.MATRIX_POWER_LAST_STEP)
                  && find(branch, part -> hasMatrixAfter(part, power.get(1))).findAny().isPresent()
              ? Standard.MATRIX_POWER_LAST_STEP
              : Standard.MATRIX_POWER_STEP;
      add(branch, positive ? step : Standard.MATRIX_POWER_ZERO, power);
    }
    return branch.changes() != before;
  }

  private static Stream<Term> find(Branch branch, Predicate<Term> wanted) {
    return Stream.concat(
            branch.atoms().all().stream().map(branch.proof().atoms()::term),
            branch.instances().universals().stream().map(Fact::formula))
        .flatMap(term -> Formulas.findAll(term, wanted).stream());
  }

  private static boolean isPower(Term term) {
    return term.head() instanceof Definition
        && term.arguments().size() == 5
        && Notions.is(term.head(), "matrix_power");
  }

  /** Whether it is a term of a product such as A^k*A, in which the matrix follows its power. */
  private static boolean hasMatrixAfter(Term term, Term matrix) {
    return term.is(Op.MULTIPLY)
        && isPower(term.argument(0))
        && term.argument(0).argument(1).equals(matrix)
        && Formulas.findAll(
                matrix,
                part -> part.head() instanceof Head.Variable && part.arguments().size() == 2)
            .stream()
            .anyMatch(entry -> term.body().mentions((Head.Variable) entry.head()));
  }

  private static void add(Branch branch, Standard law, List<Term> power) {
    Fact instance =
        branch
            .proof()
            .lemmas()
            .standard(law, power.get(0), power.get(2), power.get(1))
            .orElseThrow();
    branch
        .entails(instance.formula().argument(0))
        .ifPresent(
            given ->
                branch.add(
                    branch.proof().logic(instance.formula().body(), instance, given),
                    Origin.GIVEN));
  }
}
