package org.hardplus.run.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.Reading;
import org.hardplus.prover.Task;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.run.diagnosis.Customs;

/** Tries one step under chosen premises. */
record Tries(String goal, StepContext context, Inquiry inquiry) {
  private static final Pattern SUPREMUM = Pattern.compile("\\b(sup|inf)\\(");
  private static final OptionalLong BLINK = OptionalLong.of(300_000);
  static final OptionalLong GLANCE = OptionalLong.of(1_200_000);
  static final OptionalLong SHORT = OptionalLong.of(2_000_000);
  static final OptionalLong BRIEF = OptionalLong.of(6_500_000);
  static final OptionalLong LONG = OptionalLong.of(25_000_000);
  static final OptionalLong FULL = OptionalLong.empty();

  Try ask(List<Reading.Premise> premises, boolean whereDefined, OptionalLong fuel) {
    return ask(premises, whereDefined, Task.Aim.STEP, fuel);
  }

  /** Where premises may be missing, most tries end at a point. */
  Try doubt(List<Reading.Premise> premises, boolean whereDefined, OptionalLong fuel) {
    return ask(premises, whereDefined, Task.Aim.DOUBTED_STEP, fuel);
  }

  private Try ask(
      List<Reading.Premise> premises, boolean whereDefined, Task.Aim aim, OptionalLong fuel) {
    ClaimText text = context.claim(premises, goal);
    return new Try(premises, inquiry.ask(whereDefined ? text.onlyWhereDefined() : text, aim, fuel));
  }

  /** For a proof whose certificate may not be kept, so that the next run need not find it again. */
  List<Reading.Premise> used(Try proved) {
    List<String> lines =
        List.of(
            inquiry
                .remembered(
                    "used" + proved.answer().text().body(),
                    () ->
                        proved.usedBy(proved.outcome()).stream()
                            .map(Reading.Premise::formula)
                            .collect(Collectors.joining("\t")))
                .split("\t"));
    return proved.premises().stream().filter(premise -> lines.contains(premise.formula())).toList();
  }

  /** It is vacuous if the premises contradict each other. */
  Try absurdity(List<Reading.Premise> premises, OptionalLong fuel) {
    return new Try(premises, inquiry.ask(context.absurdity(premises), Task.Aim.LEMMA, fuel));
  }

  /** A supremum is taken to exist, so anything follows from one that cannot. */
  Optional<Try> lackOfSupremum(List<Reading.Premise> premises) {
    return Optional.of(premises)
        .filter(any -> SUPREMUM.matcher(goal).find())
        .map(used -> ask(used, false, Task.Aim.LEMMA, BRIEF))
        .filter(found -> found.is(Inquiry.Result.VACUOUS));
  }

  boolean contradict(List<Reading.Premise> premises) {
    return absurdity(premises, GLANCE).is(Inquiry.Result.VACUOUS);
  }

  boolean imply(List<Reading.Premise> premises, Reading.Premise other) {
    return inquiry
            .ask(context.claim(premises, other.formula()), Task.Aim.DOUBTED_STEP, BLINK)
            .result()
        == Inquiry.Result.TRUE;
  }

  /** Whether a point meets the premises at which no sum of the step is empty. */
  boolean leaveSummands(List<Reading.Premise> premises) {
    List<String> ranges = Customs.ranges(context.claim(List.of(), goal));
    ClaimText empty = context.claim(premises, "not (" + String.join(" and ", ranges) + ")");
    return ranges.isEmpty()
        || inquiry.ask(empty.onlyWhereDefined(), Task.Aim.DOUBTED_STEP, BRIEF).result()
            == Inquiry.Result.FALSE;
  }

  /** Whether a point is known that meets the premises of a proof. */
  boolean applies(Try proved) {
    return Boolean.parseBoolean(
        inquiry.remembered(
            "applies" + proved.answer().text().body(),
            () -> Boolean.toString(!proved.outcome().mayBeEmpty())));
  }

  /** The same, with a longer search for one. */
  boolean canBeMet(Try proved) {
    return applies(proved) || absurdity(proved.premises(), SHORT).is(Inquiry.Result.FALSE);
  }
}
