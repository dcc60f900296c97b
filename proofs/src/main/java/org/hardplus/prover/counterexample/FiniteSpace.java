package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Atoms;

/**
 * The outcomes 1 to N with their probabilities, which may be unknowns.
 *
 * @param coins how many independent coins the outcomes spell in binary, if the space is a product
 */
public record FiniteSpace(List<Term> weights, int coins) {
  private static final Head.Variable OUTCOME = new Head.Variable("w", 0);
  private static final Head.Variable RANDOM = new Head.Variable("X", 1);

  /** The last outcome has the probability that the others leave. */
  public static FiniteSpace of(List<Term> others) {
    List<Term> weights = new ArrayList<>(others);
    weights.add(Folding.of(Op.SUBTRACT.of(Terms.ONE, Atoms.sum(others))));
    return new FiniteSpace(weights, 0);
  }

  /** The tosses of coins with these chances of heads. */
  static FiniteSpace product(List<Term> chances) {
    List<Term> weights = List.of(Terms.ONE);
    for (Term chance : chances) {
      List<Term> earlier = weights;
      weights =
          Stream.of(chance, Op.SUBTRACT.of(Terms.ONE, chance))
              .flatMap(
                  side -> earlier.stream().map(weight -> Folding.of(Op.MULTIPLY.of(weight, side))))
              .toList();
    }
    return new FiniteSpace(weights, chances.size());
  }

  public int size() {
    return weights.size();
  }

  boolean isUniform() {
    return weights.stream().distinct().count() == 1;
  }

  /** The value of one of the two variables that stand for the probability space. */
  public Term value(Parameter tacit) {
    List<Term> parts = new ArrayList<>();
    for (Term weight : weights) {
      parts.add(Op.MULTIPLY.of(weight, Term.of(RANDOM, List.of(Terms.number(parts.size() + 1)))));
    }
    Term mean = parts.stream().reduce((left, right) -> Op.ADD.of(left, right)).orElseThrow();
    return Terms.fun(RANDOM, tacit.equals(Background.EXPECTATION) ? mean : Terms.ONE);
  }

  /** The random variable with these values, of which the last holds at any other real too. */
  static Term random(List<Term> values) {
    return Terms.fun(
        OUTCOME, PointValues.chosen(values, each -> PointValues.byPosition(OUTCOME.term(), each)));
  }
}
