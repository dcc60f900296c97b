package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.Attempt;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.report.reading.Stated;

/** What is said beside a verdict, in the same words for every report. */
public final class Remarks {
  static final String MAY_BE_EMPTY =
      "no point that meets the assumptions was found, so the claim may say nothing";

  private Remarks() {}

  /** For a claim that is undefined somewhere: what is known of it at the other points. */
  public static String whereDefined(Outcome rest) {
    String certificate = certificate(rest);
    return switch (rest.verdict()) {
      case PROVED -> "it holds wherever it is defined" + certificate + ifAnywhere(rest);
      case CONDITIONAL ->
          "given its cites, it holds wherever it is defined" + certificate + ifAnywhere(rest);
      case REFUTED -> "it also fails where it is defined: it is false" + at(rest) + certificate;
      case VACUOUS -> "it is defined at no point that meets the assumptions" + certificate;
      case UNKNOWN -> "whether it holds where it is defined is open";
    };
  }

  /** A line for the missing condition and one for the changed symbol, where they were found. */
  public static List<String> diagnosis(Diagnosis diagnosis) {
    List<String> lines = new ArrayList<>();
    diagnosis
        .condition()
        .ifPresent(
            found -> lines.add("it holds if also " + found.formula() + certificate(found.proof())));
    diagnosis
        .change()
        .ifPresent(found -> lines.add(found.promise() + found.what() + certificate(found.proof())));
    return lines;
  }

  private static String certificate(Outcome outcome) {
    return " (certificate " + outcome.claim().id() + ")";
  }

  private static String ifAnywhere(Outcome rest) {
    return rest.mayBeEmpty() ? ", but no such point was found" : "";
  }

  /** That the claim takes its expectations, suprema and infima to exist, if it has any. */
  public static Optional<String> granted(Statement statement) {
    return statement.granted().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the claim's expectations, suprema and infima are taken to exist and be finite");
  }

  /** In the claim language. */
  public static String goal(Outcome outcome, Attempt.OpenGoal goal) {
    return goal.text(ReadBack.of(outcome.claim().statement())::text);
  }

  private static String at(Outcome refuted) {
    return at(
        refuted,
        refuted.certified().orElseThrow().theorem().counterexample().orElseThrow().point());
  }

  private static String at(Outcome outcome, Map<String, Certificate.Value> point) {
    String values = WitnessText.of(outcome.claim().statement(), point).line();
    return values.isEmpty() ? "" : " at " + values;
  }

  static String open(Outcome outcome, Attempt.OpenGoal goal) {
    return goal.falseAt()
        .map(point -> "the step at line " + goal.line() + " is false" + at(outcome, point))
        .orElse("open at line " + goal.line());
  }

