package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.Reading;

/** Puts premises in the order in which a proof of the step is likely to want them. */
record PremiseOrder(
    StepContext context, LineFacts formulas, Predicate<Reading.Premise> isIdentity) {
  private static final Pattern LAW =
      Pattern.compile("(forall|\\w*convex|subgradient|smooth|lipschitz|psd|independent)\\(");

  /** A point is hard to find for a law that is spelled out, which leaves later tries in doubt. */
  private static final Pattern UNRANGED = Pattern.compile("forall\\(\\w+:");

  /**
   * Each brings the fewest terms that the step and those before it do not have. Of equals, the one
   * that was offered first comes first.
   */
  List<Reading.Premise> of(List<Reading.Premise> offered, String goal, int most) {
    Set<String> reached = new HashSet<>(terms(goal));
    List<Reading.Premise> left = new ArrayList<>(offered);
    List<Reading.Premise> order = new ArrayList<>();
    while (order.size() < most) {
      Optional<Reading.Premise> next =
          left.stream()
              .filter(premise -> shared(premise, reached) > 0)
              .min(
                  Comparator.comparingLong((Reading.Premise premise) -> cost(premise, reached))
                      .thenComparingLong(premise -> -shared(premise, reached)));
      if (next.isEmpty()) {
        break;
      }
      order.add(next.get());
      left.remove(next.get());
      reached.addAll(terms(next.get().formula()));
    }
    return order;
  }

  /** New terms count most, then laws about all points. What the paper supposes comes first. */
  private long cost(Reading.Premise premise, Set<String> reached) {
    long unknown =
        terms(premise.formula()).stream()
            .filter(term -> !reached.contains(term) && !context.isNumber(term))
            .count();
    return 2 * unknown
        + (LAW.matcher(premise.formula()).lookingAt() ? 1 : 0)
        + (premise.owed() && UNRANGED.matcher(premise.formula()).lookingAt() ? 1 : 0)
        + (premise.isSupposed() ? 0 : isIdentity.test(premise) ? 4 : 1);
  }

  private long shared(Reading.Premise premise, Set<String> reached) {
    return terms(premise.formula()).stream().filter(reached::contains).count();
  }

  /** Its variables, and their values at arguments. */
  private Set<String> terms(String formula) {
    Set<String> variables = context.variables(formula);
    return formulas.parts(formula).stream()
        .filter(part -> variables.contains(part.split("\\(", 2)[0]))
        .collect(Collectors.toSet());
  }
}
