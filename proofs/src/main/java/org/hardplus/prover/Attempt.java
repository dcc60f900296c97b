package org.hardplus.prover;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;

/** What the prover came back with. It is no verdict until the kernel has checked it. */
public sealed interface Attempt {
  /** What the last step of a draft shows. */
  enum Finding {
    TRUE,
    VACUOUS,
    REFUTED
  }

  /**
   * A proof, with only the steps that it needs.
   *
   * @param lemmas the claims and cites that its steps use, each by its id
   */
  record Draft(
      Finding finding,
      List<Step> steps,
      List<Claim> lemmas,
      Optional<Certificate.Counterexample> counterexample,
      Optional<Certificate.Example> example)
      implements Attempt {}

  /** No proof and no counterexample, and the subgoals that are left. */
  record GaveUp(String reason, boolean outOfTime, List<OpenGoal> open) implements Attempt {
    public static GaveUp because(String reason) {
      return new GaveUp(reason, false, List.of());
    }

    public boolean hasFalseStep() {
      return open.stream().anyMatch(goal -> goal.falseAt().isPresent());
    }
  }

  /**
   * A subgoal that the prover could not close, and the line of the file that asks for it.
   *
   * @param falseAt a point that meets all that is assumed there, and at which the subgoal is false
   */
  record OpenGoal(
      int line,
      Optional<Term> formula,
      String words,
      Optional<Map<String, Certificate.Value>> falseAt) {
    public OpenGoal(int line, String words) {
      this(line, Optional.empty(), words, Optional.empty());
    }

    /** The formula, if there is one, and the words that follow it. */
    public String text(Function<Term, String> printer) {
      return formula.map(printer).orElse("") + words;
    }
  }
}
