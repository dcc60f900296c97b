package org.hardplus.report.document;

import java.util.Optional;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.notation.Box;

/** A part of a line. No string here is markup: each format escapes it. */
public sealed interface Inline {
  /** Plain words. */
  record Text(String text) implements Inline {}

  /** Words that lead a step. */
  record Strong(String text) implements Inline {}

  /** A formula. */
  record Formula(Box box) implements Inline {}

  /**
   * A formula in a title, with subscripts or superscripts, which a browser sets in the text's font.
   */
  record Scripted(Box box) implements Inline {}

  /** An id or a file's name, and the path from this page to its page or file if it has one. */
  record Name(String id, String title, Optional<String> path) implements Inline {}

  /** The tag of a step on this page. */
  record Reference(int step, String tag) implements Inline {}

  /** A verdict, which stands out. */
  record Badge(Verdict verdict) implements Inline {}
}
