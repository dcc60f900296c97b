package org.hardplus.report.narration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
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
import org.hardplus.prover.Attempt;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.picture.Plot;
import org.hardplus.store.Certified;

/**
 * The transcript of one claim or lemma. Its mathematics comes from the certificate that the kernel
 * accepted; the file gives only the place in a paper, the expected verdict and the repair's name.
 */
final class ClaimDocument {
  private static final int MAX_DETAILED_TERMS = 20_000;
  private static final int MAX_DETAILED_TEXT = 100_000;
  private static final int MAX_GOAL_LENGTH = 2_000;

  private static final String SCOPE =
      "A verdict is about the formulas under Statement. Titles and places in a paper are their author's words, which the kernel does not check.";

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

  private final Subjects subjects;
  private final Subject subject;
  private final Statement statement;
  private final Wording wording;
  private final List<Block> blocks = new ArrayList<>();
  private int figures;

  ClaimDocument(Subjects subjects, Subject subject) {
    this.subjects = subjects;
    this.subject = subject;
    this.statement = subject.claim().statement();
    this.wording = new Wording(statement);
  }

  Document write(List<Plot> plots) {
    blocks.add(heading());
    section("Statement", wording.statement());
    subject
        .certified
        .flatMap(certified -> certified.theorem().example())
        .filter(example -> !example.point().isEmpty() && !statement.assumptions().isEmpty())
        .ifPresent(
            example ->
                blocks.add(
                    Line.of("The assumptions can be met, as at ")
                        .then(wording.point(example.point()))
                        .text(".")));
    if (subject.outcome.filter(Outcome::mayBeEmpty).isPresent()) {
      blocks.add(sentence(Remarks.MAY_BE_EMPTY));
    }
    section("Definitions", wording.definitions());
    if (subject.outcome.orElse(null) instanceof Outcome.Unknown unknown) {
      section("What was tried", attempts(unknown));
    }
    subject.certified.ifPresent(certified -> findings(certified.theorem()));
    section("Pictures", figures(plots));
    subject.certified.ifPresent(this::proof);
    blocks.add(
        new Block.Note(
            SCOPE + (figures > 0 ? " Plots are drawn in floating point, and prove nothing." : "")));
    return new Document(subject.title(), List.copyOf(blocks));
  }

  private void section(String heading, List<Block> body) {
    if (!body.isEmpty()) {
      blocks.add(new Block.Heading(heading));
      blocks.addAll(body);
    }
  }

  private Line heading() {
    String place = subject.notes().place();
    String expected =
        subject
            .outcome
            .flatMap(Outcome::objection)
            .map(what -> " The file " + what + ".")
            .orElse("");
    return Line.of(new Inline.Badge(subject.verdict()))
        .text(" ")
        .then(Line.of(new Inline.Name(subject.id(), "", Optional.empty())))
        .text(place.isEmpty() ? "" : " (" + place + ")")
        .text(": " + Transcript.meaning(subject.verdict()) + expected);
  }

  static Line sentence(String remark) {
    return Line.of(Character.toUpperCase(remark.charAt(0)) + remark.substring(1) + ".");
  }

  static List<Block> attempts(Outcome.Unknown unknown) {
    Attempt.GaveUp why = unknown.why();
    List<Block> blocks = new ArrayList<>(List.of(Line.of("The search ended: " + why.reason())));
    if (!unknown.cost().tried().isEmpty()) {
      blocks.add(Line.of("Tried: " + String.join("; ", unknown.cost().tried())));
    }
    for (Attempt.OpenGoal open : why.open()) {
      String goal = open.goal();
      blocks.add(sentence(Remarks.open(open)));
      blocks.add(
          new Block.Verbatim(
              goal.length() > MAX_GOAL_LENGTH
                  ? goal.substring(0, MAX_GOAL_LENGTH) + " ..."
                  : goal));
    }
    Remarks.advice(unknown).forEach(advice -> blocks.add(sentence(advice)));
    return blocks;
  }

  private void findings(Theorem theorem) {
    List<Block> cited = new ArrayList<>();
    for (Theorem.Citation citation : theorem.citations()) {
      cited.add(cite(citation));
      cited.addAll(quoted(citation.claim().statement()));
    }
    section("Cited, and so taken on trust", cited);
    Optional<Refutation> refutation = Refutation.of(theorem);
    if (refutation.isPresent()) {
      CounterexampleSection section =
          new CounterexampleSection(statement, refutation.get(), wording);
      section("Counterexample", section.blocks);
      subject.whereDefined().ifPresent(remark -> blocks.add(sentence(remark)));
      blocks.addAll(figures(section.plots));
    }
    section("Repair", repair());
  }

