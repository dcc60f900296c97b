package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hardplus.latex.tex.TexSource;

/** Reads a paper that a test writes out. */
final class PaperText {
  private PaperText() {}

  static List<Paper.Step> steps(String source) {
    return PaperReader.read(TexSource.read("paper.tex", source), "paper").displays().stream()
        .flatMap(display -> display.steps().stream())
        .toList();
  }

  static Reading.Stated stated(Paper.Step step) {
    assertThat(step.reading()).as(step.tex()).isInstanceOf(Reading.Stated.class);
    return (Reading.Stated) step.reading();
  }

  static Reading.Stated last(String source) {
    List<Paper.Step> steps = steps(source);
    return stated(steps.get(steps.size() - 1));
  }

  static List<String> premises(Reading.Stated step) {
    return step.premises().stream()
        .filter(premise -> !premise.owed())
        .map(Reading.Premise::formula)
        .toList();
  }

  static List<String> readAs(String source) {
    return steps(source).stream().map(PaperText::readAs).toList();
  }

  /** The goal of a step, or what else it is. */
  static String readAs(Paper.Step step) {
    Reading reading = step.reading();
    return reading instanceof Reading.Stated stated
        ? stated.goal()
        : reading instanceof Reading.Given given
            ? "given " + given.formula()
            : reading instanceof Reading.Unread unread ? "unread: " + unread.reason() : "skipped";
  }
}
