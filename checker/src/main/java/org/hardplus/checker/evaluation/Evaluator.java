package org.hardplus.checker.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.evaluation.Calls.Call;
import org.hardplus.checker.evaluation.Frame.Closure;
import org.hardplus.checker.evaluation.Frame.Quantity;
import org.hardplus.checker.evaluation.Frame.Value;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/**
 * Encloses the value of a term, and decides a formula where the enclosures allow. Sums, products
 * and quantifiers over finite ranges are run through point by point.
 */
public final class Evaluator {
  /** The most operations on small numbers in one step. Others count as several. */
  public static final long MAX_WORK = 100_000_000;

  private static final int MAX_CALL_DEPTH = 20_000;

  private static final int UNITS_IN_AN_OPERATION = 3;
  private static final int OPERATIONS_IN_A_REPORT = 256;

  private final Map<Term, Interval> box;
  private final int bits;
  private final long workLimit;
  private final Calls calls = new Calls();
  private long work;
  private long reported;
  private int depth;

  /** The box gives enclosures for the variables, or for any other closed terms. */
  public Evaluator(Map<Term, Interval> box, int bits, long workLimit) {
    this.box = box;
    this.bits = bits;
    this.workLimit = workLimit;
  }

  public long work() {
    return work;
  }

  /** Throws {@link ArithmeticException} if the term may be undefined or has no enclosure. */
  public Interval enclose(Term number) {
    return Work.counted(() -> enclose(number, Frame.EMPTY));
  }

  public Truth truth(Term formula) {
    return Work.counted(() -> truth(formula, Frame.EMPTY));
  }

  private void spend(long operations) {
    work += operations;
    if (work > workLimit) {
      throw new LimitException("an evaluation may take " + workLimit + " operations, not more");
    }
    if (work - reported >= OPERATIONS_IN_A_REPORT) {
      Work.spend((work - reported) * UNITS_IN_AN_OPERATION);
      reported = work;
    }
    LimitException.check("the depth of an evaluation", depth, MAX_CALL_DEPTH);
  }

  private Interval enclose(Term term, Frame frame) {
    Interval given = box.isEmpty() ? null : box.get(term);
    if (given != null) {
      return given;
    }
    depth++;
    try {
      spend(1);
      return calculate(term, frame);
    } finally {
      depth--;
    }
  }

