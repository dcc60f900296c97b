package org.hardplus.certificates;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.Attempt;

/** Makes a certificate of a prover's draft. Whether it holds is for the kernel to say. */
public final class Assembler {
  private Assembler() {}

  /** The theorems are those of the draft's lemmas, by id; a cite needs none. */
  public static Certificate assemble(
      Claim claim, Attempt.Draft draft, Map<String, Theorem> theorems) {
    StatementPrinter printer = new StatementPrinter();
    String statement = claim.text(printer);
    TermRows rows = new TermRows(printer);
    List<Certificate.Line> steps = new ArrayList<>();
    for (Step step : draft.steps()) {
      steps.add(
          new Certificate.Line(
              step.rule().toString(), step.premises(), rows.add(step.terms()), step.name()));
    }
    List<Certificate.Lemma> lemmas = new ArrayList<>();
    Set<Certificate.Cited> cites = new HashSet<>();
    for (Claim lemma : draft.lemmas()) {
      if (lemma.kind() == Claim.Kind.CITE) {
        Certificate.Cited cited =
            new Certificate.Cited(lemma.id(), lemma.text(new StatementPrinter()));
        lemmas.add(cited);
        cites.add(cited);
      } else {
        Theorem theorem = Objects.requireNonNull(theorems.get(lemma.id()), lemma.id());
        lemmas.add(new Certificate.Proved(lemma.id(), theorem.hash()));
        theorem.citations().forEach(citation -> cites.add(asWritten(citation)));
      }
    }
    Verdict verdict =
        switch (draft.finding()) {
          case TRUE -> cites.isEmpty() ? Verdict.PROVED : Verdict.CONDITIONAL;
          case VACUOUS -> Verdict.VACUOUS;
          case REFUTED -> Verdict.REFUTED;
        };
    return new Certificate(
        claim.id(),
        verdict.toString(),
        statement,
        rows.definitions(),
        cites.stream().map(Certificate.Cited::id).sorted().toList(),
        draft.counterexample(),
        draft.example(),
        lemmas,
        rows.entries(),
        steps,
        List.of());
  }

  /** The kernel tells cites apart by their text, so two of one id are listed twice. */
  private static Certificate.Cited asWritten(Theorem.Citation citation) {
    return new Certificate.Cited(citation.id(), citation.claim().name().source().text());
  }
}
