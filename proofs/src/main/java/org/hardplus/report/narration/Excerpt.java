package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Term;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Stated;

/** The parts of a claim's page that another page quotes. */
public final class Excerpt {
  private final Subject subject;
  private final Statement statement;
  private final Wording wording;
  private Optional<Refutation> refutation = Optional.empty();

  public Excerpt(Outcome outcome) {
    this.subject = new Subject("", outcome.certified(), Optional.of(outcome));
    this.statement = subject.claim().statement();
    this.wording = new Wording(statement);
  }

  public Box goal() {
    return wording.formula(statement.goal());
  }

  public Line variables() {
    return wording.declarations(Stated.variables(statement));
  }

  /** A line about the claim's variables, which stays text if it is no formula by itself. */
  public Line formula(String text) {
    try {
      Term term =
          TermParser.parse(new Source("line", text), Scope.EMPTY.with(Stated.variables(statement)))
              .term();
      return Line.of(wording.formula(Background.everywhere(term)));
    } catch (SourceError needsMore) {
      return Line.of(text);
    }
  }

  /** Such as "false at x = 1. The left side is 2 and the right side is 1." For a refuted claim. */
  public Line failure() {
    return new ReviewParagraph(subject, refutation()).failure();
  }

  /** The point, and the values that show what fails there. For a refuted claim. */
  public List<Block> counterexample() {
    return new CounterexampleSection(statement, refutation(), wording).blocks;
  }

  private Refutation refutation() {
    if (refutation.isEmpty()) {
      refutation = Refutation.of(subject.certified.orElseThrow().theorem());
    }
    return refutation.orElseThrow();
  }

  public Line condition(Diagnosis.SideCondition condition) {
    return Line.joined(condition.parts().stream().map(this::formula).toList(), " and ");
  }

  /** As {@link Diagnosis.Change#what}, typeset. */
  public Line change(Diagnosis.Change change) {
    return change.kind() == Diagnosis.Kind.SIGN
        ? Line.of("change the sign of ").formula(wording.typesetter.of(change.from()))
        : Line.of("write ")
            .formula(part(change, change.to()))
            .text(" in place of ")
            .formula(part(change, change.from()));
  }

  private Box part(Diagnosis.Change change, Form form) {
    return change.kind() == Diagnosis.Kind.RELATION
        ? new Box.Symbol(
            Box.Kind.SIGN, Typesetter.relation(((Form.Chain) form).relations().get(0)).text())
        : wording.typesetter.of(form);
  }

  /** A sentence for the missing condition and one for the changed symbol, where they were found. */
  public List<Line> diagnosis(Diagnosis diagnosis) {
    List<Line> sentences = new ArrayList<>();
    diagnosis
        .change()
        .ifPresent(
            found ->
                sentences.add(
                    Line.of(Remarks.capitalised(found.promise())).then(change(found)).text(".")));
    diagnosis
        .condition()
        .ifPresent(
            found ->
                sentences.add(
                    Line.of(
                            sentences.isEmpty()
                                ? "It holds if also "
                                : "As it stands, it holds if also ")
                        .then(condition(found))
                        .text(".")));
    return sentences;
  }
}
