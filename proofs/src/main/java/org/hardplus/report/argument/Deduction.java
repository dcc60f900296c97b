package org.hardplus.report.argument;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/** How a formula follows from what is known at one place of a proof. */
sealed interface Deduction {
  Term formula();

  /** It is assumed here. The ground, if there is one, is how a later fact refers to it. */
  record Given(Term formula, Optional<Ground> ground) implements Deduction {}

  /** A reader needs no proof of it, and unless it is written, not even the formula. */
  record Routine(Term formula, Set<Ground> laws, boolean written) implements Deduction {}

  /**
   * It follows from other facts in one step.
   *
   * @param arithmetic whether that step adds and multiplies the facts
   */
  record Direct(
      Term formula,
      List<Deduction> needs,
      Set<Ground> grounds,
      Optional<Balance> balance,
      boolean arithmetic)
      implements Deduction {}

  /** It follows from parts, each with a condition of its own. */
  record Divided(Term formula, List<Part> parts) implements Deduction {}

  /** It follows with the help of a value that has a property. */
  record Chosen(
      Term formula,
      Head.Variable value,
      Term property,
      Deduction existence,
      Optional<List<Term>> meanValue,
      Deduction rest)
      implements Deduction {}

  /** What a part of a proof supposes, of which variables, and what it shows from that. */
  record Part(Passage.Kind kind, List<Head.Variable> variables, Term condition, Deduction shown) {}
}
