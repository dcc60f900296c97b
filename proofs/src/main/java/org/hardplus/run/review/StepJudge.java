package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;
import org.hardplus.latex.Paper;
import org.hardplus.latex.Reading;
import org.hardplus.prover.Task;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Stated;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.Status;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.store.StepTerms;

/** Finds the status of one step that can be stated. */
final class StepJudge {
  private static final OptionalLong GLANCE = OptionalLong.of(1_200_000);
  private static final OptionalLong BRIEF = OptionalLong.of(6_500_000);
  private static final OptionalLong LONG = OptionalLong.of(25_000_000);
  private static final OptionalLong FULL = OptionalLong.empty();

  /** A goal that is refuted exactly where the assumptions can be met. */
  private static final String ABSURD = "0 = 1";

  /** How the reader begins the name of a part that it cannot state. */
  private static final String STAND_IN = "opaque";

  /** What came of the step under some of its premises. */
  private record Try(List<Reading.Premise> premises, Inquiry.Answer answer) {
    boolean is(Inquiry.Result result) {
      return answer.result() == result;
    }

    boolean isOpen() {
      return is(Inquiry.Result.OPEN) || is(Inquiry.Result.LATE);
    }

    boolean isShown() {
      return is(Inquiry.Result.TRUE) || is(Inquiry.Result.VACUOUS);
    }
  }

  /** Decides, once for the whole paper, whether a part of a context can be met. */
  interface Contexts {
    Inquiry.Result decide(ClaimText absurdity, OptionalLong fuel);
  }

