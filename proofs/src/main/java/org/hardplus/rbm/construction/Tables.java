package org.hardplus.rbm.construction;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Masses;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.network.Activation;

/** Networks for any function or distribution: functions of the number that x spells. */
public final class Tables {
  /** The share of EPS for the network. The rest is for rounding the logarithms. */
  private static final Rational SHARE = Rational.of(3, 4);

  private Tables() {}

  public static Blueprint function(Table table, Accuracy accuracy, SizeLimit limit) {
    Size size = size(table.n(), limit);
    List<Rational> values = bySpelledNumber(table.n(), table::at);
    return accuracy.plan(size, "a table", construction(values, size, accuracy));
  }

  /** No RBM has a probability of 0, so the zeros of the table share a mass of EPS. */
  public static Blueprint distribution(Masses masses, Accuracy accuracy, SizeLimit limit) {
    Size size = size(masses.n(), limit);
    SortedMap<String, Rational> support = masses.probabilities();
    List<Rational> p = bySpelledNumber(masses.n(), x -> support.getOrDefault(x, Rational.ZERO));
    Rational eps = accuracy.error();
    int zeros = p.size() - support.size();
    Rational extra = zeros == 0 ? Rational.ZERO : eps;
    Rational small = eps.divide(Rational.of(Math.max(1, zeros)));
    Rational bound = eps.shiftLeft(1).add(extra);
    int places = Calculations.placesFor(eps.multiply(Rational.ONE.subtract(SHARE)));
    List<Rational> logs =
        p.stream()
            .map(mass -> Calculations.log(mass.isZero() ? small : mass, places + 2).lower())
            .map(log -> Calculations.rounded(log, places))
            .toList();
    Accuracy share = new Accuracy(eps.multiply(SHARE), accuracy.doubles());
    Template text =
        construction(logs, size, share)
            .inside(Template.named("distribution"))
            .withList("p", p)
            .with("small", small)
            .with("extra", extra)
            .with("bound", bound)
            .with("K", share.margin(size))
            .with("share", share.error())
            .with("eps", eps);
    List<String> notes = new ArrayList<>();
    if (zeros > 0) {
      notes.add(
          "No RBM has a probability of 0, so each zero of the table counts as "
              + Calculations.shown(small)
              + " there.");
    }
    notes.add(
        "The KL divergence and the total variation from the table to the RBM are at most "
            + Calculations.shown(bound)
            + ".");
    return new Blueprint(
        Activation.SOFTPLUS,
        size,
        "a table's log probabilities",
        eps,
        share.rounding(),
        text,
        notes);
  }

  private static Size size(int n, SizeLimit limit) {
    if (n == 0) {
      throw new InputError("the table has one value, but a network needs an input, and so two");
    }
    return limit.admit(
        Rational.ONE.shiftLeft(n - 1).add(Rational.of(n)), n, HalvedParameters.OPERATIONS);
  }

  /** In the library x1 is the lowest digit, where a file has it first. */
  private static List<Rational> bySpelledNumber(int n, Function<String, Rational> table) {
    return IntStream.range(0, 1 << n)
        .mapToObj(s -> table.apply(new StringBuilder(Table.bits(s, n)).reverse().toString()))
        .toList();
  }

  private static Template construction(List<Rational> f, Size size, Accuracy accuracy) {
    List<Rational> powers =
        IntStream.range(0, size.inputs()).mapToObj(Rational.ONE::shiftLeft).toList();
    List<Rational> values = HalvedParameters.grid(Rational.ZERO, Rational.ONE, f.size());
    return HalvedParameters.of(f, values, powers, accuracy.margin(size))
        .fill(Template.named("table"), f.size())
        .withList("f", f);
  }
}
