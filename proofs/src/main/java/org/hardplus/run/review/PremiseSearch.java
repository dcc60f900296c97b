package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.latex.Paper;
import org.hardplus.latex.Reading;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.run.diagnosis.Customs;

/**
 * Finds the few premises from which a step can be proved. Besides its context, it offers steps that
 * are not certified, what the prose only asserts, and the signs that papers leave unsaid.
 */
final class PremiseSearch {
  private static final int MAX_OFFERED = 12;
  private static final int MAX_LEFT_OUT = 3;
  private static final int OFFERED_WITH_FAILURES = 5;

  /** A doubt that more fuel settles uses up 1, and any other 2. */
  private static final int PATIENCE = 3;

  private final Reading.Stated stated;
  private final Paper.Step step;
  private final StepContext context;
  private final EarlierSteps earlier;
  private final Tries tries;

  /** What is only on offer, and has turned out to contradict other premises. */
  private final Set<Reading.Premise> leftOut = new HashSet<>();

  PremiseSearch(Reading.Stated stated, Paper.Step step, EarlierSteps earlier, Tries tries) {
    this.stated = stated;
    this.step = step;
    this.context = tries.context();
    this.earlier = earlier;
    this.tries = tries;
  }

  /**
   * With little fuel. All that is on offer is tried at once, which mostly shows that nothing helps.
   * If that search drowns, the premises are added one at a time.
   */
  Optional<Try> quickly() {
    int before = leftOut.size();
    return inOnePass().or(() -> leftOut.size() > before ? quickly() : Optional.empty());
  }

  private Optional<Try> inOnePass() {
    Try bare = probe(context.numeric());
    return settled(bare)
        .or(() -> stated.exact() ? fromChains(Tries.BRIEF) : Optional.empty())
        .or(() -> among(ranked(offered(), MAX_OFFERED), bare))
        .or(
            () ->
                stated.exact() || (bare.isOpen() && context.isAboutNumbers())
                    ? Optional.empty()
                    : bare.isOpen() ? insisting(bare) : fromConclusions());
  }

  /**
   * Most steps follow from what the last few displays conclude. Definitions and the links of a long
   * chain would only drown that search.
   */
  private Optional<Try> fromConclusions() {
    List<Reading.Premise> chosen = context.numeric();
    for (List<Reading.Premise> conclusion : earlier.conclusions()) {
      chosen = context.joined(chosen, conclusion);
      Try found = probe(chosen);
      if (found.is(Inquiry.Result.FALSE)) {
        List<Reading.Premise> withRates = context.joined(chosen, context.ofRates(chosen));
        found = withRates.equals(chosen) ? found : probe(withRates);
      }
      if (!found.is(Inquiry.Result.FALSE)) {
        return insisting(found);
      }
    }
    return Optional.empty();
  }

  /** The same where all is declared. It adds chains for as long as a point shows a need. */
  Optional<Try> fromChains(OptionalLong fuel) {
    List<Reading.Premise> links = List.of();
    for (List<Reading.Premise> chain : earlier.certifiedChains(step.continues())) {
      links = context.joined(links, chain);
      Try found = probe(context.joined(links, context.plainAbout(links)));
      if (found.isOpen() || found.is(Inquiry.Result.UNDEFINED)) {
        List<Reading.Premise> defined =
            context.joined(context.withDomains(links), found.premises());
        found = tries.ask(defined, false, fuel);
      }
      if (!found.is(Inquiry.Result.FALSE) && !found.is(Inquiry.Result.UNDEFINED)) {
        return settled(found);
      }
    }
    return Optional.empty();
  }

  /**
   * Where all is declared, a repair is also tried as a step would be: from the premises about its
   * own symbols, and from the last chains.
   */
  List<ClaimText> easierThan(Try refuted) {
    if (!stated.exact()) {
      return List.of();
    }
    List<Reading.Premise> links =
        earlier.certifiedChains(step.continues()).stream().flatMap(List::stream).toList();
    ClaimText whole = context.claim(context.joined(refuted.premises(), links), stated.goal());
    return Stream.of(context.near(), context.joined(links, context.plainAbout(links)))
        .distinct()
        .filter(premises -> !premises.equals(refuted.premises()))
        .map(premises -> whole.withAssumptions(context.claim(premises, "").assumptions()))
        .toList();
  }

  /** Where few premises leave no point, the step is likely true, and worth more fuel. */
  private Optional<Try> insisting(Try probed) {
    Try found = probed;
    for (OptionalLong fuel : List.of(Tries.BRIEF, Tries.LONG)) {
      found = found.isOpen() ? tries.ask(found.premises(), true, fuel) : found;
      if (!found.isOpen()) {
        return settled(found, fuel);
      }
    }
    return Optional.empty();
  }

  private Optional<Try> among(List<Reading.Premise> ranked, Try bare) {
    Try all = ranked.isEmpty() ? bare : probe(context.joined(context.numeric(), ranked));
    if (all.is(Inquiry.Result.FALSE)) {
      return stated.exact() ? Optional.empty() : amongOthers(ranked);
    }
    return settled(all).or(() -> oneAtATime(ranked, bare));
  }

