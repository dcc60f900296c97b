package org.hardplus.latex;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.PrintedFormula;

/** What the reader makes of a step. */
public sealed interface Reading {
  /**
   * A claim to decide. All its texts are in the claim language, and parse together.
   *
   * @param variables each as it follows 'for', such as "x: int -> vector(n)", in an order that
   *     parses
   * @param premises all that it may use, oldest first
   * @param choices a sentence for each place at which another reading was possible
   * @param exact whether a %hp for is in force, so that the context is all that the paper assumes
   * @param standIns the parts that cannot be stated, and stand as unknown functions
   * @param mayDefine the symbol on its left, if it is an equation for one that has none yet
   * @param proof the ids of the steps below it that it may use, if a theorem concludes it
   */
  record Stated(
      List<String> variables,
      List<Premise> premises,
      String goal,
      List<String> choices,
      boolean exact,
      List<String> standIns,
      Optional<String> mayDefine,
      Standing standing,
      Set<String> proof)
      implements Reading {
    Stated with(List<Premise> otherPremises, String otherGoal, List<String> otherChoices) {
      return new Stated(
          variables,
          otherPremises,
          otherGoal,
          otherChoices,
          exact,
          standIns,
          mayDefine,
          standing,
          proof);
    }

    public Stated withPremises(List<Premise> others) {
      return with(others, goal, choices);
    }

    Stated provedBy(Set<String> steps) {
      return new Stated(
          variables, premises, goal, choices, exact, standIns, mayDefine, standing, steps);
    }
  }

  /** Whether a paper means a step to follow from what stands above it. */
  enum Standing {
    DERIVED,
    /** What a theorem concludes of sequences or functions rests on its proof. */
    CONCLUSION,
    /** An update or a formula for a symbol in running text may define it anew. */
    RULE,
    /** What follows words such as "provided that" may only be a condition. */
    CONDITION;

    /** A theorem about plain numbers has to follow from its hypotheses. */
    Standing of(PrintedFormula step) {
      return this == CONCLUSION
              && step.variables().values().stream().allMatch(type -> type.domain().isEmpty())
          ? DERIVED
          : this;
    }
  }

  /** A hypothesis or a definition. */
  record Given(String formula) implements Reading {}

  record Skipped() implements Reading {}

  /** The reason names the symbol or the notion, and the advice says what would help. */
  record Unread(String reason, String advice) implements Reading {}

  /**
   * A formula of the context.
   *
   * @param quote the words or the comment that it comes from
   * @param step the id of the earlier step that it is, which may turn out not to hold
   * @param owed whether the prose asserts it without proof, as after "since"
   * @param links the ids of a chain, if it relates the two ends of that
   */
  record Premise(
      String formula,
      SourceLine place,
      String quote,
      Optional<String> step,
      boolean owed,
      List<String> links) {
    public Premise(String formula, SourceLine place, String quote, Optional<String> step) {
      this(formula, place, quote, step, false, List.of());
    }

    /** Whether it is an assumption, a hypothesis or a definition. */
    public boolean isSupposed() {
      return step.isEmpty() && !owed;
    }

    /** Whether the same words suppose the other, if perhaps at another index. */
    public boolean isSupposedBy(Premise other) {
      return other.isSupposed() && place.equals(other.place) && quote.equals(other.quote);
    }

    /** The same, as what a step has to name if it uses it. */
    public Premise asCondition() {
      return new Premise(formula, place, quote, step, true, links);
    }

    public Premise with(String other) {
      return new Premise(other, place, quote, step, owed, links);
    }
  }
}
