package org.hardplus.run.review;

import java.util.List;
import java.util.Set;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;
import org.hardplus.latex.Reading;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Stated;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.store.StepTerms;

/** What came of a step under some of its premises. */
record Try(List<Reading.Premise> premises, Inquiry.Answer answer) {
  boolean is(Inquiry.Result result) {
    return answer.result() == result;
  }

  boolean isOpen() {
    return is(Inquiry.Result.OPEN) || is(Inquiry.Result.LATE);
  }

  boolean isShown() {
    return is(Inquiry.Result.TRUE) || is(Inquiry.Result.VACUOUS);
  }

  Outcome outcome() {
    return answer.outcome().get();
  }

  /** A certificate keeps only the steps that it needs, so it assumes just what it uses. */
  List<Reading.Premise> usedBy(Outcome proof) {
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
}
