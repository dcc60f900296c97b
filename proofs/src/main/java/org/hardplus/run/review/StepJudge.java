package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.latex.Paper;
import org.hardplus.latex.Reading;
import org.hardplus.prover.Task;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.Status;
import org.hardplus.run.diagnosis.ClaimText;

/** Finds the status of one step that can be stated. */
final class StepJudge {
  /** How the reader begins the name of a part that it cannot state. */
  private static final String STAND_IN = "opaque";

  private static final Pattern POSITIVE = Pattern.compile("[\\w']+(\\([^()]*\\))? >=? 0");

  /** Decides, once for the whole paper, whether a part of a context can be met. */
  interface Contexts {
    Inquiry.Result decide(ClaimText absurdity, OptionalLong fuel);
  }

  private final Paper.Step step;
  private final Reading.Stated stated;
  private final StepContext context;
  private final EarlierSteps earlier;
  private final Inquiry inquiry;
  private final Tries tries;
  private final PremiseSearch search;

  StepJudge(
      Paper.Step step,
      Reading.Stated stated,
      StepContext context,
      EarlierSteps earlier,
      Inquiry inquiry) {
    this.step = step;
    this.stated = stated;
    this.context = context;
    this.earlier = earlier;
    this.inquiry = inquiry;
    this.tries = new Tries(stated.goal(), context, inquiry);
    this.search = new PremiseSearch(stated, step, earlier, tries);
  }

  ReviewedStep judge(Contexts contexts) {
    for (List<Reading.Premise> part : context.parts()) {
      // Prose holds the premises of several cases, so there only a part about the step counts.
      if (stated.exact() || context.touchesGoal(part)) {
        ClaimText absurdity = context.absurdity(part);
        Inquiry.Result result =
            contexts.decide(absurdity, stated.exact() ? Tries.BRIEF : Tries.GLANCE);
        if (result == Inquiry.Result.VACUOUS || result == Inquiry.Result.LATE) {
          Try whole =
              new Try(
                  part,
                  inquiry.ask(
                      context.claim(part, stated.goal()).onlyWhereDefined(),
                      Task.Aim.LEMMA,
                      Tries.BRIEF));
          Try shown = whole.is(Inquiry.Result.VACUOUS) ? whole : tries.absurdity(part, Tries.BRIEF);
          if (shown.is(Inquiry.Result.VACUOUS)) {
            return shown(shown);
          } else if (shown.is(Inquiry.Result.LATE)) {
            return unknown(whole, StepAdvice.OUT_OF_TIME);
          }
        }
      }
    }
    return atGlance(false)
        .map(this::shown)
        .orElseGet(
            () -> withNearIdentity(stated.exact() ? concluded(climbExactly(false)) : inProse()));
  }

  private ReviewedStep inProse() {
    Optional<Try> proof = search.quickly();
    if (proof.isPresent()) {
      return unlessPlain(proof.get());
    } else if (!stated.standIns().isEmpty()) {
      return unread();
    }
    inquiry.restartClock();
    ReviewedStep found = concluded(climbInProse(false));
    return found.status() == Status.UNKNOWN && stated.mayDefine().isEmpty() && !inquiry.isLate()
        ? search.underBounds().map(this::shown).orElse(found)
        : found;
  }

  /**
   * An equation stays unknown if no point is found that meets its whole context. It may still be
   * one symbol away from an identity.
   */
  private ReviewedStep withNearIdentity(ReviewedStep found) {
    if (found.status() != Status.UNKNOWN
        || inquiry.isLate()
        || stated.standing() != Reading.Standing.DERIVED
        || stated.mayDefine().isPresent()
        || !context.isEquation()) {
      return found;
    }
    Try bare = tries.doubt(context.numeric(), false, Tries.SHORT);
    if (bare.is(Inquiry.Result.UNDEFINED)) {
      bare = tries.doubt(context.numeric(), true, Tries.SHORT);
    }
    Optional<Diagnosis.Change> change =
        bare.is(Inquiry.Result.FALSE)
            ? inquiry.change(bare.answer(), false, List.of())
            : Optional.empty();
    return found.withRepair(change, inquiry.hasSearched());
  }

  private ReviewedStep concluded(Try found) {
    if (found.isShown()) {
      return shown(found);
    } else if (!stated.standIns().isEmpty()) {
      return unread();
    }
    return found.isOpen()
        ? unknown(found, StepAdvice.NOTHING_FOUND)
        : found.is(Inquiry.Result.FALSE) ? refuted(found) : undefined(found);
  }

