package org.hardplus.checker.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.jspecify.annotations.Nullable;

/**
 * Encloses the value of a term, and decides a formula where the enclosures allow. Sums, products
 * and quantifiers over finite ranges are run through point by point.
 */
public final class Evaluator {
  /** About one unit for each operation on small numbers. */
  public static final long MAX_WORK = 100_000_000;

  /** More would outlive the young generation, and cost more in collection than they save. */
  private static final int MAX_REMEMBERED_CALLS = 10_000;

  private static final int MAX_CALL_DEPTH = 20_000;

  /** Enumeration counts this lightly in the work for a file, which may hold many long ones. */
  private static final int OPERATIONS_IN_A_UNIT = 4;

  /** What a bound variable stands for. */
  private sealed interface Value {}

  private record Quantity(Interval enclosure) implements Value {}

  private record Closure(Term body, @Nullable Frame frame) implements Value {}

  /** The values of the enclosing binders, innermost first. Frames are compared by identity. */
  private static final class Frame {
    private final Value value;
    private final @Nullable Frame outer;

    Frame(Value value, @Nullable Frame outer) {
      this.value = value;
      this.outer = outer;
    }
  }

  /** The hash of a record would make calls at small integers collide in droves. */
  private record Call(Definition definition, Value[] arguments) {
    @Override
    public boolean equals(@Nullable Object other) {
      Work.spend(1);
      return other instanceof Call that
          && definition.equals(that.definition)
          && Arrays.equals(arguments, that.arguments);
    }

    @Override
    public int hashCode() {
      int mixed = definition.hashCode();
      for (Value argument : arguments) {
        mixed = Integer.rotateLeft(mixed * 0x9E3779B1, 13) + argument.hashCode();
      }
      return mixed;
    }
  }