  /** What a step needs may have been crowded out, above all by steps that only look like it. */
  private Optional<Try> amongOthers(List<Reading.Premise> first) {
    List<Reading.Premise> offered = offered();
    return Stream.of(
            ranked(
                offered.stream().filter(premise -> premise.step().isEmpty()).toList(), MAX_OFFERED),
            ranked(offered, 2 * MAX_OFFERED))
        .filter(others -> !first.containsAll(others))
        .flatMap(others -> settled(probe(context.joined(context.numeric(), others))).stream())
        .findFirst();
  }

  private List<Reading.Premise> ranked(List<Reading.Premise> offered, int most) {
    return context.ranked(offered, earlier::isIdentity, most);
  }

  /** A premise stays if the step is still false with it. A few doubts get more fuel. */
  private Optional<Try> oneAtATime(List<Reading.Premise> ranked, Try bare) {
    List<Reading.Premise> chosen = context.numeric();
    int patience = PATIENCE;
    for (int i = -1; i < ranked.size() && patience > 0; i++) {
      List<Reading.Premise> more = i < 0 ? chosen : context.joined(chosen, List.of(ranked.get(i)));
      Try found = i < 0 ? bare : probe(more);
      if (found.isOpen()) {
        found = tries.ask(found.premises(), !stated.exact(), Tries.BRIEF);
        patience -= found.isOpen() ? 2 : 1;
      }
      Optional<Try> proof = settled(found);
      if (proof.isPresent()) {
        return proof;
      }
      chosen = found.isShown() ? chosen : more;
    }
    return Optional.empty();
  }

  /**
   * Under the condition that a point shows. That point meets only the premises about numbers, since
   * none was found that meets them all.
   */
  Optional<Try> underBounds() {
    Try bare = tries.doubt(context.numeric(), false, Tries.SHORT);
    return Optional.of(bare)
        .filter(found -> found.is(Inquiry.Result.FALSE) || found.is(Inquiry.Result.UNDEFINED))
        .flatMap(found -> tries.inquiry().condition(found.answer().text(), found.answer(), false))
        .flatMap(
            condition ->
                settled(tries.ask(with(context.numeric(), condition.parts()), true, Tries.BRIEF)));
  }

  /** With the earlier steps that look most like it, if one of them is not certified. */
  Optional<Try> withOpenSteps(List<Reading.Premise> premises, boolean whereDefined) {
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
            : ranked(
                Stream.concat(failures.stream(), offered().stream()).toList(),
                OFFERED_WITH_FAILURES);
    return Collections.disjoint(ranked, failures)
        ? Optional.empty()
        : settled(probe(context.joined(context.numeric(), ranked)));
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

  /** A quick try. Where all is declared, nothing is left unsaid; elsewhere the domains wait. */
  private Try probe(List<Reading.Premise> premises) {
    return stated.exact()
        ? tries.doubt(premises, false, Tries.SHORT)
        : tries.doubt(
            with(premises, context.customarySigns()).stream()
                .filter(Predicate.not(leftOut::contains))
                .toList(),
            true,
            Tries.SHORT);
  }

  private List<Reading.Premise> with(List<Reading.Premise> premises, List<String> conditions) {
    return context.joined(context.conditions(conditions, step.place()), premises);
  }

  /** The proof that a quick try leads to, from just the premises that it used. */
  private Optional<Try> settled(Try probed) {
    return settled(probed, Tries.BRIEF);
  }

  private Optional<Try> settled(Try probed, OptionalLong fuel) {
    if (!probed.is(Inquiry.Result.TRUE) || stated.exact()) {
      return Optional.of(probed).filter(found -> found.is(Inquiry.Result.TRUE));
    }
    if (leavesOutOneOf(tries.used(probed))) {
      return Optional.empty();
    }
    tries.inquiry().restartClock();
    List<Reading.Premise> unsaid = probed.premises().stream().filter(context::isUnsaid).toList();
    List<Reading.Premise> used =
        context.joined(context.numeric(), context.joined(unsaid, tries.used(probed)));
    return Optional.of(with(used, Customs.domains(context.claim(used, stated.goal()))))
        .map(premises -> tries.ask(premises, false, fuel))
        .filter(found -> found.is(Inquiry.Result.TRUE))
        .flatMap(new Paring(earlier, tries)::of);
  }

  /**
   * Of premises that contradict each other, one below the step or else the oldest is of another
   * case.
   */
  private boolean leavesOutOneOf(List<Reading.Premise> used) {
    if (leftOut.size() >= MAX_LEFT_OUT || earlier.uncertified(used).isEmpty()) {
      return false;
    }
    Try absurd = tries.absurdity(used, Tries.GLANCE);
    return absurd.is(Inquiry.Result.VACUOUS)
        && leftOut.addAll(
            earlier.uncertified(tries.used(absurd)).stream()
                .sorted(
                    Comparator.comparing(premise -> premise.place().line() <= step.place().line()))
                .limit(1)
                .toList());
  }
}
