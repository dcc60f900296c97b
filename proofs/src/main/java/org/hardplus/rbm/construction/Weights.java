package org.hardplus.rbm.construction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/** Evaluates a plan's formulas with the kernel's evaluator, so the library alone defines them. */
final class Weights {
  private final Blueprint plan;
  private final Scope scope;
  private final Evaluator evaluator;
  private Rational moved = Rational.ZERO;

  private Weights(Blueprint plan, Scope scope) {
    this.plan = plan;
    this.scope = scope;
    this.evaluator = new Evaluator(Map.of(), plan.rounding().bits(), Evaluator.MAX_WORK);
  }

  /** The scope is that of the plan's formulas. */
  static Network of(Blueprint plan, Scope scope) {
    return new Weights(plan, scope).network();
  }

  private Network network() {
    List<List<Rational>> weights = new ArrayList<>();
    List<Rational> biases = new ArrayList<>();
    List<Rational> outputWeights = new ArrayList<>();
    boolean gates = plan.activation() == Activation.THRESHOLD;
    for (int j = 1; j <= plan.size().neurons(); j++) {
      List<Rational> row = new ArrayList<>();
      for (int i = 1; i <= plan.size().inputs(); i++) {
        row.add(rounded(value("ideal_weight", j, i)));
      }
      weights.add(row);
      biases.add(rounded(value("ideal_bias", j)));
      outputWeights.add(gates ? value("ideal_output_weight", j) : Rational.ONE);
    }
    plan.rounding().checkTotal(moved);
    return new Network(
        plan.activation(),
        plan.size().inputs(),
        weights,
        biases,
        outputWeights,
        value("ideal_offset"));
  }

  private Rational value(String name, int... indices) {
    Head formula = Objects.requireNonNull(scope.definitions().get(name), name).iterator().next();
    List<Term> arguments = Arrays.stream(indices).mapToObj(Terms::number).toList();
    return evaluator.enclose(Term.of(formula, arguments)).lower();
  }

  private Rational rounded(Rational value) {
    Rational rounded = plan.rounding().round(value);
    moved = moved.add(rounded.subtract(value).abs());
    return rounded;
  }
}
