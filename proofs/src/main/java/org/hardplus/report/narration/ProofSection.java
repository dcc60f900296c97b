package org.hardplus.report.narration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.script.Lets;
import org.hardplus.prover.script.Script;
import org.hardplus.report.argument.Account;
import org.hardplus.report.argument.Passage;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.reading.Transparent;
import org.hardplus.store.Certified;
import org.hardplus.store.StepTerms;

/** The proof of a claim, told from the certificate that the kernel accepted. */
final class ProofSection {
  private static final int MAX_DETAILED_TERMS = 20_000;
  private static final int MAX_DETAILED_TEXT = 100_000;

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
    formulas = new ArrayList<>(statement.conditions());
    blocks = new ArrayList<>();
    boolean refuted = theorem.verdict() == Verdict.REFUTED;
    boolean small =
        certificate.terms().size() <= MAX_DETAILED_TERMS
            && certificate.statement().length() <= MAX_DETAILED_TEXT;
    if (outline.isAutomatic() && small && !refuted) {
      StepTerms terms = new StepTerms(certificate);
      List<Passage> passages = Account.of(certified, certificate, terms);
      Term goal = new Transparent(statement).unfolded(statement.goal());
      blocks.addAll(new Prose(wording, goal, this::titledLemma).of(passages, goal));
      certificate.steps().stream()
          .filter(step -> step.rule().equals("evaluate") && certificate.example().isEmpty())
          .forEach(step -> formulas.add(terms.of(step).get(0)));
    }
    if (blocks.isEmpty()) {
      List<Term> shown =
          theorem.milestones().stream().map(milestone -> milestone.shown().formula()).toList();
      Abbreviations names =
          new Abbreviations(
              statement, shown, wording, small ? lets(certified, certificate, shown) : List.of());
      blocks.addAll(Narration.of(outline, statement, names, this::lemmaName));
    }
    List<Block> detail = new ArrayList<>(kernelSteps(certified, certificate));
    if (refuted) {
      detail.add(
          0,
          Line.of(
              "The kernel checked that the values have the variables' types, that each condition before the failing one holds, and that this one fails."));
    }
    if (theorem.verdict() == Verdict.VACUOUS) {
      blocks.add(Line.of("No point meets the assumptions, so the claim says nothing."));
    }
    blocks.add(new Block.Fold("Kernel detail", detail));
    theorem.milestones().forEach(milestone -> formulas.add(milestone.shown().formula()));
  }

  private static List<Script.Let> lets(
      Certified certified, Certificate certificate, List<Term> shown) {
    if (certified.scriptWords().stream().noneMatch(word -> word.is("let"))) {
      return List.of();
    }
    Set<Head.Variable> variables =
        new LinkedHashSet<>(certified.theorem().claim().statement().freeVariables());
    shown.forEach(formula -> variables.addAll(formula.variables()));
    return Lets.in(certified.scriptWords(), StepTerms.scope(certificate), variables);
  }

  private static Certificate read(Certified certified) {
    try {
      return CertificateReader.read(certified.bytes());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private Line titledLemma(String id) {
    Line name = Line.of(lemmaName(id));
    return subjects.lemmasOf(subject).stream()
        .filter(lemma -> lemma.id().equals(id) && !lemma.claim().title().isBlank())
        .findFirst()
        .map(lemma -> name.text(" (" + lemma.claim().title() + ")"))
        .orElse(name);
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
    Line steps = Line.of(Remarks.counted(certificate.steps().size(), "step") + ": " + counts + ".");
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
