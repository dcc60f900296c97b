package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Undefinedness;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.WitnessPlots;

/** The point of a refutation, what fails there, and the values and plots that show it. */
final class CounterexampleSection {
  private static final int MAX_QUANTITIES = 12;

  final List<Block> blocks = new ArrayList<>();

  private final Statement statement;
  private final Refutation refutation;
  private final Wording wording;

  CounterexampleSection(Statement statement, Refutation refutation, Wording wording) {
    this.statement = statement;
    this.refutation = refutation;
    this.wording = wording;
    WitnessWording point = wording.witness(refutation.point());
    Optional<Block> space = point.table();
    if (space.isPresent()) {
      blocks.add(
          Line.of("Take ")
              .then(point.fixed().isEmpty() ? Line.EMPTY : point.fixed().text(", and "))
              .text("this probability space:"));
      blocks.add(space.get());
    }
    blocks.add(
        (space.isPresent() ? Line.of("Then " + refutation.failure()) : summary(refutation, wording))
            .text(":"));
    blocks.add(new Block.Displayed(wording.formula(refutation.condition())));
    try {
      if (refutation.isUndefined()) {
        refutation.cause().ifPresent(this::whyUndefined);
      } else {
        whyFalse();
      }
    } catch (LimitException tooLarge) {
      blocks.add(Line.of("The values are too large to show."));
    }
  }

  List<Plot> plots() {
    try {
      return refutation.isUndefined()
          ? List.of()
          : WitnessPlots.of(statement, refutation.valuation(), refutation.condition());
    } catch (LimitException tooLarge) {
      return List.of();
    }
  }

  /** Such as "The goal is false at n = 2". */
  static Line summary(Refutation refutation, Wording wording) {
    Line failure = Line.of(Remarks.capitalised(refutation.failure()));
    Line point = wording.point(refutation.point());
    return point.isEmpty()
        ? failure
        : failure
            .text(refutation.condition().mentions(Background.OUTCOME) ? " of " : " at ")
            .then(point);
  }

  private void whyUndefined(Undefinedness cause) {
    Line line =
        Line.of("The term ").formula(wording.formula(cause.subterm())).text(" is undefined");
    for (Undefinedness.Index index : cause.indices()) {
      Term value = Op.EQUAL.of(index.variable().term(), Terms.number(index.value()));
      line =
          index.isOutcome()
              ? line.text(" at " + index)
              : line.text(" at ").formula(wording.formula(value));
    }
    blocks.add(line.text(": " + cause.reason() + "."));
  }

  private void whyFalse() {
    Term part = refutation.valuation().falsePart(refutation.condition());
    if (!part.equals(refutation.condition())) {
      blocks.add(Line.of("The part that fails is"));
      blocks.add(new Block.Displayed(wording.formula(part)));
    }
    AtWitness.of(part, refutation.valuation())
        .filter(any -> !part.isRelation() || refutation.hasSides(part))
        .ifPresent(
            instance -> {
              blocks.add(
                  Line.of(
                      refutation.point().isEmpty()
                          ? "Written out, it says that"
                          : "With these values put in, it says that"));
              blocks.add(new Block.Displayed(wording.formula(instance)));
            });
    boolean sides = refutation.hasSides(part);
    Values values = new Values(wording);
    for (Refutation.Quantity quantity :
        refutation.quantities(part).stream().limit(MAX_QUANTITIES).toList()) {
      values.add(
          sides
              ? Line.of(quantity.name().strip().replace('-', '−'))
              : Line.of(wording.formula(quantity.term())),
          refutation.valuation().evaluable(quantity.term()),
          () -> refutation.estimate(quantity.term()));
    }
    blocks.addAll(values.table());
    if (part.is(Op.EQUAL)) {
      Difference.of(part)
          .map(difference -> Box.row(Box.infix("="), wording.formula(difference)))
          .ifPresent(
              box ->
                  blocks.add(
                      Line.of("In general, by algebra outside the kernel, left − right ")
                          .formula(box)));
    }
  }
}