  private Interval calculate(Term term, Frame frame) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return Interval.point(literal.value());
    } else if (head instanceof Op op && op != Op.SUP) {
      return op == Op.IF ? conditional(term, frame) : operation(op, term, frame);
    } else if (head instanceof Head.Bound bound) {
      Value value = lookUp(bound, frame);
      return value instanceof Closure function
          ? enclose(function.body(), function.frame().with(values(term, frame)))
          : ((Quantity) value).enclosure();
    } else if (head instanceof Binder binder) {
      return switch (binder.kind()) {
        case SUM -> accumulate(Op.ADD, Rational.ZERO, term, frame);
        case PROD -> accumulate(Op.MULTIPLY, Rational.ONE, term, frame);
        case FORALL, EXISTS, FUN -> throw binder.misplaced();
      };
    } else if (head instanceof Definition definition) {
      return call(new Call(definition, values(term, frame)));
    } else if (head instanceof Table table) {
      List<Rational> indices = new ArrayList<>();
      for (Term index : term.arguments()) {
        indices.add(whole(index, frame));
      }
      return Interval.point(table.at(indices));
    }
    throw new ArithmeticException(
        head == Op.SUP ? "a supremum has no enclosure" : "a variable has no value");
  }

  private Interval operation(Op op, Term term, Frame frame) {
    Interval first = enclose(term.argument(0), frame);
    Interval second = term.arguments().size() == 1 ? first : enclose(term.argument(1), frame);
    return charged(Operations.apply(op, first, second, bits));
  }

  /** Long numbers and inexact functions cost more, so that the work limit bounds the time. */
  private Interval charged(Interval result) {
    long words = result.upper().bitLength() / Long.SIZE;
    if (words > 0 || !result.isPoint()) {
      spend(words * (long) Math.sqrt((double) words) + (result.isPoint() ? 0 : bits / 2));
    }
    return result;
  }

  private Interval conditional(Term term, Frame frame) {
    return switch (truth(term.argument(0), frame)) {
      case TRUE -> enclose(term.argument(1), frame);
      case FALSE -> enclose(term.argument(2), frame);
      case UNDECIDED -> enclose(term.argument(1), frame).hull(enclose(term.argument(2), frame));
    };
  }

  private Interval accumulate(Op op, Rational empty, Term term, Frame frame) {
    Interval total = Interval.point(empty);
    Rational last = whole(term.argument(1), frame);
    for (Rational k = start(whole(term.argument(0), frame), last);
        k.compareTo(last) <= 0;
        k = k.add(Rational.ONE)) {
      total = charged(Operations.apply(op, total, enclose(term.body(), at(k, frame)), bits));
    }
    return total;
  }

  /** Refuses at once a range that could not be finished. */
  private Rational start(Rational first, Rational last) {
    if (last.subtract(first).compareTo(Rational.of(workLimit)) > 0) {
      spend(workLimit + 1);
    }
    return first;
  }

  private Interval call(Call call) {
    Interval known = calls.resultOf(call);
    if (known == null) {
      known = enclose(call.definition().namelessBody(), Frame.EMPTY.with(call.arguments()));
      calls.remember(call, known);
    }
    return known;
  }

  private Rational whole(Term term, Frame frame) {
    Interval value = enclose(term, frame);
    if (!value.isPoint() || !value.lower().isInteger()) {
      throw new ArithmeticException("a limit or an index is not a known integer");
    }
    return value.lower();
  }

  private Value[] values(Term call, Frame frame) {
    Value[] values = new Value[call.arguments().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(call.argument(i), frame);
    }
    return values;
  }

  /** A variable that is passed along stays the same object, which is quick to compare. */
  private Value value(Term argument, Frame frame) {
    if (argument.head() instanceof Head.Bound bound && argument.arguments().isEmpty()) {
      spend(1);
      return lookUp(bound, frame);
    }
    if (!argument.is(Binder.Kind.FUN)) {
      return new Quantity(enclose(argument, frame));
    }
    return Terms.plainHead(argument).orElse(Op.FALSE) instanceof Head.Bound passedAlong
        ? lookUp(passedAlong, frame)
        : new Closure(Terms.insideFunction(argument), argument.isClosed() ? Frame.EMPTY : frame);
  }

  private Value lookUp(Head.Bound bound, Frame frame) {
    work += bound.index() / 16;
    return frame.get(bound.index());
  }

  private static Frame at(Rational index, Frame outer) {
    return outer.with(new Quantity(Interval.point(index)));
  }

  private Truth truth(Term formula, Frame frame) {
    depth++;
    try {
      spend(1);
      return decide(formula, frame);
    } catch (ArithmeticException noEnclosure) {
      // Java records the stack in an exception.
      Work.spend(10L * Math.min(depth, 300) + 200);
      spend(100);
      return Truth.UNDECIDED;
    } finally {
      depth--;
    }
  }

  private Truth decide(Term formula, Frame frame) {
    if (formula.head() instanceof Definition definition) {
      return truth(definition.namelessBody(), Frame.EMPTY.with(values(formula, frame)));
    }
    if (formula.head() instanceof Binder binder) {
      return quantified(binder, formula, frame);
    }
    Op op = (Op) formula.head();
    return switch (op) {
      case TRUE -> Truth.TRUE;
      case FALSE -> Truth.FALSE;
      case NOT -> truth(formula.argument(0), frame).not();
      case AND, OR, IMPLIES -> connective(op, formula, frame);
      case INTEGER -> Operations.isInteger(enclose(formula.argument(0), frame));
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
          Operations.compare(
              op, enclose(formula.argument(0), frame), enclose(formula.argument(1), frame));
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, NEGATE -> throw op.misplaced();
      case EXP, LOG, SQRT, SOFT -> throw op.misplaced();
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, IF, SUP -> throw op.misplaced();
    };
  }

  /** "P or Q" is not (not P and not Q), and "P implies Q" is not (P and not Q). */
  private Truth connective(Op op, Term formula, Frame frame) {
    Truth both = negatedIf(op == Op.OR, truth(formula.argument(0), frame));
    if (both != Truth.FALSE) {
      both = both.and(negatedIf(op != Op.AND, truth(formula.argument(1), frame)));
    }
    return negatedIf(op != Op.AND, both);
  }

  private Truth quantified(Binder binder, Term formula, Frame frame) {
    Type.Range range;
    if (binder.ranged()) {
      range = new Type.Range(whole(formula.argument(0), frame), whole(formula.argument(1), frame));
    } else if (binder.type() instanceof Type.Range finite) {
      range = finite;
    } else {
      return Truth.UNDECIDED;
    }
    boolean exists = binder.kind().isExistential();
    Truth all = Truth.TRUE;
    for (Rational k = range.least();
        all != Truth.FALSE && k.compareTo(range.greatest()) <= 0;
        k = k.add(Rational.ONE)) {
      all = all.and(negatedIf(exists, truth(formula.body(), at(k, frame))));
    }
    return negatedIf(exists, all);
  }

  private static Truth negatedIf(boolean negate, Truth truth) {
    return negate ? truth.not() : truth;
  }
}
