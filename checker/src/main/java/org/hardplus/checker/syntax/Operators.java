package org.hardplus.checker.syntax;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;

/** The operators and {@code if}, on numbers and entry by entry on vectors and matrices. */
final class Operators {
  private static final int MAX_WRITTEN_POWER = 16;

  private Operators() {}

  static Typed of(Op op, Typed left, Typed right) {
    if (left.is(Shape.Kind.PLAIN) && right.is(Shape.Kind.PLAIN)) {
      return Typed.of(folded(op, List.of(left.term(), right.term())));
    }
    List<Term> sizes = left.shape().sizes();
    boolean byNumber = right.is(Shape.Kind.PLAIN);
    if (op == Op.ADD || op == Op.SUBTRACT) {
      return Typed.array(commonSizes(left, right), op.of(left.entry(), right.entry()));
    } else if (op == Op.EQUAL || op == Op.UNEQUAL) {
      List<Term> common = commonSizes(left, right);
      Typed same =
          Application.ofPrelude(
              "same_entries",
              Typed.array(common, left.entry()),
              Typed.array(common, right.entry()));
      return op == Op.EQUAL ? same : Typed.of(Op.NOT.of(same.term()));
    } else if (op == Op.MULTIPLY
        ? byNumber || left.is(Shape.Kind.PLAIN)
        : op == Op.DIVIDE && byNumber) {
      return Typed.array(
          (byNumber ? left : right).shape().sizes(), op.of(left.entry(), right.entry()));
    } else if (op == Op.MULTIPLY && sizes.size() == 2) {
      return Application.ofPrelude("matrix_product", left, right);
    } else if (op == Op.POWER && sizes.size() == 2 && byNumber) {
      Typed power = Application.ofPrelude("matrix_power", left, right);
      // A product can be evaluated, as a power cannot.
      for (int k = 1; k <= MAX_WRITTEN_POWER; k++) {
        if (right.term().equals(Terms.number(k))) {
          return k == 1 ? left : of(Op.MULTIPLY, left, of(op, left, Typed.of(Terms.number(k - 1))));
        }
      }
      return power;
    }
    String remedy =
        op == Op.MULTIPLY && sizes.size() == 1 ? "; for the inner product, write dot(u, v)" : "";
    throw new Rejection(
        "'" + op.symbol() + "' does not apply to " + left.kind() + " and " + right.kind() + remedy);
  }

  static Typed signed(boolean minus, Typed operand) {
    Term entry = operand.entry();
    return Typed.array(operand.shape().sizes(), minus ? folded(Op.NEGATE, List.of(entry)) : entry);
  }

  static Typed membership(Typed member, Typed set) {
    Term value = Application.checked(member, set.member());
    return Typed.of(Terms.all(List.of(set.member().type().contains(value), set.holds(value))));
  }

  /** It is defined where the whole array is, and the indices lie within its dimensions. */
  static Term entry(Typed array, List<Term> indices, Map<Term, List<Term>> ranges) {
    List<Term> sizes = array.shape().sizes();
    boolean evident = Terms.insideFunction(array.term()).head() instanceof Head.Variable;
    Term entry = array.entry();
    for (int i = sizes.size() - 1; i >= 0; i--) {
      evident &= List.of(Terms.ONE, sizes.get(i)).equals(ranges.get(indices.get(i)));
      entry =
          Prelude.call(
              "entry_of", sizes.get(i), Terms.fun(Typed.INDICES.get(i), entry), indices.get(i));
    }
    return evident ? Substitution.apply(array.term(), indices) : entry;
  }

  static Typed conditional(Term condition, Typed first, Typed second) {
    return Typed.array(
        commonSizes(first, second), Op.IF.of(condition, first.entry(), second.entry()));
  }

  /** Beside a vector or a matrix, the literal 0 is the zero one. */
  private static List<Term> commonSizes(Typed left, Typed right) {
    boolean zero = left.term().equals(Terms.ZERO);
    Rejection.unless(
        zero
            || right.term().equals(Terms.ZERO)
            || left.shape().sizes().equals(right.shape().sizes()),
        () -> "expected the same type twice, but found " + left.kind() + " and " + right.kind());
    return (zero ? right : left).shape().sizes();
  }

  /** A minus before a literal, and a literal over a literal other than 0, give one literal. */
  private static Term folded(Op op, List<Term> arguments) {
    List<Rational> values =
        arguments.stream().flatMap(part -> Terms.literal(part).stream()).toList();
    if (op == Op.NEGATE && values.size() == 1) {
      return Terms.number(values.get(0).negate());
    }
    return op == Op.DIVIDE && values.size() == 2 && !values.get(1).isZero()
        ? Terms.number(values.get(0).divide(values.get(1)))
        : Term.of(op, arguments);
  }
}
