package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;

/** Takes one step of the assumed equations that give a value by other values. */
final class Unrolling {
  /** The values that a step brings in would match the same equations again. */
  private boolean underWay;

  Optional<Fact> once(Situation situation, Comparison goal) {
    List<AssumedDefinition> laws =
        situation.definitions().stream().filter(AssumedDefinition::isRecursive).toList();
    if (underWay || laws.isEmpty()) {
      return Optional.empty();
    }
    List<Fact> equations =
        Formulas.findAll(goal.formula(), Term::isClosed).stream()
            .flatMap(
                call ->
                    laws.stream()
                        .filter(law -> law.valueAt(call).isPresent())
                        .flatMap(law -> law.equationAt(call, situation).stream())
                        .limit(1))
            .toList();
    underWay = true;
    try {
      return equations.isEmpty() ? Optional.empty() : with(equations, situation, goal.formula());
    } finally {
      underWay = false;
    }
  }

  private static Optional<Fact> with(List<Fact> equations, Situation situation, Term goal) {
    return equations.isEmpty()
        ? situation.show(goal)
        : situation.rewriting(
            goal,
            equations.get(0),
            rest -> with(equations.subList(1, equations.size()), situation, rest));
  }
}
