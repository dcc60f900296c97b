package org.hardplus.checker.syntax;

import static org.hardplus.checker.term.Op.ADD;
import static org.hardplus.checker.term.Op.DIVIDE;
import static org.hardplus.checker.term.Op.MULTIPLY;
import static org.hardplus.checker.term.Op.SUBTRACT;

import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Work;

/**
 * Writes {@code deriv} out by the rules of calculus. Where a term and its slope are both defined,
 * the term has that derivative, so a part is dropped only if x does not occur in it.
 */
record Differentiation(Head.Variable x) {
  Term at(Term point, Term term) {
    return Substitution.replace(Prelude.call("deriv_of", term, slope(term)), x, point);
  }

  private Term slope(Term term) {
    if (!term.mentions(x)) {
      return Terms.ZERO;
    }
    Work.allocate(4L * term.ownBytes());
    if (term.head().equals(x)) {
      return Terms.ONE;
    } else if (term.head() instanceof Op op) {
      return ofOperation(op, term);
    } else if (term.head() instanceof Definition definition && variesAsReal(definition, term)) {
      return slope(definition.unfold(term.arguments()));
    } else if (!term.is(Binder.Kind.SUM)
        || term.argument(0).mentions(x)
        || term.argument(1).mentions(x)) {
      throw notSmooth();
    }
    return Term.of(term.head(), List.of(term.argument(0), term.argument(1), slope(term.body())));
  }

  /** A def is not defined beside a whole argument. */
  private boolean variesAsReal(Definition definition, Term call) {
    return IntStream.range(0, call.arguments().size())
        .filter(i -> call.argument(i).mentions(x))
        .allMatch(i -> definition.parameterTypes().get(i).result().equals(Type.REAL));
  }

  private Term ofOperation(Op op, Term term) {
    Term u = term.argument(0);
    Term v = term.body();
    return switch (op) {
      case ADD, SUBTRACT -> sum(op, slope(u), slope(v));
      case NEGATE -> op.of(slope(u));
      case MULTIPLY -> sum(ADD, chain(v, u), chain(u, v));
      case DIVIDE ->
          v.mentions(x)
              ? DIVIDE.of(sum(SUBTRACT, chain(v, u), chain(u, v)), Op.POWER.of(v, Terms.number(2)))
              : DIVIDE.of(slope(u), v);
      case POWER ->
          v.mentions(x)
              ? MULTIPLY.of(term, sum(ADD, chain(Op.LOG.of(u), v), chain(DIVIDE.of(v, u), u)))
              : chain(Prelude.call("deriv_power", u, v), u);
      case EXP -> chain(term, u);
      case LOG -> DIVIDE.of(slope(u), u);
      case SQRT -> DIVIDE.of(slope(u), MULTIPLY.of(Terms.number(2), term));
      case SOFT -> chain(Prelude.call("sigmoid", u), u);
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, IF, SUP -> throw notSmooth();
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, INTEGER -> throw notSmooth();
      case TRUE, FALSE, NOT, AND, OR, IMPLIES -> throw notSmooth();
    };
  }

  /** The factor times the slope of the inner term. */
  private Term chain(Term factor, Term inner) {
    if (!inner.mentions(x)) {
      return Terms.ZERO;
    }
    return inner.head().equals(x) ? factor : MULTIPLY.of(factor, slope(inner));
  }

  private static Term sum(Op op, Term first, Term second) {
    if (second.equals(Terms.ZERO)) {
      return first;
    }
    return op == ADD && first.equals(Terms.ZERO) ? second : op.of(first, second);
  }

  private static Rejection notSmooth() {
    return new Rejection(
        "the variable of 'deriv' may stand only under arithmetic, exp, log, sqrt, soft, finite sums and defs of those");
  }
}