  /** Most steps that hold need few premises, and little fuel. */
  private Optional<Try> atGlance(boolean whereDefined) {
    return Stream.of(
            context.numeric(),
            context.near(),
            stated.exact() ? context.numeric() : List.<Reading.Premise>of())
        .distinct()
        .filter(few -> !stated.exact() || !few.equals(context.close()))
        .map(few -> tries.ask(few, whereDefined, Tries.GLANCE))
        .filter(Try::isShown)
        .findFirst();
  }

  /** A proof with conditions gives way to one without, and to a condition that a point shows. */
  private ReviewedStep unlessPlain(Try proof) {
    List<Reading.Premise> owed = earlier.uncertified(proof.premises());
    if (owed.isEmpty()) {
      return shown(proof);
    }
    List<Reading.Premise> sure = proof.premises().stream().filter(earlier::isCertified).toList();
    Try bare = tries.ask(sure, false, Tries.SHORT);
    List<Reading.Premise> all = context.joined(context.related(), sure);
    Try plain = bare.isShown() || all.equals(sure) ? bare : tries.ask(all, false, Tries.GLANCE);
    if (plain.isShown()) {
      return shown(plain);
    }
    boolean pointed =
        !plain.isOpen()
            && stated.standIns().isEmpty()
            && owed.stream().allMatch(context::isUnsaid)
            && all.equals(context.connected(earlier.beyond(context.supposed())));
    Optional<Diagnosis.SideCondition> condition =
        pointed
            ? inquiry.condition(plain.answer().text(), plain.answer(), false)
            : Optional.empty();
    return condition.isPresent()
        ? needs(plain, plain.outcome(), withRepair(plain, condition))
        : shown(proof);
  }

  /** A step that lacks only what goes without saying has no slip to repair. */
  private Diagnosis withRepair(Try found, Optional<Diagnosis.SideCondition> condition) {
    boolean customary =
        !stated.exact()
            && condition
                .filter(one -> one.parts().stream().allMatch(POSITIVE.asMatchPredicate()))
                .isPresent();
    return new Diagnosis(
        condition,
        found.is(Inquiry.Result.FALSE) && !customary
            ? inquiry.change(found.answer(), stated.exact(), search.easierThan(found))
            : Optional.empty());
  }

  /**
   * What stays open here mostly lacks a premise. The search ends early, so that later steps can
   * name this one as a condition. Only a step about plain numbers gets all the time.
   */
  private Try climbInProse(boolean whereDefined) {
    List<Reading.Premise> related = context.related();
    Try found = tries.doubt(related, whereDefined, Tries.BRIEF);
    return found.isOpen() && context.isAboutNumbers()
        ? tries.ask(related, whereDefined, Tries.FULL)
        : found;
  }

  /** Tries more and more premises, and then more fuel. A point may yet miss some of the context. */
  private Try climbExactly(boolean whereDefined) {
    List<Reading.Premise> close = context.close();
    List<Reading.Premise> related = context.related();
    Try narrow = tries.ask(close, whereDefined, Tries.BRIEF);
    Optional<Try> chosen =
        narrow.isOpen() && !whereDefined ? withinHorizon().or(search::quickly) : Optional.empty();
    if (chosen.isPresent()) {
      return chosen.get();
    }
    Try wide =
        narrow.isShown() || close.equals(related)
            ? narrow
            : tries.ask(related, whereDefined, Tries.BRIEF);
    if (!wide.isOpen()) {
      return wide;
    }
    chosen = narrow.isOpen() || whereDefined ? chosen : search.quickly();
    if (chosen.isPresent()) {
      return chosen.get();
    }
    List<Reading.Premise> base = narrow.isOpen() ? close : related;
    List<Reading.Premise> certified =
        context.joined(base, earlier.likeliest().stream().filter(earlier::isCertified).toList());
    Optional<Try> helped =
        Optional.of(certified)
            .filter(all -> !all.equals(base))
            .map(all -> tries.ask(all, whereDefined, Tries.BRIEF))
            .filter(Try::isShown);
    if (helped.isPresent() || !stated.standIns().isEmpty()) {
      return helped.orElse(wide);
    }
    inquiry.restartClock();
    Optional<Try> linked = whereDefined ? Optional.empty() : search.fromChains(Tries.LONG);
    if (linked.isPresent()) {
      return linked.get();
    }
    Optional<Try> owing = search.withOpenSteps(base, whereDefined);
    Try last = tries.ask(base, whereDefined, owing.isPresent() ? Tries.LONG : Tries.FULL);
    return last.isOpen() ? owing.orElse(last) : last;
  }

