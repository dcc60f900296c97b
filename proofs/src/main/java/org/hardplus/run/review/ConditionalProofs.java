package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.run.diagnosis.Customs;

/**
 * Proves a step with what its context does not give: steps that are not certified, what the prose
 * only asserts, and the signs and domains that papers leave unsaid. All are offered at once, and
 * those that the proof can do without are then taken away.
 */
final class ConditionalProofs {
  /** A step that needs more than these is not worth the name. */
  private static final int MAX_CONDITIONS = 8;

  private static final int MAX_RUNGS = 12;
  private static final int RUNGS_WITH_FAILURES = 5;
  private static final int MAX_DOUBTS = 2;

  private final Reading.Stated stated;
  private final SourceLine place;
  private final StepContext context;
  private final EarlierSteps earlier;
  private final Tries tries;

  ConditionalProofs(Reading.Stated stated, SourceLine place, EarlierSteps earlier, Tries tries) {
    this.stated = stated;
    this.place = place;
    this.context = tries.context();
    this.earlier = earlier;
    this.tries = tries;
  }

  /**
   * With little fuel. All that is on offer is tried at once, which mostly shows that nothing helps.
   * If that search drowns, the premises are added one at a time.
   */
  Optional<Try> quickly() {
    Try bare = sound(context.numeric());
    Optional<Try> proof = settled(bare);
    if (proof.isPresent()) {
      return proof;
    }
    List<Reading.Premise> ranked = context.ranked(offered(), earlier::isIdentity, MAX_RUNGS);
    Try all = ranked.isEmpty() ? bare : sound(context.joined(context.numeric(), ranked));
    return all.is(Inquiry.Result.FALSE)
        ? Optional.empty()
        : settled(all).or(() -> oneAtATime(ranked, bare));
  }

  /** A premise stays if the step is still false with it. The first doubt gets more fuel. */
  private Optional<Try> oneAtATime(List<Reading.Premise> ranked, Try bare) {
    List<Reading.Premise> chosen = context.numeric();
    List<Try> doubts = new ArrayList<>(bare.isOpen() ? List.of(bare) : List.of());
    for (int i = 0; i < ranked.size() && doubts.size() < MAX_DOUBTS; i++) {
      List<Reading.Premise> more = context.joined(chosen, List.of(ranked.get(i)));
      Try found = sound(more);
      Optional<Try> proof = settled(found);
      if (proof.isPresent()) {
        return proof;
      } else if (found.isOpen()) {
        doubts.add(found);
      }
      chosen = found.isShown() ? chosen : more;
    }
    return doubts.stream()
        .findFirst()
        .flatMap(doubt -> settled(tries.ask(doubt.premises(), !stated.exact(), Tries.BRIEF)));
  }

  /** With the earlier steps that look most like it, if one of them is not certified. */
  Optional<Try> from(List<Reading.Premise> premises, boolean whereDefined) {
    return Optional.of(earlier.likeliest())
        .filter(steps -> !steps.stream().allMatch(earlier::isCertified))
        .map(steps -> tries.ask(context.joined(premises, steps), whereDefined, Tries.BRIEF))
        .flatMap(this::settled);
  }

  /** With the last steps that fail. This is no proof of the step, which may not use them. */
  Optional<Try> fromFailures() {
    List<Reading.Premise> failures = earlier.latestFailures();
    List<Reading.Premise> ranked =
        failures.isEmpty()
            ? List.of()
            : context.ranked(
                Stream.concat(failures.stream(), offered().stream()).toList(),
                earlier::isIdentity,
                RUNGS_WITH_FAILURES);
    return Collections.disjoint(ranked, failures)
        ? Optional.empty()
        : settled(sound(context.joined(context.numeric(), ranked)));
  }

  private List<Reading.Premise> offered() {
    List<Reading.Premise> offered = new ArrayList<>(context.supposed());
    offered.removeAll(context.numeric());
    Collections.reverse(offered);
    earlier.usable().stream()
        .filter(premise -> !stated.exact() || earlier.isCertified(premise))
        .forEach(offered::add);
    return offered;
  }

  /** Where all is declared, nothing is left unsaid. Elsewhere the domains are left for later. */
  private Try sound(List<Reading.Premise> premises) {
    return stated.exact()
        ? tries.doubt(premises, false, Tries.SHORT)
        : tries.doubt(
            with(premises, Customs.signs(context.claim(List.of(), stated.goal()))),
            true,
            Tries.SHORT);
  }

  private List<Reading.Premise> with(List<Reading.Premise> premises, List<String> conditions) {
    return context.joined(context.conditions(conditions, place), premises);
  }

  /** The proof that a sounding leads to, from just the premises that it used. */
  private Optional<Try> settled(Try sounding) {
    if (!sounding.is(Inquiry.Result.TRUE) || stated.exact()) {
      return Optional.of(sounding).filter(found -> found.is(Inquiry.Result.TRUE));
    }
    tries.inquiry().restartClock();
    List<Reading.Premise> signs = sounding.premises().stream().filter(context::isUnsaid).toList();
    List<Reading.Premise> used =
        context.joined(context.numeric(), context.joined(signs, tries.used(sounding)));
    return Optional.of(with(used, Customs.domains(context.claim(used, stated.goal()))))
        .map(premises -> tries.ask(premises, false, Tries.BRIEF))
        .filter(found -> found.is(Inquiry.Result.TRUE))
        .flatMap(this::pared);
  }

  /** Without the conditions that it does not need, if a point meets those that it does. */
  private Optional<Try> pared(Try found) {
    if (owed(found.premises()).isEmpty()) {
      return Optional.of(found);
    }
    List<Reading.Premise> used = context.joined(context.numeric(), tries.used(found));
    Try best = used.equals(found.premises()) ? found : again(found, used, Tries.BRIEF);
    // The signs mostly imply the domains.
    List<Reading.Premise> signed =
        best.premises().stream()
            .filter(
                premise ->
                    !context.isUnsaid(premise)
                        || !premise.formula().matches(".*[^\\w ].* != 0\\)*"))
            .toList();
    best = signed.equals(best.premises()) ? best : again(best, signed, Tries.BRIEF);
    List<Reading.Premise> owed = owed(best.premises());
    if (owed.size() > 2 * MAX_CONDITIONS) {
      return Optional.empty();
    }
    for (Reading.Premise condition : owed) {
      List<Reading.Premise> fewer = new ArrayList<>(best.premises());
      fewer.remove(condition);
      best = again(best, fewer, Tries.GLANCE);
    }
    return Optional.of(best)
        .filter(proof -> owed(proof.premises()).size() <= MAX_CONDITIONS)
        .filter(proof -> owed(proof.premises()).isEmpty() || tries.applies(proof));
  }

  private Try again(Try proof, List<Reading.Premise> fewer, OptionalLong fuel) {
    Try found = tries.ask(fewer, false, fuel);
    return found.is(Inquiry.Result.TRUE) ? found : proof;
  }

  /** In the order in which they are best taken away: the longest first, and "c != 0" last. */
  private List<Reading.Premise> owed(List<Reading.Premise> premises) {
    return premises.stream()
        .filter(premise -> !earlier.isCertified(premise))
        .sorted(
            Comparator.comparing(
                    (Reading.Premise premise) -> premise.formula().matches("\\w+ != 0"))
                .thenComparing(premise -> -premise.formula().length()))
        .toList();
  }
}
