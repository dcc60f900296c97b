package org.hardplus.latex;

import java.util.List;
import java.util.Optional;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.SourceLine;

/**
 * The displays of a paper, with each step read as a claim.
 *
 * @param notices what was left out apart from displays, such as a file that is missing
 */
public record Paper(List<Display> displays, List<Segment.Trouble> notices) {
  /**
   * A displayed formula.
   *
   * @param heading the titles of its section and of the statement or proof that it stands in
   * @param source its lines as they are written
   */
  public record Display(SourceLine place, String heading, String source, List<Step> steps) {}

  /**
   * A relation sign with its two sides.
   *
   * @param id the name of its claim, such as paper_41_1
   * @param place the line of the sign
   * @param label that of its row or display, or ""
   * @param continues whether its left side is the right side of the step before
   * @param tex its sides and sign in TeX, with macros expanded
   * @param expected the status that a comment asks of it
   */
  public record Step(
      String id,
      SourceLine place,
      String label,
      boolean continues,
      String tex,
      Reading reading,
      Optional<String> expected) {
    Step readAs(Reading other) {
      return new Step(id, place, label, continues, tex, other, expected);
    }
  }
}
