package org.hardplus.rbm.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/** Networks for tests and benchmarks. */
final class SampleNetworks {
  private SampleNetworks() {}

  static Network drawn(
      Activation activation, int n, int m, Supplier<Rational> weight, Supplier<Rational> gain) {
    List<List<Rational>> weights = Stream.generate(() -> list(n, weight)).limit(m).toList();
    return new Network(activation, n, weights, list(m, weight), list(m, gain), weight.get());
  }

  static List<Rational> list(int size, Supplier<Rational> value) {
    return Stream.generate(value).limit(size).toList();
  }

  /** The n² + 1 neurons of Theorem 7 of Martens et al. (2013). */
  static Network theorem7(Targets targets) {
    Constants constants = Constants.of(targets);
    int n = targets.n();
    List<List<Rational>> weights = new ArrayList<>();
    List<Rational> biases = new ArrayList<>();
    for (Constants.Block block : constants.blocks()) {
      for (int i = 0; i < n; i++) {
        List<Rational> row = new ArrayList<>(Collections.nCopies(n, block.gamma().negate()));
        row.set(i, constants.m().subtract(block.gamma()));
        weights.add(row);
        biases.add(block.gamma().multiply(block.e()).subtract(constants.m()));
      }
    }
    weights.add(Collections.nCopies(n, constants.m().negate()));
    biases.add(targets.at(0).add(constants.d()));
    return Network.of(Activation.HARDPLUS, n, weights, biases, constants.d().negate());
  }
}
