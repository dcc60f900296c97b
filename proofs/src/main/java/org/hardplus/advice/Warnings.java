package org.hardplus.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Wording;

/** Finds where a claim parses, but most likely does not say what its author meant. */
public final class Warnings {
  private Warnings() {}

  /** Each is a line that starts with the claim's place. */
  public static List<String> of(Claim claim) {
    Statement statement = claim.statement();
    List<String> found = new ArrayList<>();
    for (Parameter variable : statement.variables()) {
      if (variable.name().equals("inf") && endsASum(variable.variable().term(), statement)) {
        found.add(
            "'inf' is a variable here, so the sum up to it is finite; for a series, do not declare it");
      } else if (variable.name().matches("pi|π")
          && variable.type().arity() == 0
          && !isConstrained(variable.variable(), statement)) {
        found.add(
            "'"
                + variable.name()
                + "' is a variable here, of which nothing is assumed; for the number 3.14159..., do not declare it");
      }
    }
    if (statement.wording().filter(Warnings::hasBareSupremum).isPresent()
        && statement.variables().stream().noneMatch(variable -> variable.name().equals("sup"))) {
      found.add(
          "sup(f) is the least upper bound of the reals at which f is positive; for that of its values, write sup(x: real, f(x))");
    }
    String place = claim.name().source().name() + ":" + claim.name().line();
    return found.stream().map(text -> place + ": warning: in " + claim.id() + ", " + text).toList();
  }

  private static boolean endsASum(Term limit, Statement statement) {
    List<Term> parts = new ArrayList<>();
    statement.conditions().forEach(condition -> condition.visit(parts::add));
    return parts.stream()
        .anyMatch(part -> part.is(Binder.Kind.SUM) && part.argument(1).equals(limit));
  }

  /** By an assumption that is written, or by the left side of the goal's implication. */
  private static boolean isConstrained(Head.Variable variable, Statement statement) {
    Term goal = statement.goal();
    return (goal.is(Op.IMPLIES) && goal.argument(0).mentions(variable))
        || statement.assumptions().stream()
            .anyMatch(each -> each.mentions(variable) && !statement.granted().contains(each));
  }

  private static boolean hasBareSupremum(Wording wording) {
    String text =
        wording.words().stream()
            .map(word -> word.called().isPresent() ? "def" : word.text())
            .collect(Collectors.joining(" ", " ", ""));
    return Pattern.compile(" sup \\( (fun |\\S+ \\))").matcher(text).find();
  }
}
