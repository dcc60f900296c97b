package org.hardplus.latex.tex;

import java.util.List;
import java.util.Optional;

/** A piece of a paper, in the order of reading. Scopes that begin also end, and they nest. */
public sealed interface Segment {
  SourceLine place();

  /** What a scope is. A statement is a theorem, a lemma or one of their kin. */
  enum ScopeKind {
    SECTION,
    STATEMENT,
    PROOF
  }

  /** A section begins within the one of the level above it. */
  record Begin(SourceLine place, ScopeKind kind, String title) implements Segment {}

  record End(SourceLine place) implements Segment {}

  /**
   * A %hp comment. It comes before any display that starts on a later line.
   *
   * @param word the first word after %hp
   * @param text the rest, as it is written
   * @param tokens the rest, with macros expanded
   */
  record Comment(SourceLine place, String word, String text, List<TexToken> tokens)
      implements Segment {}

  /**
   * A paragraph or the part of one between displays. Inline formulas stand between two $.
   *
   * @param inAlgorithm whether it is pseudocode
   */
  record Text(SourceLine place, List<TexToken> tokens, boolean inAlgorithm) implements Segment {}

  /**
   * A displayed formula, whose braces are balanced.
   *
   * @param environment its name without a star; "equation" for brackets and dollars
   * @param source its lines as they are written
   * @param tokens what stands inside, with rows, labels and inner environments as they are
   * @param comments the %hp comments on its lines
   */
  record Displayed(
      SourceLine place,
      String environment,
      String source,
      List<TexToken> tokens,
      List<Comment> comments)
      implements Segment {}

  /** A display that is lost, or a file that is not followed, with the cause. */
  record Trouble(SourceLine place, String cause, Optional<String> displaySource)
      implements Segment {}
}
