package org.hardplus.numeric;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;

/**
 * Powers by repeated squaring, each as a def of its two indices, whose calls the evaluator keeps.
 */
final class MatrixPowers {
  private static final int MAX_EXPONENT_BITS = 64;
  private static final Parameter ROW = new Parameter("i", Type.REAL);
  private static final Parameter COLUMN = new Parameter("j", Type.REAL);
  private static final Head.Variable INNER = new Head.Variable("k", 0);

  private record Power(Term size, Term matrix, BigInteger exponent) {}

  private final Map<Power, Definition> made = new HashMap<>();

  /** The size and the matrix have no variables. */
  Definition of(Term size, Term matrix, BigInteger exponent) {
    LimitException.check(
        "the number of bits in the exponent of a matrix", exponent.bitLength(), MAX_EXPONENT_BITS);
    Power power = new Power(size, matrix, exponent);
    Definition definition = made.get(power);
    if (definition == null) {
      definition = new Definition("power", List.of(ROW, COLUMN), entry(power), Optional.empty());
      made.put(power, definition);
    }
    return definition;
  }

  private Term entry(Power power) {
    Term row = ROW.variable().term();
    Term column = COLUMN.variable().term();
    BigInteger exponent = power.exponent();
    if (exponent.signum() == 0) {
      return Op.IF.of(Op.EQUAL.of(row, column), Terms.ONE, Terms.ZERO);
    } else if (exponent.equals(BigInteger.ONE)) {
      return Substitution.apply(power.matrix(), List.of(row, column));
    }
    BigInteger first = exponent.testBit(0) ? BigInteger.ONE : exponent.shiftRight(1);
    Term left = Term.of(of(power.size(), power.matrix(), first), List.of(row, INNER.term()));
    Term right =
        Term.of(
            of(power.size(), power.matrix(), exponent.subtract(first)),
            List.of(INNER.term(), column));
    return Terms.bind(
        Binder.ranged(Binder.Kind.SUM, "k"),
        INNER,
        Op.MULTIPLY.of(left, right),
        Terms.ONE,
        power.size());
  }
}
