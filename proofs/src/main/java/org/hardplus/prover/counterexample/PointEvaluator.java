package org.hardplus.prover.counterexample;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.numeric.Decimals;
import org.hardplus.numeric.Estimate;
import org.hardplus.numeric.Estimates;
import org.hardplus.numeric.Floating;
import org.hardplus.numeric.NumberSystem;
import org.hardplus.prover.proof.Fuel;

/** The state in which compiled terms are evaluated: in doubles, and at need in decimals. */
final class PointEvaluator {
  private static final int DECIMAL_DIGITS = 40;

  /** What an operation on decimals costs, in operations on doubles. */
  private static final int DECIMAL_COST = 60;

  /** With fewer digits left after a cancellation, the sign may be rounding too. */
  private static final int DIGITS_NEEDED = 6;

  private static final BigDecimal LARGEST = new BigDecimal("1e300");
  private static final BigDecimal SMALLEST = new BigDecimal("1e-300");
  private static final int OPERATIONS_PER_FUEL = 4;
  private static final int ENTRY_OPERATIONS = 30;

  private final Fuel fuel;
  private final List<Head.Variable> variables;
  private final Reader<Estimate> doubles = new Reader<>(Estimates.DOUBLES, 1);

  private final Set<Slot> read = new LinkedHashSet<>();
  private final Slot[] numbers;
  private final boolean[] seen;
  private final List<Slot> readInOrder = new ArrayList<>();
  private TrialPoint point = new TrialPoint(new double[0], cell -> 0);

  /** The values of the bound variables, by the depth of their binders. */
  double[] indices = new double[0];

  /** How many more values that doubles cannot tell from zero or cannot hold go to decimals. */
  int decimalsLeft;

  /** Longer sums and ranges count as having no value. */
  int longestRange;

  /** Whether a miss is measured against the size of its terms, which keeps a descent off zero. */
  boolean relative;

  /** Whether a comparison of numbers past the range of doubles counts as a tie. */
  boolean forgivesOverflow;

  PointEvaluator(List<Head.Variable> variables, Fuel fuel) {
    this.fuel = fuel;
    this.variables = variables;
    this.seen = new boolean[variables.size()];
    this.numbers = IntStream.range(0, variables.size()).mapToObj(Slot::of).toArray(Slot[]::new);
  }

  /** A number under so many binders, whose variables are the {@link #indices}. */
  Supplier<Estimate> compile(Term term, int depth) {
    Supplier<Estimate> rough = doubles.compile(term, depth);
    return () -> {
      Estimate estimate = rough.get();
      if (decimalsLeft == 0 || estimate.sign() != 0 || estimate.magnitude() == 0) {
        return estimate;
      }
      decimalsLeft--;
      return inDecimals(term, depth, estimate);
    };
  }

  /** The search needs only the sign of what no double can hold. */
  private Estimate inDecimals(Term term, int depth, Estimate rough) {
    Decimals bigMath = Decimals.ofBigMath(DECIMAL_DIGITS);
    Reader<BigDecimal> decimals = new Reader<>(bigMath, DECIMAL_COST);
    bigMath.chargeTo(decimals::spend);
    try {
      BigDecimal value = decimals.compile(term, depth).get();
      if (value.signum() == 0 || bigMath.cancelledDigits() > DECIMAL_DIGITS - DIGITS_NEEDED) {
        return rough;
      }
      return Estimate.of(value.signum() * value.abs().min(LARGEST).max(SMALLEST).doubleValue());
    } catch (ArithmeticException noValue) {
      return rough;
    }
  }

  void load(TrialPoint next) {
    point = next;

    read.clear();
    readInOrder.clear();
    Arrays.fill(seen, false);
  }

  /** The cells that were read since the point was loaded, in that order. */
  List<Slot> cellsRead() {
    return List.copyOf(readInOrder);
  }

  private double number(int variable) {
    if (!seen[variable]) {
      seen[variable] = true;
      readInOrder.add(numbers[variable]);
    }
    return point.number(variable);
  }

  private double entry(Slot cell) {
    spend(ENTRY_OPERATIONS);
    if (read.add(cell)) {
      readInOrder.add(cell);
    }
    return point.get(cell);
  }

  boolean canRun(double first, double last) {
    return doubles.floating.canRun(first, last);
  }

  void makeRoomFor(int depth) {
    indices = Arrays.copyOf(indices, Math.max(indices.length, depth + 1));
  }

  void spend(int operations) {
    fuel.spend(1 + operations / OPERATIONS_PER_FUEL);
  }

  /** Gives the loaded point to the evaluator, in one kind of numbers. */
  private final class Reader<N> implements Floating.Host<N> {
    private final NumberSystem<N> system;
    private final int price;
    private final Floating<N> floating;

    Reader(NumberSystem<N> system, int price) {
      this.system = system;
      this.price = price;
      this.floating = new Floating<>(system, this);
    }

    Supplier<N> compile(Term term, int depth) {
      return floating.compile(
          term,
          IntStream.range(0, depth)
              .<Floating.Value<N>>mapToObj(level -> none -> system.of(indices[level]))
              .toList());
    }

    @Override
    public Floating.Value<N> variable(Head.Variable variable) {
      int position = variables.indexOf(variable);
      if (variable.sort().arity() == 0) {
        return none -> system.of(number(position));
      }
      return arguments -> {
        List<Double> at = new ArrayList<>(arguments.size());
        arguments.forEach(argument -> at.add(system.near(argument)));
        return system.of(entry(new Slot(position, at)));
      };
    }

    @Override
    public void spend(int operations) {
      PointEvaluator.this.spend(price * operations);
    }

    @Override
    public boolean allowsRange(double length) {
      return length < longestRange;
    }
  }
}
