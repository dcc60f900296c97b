package org.hardplus.latex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.context.DefinedFunction;

/**
 * Puts each definition of a function among a step's premises to use where the step has that
 * function.
 */
final class DefinitionUse {
  private DefinitionUse() {}

  /** A second round takes the functions that only a definition of the first round called. */
  static Reading.Stated applied(Reading.Stated step) {
    return round(round(step));
  }

  private static Reading.Stated round(Reading.Stated step) {
    Reading.Stated applied = step;
    for (int i = step.premises().size() - 1; i >= 0; i--) {
      Reading.Premise premise = applied.premises().get(i);
      Optional<DefinedFunction> function =
          premise.isSupposed() && premise.formula().startsWith("forall(")
              ? DefinedFunction.of(premise.formula())
              : Optional.empty();
      applied = function.isPresent() ? applied(applied, i, function.get()) : applied;
    }
    return applied;
  }

  private static Reading.Stated applied(
      Reading.Stated step, int position, DefinedFunction function) {
    List<Reading.Premise> premises = new ArrayList<>(step.premises());
    Reading.Premise definition = premises.remove(position);
    List<String> all =
        Stream.concat(Stream.of(step.goal()), premises.stream().map(Reading.Premise::formula))
            .toList();
    List<String> supposed =
        Stream.concat(
                Stream.of(step.goal()),
                premises.stream()
                    .filter(premise -> premise.isSupposed())
                    .map(Reading.Premise::formula))
            .toList();
    Set<String> random =
        step.variables().stream()
            .filter(variable -> variable.contains(" random"))
            .map(variable -> variable.split(":")[0])
            .collect(Collectors.toSet());
    boolean declared =
        step.variables().stream()
            .anyMatch(
                variable ->
                    variable.startsWith(function.name() + ":")
                        && !variable.matches(".*-> *(int|nat|bit|-?\\d.*)"));
    if (!declared || !function.fits(all, random)) {
      return step;
    }
    Optional<List<String>> instances = function.instances(supposed);
    if ((instances.isEmpty() || function.isIrrational()) && function.canBeWrittenOut(all)) {
      String goal = function.writtenOut(step.goal());
      List<String> choices = new ArrayList<>(step.choices());
      if (!goal.equals(step.goal())) {
        choices.add(
            function.name() + " is written out by its definition at " + definition.place() + ".");
      }
      premises.replaceAll(premise -> premise.with(function.writtenOut(premise.formula())));
      return step.with(premises, goal, choices);
    }
    premises.addAll(
        position,
        instances.orElse(List.of(definition.formula())).stream().map(definition::with).toList());
    return step.with(premises, step.goal(), step.choices());
  }
}
