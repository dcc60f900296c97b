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
    best = with(best, withoutImpliedDomains(best), Tries.BRIEF);
    List<Reading.Premise> conditions = conditions(best);
    if (conditions.size() > 2 * MAX_CONDITIONS) {
      return Optional.empty();
    }
    // A dear proof would not be found again for any of the shorter lists.
    if (tries.ask(best.premises(), false, Tries.GLANCE).is(Inquiry.Result.TRUE)) {
      for (Reading.Premise condition : conditions) {
        best = with(best, without(best, condition::equals), Tries.GLANCE);
      }
    }
    // A point is easier to find for just the premises that were used.
    Try lean = tries.applies(best) ? best : with(best, tries.used(best), Tries.BRIEF);
    return Optional.of(lean).filter(this::isWorthShowing);
  }

  private boolean isWorthShowing(Try proof) {
    StepContext context = tries.context();
    return conditions(proof).isEmpty()
        || (conditions(proof).size() <= MAX_CONDITIONS
            && tries.canBeMet(proof)
            && tries.leaveSummands(proof.premises())
            && (proof.premises().containsAll(context.related())
                || !tries.contradict(context.joined(context.related(), proof.premises()))));
  }

  /** The signs and bounds of the numbers mostly imply that the divisors are not 0. */
  private List<Reading.Premise> withoutImpliedDomains(Try proof) {
    StepContext context = tries.context();
    Predicate<Reading.Premise> isDomain =
        premise ->
            context.isUnsaid(premise) && !context.customarySigns().contains(premise.formula());
    List<Reading.Premise> signs =
        context.joined(
            context.numeric(),
            without(proof, isDomain).stream().filter(context::isUnsaid).toList());
    return without(proof, isDomain.and(domain -> tries.imply(signs, domain)));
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
