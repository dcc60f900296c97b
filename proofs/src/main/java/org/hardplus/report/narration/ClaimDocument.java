package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.prover.Attempt;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.reading.Stated;
import org.hardplus.store.Certified;

/**
 * The transcript of one claim or lemma. Its mathematics comes from the certificate that the kernel
 * accepted; the file gives only the place in a paper, the expected verdict and the repair's name.
 */
public final class ClaimDocument {
  private static final int MAX_GOAL_LENGTH = 2_000;

  private final Subjects subjects;
  private final Subject subject;
  private final Statement statement;
  private final Wording wording;
  private final List<Block> blocks = new ArrayList<>();
  private int figures;

  public ClaimDocument(Subjects subjects, Subject subject) {
    this.subjects = subjects;
    this.subject = subject;
    this.statement = subject.claim().statement();
    this.wording = new Wording(statement);
  }

  public Document write(List<Plot> plots) {
    blocks.add(heading());
    Optional<Refutation> refutation =
        subject.certified.flatMap(certified -> Refutation.of(certified.theorem()));
    refutation.ifPresent(
        found -> blocks.add(new Block.Quotable(new ReviewParagraph(subject, found).write())));
    section("Statement", wording.statement());
    subject
        .certified
        .flatMap(certified -> certified.theorem().example())
        .filter(example -> !example.point().isEmpty() && !Stated.assumptions(statement).isEmpty())
        .ifPresent(
            example ->
                blocks.add(
                    Line.of("The assumptions can be met, as at ")
                        .then(wording.point(example.point()))
                        .text(".")));
    if (subject.outcome.filter(Outcome::mayBeEmpty).isPresent()) {
      blocks.add(sentence(Remarks.MAY_BE_EMPTY));
    }
    blocks.addAll(LibraryTables.of(subjects, subject));
    section("Definitions", wording.definitions());
    if (subject.outcome.orElse(null) instanceof Outcome.Unknown unknown) {
      section("What was tried", attempts(unknown));
    }
    subject.certified.ifPresent(certified -> findings(certified.theorem(), refutation));

    section("Pictures", figures(plots));
    subject.certified.ifPresent(this::proof);
    return new Document(subject.heading(), List.copyOf(blocks));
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
    return Line.of(Remarks.capitalised(remark) + ".");
  }

  static List<Block> attempts(Outcome.Unknown unknown) {
    Attempt.GaveUp why = unknown.why();
    List<Block> blocks = new ArrayList<>(List.of(Line.of("The search ended: " + why.reason())));
    if (!unknown.cost().tried().isEmpty()) {
      blocks.add(Line.of("Tried: " + String.join("; ", unknown.cost().tried())));
    }
    for (Attempt.OpenGoal open : why.open()) {
      String goal = Remarks.goal(unknown, open);
      blocks.add(sentence(Remarks.open(unknown, open)));
      blocks.add(
          new Block.Verbatim(
              goal.length() > MAX_GOAL_LENGTH
                  ? goal.substring(0, MAX_GOAL_LENGTH) + " ..."
                  : goal));
    }
    Remarks.advice(unknown).forEach(advice -> blocks.add(sentence(advice)));
    return blocks;
  }

  private void findings(Theorem theorem, Optional<Refutation> refutation) {
    List<Block> cited = new ArrayList<>();
    for (Theorem.Citation citation : theorem.citations()) {
      cited.add(cite(citation));
      Wording own = new Wording(citation.claim().statement());
      cited.addAll(own.statement());
      cited.addAll(own.definitions());
    }
    section("Cited, and so taken on trust", cited);

    if (refutation.isPresent()) {
      CounterexampleSection section =
          new CounterexampleSection(statement, refutation.get(), wording);
      section("Counterexample", section.blocks);
      subject.whereDefined().ifPresent(remark -> blocks.add(sentence(remark)));
      blocks.addAll(figures(section.plots()));
    }
    section("Repair", repair());
    subject.outcome.ifPresent(outcome -> section("What would make it true", diagnosis(outcome)));
  }

  private List<Block> diagnosis(Outcome outcome) {
    Diagnosis diagnosis = outcome.diagnosis();
    if (diagnosis.proofs().isEmpty()) {
      return List.of();
    }
    List<Block> body = new ArrayList<>(new Excerpt(outcome).diagnosis(diagnosis));
    diagnosis
        .change()
        .ifPresent(
            change ->
                body.addAll(
                    List.of(
                        Line.of("The changed goal is"),
                        new Block.Displayed(new Excerpt(change.proof()).goal()))));
    List<Line> files =
        diagnosis.proofs().stream()
            .map(proof -> Subjects.certificate("", proof.claim().id()))
            .map(file -> Line.of(new Inline.Name(file, "", Optional.of(subject.top() + file))))
            .toList();
    body.add(
        Line.of("The kernel accepted ")
            .then(Line.joined(files, " and "))
            .text(". Whether the author meant this is for you to judge."));
    return body;
  }

  public static Line cite(Theorem.Citation citation) {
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
    List<Block> body = new ArrayList<>();
    Optional<Subject> repair = subject.repair();
    subjects
        .repairOf(subject, subject.top())
        .ifPresent(
            name ->
                body.add(
                    repair
                        .filter(found -> !found.claim().title().isBlank())
                        .map(found -> name.text(": ").then(found.heading()))
                        .orElse(name)));
    repair
        .map(found -> found.claim().statement())
        .ifPresent(
            mended -> {
              body.add(new Amendment(statement, mended).describe());
              body.addAll(quoted(mended));
            });
    return body;
  }

  private Line entry(Subject other) {
    String title = other.claim().title();
    Line name =
        Line.of(Subjects.link(subject.top(), other, other.id())).text(" (" + other.verdict() + ")");
    Optional<Line> content =
        title.isBlank() ? Wording.brief(other.claim().statement()) : Optional.of(other.heading());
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
    ProofSection proof = new ProofSection(subjects, subject, certified, wording);
    section("Proof", proof.blocks);
    if (subject.outcome.isPresent() && theorem.verdict() != Verdict.REFUTED) {
      section("Constants", Values.ofConstants(proof.formulas, wording));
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

  private List<Block> replay() {
    String file = subjects.certificateOf(subject);
    return List.of(
        Line.of(
                subjects.hasOwnCertificate(subject)
                    ? "The certificate is "
                    : "The proof is a part of the certificate ")
            .then(Line.of(new Inline.Name(file, "", Optional.of(subject.top() + file))))
            .text(". To replay it, run this in the folder of Hardplus. If the report is not in ")
            .then(Line.of(new Inline.Name("out", "", Optional.empty())))
            .text(", name its folder instead."),
        new Block.Verbatim(Subjects.replay(file)));
  }
}
