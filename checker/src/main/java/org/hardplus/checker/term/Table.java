package org.hardplus.checker.term;

import java.util.Collections;
import java.util.List;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;
import org.jspecify.annotations.Nullable;

/** A literal array, such as a network's weights, read as a function that is 0 outside it. */
public final class Table implements Named {
  private final String name;
  private final int firstIndex;
  private final List<Integer> shape;
  private final List<Rational> entries;
  private final Type entryType;
  private final int hash;

  // Each lemma brings its own copy of a table, and steps compare the copies again and again.
  private volatile @Nullable Table knownEqual;

  /** The entries come row by row, and every index starts at {@code firstIndex}. */
  public Table(String name, int firstIndex, List<Integer> shape, List<Rational> entries) {
    this.name = name;
    this.firstIndex = firstIndex;
    this.shape = List.copyOf(shape);
    this.entries = List.copyOf(entries);
    this.hash = this.entries.hashCode();
    Rejection.unless(
        !shape.isEmpty() && shape.stream().reduce(1, Math::multiplyExact) == entries.size(),
        () -> "the entries of " + name + " do not fill its shape");
    Rational least = entries.stream().reduce(Rational.ZERO, Rational::min);
    Rational greatest = entries.stream().reduce(Rational.ZERO, Rational::max);
    boolean whole = entries.stream().allMatch(Rational::isInteger);
    this.entryType = whole ? new Type.Range(least, greatest) : Type.REAL;
  }

  @Override
  public String name() {
    return name;
  }

  public int firstIndex() {
    return firstIndex;
  }

  public List<Integer> shape() {
    return shape;
  }

  public List<Rational> entries() {
    return entries;
  }

  @Override
  public List<Type> parameterTypes() {
    return Collections.nCopies(shape.size(), Type.INT);
  }

  @Override
  public List<Sort> argumentSorts() {
    return Collections.nCopies(shape.size(), Sort.NUMBER);
  }

  /** A type that holds every entry, and 0. */
  Type entryType() {
    return entryType;
  }

  public Rational at(List<Rational> indices) {
    int position = 0;
    for (int axis = 0; axis < shape.size(); axis++) {
      Rational offset = indices.get(axis).subtract(Rational.of(firstIndex));
      int length = shape.get(axis);
      if (!offset.isInteger()
          || offset.signum() < 0
          || offset.compareTo(Rational.of(length)) >= 0) {
        return Rational.ZERO;
      }
      position = position * length + offset.intValueExact();
    }
    return entries.get(position);
  }

  @Override
  public boolean equals(Object other) {
    if (this == other || (other != null && other == knownEqual)) {
      return true;
    }
    if (!(other instanceof Table that) || hash != that.hash) {
      return false;
    }
    Work.spend(entries.size());
    if (firstIndex == that.firstIndex && shape.equals(that.shape) && entries.equals(that.entries)) {
      knownEqual = that;
      return true;
    }
    return false;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