  private final Paper.Step step;
  private final Reading.Stated stated;
  private final StepContext context;
  private final EarlierSteps earlier;
  private final Inquiry inquiry;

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
  }

  ReviewedStep judge(Contexts contexts) {
    for (List<Reading.Premise> part : context.parts()) {
      // Prose holds the premises of several cases, so there only a part about the step counts.
      if (stated.exact() || context.touchesGoal(part)) {
        ClaimText absurdity = context.claim(part, ABSURD).onlyWhereDefined();
        Inquiry.Result result = contexts.decide(absurdity, BRIEF);
        if (result == Inquiry.Result.VACUOUS || result == Inquiry.Result.LATE) {
          Try whole =
              new Try(
                  part,
                  inquiry.ask(
                      context.claim(part, stated.goal()).onlyWhereDefined(),
                      Task.Aim.LEMMA,
                      BRIEF));
          Try shown =
              whole.is(Inquiry.Result.VACUOUS)
                  ? whole
                  : new Try(part, inquiry.ask(absurdity, Task.Aim.LEMMA, BRIEF));
          if (shown.is(Inquiry.Result.VACUOUS)) {
            return shown(shown);
          } else if (shown.is(Inquiry.Result.LATE)) {
            return unknown(whole, StepAdvice.OUT_OF_TIME);
          }
        }
      }
    }
    Try found = climb(false);
    if (found.isShown()) {
      return shown(found);
    } else if (!stated.standIns().isEmpty()) {
      return unread();
    }
    return found.isOpen()
        ? unknown(found, StepAdvice.NOTHING_FOUND)
        : found.is(Inquiry.Result.FALSE) ? refuted(found) : undefined(found);
  }

  private Try ask(List<Reading.Premise> premises, boolean whereDefined, OptionalLong fuel) {
    ClaimText text = context.claim(premises, stated.goal());
    return new Try(
        premises, inquiry.ask(whereDefined ? text.onlyWhereDefined() : text, Task.Aim.STEP, fuel));
  }

  /** Tries more and more premises, and then more fuel. A point may yet miss some of the context. */
  private Try climb(boolean whereDefined) {
    List<Reading.Premise> close = context.close();
    List<Reading.Premise> related = context.related();
    for (List<Reading.Premise> few :
        new LinkedHashSet<>(List.of(context.numeric(), context.near()))) {
      Optional<Try> quick =
          Optional.of(few)
              .filter(any -> !few.equals(close))
              .map(any -> ask(few, whereDefined, GLANCE));
      if (quick.filter(Try::isShown).isPresent()) {
        return quick.get();
      }
    }
    Try narrow = ask(close, whereDefined, BRIEF);
    Try wide =
        narrow.isShown() || close.equals(related) ? narrow : ask(related, whereDefined, BRIEF);
    if (!wide.isOpen()) {
      return wide;
    }
    List<Reading.Premise> base = narrow.isOpen() ? close : related;
    List<Reading.Premise> certified =
        with(base, earlier.likeliest().stream().filter(earlier::isCertified).toList());
    Optional<Try> helped =
        Optional.of(certified)
            .filter(all -> !all.equals(base))
            .map(all -> ask(all, whereDefined, BRIEF))
            .filter(Try::isShown);
    if (helped.isPresent() || !stated.standIns().isEmpty()) {
      return helped.orElse(wide);
    }
    Optional<Try> owing = owing(base, whereDefined);
    Try last = ask(base, whereDefined, owing.isPresent() ? LONG : FULL);
    return last.isOpen() ? owing.orElse(last) : last;
  }

  private List<Reading.Premise> with(List<Reading.Premise> premises, List<Reading.Premise> steps) {
    return context.ordered(Stream.concat(premises.stream(), steps.stream()));
  }

  /** A proof with the help of steps that are not certified, or of what the prose only asserts. */
  private Optional<Try> owing(List<Reading.Premise> premises, boolean whereDefined) {
    List<Reading.Premise> steps = earlier.likeliest();
    List<Reading.Premise> asserted =
        stated.premises().stream()
            .filter(premise -> premise.owed() && !premise.formula().equals(stated.goal()))
            .toList();
    return Stream.of(steps, with(steps, asserted), asserted)
        .distinct()
        .filter(all -> !all.stream().allMatch(earlier::isCertified))
        .map(all -> ask(with(premises, all), whereDefined, BRIEF))
        .filter(
            found ->
                found.is(Inquiry.Result.TRUE)
                    && (found.premises().stream().noneMatch(Reading.Premise::owed)
                        || !found.answer().outcome().get().mayBeEmpty()))
        .findFirst();
  }

  private ReviewedStep shown(Try found) {
    Outcome proof = found.answer().outcome().get();
    List<Reading.Premise> used = used(found.premises(), proof);
    if (found.is(Inquiry.Result.VACUOUS)) {
      return reviewed(Status.VACUOUS, found, used, List.of(), proof, Diagnosis.NONE, "");
    }
    List<ReviewedStep.Need> owed = earlier.owed(used);
    if (owed.isEmpty()) {
      return reviewed(Status.HOLDS, found, used, owed, proof, Diagnosis.NONE, "");
    } else if (!stated.standIns().isEmpty()) {
      return unread();
    }
    return inquiry.isLate() || earlier.ranOutOfTime(used)
        ? unknown(ask(context.related(), false, BRIEF), StepAdvice.OUT_OF_TIME)
        : reviewed(Status.NEEDS, found, used, owed, proof, Diagnosis.NONE, "");
  }

  /** A certificate keeps only the steps that it needs, so it assumes just what it uses. */
  private static List<Reading.Premise> used(List<Reading.Premise> premises, Outcome proof) {
    if (premises.isEmpty()) {
      return List.of();
    }
    ClaimText text = ClaimText.ofSource(proof.claim());
    Claim claim =
        text.whereDefined() ? text.everywhere().parse("_").claims().get(0) : proof.claim();
    List<Term> lines = Stated.assumptions(claim.statement());
    if (lines.size() != text.assumptions().size()) {
      return premises;
    }
    Set<Term> assumed = StepTerms.assumed(proof.certified().orElseThrow());
    return premises.stream()
        .filter(
            premise -> assumed.contains(lines.get(text.assumptions().indexOf(premise.formula()))))
        .toList();
  }

  /** The step is false at a point, which so far meets only the related premises. */
  private ReviewedStep refuted(Try related) {
    boolean whereDefined = related.answer().text().whereDefined();
    List<Reading.Premise> all = context.connected(earlier.beyond(context.supposed()));
    if (all.size() > StepContext.MAX_CONNECTED) {
      return unknown(related, StepAdvice.TOO_MANY_PREMISES);
    }
    Try found = all.equals(related.premises()) ? related : ask(all, whereDefined, LONG);
    if (found.is(Inquiry.Result.UNDEFINED)) {
      found = ask(all, true, LONG);
    }
    if (!found.is(Inquiry.Result.FALSE)) {
      return found.isShown() && !found.answer().text().whereDefined()
          ? shown(found)
          : unknown(found, StepAdvice.NOTHING_FOUND);
    } else if (found.answer().text().variables().stream()
        .anyMatch(variable -> variable.startsWith(STAND_IN))) {
      return unknown(found, StepAdvice.OPAQUE_PREMISE);
    }
    Optional<Try> owing = stated.exact() ? Optional.empty() : owing(related.premises(), false);
    if (owing.isPresent()) {
      return shown(owing.get());
    }
    return stated.mayDefine().isPresent() && isOnlyHere(stated.mayDefine().get(), found)
        ? unknown(found, StepAdvice.mayDefine(stated.mayDefine().get()))
        : diagnosed(found, !stated.exact());
  }

  /** Whether no equation among the premises could say what the symbol is. */
  private boolean isOnlyHere(String symbol, Try found) {
    return found.premises().stream()
        .map(Reading.Premise::formula)
        .noneMatch(
            line ->
                line.contains(" = ")
                    && !line.startsWith("forall")
                    && ClaimText.names(line).contains(symbol)
                    && !stated.goal().startsWith(symbol + "("));
  }

  /** The step or a premise has no value at a point. Is that all that is wrong? */
  private ReviewedStep undefined(Try found) {
    Try elsewhere = climb(true);
    if (elsewhere.is(Inquiry.Result.FALSE)) {
      return refuted(elsewhere);
    } else if (elsewhere.is(Inquiry.Result.VACUOUS)) {
      return diagnosed(found, false);
    } else if (!elsewhere.is(Inquiry.Result.TRUE)) {
      return unknown(elsewhere, StepAdvice.NOTHING_FOUND);
    }
    // What is undefined may be a premise that the step does not need.
    List<String> lines =
        List.of(
            inquiry
                .remembered(
                    "used" + elsewhere.answer().text().body(),
                    () ->
                        used(elsewhere.premises(), elsewhere.answer().outcome().get()).stream()
                            .map(Reading.Premise::formula)
                            .collect(Collectors.joining("\t")))
                .split("\t"));
    List<Reading.Premise> used =
        elsewhere.premises().stream().filter(premise -> lines.contains(premise.formula())).toList();
    List<Reading.Premise> fewer =
        with(found.premises().stream().filter(context::isAlwaysDefined).toList(), used);
    Try without = fewer.equals(found.premises()) ? found : ask(fewer, false, BRIEF);
    if (without.is(Inquiry.Result.TRUE)) {
      return shown(without);
    }
    List<Reading.Premise> all = with(context.connected(earlier.beyond(context.supposed())), used);
    Try whole = all.equals(found.premises()) ? found : ask(all, false, LONG);
    if (whole.isShown()) {
      return shown(whole);
    } else if (!whole.is(Inquiry.Result.UNDEFINED)) {
      return unknown(whole, StepAdvice.NOTHING_FOUND);
    }
    Outcome point = whole.answer().outcome().get();
    Optional<Diagnosis.SideCondition> condition = inquiry.condition(whole.answer().text(), point);
    return condition.isEmpty()
        ? unknown(whole, StepAdvice.UNDEFINED)
        : needs(whole, point, new Diagnosis(condition, Optional.empty()));
  }

  private ReviewedStep diagnosed(Try found, boolean conditionOutranks) {
    Outcome point = found.answer().outcome().get();
    ClaimText text = found.answer().text();
    Diagnosis diagnosis =
        new Diagnosis(
            inquiry.condition(text.everywhere(), point),
            inquiry.change(text, point, stated.exact()));
    if (conditionOutranks && diagnosis.condition().isPresent()) {
      return needs(found, point, diagnosis);
    }
    return conditionOutranks && inquiry.isLate()
        ? unknown(found, StepAdvice.OUT_OF_TIME)
        : reviewed(Status.FAILS, found, List.of(), List.of(), point, diagnosis, "");
  }

  private ReviewedStep needs(Try found, Outcome point, Diagnosis diagnosis) {
    Diagnosis.SideCondition condition = diagnosis.condition().orElseThrow();

    List<Reading.Premise> used = used(found.premises(), condition.proof());
    List<ReviewedStep.Need> needs =
        new ArrayList<>(List.of(new ReviewedStep.Need(condition.formula(), step.place(), false)));
    earlier.owed(used).stream()
        .filter(need -> !need.formula().equals(condition.formula()))
        .forEach(needs::add);
    return inquiry.isLate() || earlier.ranOutOfTime(used)
        ? unknown(found, StepAdvice.OUT_OF_TIME)
        : reviewed(Status.NEEDS, found, used, needs, point, diagnosis, "");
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