  private final Map<Term, Interval> box;
  private final int bits;
  private final long workLimit;
  private final Map<Call, Interval> calls = new HashMap<>();
  private long work;
  private long reported;
  private int remembered;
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
    return Work.counted(() -> enclose(number, null));
  }

  public Truth truth(Term formula) {
    return Work.counted(() -> truth(formula, null));
  }

  private void spend(long units) {
    work += units;
    if (work - reported >= 256) {
      Work.spend((work - reported) / OPERATIONS_IN_A_UNIT);
      reported = work;
    }
    if (work > workLimit) {
      throw new LimitException("an evaluation may take " + workLimit + " operations, not more");
    }
    LimitException.check("the depth of an evaluation", depth, MAX_CALL_DEPTH);
  }

  private Interval enclose(Term term, @Nullable Frame frame) {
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

  private Interval calculate(Term term, @Nullable Frame frame) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return Interval.point(literal.value());
    } else if (head instanceof Op op) {
      return op == Op.IF ? conditional(term, frame) : operation(op, term, frame);
    } else if (head instanceof Head.Bound bound) {
      Value value = lookUp(bound, frame);
      return value instanceof Closure function
          ? enclose(function.body(), push(values(term, frame), function.frame()))
          : ((Quantity) value).enclosure();
    } else if (head instanceof Binder binder) {
      return accumulate(binder.kind() == Binder.Kind.SUM ? Op.ADD : Op.MULTIPLY, term, frame);
    } else if (head instanceof Definition definition) {
      return call(new Call(definition, values(term, frame)));
    } else if (head instanceof Table table) {
      List<Rational> indices = new ArrayList<>();
      for (Term index : term.arguments()) {
        indices.add(whole(index, frame));
      }
      return Interval.point(table.at(indices));
    }
    throw new ArithmeticException("a variable has no value");
  }

  private Interval operation(Op op, Term term, @Nullable Frame frame) {
    Interval first = enclose(term.argument(0), frame);
    return charged(
        term.arguments().size() == 1
            ? Operations.apply(op, first, bits)
            : Operations.apply(op, first, enclose(term.argument(1), frame), bits));
  }

  /** Long numbers and inexact functions cost more, so that the work limit bounds the time. */
  private Interval charged(Interval result) {
    long words = result.upper().bitLength() / Long.SIZE;
    if (words > 0 || !result.isPoint()) {
      spend(words * (long) Math.sqrt((double) words) + (result.isPoint() ? 0 : bits / 2));
    }
    return result;
  }

  private Interval conditional(Term term, @Nullable Frame frame) {
    return switch (truth(term.argument(0), frame)) {
      case TRUE -> enclose(term.argument(1), frame);
      case FALSE -> enclose(term.argument(2), frame);
      case UNDECIDED -> enclose(term.argument(1), frame).hull(enclose(term.argument(2), frame));
    };
  }

  private Interval accumulate(Op op, Term term, @Nullable Frame frame) {
    Interval total = Interval.point(op == Op.ADD ? Rational.ZERO : Rational.ONE);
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
    Interval known = calls.get(call);
    if (known == null) {
      known = enclose(call.definition().namelessBody(), push(call.arguments(), null));
      remembered += 1 + call.arguments().length / 8 + known.upper().bitLength() / 2048;
      if (remembered > MAX_REMEMBERED_CALLS) {
        calls.clear();
        remembered = 0;
      }
      calls.put(call, known);
    }
    return known;
  }

  private Rational whole(Term term, @Nullable Frame frame) {
    Interval value = enclose(term, frame);
    if (!value.isPoint() || !value.lower().isInteger()) {
      throw new ArithmeticException("a limit or an index is not a known integer");
    }
    return value.lower();
  }

  private Value[] values(Term call, @Nullable Frame frame) {
    Value[] values = new Value[call.arguments().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(call.argument(i), frame);
    }
    return values;
  }

  /** A variable that is passed along stays the same object, which is quick to compare. */
  private Value value(Term argument, @Nullable Frame frame) {
    if (argument.head() instanceof Head.Bound bound && bound.arity() == 0) {
      spend(1);
      return lookUp(bound, frame);
    }
    if (!argument.is(Binder.Kind.FUN)) {
      return new Quantity(enclose(argument, frame));
    }
    return Terms.plainHead(argument).orElse(Op.FALSE) instanceof Head.Bound passedAlong
        ? lookUp(passedAlong, frame)
        : new Closure(Terms.insideFunction(argument), argument.isClosed() ? null : frame);
  }

  private Value lookUp(Head.Bound bound, @Nullable Frame frame) {
    work += bound.index() / 16;
    Frame found = Objects.requireNonNull(frame);
    for (int i = 0; i < bound.index(); i++) {
      found = Objects.requireNonNull(found.outer);
    }
    return found.value;
  }

  private static @Nullable Frame push(Value[] values, @Nullable Frame outer) {
    Frame frame = outer;
    for (Value value : values) {
      frame = new Frame(value, frame);
    }
    return frame;
  }

  private static Frame at(Rational index, @Nullable Frame outer) {
    return new Frame(new Quantity(Interval.point(index)), outer);
  }

  private Truth truth(Term formula, @Nullable Frame frame) {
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

  private Truth decide(Term formula, @Nullable Frame frame) {
    if (formula.head() instanceof Definition definition) {
      return truth(definition.namelessBody(), push(values(formula, frame), null));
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
      default ->
          Operations.compare(
              op, enclose(formula.argument(0), frame), enclose(formula.argument(1), frame));
    };
  }

  /** "P or Q" is not (not P and not Q), and "P implies Q" is not (P and not Q). */
  private Truth connective(Op op, Term formula, @Nullable Frame frame) {
    Truth both = negatedIf(op == Op.OR, truth(formula.argument(0), frame));
    if (both != Truth.FALSE) {
      both = both.and(negatedIf(op != Op.AND, truth(formula.argument(1), frame)));
    }
    return negatedIf(op != Op.AND, both);
  }

  private Truth quantified(Binder binder, Term formula, @Nullable Frame frame) {
    Type.Range range;
    if (binder.ranged()) {
      range = new Type.Range(whole(formula.argument(0), frame), whole(formula.argument(1), frame));
    } else if (binder.type() instanceof Type.Range finite) {
      range = finite;
    } else {
      return Truth.UNDECIDED;
    }
    boolean exists = binder.kind() == Binder.Kind.EXISTS;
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
