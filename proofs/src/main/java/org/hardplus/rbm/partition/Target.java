package org.hardplus.rbm.partition;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/**
 * A distribution on bit strings, proportional to the masses of its groups.
 *
 * @param symmetric whether a group is all the inputs with one number of ones, or else one input
 * @param logarithmic whether values are the logs of masses
 */
public record Target(int n, List<Group> groups, boolean symmetric, boolean logarithmic)
    implements Serializable {
  /** So many inputs, of which this is one, that each have this value and a positive mass. */
  public record Group(String input, BigInteger size, Rational value) implements Serializable {
    int ones() {
      return (int) input.chars().filter(bit -> bit == '1').count();
    }
  }

  /** The groups of a symmetric target take memory that grows with n squared. */
  public static final int MAX_SYMMETRIC_INPUTS = 4096;

  public Target {
    groups = List.copyOf(groups);
    if (groups.isEmpty()) {
      throw new IllegalArgumentException("a distribution needs an input with a positive mass");
    }
  }

  /** Masses must be positive; inputs that are not listed have none. */
  public static Target listed(int n, SortedMap<String, Rational> values, boolean logarithmic) {
    List<Group> groups = new ArrayList<>();
    values.forEach((input, value) -> groups.add(new Group(input, BigInteger.ONE, value)));
    return new Target(n, groups, false, logarithmic);
  }

  /** Each input with k ones has value number k. A mass may be zero, but not negative. */
  public static Target symmetric(List<Rational> values, boolean logarithmic) {
    int n = values.size() - 1;
    List<BigInteger> sizes = binomials(n);
    List<Group> groups =
        IntStream.rangeClosed(0, n)
            .filter(k -> logarithmic || !values.get(k).isZero())
            .mapToObj(
                k -> new Group("1".repeat(k) + "0".repeat(n - k), sizes.get(k), values.get(k)))
            .toList();
    return new Target(n, groups, true, logarithmic);
  }

  /** The inputs with k ones share mass number k equally. */
  public static Target ofCounts(List<Rational> masses) {
    List<BigInteger> sizes = binomials(masses.size() - 1);
    return symmetric(
        IntStream.range(0, masses.size())
            .mapToObj(k -> masses.get(k).divide(Rational.of(sizes.get(k))))
            .toList(),
        false);
  }

  static List<BigInteger> binomials(int n) {
    List<BigInteger> row = new ArrayList<>(List.of(BigInteger.ONE));
    for (int k = 1; k <= n; k++) {
      row.add(
          row.get(k - 1).multiply(BigInteger.valueOf(n - k + 1L)).divide(BigInteger.valueOf(k)));
    }
    return row;
  }

  /** The number of inputs that have a positive mass. */
  public BigInteger support() {
    return groups.stream().map(Group::size).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** The same symmetric distribution, with a group for each input of its support. */
  Target spelledOut() {
    List<Group> singles = new ArrayList<>();
    for (Group group : groups) {
      // Each input is followed by the one before it in alphabetical order.
      String input = group.input();
      singles.add(new Group(input, BigInteger.ONE, group.value()));
      for (int at = input.lastIndexOf("10"); at >= 0; at = input.lastIndexOf("10")) {
        input =
            input.substring(0, at) + "01" + new StringBuilder(input.substring(at + 2)).reverse();
        singles.add(new Group(input, BigInteger.ONE, group.value()));
      }
    }
    return new Target(n, singles, false, logarithmic);
  }

  /** Encloses the log of the mass of each input of a group. */
  Interval logMass(Group group, int bits) {
    Interval value = Interval.point(group.value());
    return logarithmic ? value : Enclosures.log(value, bits);
  }

  /** Encloses the log of the sum of all masses. */
  Interval logTotal(int bits) {
    Rational shift =
        logarithmic
            ? groups.stream().map(Group::value).reduce(Rational::max).orElseThrow()
            : Rational.ZERO;
    Interval total = Interval.point(Rational.ZERO);
    for (Group group : groups) {
      Interval value = Interval.point(group.value().subtract(shift));
      Interval mass = logarithmic ? Sums.exp(value, bits + n) : value;
      total = total.add(mass.multiply(Interval.point(Rational.of(group.size())))).rounded(bits);
    }
    return Enclosures.log(total, bits).add(Interval.point(shift));
  }
}
