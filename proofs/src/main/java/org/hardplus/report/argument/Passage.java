package org.hardplus.report.argument;

import java.util.List;
import java.util.function.ToIntFunction;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/**
 * One sentence of an argument, with those that are nested under it. A formula holds wherever the
 * claim's assumptions and the conditions above it do.
 *
 * @param tag the number by which later passages refer to it, or 0
 */
public record Passage(
    Kind kind,
    int tag,
    List<Head.Variable> variables,
    Term formula,
    List<Ground> grounds,
    List<Passage> body) {
  /** What a passage does with its formula. */
  public enum Kind {
    /** It holds, on the grounds or by the body. */
    FACT,
    /** It holds, and it is what the block set out to show. */
    CONCLUSION,
    /** It is a chain that gives the difference of the goal's two sides a sign. */
    DIFFERENCE,
    /** It is an equation whose left side would be too small if the goal failed. */
    EXCLUSION,
    /** It is an equation whose left side is too great for its right. */
    ABSURDITY,
    /** The goal is an identity of rational functions. */
    IDENTITY,
    /** The body shows the goal where it holds. */
    CASE,
    /** The body supposes it, of the variables if there are any. */
    SUPPOSITION,
    /** It denies the goal, and the body finds a contradiction. */
    DENIAL,
    /** The goal follows from it on the grounds, and what follows shows it. */
    REDUCTION,
    /** What follows shows it by induction on the variable. */
    INDUCTION,
    /** It is the start of an induction on the variable. */
    BASE,
    /** It is what the step of an induction assumes, besides the case before. */
    STEP,
    /** It is an equation that defines a function, for what follows. */
    NAMING,
    /** It holds of some value of the variable, which is then kept. */
    CHOICE,
    /** The same, by the mean value theorem. */
    MEAN_VALUE
  }

  static Passage of(Kind kind, Term formula, List<Ground> grounds) {
    return new Passage(kind, 0, List.of(), formula, grounds, List.of());
  }

  /** Roughly how much there is to read, in symbols. */
  int length(ToIntFunction<Term> size) {
    int length = 12 + (kind == Kind.CONCLUSION ? 0 : size.applyAsInt(formula));
    for (Ground ground : grounds) {
      length += ground instanceof Ground.Evident evident ? size.applyAsInt(evident.formula()) : 3;
    }
    return length + body.stream().mapToInt(part -> part.length(size)).sum();
  }
}
