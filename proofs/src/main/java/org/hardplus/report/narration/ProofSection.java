package org.hardplus.report.narration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Term;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.store.Certified;

/** The proof of a claim, told from the certificate that the kernel accepted. */
final class ProofSection {
  private static final int MAX_DETAILED_TERMS = 20_000;
  private static final int MAX_DETAILED_TEXT = 100_000;

  /** The rules that a reader would call a method. */
  private static final Map<String, String> METHODS =
      Map.of(
          "combine",
          "adding and multiplying inequalities and squares",
          "evaluate",
          "evaluation, exact or in intervals",
          "induct",
          "induction",
          "mean_value",
          "the mean value theorem");

  final List<Block> blocks;

  /** The formulas of the statement and of the proof, whose constants are worth a table. */
  final List<Term> formulas;

  private final Subjects subjects;
  private final Subject subject;

  ProofSection(Subjects subjects, Subject subject, Certified certified, Wording wording) {
    this.subjects = subjects;
    this.subject = subject;
    Statement statement = subject.claim().statement();
    Theorem theorem = certified.theorem();
    Certificate certificate = read(certified);
    Outline outline = new Outline(theorem, certificate);
    blocks = Narration.of(outline, statement, wording, this::lemmaName);
    formulas = new ArrayList<>(statement.conditions());
    List<Block> detail = new ArrayList<>();
    if (theorem.verdict() == Verdict.REFUTED) {
      blocks.add(
          Line.of(
              "The kernel checked that the values have the variables' types, that each condition before the failing one holds, and that this one fails."));
    } else if (outline.isAutomatic()
        && certificate.terms().size() <= MAX_DETAILED_TERMS
        && certificate.statement().length() <= MAX_DETAILED_TEXT) {
      StepTerms terms = new StepTerms(certificate);
      // With no lemma to point to, the identities are the blocks.
      (certified.lemmas().isEmpty() && theorem.citations().isEmpty() ? blocks : detail)
          .addAll(Identities.of(certificate, terms, wording));
      certificate.steps().stream()
          .filter(step -> step.rule().equals("evaluate") && certificate.example().isEmpty())
          .forEach(step -> formulas.add(terms.first(step)));
    }
    if (outline.isAutomatic()) {
      methods(certified)
          .ifPresent(
              sentence -> {
                blocks.remove(Narration.DIRECTLY);
                blocks.add(0, Line.of(sentence));
              });
    }
    if (theorem.verdict() == Verdict.VACUOUS) {
      blocks.add(Line.of("No point meets the assumptions, so the claim says nothing."));
    }
    detail.addAll(kernelSteps(certified, certificate));
    blocks.add(new Block.Fold("Kernel detail", detail));
    theorem.milestones().forEach(milestone -> formulas.add(milestone.shown().formula()));
  }

  private static Certificate read(Certified certified) {
    try {
      return CertificateReader.read(certified.bytes());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private static Optional<String> methods(Certified certified) {
    List<String> used =
        certified.stepsByRule().keySet().stream()
            .filter(METHODS::containsKey)
            .map(METHODS::get)
            .toList();
    return used.isEmpty()
        ? Optional.empty()
        : Optional.of("Method: " + String.join("; ", used) + ".");
  }

  private Inline lemmaName(String id) {
    String text = id.substring(id.indexOf('.') + 1);
    for (Subject lemma : subjects.lemmasOf(subject)) {
      if (lemma.id().equals(id)) {
        return Subjects.link(subject.top(), lemma, text);
      }
    }
    return new Inline.Name(id, "cited", Optional.empty());
  }

  private static List<Block> kernelSteps(Certified certified, Certificate certificate) {
    String counts =
        certified.stepsByRule().entrySet().stream()
            .map(entry -> entry.getKey() + " " + entry.getValue())
            .collect(Collectors.joining(", "));
    Line steps = Line.of(Wording.count(certificate.steps().size(), "step") + ": " + counts + ".");
    List<Line> axioms =
        certificate.steps().stream()
            .filter(step -> step.rule().equals("axiom"))
            .map(Certificate.Line::name)
            .distinct()
            .sorted()
            .map(name -> Line.of(new Inline.Name(name, "", Optional.empty())))
            .toList();
    return axioms.isEmpty()
        ? List.of(steps)
        : List.of(steps, Line.of("Axioms: ").then(Line.joined(axioms, ", ")).text("."));
  }
}