  /** What a user can do about a claim that has no verdict. */
  static List<String> advice(Outcome.Unknown unknown) {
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

  public static String capitalised(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** With a full stop, unless its author gave it an end. */
  static String stopped(String sentence) {
    return sentence.matches("(?s).*[.!?][)”]?\\s*|\\s*") ? sentence : sentence + ".";
  }

  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Such as "3 refuted (2 false, 1 undefined)". */
  public static String count(Verdict verdict, List<Outcome> outcomes) {
    List<Outcome> counted = outcomes.stream().filter(each -> each.verdict() == verdict).toList();
    long undefined = counted.stream().filter(Outcome::isUndefined).count();
    String kinds = " (" + (counted.size() - undefined) + " false, " + undefined + " undefined)";
    return counted.size() + " " + verdict + (undefined == 0 ? "" : kinds);
  }

  public static String name(Claim.Fault fault) {
    return switch (fault) {
      case ERROR -> "error";
      case CORNER -> "corner case";
      case MISPRINT -> "misprint";
    };
  }

  public static long count(Claim.Fault fault, List<Outcome> outcomes) {
    return outcomes.stream()
        .flatMap(outcome -> outcome.finding().stream())
        .filter(finding -> finding.fault() == fault)
        .count();
  }

  /** Such as "1 error, 0 corner cases, 2 misprints"; empty if no refuted claim has a finding. */
  public static Optional<String> findings(List<Outcome> outcomes) {
    if (outcomes.stream().allMatch(outcome -> outcome.finding().isEmpty())) {
      return Optional.empty();
    }
    List<String> counts = new ArrayList<>();
    for (Claim.Fault fault : Claim.Fault.values()) {
      counts.add(counted(count(fault, outcomes), name(fault)));
    }
    long others =
        outcomes.stream()
            .filter(each -> each.verdict() == Verdict.REFUTED && each.finding().isEmpty())
            .count();
    if (others > 0) {
      counts.add(others + " of no stated kind");
    }
    return Optional.of(String.join(", ", counts));
  }

  /** Such as "corner case: The text allows d = 0." */
  public static Optional<String> finding(Outcome outcome) {
    return outcome.finding().map(finding -> name(finding.fault()) + ": " + finding.sentence());
  }

  /** For example "square is refuted, but expects proved". */
  public static String summary(Outcome outcome) {
    String subject = outcome.claim().kind() == Claim.Kind.CITE ? "its file " : "";
    return outcome.claim().id()
        + " is "
        + outcome.verdict()
        + (outcome.isUndefined() ? " (undefined at a point)" : "")
        + outcome.objection().map(objection -> ", but " + subject + objection).orElse("");
  }

  public static List<String> cites(Theorem theorem) {
    return theorem.citations().stream().map(Theorem.Citation::id).toList();
  }

  /** The claim's file, line and title, and then the lines that explain its verdict. */
  public static List<String> located(Outcome outcome) {
    Claim claim = outcome.claim();
    String place = claim.name().source().name() + ":" + claim.name().line() + " " + claim.title();
    return Stream.concat(Stream.of(place.strip()), explain(outcome).stream()).toList();
  }

  /** The lines that stand under a claim in the terminal. */
  public static List<String> explain(Outcome outcome) {
    List<String> parts = new ArrayList<>();
    if (outcome instanceof Outcome.Unknown unknown) {
      explain(unknown, parts);
      parts.addAll(advice(unknown));
    }
    finding(outcome).ifPresent(parts::add);
    outcome.certified().ifPresent(certified -> explain(certified.theorem(), parts));
    if (outcome.mayBeEmpty()) {
      parts.add(MAY_BE_EMPTY);
    }
    if (outcome.hasUncheckedScript()) {
      parts.add("the script ran out of time, so its steps are unchecked; a stored proof holds");
    }
    outcome.whereDefined().map(Remarks::whereDefined).ifPresent(parts::add);
    parts.addAll(diagnosis(outcome.diagnosis()));
    if (outcome.repair().flatMap(Outcome.Repair::outcome).filter(Outcome::isTrue).isPresent()) {
      parts.add("repaired by " + outcome.claim().notes().repair());
    }
    granted(outcome.claim().statement()).ifPresent(parts::add);
    return parts.stream().flatMap(String::lines).toList();
  }

  private static void explain(Outcome.Unknown unknown, List<String> parts) {
    Attempt.GaveUp why = unknown.why();
    List<String> tried = unknown.cost().tried();
    parts.add(why.reason());
    if (!tried.isEmpty() && !why.hasFalseStep()) {
      parts.add("tried: " + String.join(", ", tried));
    }
    why.open().forEach(goal -> parts.add(open(unknown, goal) + ": " + goal(unknown, goal)));
  }

  private static void explain(Theorem theorem, List<String> parts) {
    Refutation.of(theorem).ifPresent(refutation -> parts.addAll(refutation.lines()));
    Statement statement = theorem.claim().statement();
    boolean assumes = !Stated.assumptions(statement).isEmpty();
    theorem
        .example()
        .filter(example -> assumes && !example.point().isEmpty())
        .ifPresent(
            example ->
                parts.add("applies at " + WitnessText.of(statement, example.point()).line()));
    if (theorem.verdict() == Verdict.VACUOUS) {
      parts.add("the assumptions contradict each other");
    }
    if (!theorem.citations().isEmpty()) {
      parts.add("cites " + String.join(", ", cites(theorem)));
    }
  }
}
