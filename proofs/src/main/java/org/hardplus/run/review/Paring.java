package org.hardplus.run.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.hardplus.latex.Reading;

/** Takes away the conditions that the proof of a step can do without. */
record Paring(EarlierSteps earlier, Tries tries) {
  /** A longer list would not help its reader. */
  private static final int MAX_CONDITIONS = 8;

  /** Nothing, if too many are left or they cannot be met. */
  Optional<Try> of(Try found) {
    if (conditions(found).isEmpty()) {
      return Optional.of(found);
    }
    StepContext context = tries.context();
    Try best = with(found, context.joined(context.numeric(), tries.used(found)), Tries.BRIEF);
    // The signs mostly imply the domains.
    best = with(best, without(best, this::isCompoundDivisor), Tries.BRIEF);
    List<Reading.Premise> conditions = conditions(best);
    if (conditions.size() > 2 * MAX_CONDITIONS) {
      return Optional.empty();
    }
    for (Reading.Premise condition : conditions) {
      best = with(best, without(best, condition::equals), Tries.GLANCE);
    }
    // A point is easier to find for just the premises that were used.
    Try lean = tries.applies(best) ? best : with(best, tries.used(best), Tries.BRIEF);
    return Optional.of(lean).filter(this::isWorthShowing);
  }

  private boolean isWorthShowing(Try proof) {
    StepContext context = tries.context();
    return conditions(proof).isEmpty()
        || (conditions(proof).size() <= MAX_CONDITIONS
            && tries.applies(proof)
            && (proof.premises().containsAll(context.related())
                || !tries.contradict(context.joined(context.related(), proof.premises()))));
  }

  private boolean isCompoundDivisor(Reading.Premise premise) {
    return tries.context().isUnsaid(premise) && premise.formula().matches(".*[^\\w ].* != 0\\)*");
  }

  private static List<Reading.Premise> without(Try proof, Predicate<Reading.Premise> dropped) {
    return proof.premises().stream().filter(dropped.negate()).toList();
  }

  /** The proof from these premises, or else the old one. */
  private Try with(Try proof, List<Reading.Premise> premises, OptionalLong fuel) {
    Try found = premises.equals(proof.premises()) ? proof : tries.ask(premises, false, fuel);
    return found.is(Inquiry.Result.TRUE) ? found : proof;
  }

  /** In the order in which they are best taken away: the longest first, and "c != 0" last. */
  private List<Reading.Premise> conditions(Try proof) {
    return earlier.uncertified(proof.premises()).stream()
        .sorted(
            Comparator.comparing(
                    (Reading.Premise premise) -> premise.formula().matches("\\w+ != 0"))
                .thenComparing(premise -> -premise.formula().length()))
        .toList();
  }
}
