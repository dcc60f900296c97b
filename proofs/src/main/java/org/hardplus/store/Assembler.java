package org.hardplus.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.rules.Rule;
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
      Claim claim, Attempt.Draft draft, Map<String, Theorem> theorems, ScriptMark script) {
    StatementPrinter printer = new StatementPrinter();
    String statement = claim.text(printer);
    TermRows rows = new TermRows(printer);
    List<Certificate.Line> steps = new ArrayList<>();
    for (Step step : draft.steps()) {
      steps.add(
          new Certificate.Line(
              step.rule().toString(), step.premises(), rows.add(step.terms()), step.name()));
    }
    Map<String, Support> supports = new LinkedHashMap<>();
    for (Claim lemma : draft.lemmas()) {
      supports.put(
          lemma.id(),
          lemma.kind() == Claim.Kind.CITE
              ? Support.cite(lemma)
              : Support.lemma(Objects.requireNonNull(theorems.get(lemma.id()), lemma.id())));
    }
    Verdict verdict =
        switch (draft.finding()) {
          case TRUE -> Verdict.PROVED;
          case VACUOUS -> Verdict.VACUOUS;
          case REFUTED -> Verdict.REFUTED;
        };
    Certificate proof =
        new Certificate(
            claim.id(),
            verdict.toString(),
            statement,
            script.comment() + rows.definitions(),
            List.of(),
            draft.counterexample(),
            draft.example(),
            List.of(),
            rows.entries(),
            steps,
            List.of());
    return link(claim.id(), statement, proof, supports);
  }

  /** Puts a proof under a statement, and on the supports, each keyed by its name in the steps. */
  static Certificate link(
      String id, String statement, Certificate proof, Map<String, Support> supports) {
    List<String> cites =
        supports.values().stream()
            .flatMap(support -> support.cites().stream())
            .distinct()
            .map(Certificate.Cited::id)
            .sorted()
            .toList();
    String verdict = proof.verdict();
    if (verdict.equals(Verdict.PROVED.toString())
        || verdict.equals(Verdict.CONDITIONAL.toString())) {
      verdict = (cites.isEmpty() ? Verdict.PROVED : Verdict.CONDITIONAL).toString();
    }
    return new Certificate(
        id,
        verdict,
        statement,
        proof.definitions(),
        cites,
        proof.counterexample(),
        proof.example(),
        supports.values().stream().map(Support::entry).toList(),
        proof.terms(),
        proof.steps().stream().map(line -> renamed(line, supports)).toList(),
        List.of());
  }

  private static Certificate.Line renamed(Certificate.Line line, Map<String, Support> supports) {
    Support support = supports.get(line.name());
    return support == null || !line.rule().equals(Rule.LEMMA.toString())
        ? line
        : new Certificate.Line(line.rule(), line.premises(), line.terms(), support.entry().id());
  }
}
