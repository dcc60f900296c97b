package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.Attempt;
import org.hardplus.report.Outcome;
import org.hardplus.store.Assembler;
import org.hardplus.store.CertificateWriter;
import org.hardplus.store.ScriptMark;

/** A real certificate's claim after one edit, and forgeries that give it the original's verdict. */
record Neighbour(Corpus.Original original, Edit edit, Claim claim) {
  /** Nothing, if the dice chose an edit that the claim does not allow. */
  static Optional<Neighbour> draw(Corpus.Original original, Dice dice) {
    Statement old = original.claim().statement();
    return old.wording().isPresent()
        ? Rewording.draw(old, dice)
            .flatMap(
                changed -> Rewording.between(old, changed).map(edit -> of(original, edit, changed)))
        : Edit.draw(old, dice).map(edit -> of(original, edit, edit.apply(old)));
  }

  private static Neighbour of(Corpus.Original original, Edit edit, Statement statement) {
    Claim old = original.claim();
    return new Neighbour(
        original,
        edit,
        new Claim(
            old.kind(),
            old.id(),
            old.name(),
            "",
            statement,
            old.expected(),
            old.notes(),
            List.of()));
  }

  String text() {
    return claim.text(new StatementPrinter());
  }

  /** Whether what the kernel accepted about this claim shows the original's verdict to be wrong. */
  boolean isContradictedBy(Outcome outcome) {
    Verdict found = outcome.verdict();
    return switch (original.theorem().verdict()) {
      case REFUTED -> found == Verdict.PROVED || found == Verdict.VACUOUS;
      case VACUOUS ->
          found == Verdict.REFUTED
              || outcome.certified().flatMap(proof -> proof.theorem().example()).isPresent();
      default -> found == Verdict.REFUTED;
    };
  }

  /** The original's proof, as it is, under this statement. */
  byte[] withProofUntouched() {
    return write(original.draft().steps());
  }

  /**
   * The original's proof with the edit made in it too, from the start or from some step on. The
   * last step shows just what the verdict needs, so only a rule stands in the way of acceptance.
   */
  byte[] withEditCarried(Dice dice) {
    List<Step> steps = new ArrayList<>(original.draft().steps());
    Rewriting rewriting = new Rewriting(edit, dice.pick(List.of(Rewriting.Reach.values())));
    int first = dice.oneIn(2) ? 0 : dice.below(steps.size());
    BitSet needed = new BitSet();
    needed.set(steps.size() - 1);
    for (int i = steps.size() - 1; i >= first; i = needed.previousSetBit(i - 1)) {
      Step step = steps.get(i);
      step.premises().forEach(needed::set);
      steps.set(i, withTerms(step, step.terms().stream().map(rewriting::apply).toList()));
    }
    target().ifPresent(target -> endWith(target, steps));
    return write(steps);
  }

  private static void endWith(Term target, List<Step> steps) {
    int end = steps.size() - 1;
    Step last = steps.get(end);
    if (last.rule() == Rule.LOGIC || last.rule() == Rule.EVALUATE) {
      List<Term> terms = new ArrayList<>(last.terms());
      terms.set(0, target);
      steps.set(end, withTerms(last, terms));
    } else {
      steps.add(new Step(Rule.LOGIC, List.of(end), List.of(target), ""));
    }
  }

  private Optional<Term> target() {
    Statement statement = claim.statement();
    Optional<Certificate.Counterexample> found = original.draft().counterexample();
    if (found.isEmpty()) {
      boolean vacuous = original.theorem().verdict() == Verdict.VACUOUS;
      return Optional.of(vacuous ? statement.vacuity() : statement.truth());
    }
    try {
      return Optional.of(
          statement.failsAt(Points.parse(statement, found.get().point()), found.get().failure()));
    } catch (Rejection conditionIsGone) {
      return Optional.empty();
    }
  }

  private static Step withTerms(Step step, List<Term> terms) {
    return new Step(step.rule(), step.premises(), terms, step.name());
  }

  /** The example is left out, since it would be one more thing to fail. */
  private byte[] write(List<Step> steps) {
    Attempt.Draft old = original.draft();
    Attempt.Draft draft =
        new Attempt.Draft(
            old.finding(), steps, old.lemmas(), old.counterexample(), Optional.empty());
    return CertificateWriter.write(
        Assembler.assemble(claim, draft, original.lemmas(), ScriptMark.NONE));
  }
}
