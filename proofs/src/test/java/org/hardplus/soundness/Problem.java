package org.hardplus.soundness;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A random claim. */
record Problem(List<Variable> variables, List<Node> assumptions, Node goal) {
  private static final List<Symbol> BEYOND_Z3 = List.of(Symbol.EXP, Symbol.LOG, Symbol.SOFT);

  boolean has(Predicate<Node> test) {
    return goal.has(test) || assumptions.stream().anyMatch(assumption -> assumption.has(test));
  }

  boolean isAlgebraic() {
    return !has(node -> BEYOND_Z3.contains(node.symbol()));
  }

  Problem withoutUnusedVariables() {
    return new Problem(
        variables.stream().filter(each -> has(Node.name(each.name())::equals)).toList(),
        assumptions,
        goal);
  }

  /** The claim that is true exactly when this one is vacuous. */
  Problem vacuity() {
    return new Problem(variables, assumptions, Symbol.LESS.of(Node.number(0), Node.number(0)));
  }

  String text(String name) {
    StringBuilder text = new StringBuilder("claim " + name);
    if (!variables.isEmpty()) {
      text.append(
          variables.stream()
              .map(Variable::toString)
              .collect(Collectors.joining("; ", " for ", "")));
    }
    assumptions.forEach(assumption -> text.append(" assume ").append(assumption));
    return text.append(" show ").append(goal).toString();
  }
}
