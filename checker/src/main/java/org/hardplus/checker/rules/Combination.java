package org.hardplus.checker.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;

/**
 * The rule for ordered fields (a Positivstellensatz certificate). Each premise gives the sign of a
 * polynomial. A recipe of sums, products and squares of these then has a known sign too. If it
 * calculates to a constant of another sign, the premises contradict each other.
 */
public final class Combination {
  private static final Term TWO = Terms.number(2);

  /** A polynomial and what is known of its sign. */
  public record Signed(Polynomial value, Sign sign) {}

  private final Normalizer normalizer;
  private final Map<Term, Signed> known = new HashMap<>();

  private Combination(Normalizer normalizer) {
    this.normalizer = normalizer;
  }

  /** The variable that stands in a recipe for the premise at this position, from 0. */
  public static Term premise(int position) {
    return new Head.Variable("$" + position, 0).term();
  }

  /** Reads a relation or its negation: the greater side minus the lesser, or left minus right. */
  public static Optional<Signed> read(Normalizer normalizer, Term formula) {
    boolean negated = formula.is(Op.NOT);
    Term relation = negated ? formula.argument(0) : formula;
    if (!relation.isRelation()) {
      return Optional.empty();
    }
    Polynomial difference = normalizer.difference(relation);
    if (relation.is(Op.EQUAL) || relation.is(Op.UNEQUAL)) {
      return Optional.of(
          new Signed(difference, relation.is(Op.EQUAL) != negated ? Sign.ZERO : Sign.NONZERO));
    }
    boolean leftGreater = (relation.is(Op.GREATER) || relation.is(Op.AT_LEAST)) != negated;
    boolean strict = (relation.is(Op.GREATER) || relation.is(Op.LESS)) != negated;
    return Optional.of(
        new Signed(
            leftGreater ? difference : difference.negate(),
            strict ? Sign.POSITIVE : Sign.NONNEGATIVE));
  }

  static Sequent combine(Normalizer normalizer, List<Sequent> premises, Term recipe) {
    Combination combination = new Combination(normalizer);
    for (int i = 0; i < premises.size(); i++) {
      Term formula = premises.get(i).formula();
      combination.known.put(
          premise(i),
          read(normalizer, formula)
              .orElseThrow(() -> new Rejection("the premise is not a relation: " + formula)));
    }
    Signed total = combination.signed(recipe.require(Sort.NUMBER));
    Polynomial value = total.value();
    if (!value.isConstant()) {
      String rest = combination.leadingTerm(value);
      throw new Rejection("the combination is not a constant: " + rest + " is left over");
    }
    if (total.sign().admits(value.constantTerm().signum())) {
      String found = value.constantTerm() + " and its known sign is " + total.sign();
      throw new Rejection("the combination is " + found + ", which is no contradiction");
    }
    return Sequent.from(premises, Terms.FALSE);
  }

  private String leadingTerm(Polynomial value) {
    Monomial monomial = value.monomial(value.size() - 1);
    StringBuilder text = new StringBuilder(value.coefficient(value.size() - 1).toString());
    for (int i = 0; i < monomial.size(); i++) {
      int atom = monomial.variable(i);
      text.append(normalizer.atom(atom).head() == Op.DIVIDE ? "/(" : "*(")
          .append(normalizer.origin(atom));
      text.append(monomial.exponent(i) == 1 ? ")" : ")^" + monomial.exponent(i));
    }
    return text.toString();
  }

  private Signed signed(Term recipe) {
    Signed result = known.get(recipe);
    if (result == null) {
      result = calculate(recipe);
      known.put(recipe, result);
    }
    return result;
  }

  private Signed calculate(Term recipe) {
    if (recipe.is(Op.ADD) || recipe.is(Op.MULTIPLY)) {
      Signed left = signed(recipe.argument(0));
      Signed right = signed(recipe.argument(1));
      return recipe.is(Op.ADD)
          ? new Signed(left.value().add(right.value()), left.sign().plus(right.sign()))
          : new Signed(left.value().multiply(right.value()), left.sign().times(right.sign()));
    }
    if (recipe.is(Op.POWER) && recipe.argument(1).equals(TWO)) {
      Signed base = signed(recipe.argument(0));
      return new Signed(base.value().multiply(base.value()), base.sign().squared());
    }
    Polynomial value = normalizer.polynomial(recipe);
    return new Signed(
        value, value.isConstant() ? Sign.ofConstant(value.constantTerm().signum()) : Sign.ANY);
  }
}
