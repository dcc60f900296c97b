package org.hardplus.checker.rules;

import static org.hardplus.checker.term.Op.ADD;
import static org.hardplus.checker.term.Op.DIVIDE;
import static org.hardplus.checker.term.Op.MULTIPLY;
import static org.hardplus.checker.term.Op.SUBTRACT;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Work;

/** The mean value theorem, from which a proof learns that a term is monotone on an interval. */
public final class MeanValue {
  /** A function's derivative, and a condition under which it has that derivative. */
  public record Derivative(Term slope, Term smooth) {}

  private final Set<Term> conditions = new LinkedHashSet<>();

  private MeanValue() {}

  /** Both parts of the result speak of the function's argument as the loose bound variable 0. */
  public static Derivative derivative(Term function) {
    MeanValue calculus = new MeanValue();
    Term slope = calculus.slope(function.require(Sort.function(1)).body());
    return new Derivative(slope, Terms.all(List.copyOf(calculus.conditions)));
  }

  /** If a &lt; b and f is smooth on [a, b], then f(b) - f(a) = f'(x)(b - a) for an x in between. */
  static Sequent theorem(Term function, Term a, Term b) {
    Derivative derivative = derivative(function);
    Term x = Terms.function(new Head.Bound(0, Sort.NUMBER));
    Term within = Op.AND.of(Op.AT_MOST.of(a, x), Op.AT_MOST.of(x, b));
    Term inside = Op.AND.of(Op.LESS.of(a, x), Op.LESS.of(x, b));
    Term rise =
        SUBTRACT.of(
            Substitution.apply(function, List.of(b)), Substitution.apply(function, List.of(a)));
    Term attained = Op.EQUAL.of(rise, MULTIPLY.of(derivative.slope(), SUBTRACT.of(b, a)));
    Term smooth = quantify(Binder.Kind.FORALL, Op.IMPLIES.of(within, derivative.smooth()));
    Term between = quantify(Binder.Kind.EXISTS, Op.AND.of(inside, attained));
    return Sequent.from(List.of(), Op.IMPLIES.of(Op.AND.of(Op.LESS.of(a, b), smooth), between));
  }

  private static Term quantify(Binder.Kind kind, Term body) {
    return Term.of(Binder.typed(kind, "x", Type.REAL), List.of(body));
  }

  private Term slope(Term term) {
    if (term.isClosed()) {
      return Terms.ZERO;
    }
    if (term.arguments().isEmpty()) {
      return Terms.ONE;
    }
    if (!(term.head() instanceof Op op)) {
      throw notSmooth(term);
    }
    Work.allocate(4L * term.ownBytes());
    Term u = term.argument(0);
    Term v = term.body();
    return switch (op) {
      case ADD, SUBTRACT -> op.of(slope(u), slope(v));
      case NEGATE -> op.of(slope(u));
      case MULTIPLY -> ADD.of(MULTIPLY.of(slope(u), v), MULTIPLY.of(u, slope(v)));
      case DIVIDE -> quotientSlope(u, v);
      case POWER -> powerSlope(term, u, v);
      case EXP -> MULTIPLY.of(term, slope(u));
      case LOG -> DIVIDE.of(slope(u), given(Op.GREATER, u));
      case SQRT -> DIVIDE.of(slope(given(Op.GREATER, u)), MULTIPLY.of(Terms.number(2), term));
      case SOFT -> DIVIDE.of(MULTIPLY.of(Op.EXP.of(u), slope(u)), ADD.of(Terms.ONE, Op.EXP.of(u)));
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, IF, SUP -> throw notSmooth(term);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, INTEGER -> throw notSmooth(term);
      case TRUE, FALSE, NOT, AND, OR, IMPLIES -> throw notSmooth(term);
    };
  }

  private Term quotientSlope(Term u, Term v) {
    Term fromNumerator = DIVIDE.of(slope(u), given(Op.UNEQUAL, v));
    return SUBTRACT.of(fromNumerator, DIVIDE.of(MULTIPLY.of(u, slope(v)), MULTIPLY.of(v, v)));
  }

  private Term powerSlope(Term power, Term base, Term exponent) {
    Term lowered = MULTIPLY.of(exponent, Op.POWER.of(base, SUBTRACT.of(exponent, Terms.ONE)));
    if (Terms.literal(exponent).filter(n -> n.isInteger() && n.signum() > 0).isPresent()) {
      return MULTIPLY.of(lowered, slope(base));
    }
    boolean whole = Terms.literal(exponent).filter(n -> n.isInteger()).isPresent();
    Term fromBase = MULTIPLY.of(lowered, slope(given(whole ? Op.UNEQUAL : Op.GREATER, base)));
    return ADD.of(fromBase, MULTIPLY.of(MULTIPLY.of(power, Op.LOG.of(base)), slope(exponent)));
  }

  /** Notes that the term must stand in this relation to zero. */
  private Term given(Op relation, Term term) {
    conditions.add(relation.of(term, Terms.ZERO));
    return term;
  }

  private static Rejection notSmooth(Term term) {
    return new Rejection(
        "the variable occurs under a function that may have a kink or a jump: " + term);
  }
}
