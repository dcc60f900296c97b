package org.hardplus.report.narration;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Digits;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Numerals;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.Stated;

/** A refutation in a few sentences that stand alone: with no link and no step. */
final class ReviewParagraph {
  private static final int DIGITS = 6;
  private static final int MAX_EXACT_BITS = 40;
  private static final int MAX_PART_SYMBOLS = 30;

  /** In characters, for a statement or an edit. */
  private static final int MAX_WIDTH = 160;

  private final Subject subject;
  private final Statement statement;
  private final Refutation refutation;
  private final Wording wording;

  ReviewParagraph(Subject subject, Refutation refutation) {

    this.subject = subject;
    this.statement = subject.claim().statement();
    this.refutation = refutation;
    this.wording = new Wording(statement);
  }

  Line write() {
    String place = subject.notes().place();
    Optional<Line> content = content(subject);
    Line failure =
        Line.of(place.isEmpty() ? "The claim " : "In " + place + ", the claim ")
            .then(
                content
                    .map(
                        formula ->
                            Line.of("that ")
                                .then(formula)
                                .text(formula.parts().size() > 1 ? "," : ""))
                    .orElseGet(() -> quoted(subject)))
            .text(refutation.isUndefined() ? " is undefined" : " is false");
    if (!point().isEmpty()) {
      failure = failure.text(" at ").then(point());
    }
    List<Line> sentences = new ArrayList<>(List.of(failure.text(".")));
    content
        .flatMap(shown -> definitions(statement))
        .filter(line -> !line.isEmpty())
        .ifPresent(line -> sentences.add(Line.of("Here ").then(line).text(".")));
    reason(content.isPresent()).ifPresent(reason -> sentences.add(reason.text(".")));
    if (subject
        .outcome
        .flatMap(Outcome::whereDefined)
        .filter(rest -> rest.verdict() == Verdict.PROVED && !rest.mayBeEmpty())
        .isPresent()) {
      sentences.add(Line.of("It holds wherever it is defined."));
    }
    subject.finding().ifPresent(sentences::add);
    subject
        .repair()
        .filter(
            repair ->
                repair.verdict() == Verdict.PROVED
                    && repair.outcome.filter(Outcome::mayBeEmpty).isEmpty())
        .ifPresent(repair -> sentences.add(repair(repair).text(".")));
    subject.outcome.ifPresent(
        outcome -> sentences.addAll(new Excerpt(outcome).diagnosis(outcome.diagnosis())));
    Remarks.granted(statement).ifPresent(remark -> sentences.add(ClaimDocument.sentence(remark)));
    sentences.add(Line.of("Hardplus checked the counterexample in exact arithmetic."));
    return Line.joined(sentences, " ");
  }

  /** What follows "it is": the values of the goal's own variables, and why it fails there. */
  Line failure() {
    Set<String> names =
        statement.variables().stream()
            .filter(each -> statement.goal().mentions(each.variable()))
            .map(Parameter::name)
            .collect(Collectors.toSet());
    boolean random =
        statement.variables().stream()
            .anyMatch(
                each -> names.contains(each.name()) && each.shape().kind() == Shape.Kind.RANDOM);
    Map<String, Certificate.Value> values = new LinkedHashMap<>(refutation.point());
    statement.variables().stream()
        .filter(each -> Notions.isTacit(each) ? !random : !names.contains(each.name()))
        .forEach(other -> values.remove(other.name()));
    Line own = wording.point(values);
    Line where =
        Line.of(refutation.isUndefined() ? "undefined" : "false")
            .then(own.isEmpty() ? Line.EMPTY : Line.of(" at ").then(own))
            .text(".");
    return reason(true).map(reason -> where.text(" ").then(reason).text(".")).orElse(where);
  }

  private static Line quoted(Subject claim) {
    return Line.of("“").then(claim.heading()).text("”");
  }

  private Line point() {
    Line whole = wording.point(refutation.point());
    Map<String, Certificate.Value> numbers = new LinkedHashMap<>(refutation.point());
    statement.variables().stream()
        .filter(each -> each.type().arity() > 0)
        .forEach(function -> numbers.remove(function.name()));
    return whole.width() <= (statement.wording().isPresent() ? MAX_WIDTH : MAX_WIDTH / 2)
            || numbers.isEmpty()
            || numbers.size() == refutation.point().size()
        ? whole
        : wording.point(numbers).text(", with the other values in its certificate");
  }

