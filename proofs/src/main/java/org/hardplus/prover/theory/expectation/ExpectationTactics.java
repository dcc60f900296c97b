package org.hardplus.prover.theory.expectation;

import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Tactic;

/** The methods for expectations. Each costs nothing on a branch that has none. */
public final class ExpectationTactics {
  /** Shows that the expectations exist of which the branch asks that. */
  public static final Tactic EXISTENCE =
      (branch, search) ->
          ProbabilitySpace.of(branch)
              .map(space -> branch.isChangedBy(() -> showExistence(branch, space)))
              .orElse(false);

  private ExpectationTactics() {}

  private static void showExistence(Branch branch, ProbabilitySpace space) {

    for (int atom : branch.atoms().withHead(space.finite()::equals)) {
      Polynomial test = Polynomial.variable(atom);
      if (branch.arithmetic().value(test).signum() <= 0 && branch.firstTime("exists", test)) {
        Moments moments = Moments.of(branch, space);
        Term integrand = moments.outcome().inside(branch.proof().atoms().term(atom));
        moments.outcome().lookAt(integrand);
        moments
            .integral(integrand)
            .filter(found -> moments.outcome().isGeneric())
            .map(Integral::existence)
            .or(() -> new SubGaussian(moments).existence(integrand))
            .ifPresent(fact -> branch.add(fact, Origin.GIVEN));
      }
    }
  }

  public static Tactic monotonicity(long fuel) {
    return Expectations.tactic(
        "integrated", fuel, expectations -> new IntegratedFacts(expectations).add());
  }

  public static Tactic events(long fuel) {
    return Expectations.tactic(
        "events",
        fuel,
        expectations -> {
          new Unions(expectations).add();
          new Events(expectations).add();
        });
  }

  public static Tactic covariances(long fuel) {
    return Expectations.tactic(
        "covariances", fuel, expectations -> new Covariances(expectations).refute());
  }

  public static Tactic jensen(long fuel) {
    return Expectations.tactic(
        "jensen", fuel, expectations -> new MomentBounds(expectations).addJensen());
  }

  public static Tactic cauchySchwarz(long fuel) {
    return Expectations.tactic(
        "cauchy schwarz", fuel, expectations -> new MomentBounds(expectations).addCauchySchwarz());
  }

  public static Tactic markov(long fuel) {
    return Expectations.tactic("markov", fuel, expectations -> new Tails(expectations).addMarkov());
  }

  public static Tactic secondMoments(long fuel) {
    return Expectations.tactic(
        "second moments", fuel, expectations -> new Tails(expectations).addSecondMoments());
  }

  public static Tactic chernoff(long fuel) {
    return Expectations.tactic("chernoff", fuel, expectations -> new Chernoff(expectations).add());
  }

  public static Tactic eachOutcome(long fuel) {
    return Expectations.tactic(
        "each outcome", fuel, expectations -> new EachOutcome(expectations, fuel / 2).refute());
  }
}
