package org.hardplus.prover.algebra;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Evaluations;

/** Tidies a value: works out its rational parts and drops zeros and ones. */
public final class Folding {
  private static final long WORK = 100_000;

  private Folding() {}

  public static Term of(Term term) {
    if (term.arguments().isEmpty()) {
      return term;
    }
    return rational(term)
        .map(Terms::number)
        .orElseGet(
            () -> tidy(Term.of(term.head(), term.arguments().stream().map(Folding::of).toList())));
  }

  /** The value of a constant term, if evaluation finds it to be rational. */
  public static Optional<Rational> rational(Term term) {
    return term.hasVariables() || !term.isClosed() || !term.sort().equals(Sort.NUMBER)
        ? Optional.empty()
        : Evaluations.exactValue(term, 64, WORK);
  }

  /** The term with the arithmetic and the tests on literals worked out, as the normal form does. */
  public static Term calculated(Term term) {
    return term.arguments().isEmpty()
        ? term
        : calculated(term.head(), term.arguments().stream().map(Folding::calculated).toList());
  }

  /** Likewise, for arguments that have been worked out. */
  public static Term calculated(Head head, List<Term> arguments) {
    Term term = Term.of(head, arguments);
    if (!(head instanceof Op op) || arguments.isEmpty()) {
      return term;
    } else if (arguments.get(0).isFormula()) {
      return decided(op, term);
    } else if (!arguments.stream().allMatch(argument -> Terms.literal(argument).isPresent())) {
      boolean trivial = op == Op.EQUAL && arguments.get(0).equals(term.body());
      return trivial ? Terms.TRUE : tidy(term);
    } else if (term.isFormula()) {
      return new Evaluator(Map.of(), 64, WORK).truth(term) == Truth.TRUE ? Terms.TRUE : Terms.FALSE;
    }
    boolean arithmetic =
        List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.NEGATE).contains(op)
            || (op == Op.POWER
                && Terms.literal(term.body()).filter(Rational::isInteger).isPresent());
    return arithmetic ? rational(term).map(Terms::number).orElse(term) : term;
  }

  private static Term decided(Op op, Term term) {
    Term first = term.argument(0);
    Term last = term.body();
    if (op == Op.IF) {
      return first.is(Op.TRUE) ? term.argument(1) : first.is(Op.FALSE) ? last : term;
    } else if (op == Op.NOT) {
      return first.is(Op.TRUE) ? Terms.FALSE : first.is(Op.FALSE) ? Terms.TRUE : term;
    }
    Term settling = op == Op.AND ? Terms.FALSE : Terms.TRUE;
    Term idle = op == Op.AND ? Terms.TRUE : Terms.FALSE;
    Term left = op == Op.IMPLIES ? calculated(Op.NOT, List.of(first)) : first;
    if (left.equals(settling) || last.equals(settling)) {
      return settling;
    }
    return left.equals(idle) ? last : last.equals(idle) ? left : term;
  }

  private static Term tidy(Term term) {
    if (!(term.head() instanceof Op op)) {
      return term;
    }
    Term first = term.argument(0);
    Term last = term.body();
    return switch (op) {
      case ADD -> first.equals(Terms.ZERO) ? last : last.equals(Terms.ZERO) ? first : term;
      case SUBTRACT ->
          last.equals(Terms.ZERO) ? first : first.equals(Terms.ZERO) ? Op.NEGATE.of(last) : term;
      case MULTIPLY -> {
        if (first.equals(Terms.ZERO) || last.equals(Terms.ONE)) {
          yield first;
        }
        yield last.equals(Terms.ZERO) || first.equals(Terms.ONE) ? last : term;
      }
      case DIVIDE, POWER -> last.equals(Terms.ONE) ? first : term;
      default -> term;
    };
  }
}
