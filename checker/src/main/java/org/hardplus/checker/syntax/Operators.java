package org.hardplus.checker.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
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
    int rank = left.shape().sizes().size();
    boolean byNumber = right.is(Shape.Kind.PLAIN);
    boolean inverts = Terms.literal(right.term()).filter(k -> k.signum() < 0).isPresent();
    if (op == Op.ADD || op == Op.SUBTRACT) {
      return entryByEntry(left, right, op::of);
    } else if (op == Op.EQUAL || op == Op.UNEQUAL) {
      Typed first = entryByEntry(left, right, (entry, other) -> entry);
      Typed same = Application.ofPrelude("same_entries", first, right.beside(first.shape()));
      return op == Op.EQUAL ? same : Typed.of(Op.NOT.of(same.term()));
    } else if (byNumber ? op == Op.MULTIPLY || op == Op.DIVIDE : op == Op.MULTIPLY && rank == 0) {
      List<Term> sizes = (byNumber ? left : right).shape().sizes();
      return Typed.array(sizes, op.of(left.entry(), right.entry()));
    } else if (op == Op.MULTIPLY && rank == 2) {
      return Application.ofPrelude("matrix_product", left, right);
    } else if (op == Op.POWER && rank == 2 && byNumber && !inverts) {
      Typed power = Application.ofPrelude("matrix_power", left, right);
      // A product can be evaluated, as a power cannot.
      for (int k = 1; k <= MAX_WRITTEN_POWER; k++) {
        if (right.term().equals(Terms.number(k))) {
          return k == 1 ? left : of(Op.MULTIPLY, left, of(op, left, Typed.of(Terms.number(k - 1))));
        }
      }
      return power;
    }
    String operands = left.kind() + " and " + (inverts ? "a negative number" : right.kind());
    String remedy = op == Op.MULTIPLY ? "; for an inner product, write dot(u, v)" : "";
    throw new Rejection("'" + op.symbol() + "' does not apply to " + operands + remedy);
  }

  static Typed signed(boolean minus, Typed operand) {
    Term entry = operand.entry();
    return Typed.array(operand.shape().sizes(), minus ? folded(Op.NEGATE, List.of(entry)) : entry);
  }

  static Typed membership(Typed member, Typed set) {
    Term value = Application.checked(member.beside(set.member()), set.member());
    return Typed.of(Terms.all(List.of(set.member().type().contains(value), set.holds(value))));
  }

  /** It is defined where the whole array is, and the indices lie within its dimensions. */
  static Term entry(Typed array, List<Term> indices, Map<Term, List<Term>> ranges) {
    List<Term> sizes = array.shape().sizes();
    boolean evident = Terms.insideFunction(array.term()).head() instanceof Head.Variable;
    Term entry = array.entry();
    for (int i = sizes.size() - 1; i >= 0; i--) {
      evident &= List.of(Terms.ONE, sizes.get(i)).equals(ranges.get(indices.get(i)));
      Term entries = Terms.fun(Typed.INDICES.get(i), entry);
      entry = Prelude.call("entry_of", sizes.get(i), entries, indices.get(i));
    }
    return evident ? Substitution.apply(array.term(), indices) : entry;
  }

  static Typed entryByEntry(Typed left, Typed right, BinaryOperator<Term> operation) {
    List<Term> sizes = left.beside(right.shape()).shape().sizes();
    Rejection.unless(
        sizes.equals(right.beside(left.shape()).shape().sizes()),
        () -> "expected the same type twice, but found " + left.kind() + " and " + right.kind());
    return Typed.array(sizes, operation.apply(left.entry(), right.entry()));
  }

  /** A minus before a literal, and a literal over a literal other than 0, give one literal. */
  private static Term folded(Op op, List<Term> arguments) {
    Optional<Rational> first = Terms.literal(arguments.get(0));
    Optional<Rational> last = Terms.literal(arguments.get(arguments.size() - 1));
    if (op == Op.NEGATE && first.isPresent()) {
      return Terms.number(first.get().negate());
    }
    return op == Op.DIVIDE && first.isPresent() && last.isPresent() && !last.get().isZero()
        ? Terms.number(first.get().divide(last.get()))
        : Term.of(op, arguments);
  }
}