  /** A point, or else a proof, where a rule for all indices has kept both from being found. */
  private Optional<Try> withinHorizon() {
    return context
        .withinHorizon()
        .map(ended -> tries.doubt(ended, false, Tries.BRIEF))
        .filter(found -> found.is(Inquiry.Result.FALSE) || found.is(Inquiry.Result.TRUE));
  }

  private ReviewedStep shown(Try found) {
    Outcome proof = found.outcome();
    List<Reading.Premise> used = found.usedBy(proof);
    if (found.is(Inquiry.Result.VACUOUS)) {
      return earlier.uncertified(used).isEmpty()
          ? reviewed(Status.VACUOUS, found, used, List.of(), proof, Diagnosis.NONE, "")
          : unknown(tries.ask(context.related(), false, Tries.BRIEF), StepAdvice.NOTHING_FOUND);
    }
    if (!used.isEmpty() && proof.mayBeEmpty()) {
      Try absurd = tries.absurdity(used, Tries.BRIEF);
      if (absurd.is(Inquiry.Result.VACUOUS)) {
        return shown(absurd);
      }
    }
    Optional<Try> baseless = proof.mayBeEmpty() ? tries.lackOfSupremum(used) : Optional.empty();
    if (baseless.isPresent()) {
      return unknown(baseless.get(), StepAdvice.NO_SUPREMUM);
    }
    List<ReviewedStep.Need> owed = ReviewedStep.Need.leanest(earlier.owed(used));
    if (owed.isEmpty()) {
      return reviewed(Status.HOLDS, found, used, owed, proof, Diagnosis.NONE, "");
    } else if (stated.exact() && !stated.standIns().isEmpty()) {
      return unread();
    }
    return inquiry.isLate() || earlier.ranOutOfTime(used)
        ? unknown(tries.ask(context.related(), false, Tries.BRIEF), StepAdvice.OUT_OF_TIME)
        : reviewed(Status.NEEDS, found, used, owed, proof, Diagnosis.NONE, "");
  }

  /** The step is false at a point, which so far meets only the related premises. */
  private ReviewedStep refuted(Try related) {
    inquiry.restartClock();
    boolean whereDefined = related.answer().text().whereDefined();
    List<Reading.Premise> whole = context.connected(earlier.beyond(context.supposed()));
    if (whole.size() > StepContext.MAX_CONNECTED) {
      return unknown(related, StepAdvice.TOO_MANY_PREMISES);
    }
    List<Reading.Premise> all =
        whole.equals(related.premises()) ? whole : context.withinHorizon().orElse(whole);
    Try found = all.equals(related.premises()) ? related : tries.ask(all, whereDefined, Tries.LONG);
    if (found.is(Inquiry.Result.UNDEFINED)) {
      found = tries.ask(all, true, Tries.LONG);
    }
    if (!found.is(Inquiry.Result.FALSE)) {
      return found.isShown() && !found.answer().text().whereDefined()
          ? shown(found)
          : unknown(found, StepAdvice.NOTHING_FOUND);
    } else if (found.answer().text().variables().stream()
        .anyMatch(variable -> variable.startsWith(STAND_IN))) {
      return unknown(found, StepAdvice.OPAQUE_PREMISE);
    }
    return stated.mayDefine().isPresent()
        ? unknown(found, StepAdvice.mayDefine(stated.mayDefine().get()))
        : diagnosed(found, !stated.exact());
  }

  /** The step or a premise has no value at a point. Is that all that is wrong? */
  private ReviewedStep undefined(Try found) {
    Try elsewhere =
        atGlance(true).orElseGet(() -> stated.exact() ? climbExactly(true) : climbInProse(true));
    if (elsewhere.is(Inquiry.Result.FALSE)) {
      return refuted(elsewhere);
    } else if (elsewhere.is(Inquiry.Result.VACUOUS)) {
      return diagnosed(found, false);
    } else if (!elsewhere.is(Inquiry.Result.TRUE)) {
      return unknown(elsewhere, StepAdvice.NOTHING_FOUND);
    }
    // What is undefined may be a premise that the step does not need.
    List<Reading.Premise> used = tries.used(elsewhere);
    List<Reading.Premise> fewer =
        context.joined(found.premises().stream().filter(context::isAlwaysDefined).toList(), used);
    Try without = fewer.equals(found.premises()) ? found : tries.ask(fewer, false, Tries.BRIEF);
    if (without.is(Inquiry.Result.TRUE)) {
      return shown(without);
    }
    List<Reading.Premise> all =
        context.joined(context.connected(earlier.beyond(context.supposed())), used);
    Try whole = all.equals(found.premises()) ? found : tries.ask(all, false, Tries.LONG);
    if (whole.isShown()) {
      return shown(whole);
    } else if (!whole.is(Inquiry.Result.UNDEFINED)) {
      return unknown(whole, StepAdvice.NOTHING_FOUND);
    }
    Outcome point = whole.outcome();
    Optional<Diagnosis.SideCondition> condition =
        inquiry.condition(whole.answer().text(), whole.answer(), stated.exact());
    return condition.isEmpty()
        ? unknown(whole, StepAdvice.UNDEFINED)
        : needs(whole, point, new Diagnosis(condition, Optional.empty()));
  }

