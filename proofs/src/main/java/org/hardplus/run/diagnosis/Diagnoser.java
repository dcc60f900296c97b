package org.hardplus.run.diagnosis;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;

/**
 * The diagnosis of one refuted claim. Each search has its own fuel, and throws a {@link
 * Fuel.Timeout} if its time runs out first.
 */
public final class Diagnoser {
  /** What the id of an amended claim adds to that of the claim. */
  public static final String CONDITIONED = "_with_condition";

  public static final String REPAIRED = "_repaired";

  /** For parsing a candidate and checking its refutation. */
  private static final long LEAST_CHARGE = 30_000;

  private static final long FOR_A_GLANCE = 600_000;
  private static final long FOR_AN_EASIER_CLAIM = 3_000_000;

  private static final Duration FOR_A_REPLAY = Duration.ofMinutes(1);

  /** Decides the amended claims. */
  public interface Judge {
    Outcome decide(String suffix, ClaimText amended, long fuel);
  }

  /** The fuel for a whole search, and for the proof of one candidate. */
  public enum Patience {
    /** For a claim that its file expects to be refuted. */
    LITTLE(160_000, 120_000),
    USUAL(2_500_000, 1_500_000),
    /** For a step of a paper, which is searched once and then remembered. */
    GREAT(20_000_000, 6_000_000);

    private final long search;
    private final long proof;

    Patience(long search, long proof) {
      this.search = search;
      this.proof = proof;
    }
  }

  private final ClaimText text;
  private final Certificate.Counterexample counterexample;
  private final Judge judge;
  private final Patience patience;

  public Diagnoser(ClaimText text, Outcome refuted, Judge judge, Patience patience) {
    this.text = text;
    this.counterexample =
        refuted.certified().orElseThrow().theorem().counterexample().orElseThrow();
    this.judge = judge;
    this.patience = patience;
  }

  /** If some assumptions may be unknown, no bound is offered that leaves the claim trivial. */
  public Optional<Diagnosis.SideCondition> condition(
      Duration timeout, boolean knowsAllAssumptions) {
    return search(timeout, samples -> conditions(samples).find(!knowsAllAssumptions));
  }

  /** Tries only the assumptions of a proof that an earlier search found. */
  public Optional<Diagnosis.SideCondition> confirmCondition(List<String> assumptions) {
    return search(FOR_A_REPLAY, samples -> conditions(samples).confirm(assumptions));
  }

  /**
   * If some assumptions may be unknown, a change is offered only if it looks like that of a slip.
   *
   * @param easier the claim under fewer assumptions, or with some of their consequences, from which
   *     a proof may be found sooner
   */
  public Optional<Diagnosis.Change> change(
      Duration timeout, boolean knowsAllAssumptions, List<ClaimText> easier) {
    return search(
        timeout,
        samples ->
            new ChangeSearch(text, samples, amended -> bestOf(amended, easier, samples.fuel))
                .find(!knowsAllAssumptions));
  }

  /** Tries only the changed claim that an earlier search proved. */
  public Optional<Diagnosis.Change> confirmChange(ClaimText changed) {
    return search(
        FOR_A_REPLAY,
        samples ->
            new ChangeSearch(text, samples, any -> charged(REPAIRED, changed, samples.fuel))
                .confirm(changed.goal(), changed.whereDefined()));
  }

  /** Only a point that meets all the assumptions tells against a candidate. */
  private Outcome bestOf(ClaimText amended, List<ClaimText> easier, Fuel fuel) {
    if (!easier.isEmpty()) {
      Outcome glance = charged(REPAIRED, amended, FOR_A_GLANCE, fuel);
      if (mends(glance, amended) || glance.verdict() == Verdict.REFUTED) {
        return glance;
      }
    }
    return easier.stream()
        .map(claim -> claim.withGoalOf(amended))
        .map(claim -> charged(REPAIRED, claim, FOR_AN_EASIER_CLAIM, fuel))
        .filter(outcome -> mends(outcome, amended))
        .findFirst()
        .orElseGet(() -> charged(REPAIRED, amended, fuel));
  }

  private ConditionSearch conditions(SamplePool samples) {
    return new ConditionSearch(
        text, samples, amended -> charged(CONDITIONED, amended, samples.fuel));
  }

  private <T> Optional<T> search(Duration timeout, Function<SamplePool, Optional<T>> search) {
    Fuel fuel = new Fuel(timeout);
    return fuel.within(
        patience.search, () -> search.apply(new SamplePool(text, counterexample, fuel)));
  }

  private Outcome charged(String suffix, ClaimText amended, Fuel fuel) {
    return charged(suffix, amended, patience.proof, fuel);
  }

  private Outcome charged(String suffix, ClaimText amended, long most, Fuel fuel) {
    Outcome outcome = judge.decide(suffix, amended, Math.min(most, patience.search - fuel.spent()));
    if (!(suffix.equals(REPAIRED) ? mends(outcome, amended) : applies(outcome))) {
      fuel.spend(LEAST_CHARGE + outcome.cost().fuel());
    }
    return outcome;
  }

  /** Whether it is proved, and has a point that meets its assumptions. */
  static boolean applies(Outcome outcome) {
    return outcome.verdict() == Verdict.PROVED && !outcome.mayBeEmpty();
  }

  /** The counterexample shows that the assumptions can be met, unless they were narrowed since. */
  static boolean mends(Outcome outcome, ClaimText changed) {
    return changed.whereDefined() ? applies(outcome) : outcome.verdict() == Verdict.PROVED;
  }

  static Form goal(Statement statement) {
    Form form = ReadBack.of(statement).of(statement.goal());
    return form.is(Notion.EVERYWHERE) ? form.part(0) : form;
  }
}
