package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.Reading;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.review.ReviewedStep;

/** Why a step has no verdict, and what its author or referee can do next. */
final class StepAdvice {
  static final String OUT_OF_TIME = "the time ran out";
  static final String NOTHING_FOUND = "no proof and no counterexample was found";
  static final String TOO_MANY_PREMISES =
      "it does not follow from the closest premises, and there are too many to try them all";
  static final String UNDEFINED =
      "it is undefined at a point and holds wherever it is defined, but no simple condition was"
          + " found";
  static final String NO_SUPREMUM =
      "a supremum or an infimum in it is infinite, or is taken over nothing";
  static final String OPAQUE_PREMISE = "it may follow from a premise that was read only in part";

  private static final String CONCLUSION =
      "it is what a theorem concludes, and may rest on more than was read";
  private static final String OTHER_RULE =
      "it does not follow from what was said of this symbol before, so it may define it anew";
  private static final String CONDITION =
      "it does not follow from what was read, but the words before it may make it a condition";
  private static final String MAY_DEFINE = "may be its definition";
  private static final Pattern NOTION = Pattern.compile("opaque_([A-Za-z]+)\\d");

  private StepAdvice() {}

  static String mayDefine(String symbol) {
    return "nothing that was read says what " + symbol + " is, so this " + MAY_DEFINE;
  }

  /** Why a step that is false at a point may be no fault of the paper. */
  static Optional<String> excuse(Reading.Standing standing, boolean repaired) {
    return switch (standing) {
      case DERIVED -> Optional.empty();
      case CONCLUSION -> Optional.of(CONCLUSION).filter(any -> !repaired);
      case RULE -> Optional.of(OTHER_RULE).filter(any -> !repaired);
      case CONDITION -> Optional.of(CONDITION);
    };
  }

  static String unknown(String reason) {
    if (reason.equals(CONDITION)) {
      return "If it is a hypothesis, put %hp given above it. If it is a claim, check it by hand.";
    } else if (reason.equals(NO_SUPREMUM)) {
      return "Write out the range of each maximum and minimum, so that none is empty.";
    } else if (reason.equals(CONCLUSION)) {
      return "Read the steps of its proof. If it is quoted from elsewhere, put %hp given above it.";
    } else if (reason.endsWith(MAY_DEFINE) || reason.equals(OTHER_RULE)) {
      return "If it is a definition, put %hp given above it. If not, state the definition with %hp"
          + " assume.";
    }
    return reason.equals(OUT_OF_TIME)
        ? "Allow more time with --timeout, or split the step into smaller ones."
        : "Split the step into smaller ones, or state the fact that it rests on with %hp assume.";
  }

  static String needs(List<ReviewedStep.Need> conditions, boolean exact) {
    List<String> advice = new ArrayList<>();
    String assumed =
        Diagnosis.SideCondition.conjunction(
            conditions.stream()
                .filter(need -> !need.isStep())
                .map(ReviewedStep.Need::formula)
                .toList());
    if (!assumed.isEmpty()) {
      advice.add(
          (exact ? "State the condition in the paper, and add" : "If the paper supposes it, add")
              + " this comment above the display: %hp assume "
              + assumed);
    }
    conditions.stream()
        .filter(ReviewedStep.Need::isStep)
        .forEach(
            need ->
                advice.add(
                    0,
                    "Settle the step at "
                        + need.place()
                        + " first, or mark its display with %hp given."));
    return String.join(" ", advice);
  }

  static String fails(boolean likelySlip) {
    return likelySlip
        ? ""
        : "If it rests on something that was not read, add that with %hp assume. If it is a"
            + " definition or a hypothesis, put %hp given above it.";
  }

  static String vacuous() {
    return "Correct one of the premises that contradict each other, or end its scope sooner.";
  }

  /** The name of a stand-in says what it stands for, as in opaque_integral1. */
  static String unstatable(Reading.Stated stated) {
    String notions =
        NOTION
            .matcher(stated.goal())
            .results()
            .map(found -> found.group(1))
            .distinct()
            .collect(Collectors.joining(", "));
    return "it depends on what cannot be stated"
        + (notions.isEmpty() ? "" : " (" + notions + ")")
        + ": "
        + String.join("; ", stated.standIns());
  }

  static String standIns() {
    return "Name that part with a symbol and state what is known of it with %hp assume, or put %hp"
        + " skip above the display.";
  }
}
