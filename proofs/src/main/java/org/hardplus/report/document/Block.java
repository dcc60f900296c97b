package org.hardplus.report.document;

import java.util.List;
import org.hardplus.report.notation.Box;
import org.hardplus.report.picture.Plot;

/** A part of a transcript. A {@link Line} is a paragraph. */
public sealed interface Block
    permits Line,
        Block.Heading,
        Block.Note,
        Block.Displayed,
        Block.Items,
        Block.Table,
        Block.Verbatim,
        Block.Quotable,
        Block.Fold,
        Block.Figure,
        Block.Step,
        Block.Chain {

  /** Starts a section. */
  record Heading(String text) implements Block {}

  /** A remark in small type. */
  record Note(String text) implements Block {}

  /** A formula on a line of its own. */
  record Displayed(Box formula) implements Block {}

  /** A list with bullets. */
  record Items(List<Line> items) implements Block {}

  /** Each row has a cell for each heading. */
  record Table(List<Line> headings, List<List<Line>> rows) implements Block {
    public static Table of(List<String> headings, List<List<Line>> rows) {
      return new Table(headings.stream().map(Line::of).toList(), rows);
    }
  }

  /** A command, or text in the claim language. */
  record Verbatim(String text) implements Block {}

  /** A paragraph to paste elsewhere. A browser offers its Markdown too. */
  record Quotable(Line text) implements Block {}

  /** Detail that a browser hides until it is asked for, and that Markdown leaves out. */
  record Fold(String summary, List<Block> body) implements Block {}

  /** A plot, and the name of the file beside the page that holds it alone. */
  record Figure(Plot plot, String file) implements Block {}

  /**
   * A step of a proof.
   *
   * @param number the kernel's number for it
   * @param tag how later steps refer to it, or ""
   * @param reasons the steps and lemmas that it uses
   * @param body its own proof
   */
  record Step(int number, String tag, Line lead, Line reasons, List<Block> body) implements Block {}

  /** A calculation: a first term, and links that each go on from the one before. */
  record Chain(Box first, List<Link> links) implements Block {}

  /** A relation, its right side, and why it holds. */
  record Link(Box relation, Box right, Line reasons) {}
}
