package org.hardplus.prover.algebra;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** Solves for a variable in closed form, by undoing functions and by the quadratic formula. */
public final class Inversion {
  private static final Term TWO = Terms.number(2);

  private Inversion() {}

  /** Values of x at which the term may be zero. They are guesses, and may be undefined. */
  public static List<Term> zeros(Term term, Head.Variable x) {
    return roots(term, Terms.ZERO, x);
  }

  /** Values of x at which the term may equal the target, in which x does not occur. */
  private static List<Term> roots(Term term, Term target, Head.Variable x) {
    if (term.head().equals(x)) {
      return List.of(Folding.of(target));
    }
    List<Term> inner = term.arguments().stream().filter(part -> part.mentions(x)).toList();
    if (inner.size() != 1 || !(term.head() instanceof Op op)) {
      return quadraticRoots(coefficients(Op.SUBTRACT.of(term, target), x));
    }
    boolean first = term.argument(0).mentions(x);
    return inverses(op, first, first ? term.body() : term.argument(0), target).stream()
        .flatMap(value -> roots(inner.get(0), value, x).stream())
        .toList();
  }

  /** What one argument of an operation must be, given the other and the result. */
  private static List<Term> inverses(Op op, boolean first, Term other, Term result) {
    return switch (op) {
      case ADD -> List.of(Op.SUBTRACT.of(result, other));
      case SUBTRACT -> List.of(first ? Op.ADD.of(result, other) : Op.SUBTRACT.of(other, result));
      case MULTIPLY -> List.of(Op.DIVIDE.of(result, other));
      case DIVIDE -> List.of(first ? Op.MULTIPLY.of(result, other) : Op.DIVIDE.of(other, result));
      case NEGATE -> List.of(Op.NEGATE.of(result));
      case ABS -> bothSigns(result);
      case EXP -> List.of(Op.LOG.of(result));
      case LOG -> List.of(Op.EXP.of(result));
      case SQRT -> List.of(Op.POWER.of(result, TWO));
      case SOFT -> List.of(Op.LOG.of(Op.SUBTRACT.of(Op.EXP.of(result), Terms.ONE)));
      case POWER -> {
        if (!first) {
          yield List.of(Op.DIVIDE.of(Op.LOG.of(result), Op.LOG.of(other)));
        }
        yield bothSigns(
            other.equals(TWO)
                ? Op.SQRT.of(result)
                : Op.POWER.of(Op.ABS.of(result), Op.DIVIDE.of(Terms.ONE, other)));
      }
      default -> List.of();
    };
  }

  private static List<Term> bothSigns(Term term) {
    return List.of(term, Op.NEGATE.of(term));
  }

  private static List<Term> quadraticRoots(List<Term> coefficients) {
    if (coefficients.size() < 2) {
      return List.of();
    }
    Term constant =
        Op.DIVIDE.of(Op.NEGATE.of(coefficients.get(0)), coefficients.get(coefficients.size() - 1));
    if (coefficients.size() == 2) {
      return List.of(Folding.of(constant));
    }
    Term centre =
        Op.DIVIDE.of(Op.NEGATE.of(coefficients.get(1)), Op.MULTIPLY.of(TWO, coefficients.get(2)));
    Term radius = Op.SQRT.of(Op.ADD.of(Op.POWER.of(centre, TWO), constant));
    return List.of(
        Folding.of(Op.ADD.of(centre, radius)), Folding.of(Op.SUBTRACT.of(centre, radius)));
  }

  /** The coefficients from the constant up, or none unless the term is at most quadratic in x. */
  private static List<Term> coefficients(Term term, Head.Variable x) {
    if (!term.mentions(x)) {
      return List.of(term);
    } else if (!(term.head() instanceof Op) || term.is(Op.IF)) {
      return term.head().equals(x) ? List.of(Terms.ZERO, Terms.ONE) : List.of();
    }
    Op op = (Op) term.head();
    List<Term> first = coefficients(term.argument(0), x);
    return switch (op) {
      case NEGATE -> product(List.of(Terms.number(-1)), first);
      case ADD, SUBTRACT -> termwise(op, first, coefficients(term.body(), x));
      case MULTIPLY -> product(first, coefficients(term.body(), x));
      case DIVIDE ->
          term.body().mentions(x)
              ? List.of()
              : first.stream().map(part -> Op.DIVIDE.of(part, term.body())).toList();
      case POWER -> term.body().equals(TWO) ? product(first, first) : List.of();
      default -> List.of();
    };
  }

  private static List<Term> termwise(Op op, List<Term> first, List<Term> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return List.of();
    }
    return IntStream.range(0, Math.max(first.size(), second.size()))
        .mapToObj(i -> op.of(orZero(first, i), orZero(second, i)))
        .toList();
  }

  private static List<Term> product(List<Term> first, List<Term> second) {
    int count = first.size() + second.size() - 1;
    if (first.isEmpty() || second.isEmpty() || count > 3) {
      return List.of();
    }
    List<Term> product = new ArrayList<>(Collections.nCopies(count, Terms.ZERO));
    for (int i = 0; i < first.size(); i++) {
      for (int j = 0; j < second.size(); j++) {
        product.set(
            i + j, Op.ADD.of(product.get(i + j), Op.MULTIPLY.of(first.get(i), second.get(j))));
      }
    }
    return product;
  }

  private static Term orZero(List<Term> coefficients, int degree) {
    return degree < coefficients.size() ? coefficients.get(degree) : Terms.ZERO;
  }
}