  static Line cite(Theorem.Citation citation) {
    return Line.of(new Inline.Name(citation.id(), "", Optional.empty()))
        .text(": " + citation.claim().title());
  }

  /** Another statement has its own variables, and perhaps other defs under the same names. */
  private static List<Block> quoted(Statement other) {
    Wording own = new Wording(other);
    List<Block> blocks = own.statement();
    List<Block> definitions = own.definitions();
    if (!definitions.isEmpty()) {
      blocks.add(new Block.Fold("Its definitions", definitions));
    }
    return blocks;
  }

  private List<Block> repair() {
    String name = subject.notes().repair();
    Optional<Subject> repair = subjects.repairOf(subject);
    if (repair.isEmpty()) {
      return subject.outcome.flatMap(Outcome::repair).isEmpty()
          ? List.of()
          : List.of(
              Line.of(new Inline.Name(name, "", Optional.empty())).text(subject.unlistedRepair()));
    }
    List<Block> body = new ArrayList<>(List.of(entry(repair.get())));
    body.addAll(quoted(repair.get().claim().statement()));
    return body;
  }

  private Line entry(Subject other) {
    String title = other.claim().title();
    Line name =
        Line.of(Subjects.link(subject.top(), other, other.id())).text(" (" + other.verdict() + ")");
    Optional<Line> content =
        title.isBlank() ? Wording.brief(other.claim().statement()) : Optional.of(Line.of(title));
    return content.map(line -> name.text(": ").then(line)).orElse(name);
  }

  private List<Block> figures(List<Plot> plots) {
    List<Block> shown = new ArrayList<>();
    for (Plot plot : plots) {
      shown.add(new Block.Figure(plot, subject.fileName() + "-" + ++figures + ".svg"));
    }
    return shown;
  }

  private void proof(Certified certified) {
    Theorem theorem = certified.theorem();
    Certificate certificate = read(certified);
    Outline outline = new Outline(theorem, certificate);
    List<Block> proof = Narration.of(outline, statement, wording, this::lemmaName);
    List<Term> formulas = new ArrayList<>(statement.conditions());
    List<Block> detail = new ArrayList<>();
    if (theorem.verdict() == Verdict.REFUTED) {
      proof.add(
          Line.of(
              "The kernel checked that the values have the variables' types, that each condition before the failing one holds, and that this one fails."));
    } else if (outline.isAutomatic()
        && certificate.terms().size() <= MAX_DETAILED_TERMS
        && certificate.statement().length() <= MAX_DETAILED_TEXT) {
      StepTerms terms = new StepTerms(certificate);
      // With no lemma to point to, the identities are the proof.
      (certified.lemmas().isEmpty() && theorem.citations().isEmpty() ? proof : detail)
          .addAll(Identities.of(certificate, terms, wording));
      certificate.steps().stream()
          .filter(step -> step.rule().equals("evaluate") && certificate.example().isEmpty())
          .forEach(step -> formulas.add(terms.first(step)));
    }
    if (outline.isAutomatic()) {
      methods(certified)
          .ifPresent(
              sentence -> {
                proof.remove(Narration.DIRECTLY);
                proof.add(0, Line.of(sentence));
              });
    }
    if (theorem.verdict() == Verdict.VACUOUS) {
      proof.add(Line.of("No point meets the assumptions, so the claim says nothing."));
    }
    detail.addAll(kernelSteps(certified, certificate));
    proof.add(new Block.Fold("Kernel detail", detail));
    section("Proof", proof);
    if (subject.outcome.isPresent() && theorem.verdict() != Verdict.REFUTED) {
      theorem.milestones().forEach(milestone -> formulas.add(milestone.shown().formula()));
      section("Constants", Values.ofConstants(formulas, wording));
    }
    section("Further definitions", wording.definitions());
    List<Line> lemmas =
        subjects.lemmasOf(subject).stream()
            .sorted(Comparator.comparing(Subject::id, Subjects.STANDARD_LAST))
            .map(this::entry)
            .toList();
    section("Lemmas used", lemmas.isEmpty() ? List.of() : List.of(new Block.Items(lemmas)));
    section("Replay", replay());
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

  /** A lemma's certificate may be embedded in another, so it is replayed through a claim. */
  private List<Block> replay() {
    Subject claim = subjects.claimAbove(subject);
    return List.of(
        Line.of(
            claim == subject
                ? "From the output folder, with the kernel alone:"
                : "From the output folder, as a part of a claim that rests on it:"),
        new Block.Verbatim(Transcript.replay(claim.id())));
  }
}
