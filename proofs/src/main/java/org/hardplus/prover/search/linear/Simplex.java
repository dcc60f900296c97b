package org.hardplus.prover.search.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.jspecify.annotations.Nullable;

/**
 * Exact, incremental linear feasibility, with every monomial as an unknown of its own.
 *
 * <p>Each constraint has a slack column that may not be negative. The tableau gives some columns
 * (the basic ones) in terms of the rest, which are all 0 in the current model. Rows are immutable,
 * so a copy is cheap.
 */
public final class Simplex {
  private static final int CONSTANT = 0;
  private static final int INFINITESIMAL = 1;
  private static final int PIVOTS_BEFORE_BLAND = 60;

  /** What the columns stand for. Copies share this, as it only grows. */
  private static final class Columns {
    private final Map<Monomial, Integer> ofMonomial = new HashMap<>(Map.of(Monomial.ONE, CONSTANT));
    private int count = 2;
  }

  private final Fuel fuel;
  private final Columns columns;
  private final Slacks slacks;
  private int[] basics;
  private SparseRow[] rows;
  private boolean[] bounded;
  private int size;

  public Simplex(Fuel fuel) {
    this.fuel = fuel;
    this.columns = new Columns();
    this.slacks = new Slacks();
    this.basics = new int[8];
    this.rows = new SparseRow[8];
    this.bounded = new boolean[8];
  }

  public Simplex(Simplex other) {
    this.fuel = other.fuel;
    this.columns = other.columns;
    this.slacks = new Slacks(other.slacks);
    this.size = other.size;
    this.basics = Arrays.copyOf(other.basics, size + 4);
    this.rows = Arrays.copyOf(other.rows, size + 4);
    this.bounded = Arrays.copyOf(other.bounded, size + 4);
    fuel.spend(1 + size / 2);
  }

  /** The polynomial's value in the current model. A monomial that nothing constrains is 0. */
  public Value value(Polynomial polynomial) {
    Rational standard = polynomial.constantTerm();
    Rational infinitesimal = Rational.ZERO;
    for (int i = 0; i < polynomial.size(); i++) {
      SparseRow row = rowOf(columns.ofMonomial.getOrDefault(polynomial.monomial(i), CONSTANT));
      if (row != null) {
        standard = standard.add(row.at(CONSTANT).multiply(polynomial.coefficient(i)));
        infinitesimal =
            infinitesimal.add(row.at(INFINITESIMAL).multiply(polynomial.coefficient(i)));
      }
    }
    fuel.spend(1 + polynomial.size());
    return new Value(standard, infinitesimal);
  }

  /** Whether the current model meets an equation or inequality. */
  boolean meets(Constraint constraint) {
    return value(constraint.value()).has(constraint.sign());
  }

  private @Nullable SparseRow rowOf(int column) {
    for (int i = 0; i < size; i++) {
      if (basics[i] == column) {
        return rows[i];
      }
    }
    return null;
  }

  /**
   * Adds an equation or inequality. If there is then no model, returns an absurd combination of the
   * constraints, after which this tableau is of no further use.
   */
  public Optional<Constraint> add(Constraint constraint) {
    Polynomial polynomial = constraint.value();
    SparseRow row = SparseRow.ZERO;
    for (int i = 0; i < polynomial.size(); i++) {
      int column =
          columns.ofMonomial.computeIfAbsent(polynomial.monomial(i), monomial -> columns.count++);
      SparseRow basic = rowOf(column);
      row = row.plus(polynomial.coefficient(i), basic == null ? SparseRow.unit(column) : basic);
      fuel.spend(basic == null ? 2 : 2 + basic.size());
    }
    if (constraint.sign() == Sign.POSITIVE) {
      row = row.plus(Rational.MINUS_ONE, SparseRow.unit(INFINITESIMAL));
    }
    int slack = columns.count++;
    slacks.add(slack, constraint);
    append(slack, row);
    if (constraint.isEquation()) {
      int entering = entering(row, true);
      if (entering < 0) {
        size--;
        return signum(row) == 0 ? Optional.empty() : Optional.of(explain(slack, row));
      }
      pivot(size - 1, entering);
    }
    return repair();
  }

  private void append(int basic, SparseRow row) {
    if (size == rows.length) {
      basics = Arrays.copyOf(basics, 2 * size);
      rows = Arrays.copyOf(rows, 2 * size);
      bounded = Arrays.copyOf(bounded, 2 * size);
    }
    basics[size] = basic;
    bounded[size] = true;
    rows[size++] = row;
  }

  private static int signum(SparseRow row) {
    return row.size() == 0 || row.column(0) > INFINITESIMAL ? 0 : row.value(0).signum();
  }

  /** Pivots on short rows at first, then by Bland's rule, which cannot cycle. */
  private Optional<Constraint> repair() {
    for (int pivots = 0; ; pivots++) {
      int leaving = -1;
      for (int i = 0; i < size; i++) {
        if (bounded[i] && signum(rows[i]) < 0) {
          if (entering(rows[i], false) < 0) {
            return Optional.of(explain(basics[i], rows[i]));
          }
          boolean better =
              leaving < 0
                  || (pivots < PIVOTS_BEFORE_BLAND
                      ? rows[i].size() < rows[leaving].size()
                      : basics[i] < basics[leaving]);
          leaving = better ? i : leaving;
        }
      }
      if (leaving < 0) {
        return Optional.empty();
      }
      pivot(leaving, entering(rows[leaving], false));
    }
  }

  /** A column that can raise the row, or move it either way; an unknown is better than a slack. */
  private int entering(SparseRow row, boolean eitherWay) {
    int found = -1;
    for (int i = 0; i < row.size(); i++) {
      int column = row.column(i);
      if (column > INFINITESIMAL) {
        Constraint constraint = slacks.get(column);
        if (constraint == null) {
          return column;
        }
        if (found < 0 && !constraint.isEquation() && (eitherWay || row.value(i).signum() > 0)) {
          found = column;
        }
      }
    }
    return found;
  }

  private void pivot(int position, int entering) {
    Rational scale = rows[position].at(entering).reciprocal().negate();
    // This combination of columns is 0, and has -1 in the entering column.
    SparseRow identity =
        SparseRow.ZERO.plus(
            scale, rows[position].plus(Rational.MINUS_ONE, SparseRow.unit(basics[position])));
    long cost = identity.size() * (1L + scale.bitLength() / 16);
    rows[position] = SparseRow.unit(entering);
    basics[position] = entering;
    bounded[position] = slacks.get(entering) != null;
    long work = size / 2;
    for (int i = 0; i < size; i++) {
      Rational factor = rows[i].at(entering);
      if (!factor.isZero()) {
        rows[i] = rows[i].plus(factor, identity);
        work += cost + rows[i].size() / 4;
      }
    }
    fuel.spend(work);
  }

  private Constraint explain(int slack, SparseRow row) {
    List<Constraint> parts = new ArrayList<>();
    parts.add(Objects.requireNonNull(slacks.get(slack)));
    for (int i = 0; i < row.size(); i++) {
      Constraint constraint = slacks.get(row.column(i));
      if (constraint != null) {
        parts.add(constraint.scale(row.value(i).negate()));
      }
    }
    return Constraint.sum(parts);
  }
}
