package org.hardplus.rbm.model;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.hdf.Unreadable;

/**
 * The entries of a stored array.
 *
 * @param byColumns whether the first index runs fastest, as in Fortran and MATLAB
 * @param entry may throw {@link Unreadable}
 * @param unwritten how many entries the file gives only by a fill value
 */
record Numbers(List<Integer> shape, boolean byColumns, IntFunction<Rational> entry, int unwritten) {
  /** As exact numbers, so many entries take about 200 MB. */
  static final int MAX_ENTRIES = 1 << 20;

  Numbers(List<Integer> shape, boolean byColumns, IntFunction<Rational> entry) {
    this(shape, byColumns, entry, 0);
  }

  static List<Integer> shapeOf(int... dimensions) {
    return shapeOf(IntStream.of(dimensions).asLongStream().toArray());
  }

  /** Checks the size, so call it before loading the entries. */
  static List<Integer> shapeOf(long... dimensions) {
    List<Long> shape = LongStream.of(dimensions).boxed().toList();
    double entries = LongStream.of(dimensions).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (entries > MAX_ENTRIES || shape.stream().anyMatch(size -> size < 0 || size > MAX_ENTRIES)) {
      throw Unreadable.because(
          "is " + spell(shape) + ", past the limit of " + MAX_ENTRIES + " entries");
    }
    return shape.stream().map(Long::intValue).toList();
  }

  static Rational exact(double entry) {
    if (!Double.isFinite(entry)) {
      throw Unreadable.because("holds " + entry);
    }
    return Floats.exact(entry);
  }

  static String spell(List<? extends Number> shape) {
    return switch (shape.size()) {
      case 0 -> "a single number";
      case 1 -> "a list of " + shape.get(0);
      default -> shape.stream().map(String::valueOf).collect(Collectors.joining(" x "));
    };
  }

  int size() {
    return shape.stream().reduce(1, Math::multiplyExact);
  }

  /** Its entries, if it is a list, one row or one column. */
  List<Rational> vector() {
    if (shape.stream().filter(size -> size != 1).count() > 1 && size() > 0) {
      throw Unreadable.because("is " + spell(shape) + ", but biases are one row or one column");
    }
    return IntStream.range(0, size()).mapToObj(index -> at(index, index)).toList();
  }

  /** Its rows, if it is a matrix. */
  List<List<Rational>> rows() {
    if (shape.size() != 2) {
      throw Unreadable.because("is " + spell(shape) + ", but weights are a matrix");
    }
    return IntStream.range(0, shape.get(0)).mapToObj(this::row).toList();
  }

  private List<Rational> row(int r) {
    int height = shape.get(0);
    int width = shape.get(1);
    return IntStream.range(0, width)
        .mapToObj(c -> at(byColumns ? c * height + r : r * width + c, r, c))
        .toList();
  }

  private Rational at(int index, int... place) {
    try {
      return entry.apply(index);
    } catch (Unreadable bad) {
      throw Unreadable.because(
          bad.getMessage() + " at " + IntStream.of(place).boxed().toList() + ", counting from 0");
    }
  }
}
