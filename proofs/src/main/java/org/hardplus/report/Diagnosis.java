package org.hardplus.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Spelling;

/** What would make a refuted claim true. Each part comes with the proof of the claim so amended. */
public record Diagnosis(Optional<SideCondition> condition, Optional<Change> change) {
  public static final Diagnosis NONE = new Diagnosis(Optional.empty(), Optional.empty());

  /**
   * Further assumptions under which the claim holds, and which some point meets.
   *
   * @param parts each in the claim language, such as "eta > 0"
   */
  public record SideCondition(List<String> parts, Outcome proof) {
    public String formula() {
      return conjunction(parts);
    }

    public static String conjunction(List<String> parts) {
      return parts.stream()
          .map(
              part ->
                  parts.size() > 1 && part.matches(".* (or|implies|iff) .*")
                      ? "(" + part + ")"
                      : part)
          .collect(Collectors.joining(" and "));
    }
  }

  /**
   * What a change is made to, the likeliest slip first. A factor is a constant or a square that was
   * lost. A letter is one that was lost or is too many, or that lacks its root.
   */
  public enum Kind {
    SIGN,
    INDEX,
    EXPONENT,
    CONSTANT,
    FACTOR,
    LETTER,
    RELATION
  }

  /**
   * One changed symbol of the goal.
   *
   * @param from the part around it
   * @param goal the whole goal after the change, in the claim language
   * @param whereDefined whether it is proved only where it is defined, as the claim is not
   *     everywhere
   */
  public record Change(
      Kind kind, Form from, Form to, String goal, boolean whereDefined, Outcome proof) {
    /** Such as "it holds if you ", before the change. */
    public String promise() {
      return whereDefined ? "it holds wherever it is defined if you " : "it holds if you ";
    }

    /** Such as "write x(t + 1) in place of x(t)". */
    public String what() {
      return kind == Kind.SIGN
          ? "change the sign of " + Spelling.of(from)
          : "write " + spelled(to) + " in place of " + spelled(from);
    }

    private String spelled(Form part) {
      return kind == Kind.RELATION
          ? ((Form.Chain) part).relations().get(0).symbol()
          : Spelling.of(part);
    }
  }

  /** The amended claims, whose certificates are kept beside that of the claim. */
  public List<Outcome> proofs() {
    return Stream.concat(
            condition.map(SideCondition::proof).stream(), change.map(Change::proof).stream())
        .toList();
  }
}