  /** Empty if it is long, with the definitions that it needs. */
  private static Optional<Line> content(Subject claim) {
    Statement said = claim.claim().statement();
    return definitions(said)
        .flatMap(
            definitions ->
                Wording.brief(said)
                    .filter(line -> line.width() + definitions.width() <= MAX_WIDTH));
  }

  /** Empty if one of them is not a formula. */
  private static Optional<Line> definitions(Statement statement) {
    Wording own = new Wording(statement);
    Stated.assumptions(statement).forEach(own::formula);
    own.formula(statement.goal());
    List<Line> formulas = new ArrayList<>();
    for (Block block : own.definitions()) {
      if (!(block instanceof Block.Displayed displayed)) {
        return Optional.empty();
      }
      formulas.add(Line.of(displayed.formula()));
    }
    return Optional.of(Line.joined(formulas, "; "));
  }

  private static boolean standsAlone(Term term) {
    return Formulas.find(
            term, part -> part.head() instanceof Named && !Notion.needsNoDefinition(part.head()))
        .isEmpty();
  }

  private Optional<Line> reason(boolean goalIsShown) {
    try {
      return refutation.isUndefined() ? whyUndefined() : whyFalse(goalIsShown);
    } catch (LimitException tooLarge) {
      return Optional.empty();
    }
  }

  private Optional<Line> whyUndefined() {
    return refutation.cause().map(cause -> Line.of("The cause: " + cause.reason()));
  }

  private Optional<Line> whyFalse(boolean goalIsShown) {
    Term part = refutation.valuation().falsePart(refutation.condition());
    boolean whole = goalIsShown && part.equals(statement.goal());
    if (!part.isRelation()
        || !refutation.hasSides(part)
        || !(whole || ((goalIsShown || standsAlone(part)) && part.size() <= MAX_PART_SYMBOLS))) {
      return Optional.empty();
    }
    Optional<Line> left = value(part.argument(0));
    Optional<Line> right = value(part.argument(1));
    if (left.isEmpty() || right.isEmpty()) {
      return Optional.empty();
    }
    Line sides =
        (whole
                ? Line.of("The left side")
                : Line.of("The left side of ").formula(wording.formula(part)))
            .text(" is ")
            .then(left.get())
            .text(" and the right side is ")
            .then(right.get());
    // Rounding may hide which of the two is the larger.
    return Optional.of(
        left.get().parts().size() + right.get().parts().size() > 2 && areClose(part)
            ? value(Op.SUBTRACT.of(part.argument(0), part.argument(1)))
                .map(gap -> sides.text("; left − right is ").then(gap))
                .orElse(sides)
            : sides);
  }

  private boolean areClose(Term relation) {
    return relation.arguments().stream()
            .map(
                side ->
                    refutation
                        .valuation()
                        .digits(side, DIGITS)
                        .flatMap(Digits::rounded)
                        .map(BigDecimal::stripTrailingZeros))
            .distinct()
            .count()
        == 1;
  }

  private Optional<Line> value(Term number) {
    return refutation
        .valuation()
        .digits(number, DIGITS)
        .flatMap(
            digits ->
                digits
                    .exact()
                    .filter(exact -> exact.bitLength() <= MAX_EXACT_BITS)
                    .map(exact -> Line.of(new Typesetter(List.of()).value(Terms.number(exact))))
                    .or(
                        () ->
                            digits
                                .rounded()
                                .map(value -> Line.of("about ").formula(Numerals.decimal(value)))));
  }

  private Line repair(Subject repair) {
    Optional<Line> edits =
        new Amendment(statement, repair.claim().statement())
            .edits()
            .filter(line -> line.width() <= MAX_WIDTH);
    boolean plain = content(subject).isPresent() && content(repair).isPresent();
    boolean sameGoal = statement.goal().equals(repair.claim().statement().goal());
    if (edits.isPresent() && (plain || sameGoal)) {
      return Line.of("To repair it, ").then(edits.get());
    }
    return Line.of("This holds instead: ")
        .then(
            repair.claim().title().isBlank()
                ? content(repair)
                    .filter(
                        any ->
                            repair.claim().statement().conditions().stream()
                                .allMatch(ReviewParagraph::standsAlone))
                    .orElseGet(repair::heading)
                : repair.heading());
  }
}
