package org.hardplus.latex.prose;

import java.util.List;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;

/** Something that the prose supposes, with the words that say so. */
public sealed interface Supposition {
  SourceLine place();

  String quote();

  Reach reach();

  /** How far a supposition holds. */
  enum Reach {
    /** After "let", "assume" or "where": from here on. */
    LASTING,
    /** After "if" or "when": for a statement and its proof, or else for the case at hand. */
    CASE,
    /**
     * After "if" or "for" in a sentence that draws its own conclusion: only a statement supposes
     * that.
     */
    SPENT,
    /** After "for all": it gives the range of the formulas beside it. */
    UNIVERSAL,
    /** Not supposed at all, but asserted, as after "since". A proof that uses it owes it. */
    OWED
  }

  /** What words can say of a symbol. */
  enum Property {
    POSITIVE,
    NONNEGATIVE,
    NEGATIVE,
    NONZERO,
    INTEGER,
    REAL,
    VECTOR,
    MATRIX,
    SYMMETRIC,
    PSD,
    RANDOM,
    INDEPENDENT,
    CONVEX,
    CONCAVE,
    SMOOTH,
    STRONGLY_CONVEX,
    LIPSCHITZ
  }

  /**
   * An inline formula that has a relation sign, without its dollars and closing punctuation.
   *
   * @param particular whether its index is one that the sentence singles out
   */
  record Formula(
      SourceLine place,
      String quote,
      Reach reach,
      List<TexToken> tokens,
      List<Limit> limits,
      boolean particular)
      implements Supposition {}

  /** The formula after "for all", or else after "if", that limits another. */
  record Limit(boolean universal, List<TexToken> tokens) {}

  /**
   * A property in words.
   *
   * @param subject one symbol; for independence, a list with commas
   * @param parameter the constant of smoothness, strong convexity or Lipschitz continuity, or empty
   */
  record Worded(
      SourceLine place,
      String quote,
      Reach reach,
      List<TexToken> subject,
      Property property,
      List<TexToken> parameter)
      implements Supposition {}
}
