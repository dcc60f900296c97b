package org.hardplus.model;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;

/**
 * The entries of a stored array.
 *
 * @param byColumns whether the first index runs fastest, as in Fortran and MATLAB
 * @param entry may throw {@link Unusable}
 */
record Numbers(List<Integer> shape, boolean byColumns, IntFunction<Rational> entry) {
  /** As exact numbers, so many entries take about 200 MB. */
  static final int MAX_ENTRIES = 1 << 20;

  /** What is wrong with an array, as the rest of a sentence that starts with its name. */
  static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unusable(String predicate) {
      super(predicate);
    }
  }

  /** Checks the size, so call it before loading the entries. */
  static List<Integer> shapeOf(int... dimensions) {
    List<Integer> shape = IntStream.of(dimensions).boxed().toList();
    double entries = IntStream.of(dimensions).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (entries > MAX_ENTRIES || shape.stream().anyMatch(size -> size < 0 || size > MAX_ENTRIES)) {
      throw new Unusable("is " + spell(shape) + ", past the limit of " + MAX_ENTRIES + " entries");
    }
    return shape;
  }

  /** From a flat Java array of any kind of number. */
  static Numbers ofArray(List<Integer> shape, boolean byColumns, Object array) {
    return new Numbers(shape, byColumns, index -> exact(Array.get(array, index)));
  }

  static Rational exact(Object entry) {
    if (entry instanceof BigInteger whole) {
      return Rational.of(whole);
    }
    if (!(entry instanceof Number number)) {
      throw new Unusable("holds something other than a real number");
    }
    if (!Double.isFinite(number.doubleValue())) {
      throw new Unusable("holds " + number);
    }
    return number instanceof Long whole ? Rational.of(whole) : Floats.exact(number.doubleValue());
  }

  static String spell(List<Integer> shape) {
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
      throw new Unusable("is " + spell(shape) + ", but biases are one row or one column");
    }
    return IntStream.range(0, size()).mapToObj(index -> at(index, index)).toList();
  }

  /** Its rows, if it is a matrix. */
  List<List<Rational>> rows() {
    if (shape.size() != 2) {
      throw new Unusable("is " + spell(shape) + ", but weights are a matrix");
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
    } catch (Unusable bad) {
      throw new Unusable(
          bad.getMessage() + " at " + IntStream.of(place).boxed().toList() + ", counting from 0");
    }
  }
}
