package org.hardplus.rbm.construction;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** The values that w·x takes on bits x, and the network for a function of them. */
public final class Projection {
  private final List<Rational> weights;
  private final Size size;

  /** For each value, how many of the first inputs are needed to make it. */
  private final SortedMap<Rational, Integer> since = new TreeMap<>();

  public Projection(List<Rational> weights, SizeLimit limit) {
    this.weights = List.copyOf(weights);
    int n = weights.size();
    since.put(Rational.ZERO, 0);
    for (int i = 0; i < n; i++) {
      limit.admitAtLeast(HalvedParameters.neurons(n, since.size()), n, HalvedParameters.OPERATIONS);
      for (Rational value : values()) {
        since.putIfAbsent(value.add(weights.get(i)), i + 1);
      }
    }
    size = limit.admit(HalvedParameters.neurons(n, since.size()), n, HalvedParameters.OPERATIONS);
  }

  /** In ascending order. */
  public List<Rational> values() {
    return List.copyOf(since.keySet());
  }

  /** The targets are in the order of the values. */
  public Blueprint plan(List<Rational> targets, Accuracy accuracy) {
    List<Rational> values = values();
    if (targets.size() != values.size()) {
      throw new InputError(
          String.format(
              Locale.ROOT,
              "%d targets were given, but w·x needs one for each of its values, of which there are"
                  + " %d: %s",
              targets.size(),
              values.size(),
              abridged(values)));
    }
    Template text =
        HalvedParameters.of(targets, values, weights, accuracy.margin(size))
            .fill(Template.named("projection"), values.size())
            .withList("w", weights)
            .withList("v", values)
            .withList("t", targets)
            .with("zero", place(values, Rational.ZERO))
            .withList("since", since.values().stream().map(Rational::of).toList())
            .withRows("next", weights.stream().map(weight -> next(values, weight)).toList());
    return accuracy.plan(size, "a function of w·x", text);
  }

  private static List<Rational> next(List<Rational> values, Rational weight) {
    return values.stream().map(value -> place(values, value.add(weight))).toList();
  }

  /** Counted from 1, and 0 for a number that is no value. */
  private static Rational place(List<Rational> values, Rational value) {
    return Rational.of(Math.max(0, Collections.binarySearch(values, value) + 1));
  }

  private static String abridged(List<Rational> values) {
    int shown = 12;
    return values.stream().limit(shown).map(Rational::toString).collect(Collectors.joining(", "))
        + (values.size() > shown ? ", ..., " + values.get(values.size() - 1) : "");
  }
}