  private ReviewedStep diagnosed(Try found, boolean conditionOutranks) {
    Outcome point = found.outcome();
    Diagnosis diagnosis =
        withRepair(
            found,
            inquiry.condition(found.answer().text().everywhere(), found.answer(), stated.exact()));
    if (conditionOutranks && diagnosis.condition().isPresent()) {
      return needs(found, point, diagnosis);
    }
    if (conditionOutranks && inquiry.isLate()) {
      return unknown(found, StepAdvice.OUT_OF_TIME);
    }
    Optional<String> excuse = StepAdvice.excuse(stated.standing(), diagnosis.change().isPresent());
    if (excuse.isPresent()) {
      return unknown(found, excuse.get());
    }
    Diagnosis told =
        stated.exact() ? diagnosis : new Diagnosis(inheritedFailure(), diagnosis.change());
    return reviewed(Status.FAILS, found, List.of(), List.of(), point, told, "");
  }

  /** That a step follows from one that fails changes no status, but shows where a gap begins. */
  private Optional<Diagnosis.SideCondition> inheritedFailure() {
    return search
        .fromFailures()
        .flatMap(
            proof ->
                inquiry.asCondition(
                    proof.answer().text(),
                    earlier.uncertified(proof.premises()).stream()
                        .map(Reading.Premise::formula)
                        .toList()));
  }

  private ReviewedStep needs(Try found, Outcome point, Diagnosis diagnosis) {
    Diagnosis.SideCondition condition = diagnosis.condition().orElseThrow();

    List<Reading.Premise> used = found.usedBy(condition.proof());
    List<ReviewedStep.Need> needs = new ArrayList<>();
    condition.parts().forEach(part -> needs.add(new ReviewedStep.Need(part, step.place(), false)));
    needs.addAll(earlier.owed(used));
    return inquiry.isLate() || earlier.ranOutOfTime(used)
        ? unknown(found, StepAdvice.OUT_OF_TIME)
        : reviewed(
            Status.NEEDS, found, used, ReviewedStep.Need.leanest(needs), point, diagnosis, "");
  }

  /** Its claim may have a verdict all the same, which then says less than a status would. */
  private ReviewedStep unknown(Try last, String reason) {
    Optional<String> fault =
        inquiry.fault().map(outcome -> ((Outcome.Unknown) outcome).why().reason());
    String why = fault.orElse(inquiry.isLate() ? StepAdvice.OUT_OF_TIME : reason);
    return reviewed(
        Status.UNKNOWN,
        last,
        List.of(),
        List.of(),
        inquiry.fault().orElseGet(last.answer().outcome()),
        Diagnosis.NONE,
        why);
  }

  private ReviewedStep unread() {
    return ReviewedStep.unchecked(
        step, Status.UNREAD, StepAdvice.unstatable(stated), StepAdvice.standIns());
  }

  private ReviewedStep reviewed(
      Status status,
      Try found,
      List<Reading.Premise> used,
      List<ReviewedStep.Need> needs,
      Outcome outcome,
      Diagnosis diagnosis,
      String reason) {
    String advice =
        switch (status) {
          case NEEDS -> StepAdvice.needs(needs, stated.exact());
          case FAILS -> StepAdvice.fails(stated.exact() || diagnosis.change().isPresent());
          case VACUOUS -> StepAdvice.vacuous();
          case UNKNOWN -> StepAdvice.unknown(reason);
          case HOLDS, UNREAD, GIVEN, SKIPPED -> "";
        };
    return new ReviewedStep(
        step,
        status,
        found.premises(),
        used,
        needs,
        Optional.of(outcome),
        diagnosis,
        reason,
        advice,
        inquiry.hasSearched());
  }
}
