package org.hardplus.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checking.Outcome;
import org.hardplus.prover.Attempt;

/** What a verdict alone would hide, in the same words for every report. */
public final class Remarks {
  public static final String MAY_BE_EMPTY =
      "no point that meets the assumptions was found, so the claim may say nothing";

  private Remarks() {}

  /** For a claim that is undefined somewhere: what is known of it at the other points. */
  public static String whereDefined(Outcome rest) {
    String certificate = " (certificate " + rest.claim().id() + ")";
    return switch (rest.verdict()) {
      case PROVED -> "it holds wherever it is defined" + certificate + ifAnywhere(rest);
      case CONDITIONAL ->
          "given its cites, it holds wherever it is defined" + certificate + ifAnywhere(rest);
      case REFUTED -> "it also fails where it is defined: it is false" + at(rest) + certificate;
      case VACUOUS -> "it is defined at no point that meets the assumptions" + certificate;
      case UNKNOWN -> "whether it holds where it is defined is open";
    };
  }

  private static String ifAnywhere(Outcome rest) {
    return rest.mayBeEmpty() ? ", but no such point was found" : "";
  }

  private static String at(Outcome refuted) {
    return at(refuted.certified().orElseThrow().theorem().counterexample().orElseThrow().point());
  }

  private static String at(Map<String, Certificate.Value> point) {
    return point.isEmpty() ? "" : " at " + Display.point(point);
  }

  public static String open(Attempt.OpenGoal goal) {
    return goal.falseAt()
        .map(point -> "the step at line " + goal.line() + " is false" + at(point))
        .orElse("open at line " + goal.line());
  }

  /** What a user can do about a claim that has no verdict. */
  public static List<String> advice(Outcome.Unknown unknown) {
    List<String> advice = new ArrayList<>();
    if (unknown.stillCertified()) {
      advice.add("the certificate from an earlier run still holds, and is kept");
    }
    if (!unknown.fault()) {
      advice.add("next: " + nextStep(unknown));
    }
    return advice;
  }

  private static String nextStep(Outcome.Unknown unknown) {
    if (unknown.why().hasFalseStep()) {
      return "correct the false step; the claim itself may still be true";
    }
    String steps =
        unknown.claim().script().isEmpty()
            ? "look for a missing assumption, or give the main steps as 'proof have ... qed'"
            : "split the open step into smaller ones, or name what it needs after 'by'";
    return unknown.why().outOfTime() ? "allow more time with --timeout, " + steps : steps;
  }

  /** Such as "3 refuted (2 false, 1 undefined)". */
  public static String count(Verdict verdict, List<Outcome> outcomes) {
    List<Outcome> counted = outcomes.stream().filter(each -> each.verdict() == verdict).toList();
    long undefined = counted.stream().filter(Outcome::isUndefined).count();
    String kinds = " (" + (counted.size() - undefined) + " false, " + undefined + " undefined)";
    return counted.size() + " " + verdict + (undefined == 0 ? "" : kinds);
  }
}
