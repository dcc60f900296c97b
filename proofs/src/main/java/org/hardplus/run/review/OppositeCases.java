package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.latex.Reading;

/**
 * Prose that seems to suppose both x &lt;= 1 and x &gt; 1 lists two cases. Nothing tells which of
 * them a step belongs to, so each is only a condition.
 */
final class OppositeCases {
  private static final Pattern COMPARISON =
      Pattern.compile("([^<>=!]+) (<=|<|>=|>|=|!=) ([^<>=!]+)");

  /** With its lesser side on the left. */
  private record Bound(String left, String sign, String right) {
    static Optional<Bound> of(String formula) {
      Matcher parts = COMPARISON.matcher(formula);
      if (!parts.matches()) {
        return Optional.empty();
      }
      boolean turned = parts.group(2).startsWith(">");
      String left = parts.group(turned ? 3 : 1);
      String right = parts.group(turned ? 1 : 3);
      String sign = parts.group(2).replace('>', '<');
      return Optional.of(
          sign.equals("<=") && left.endsWith(" + 1")
              ? new Bound(left.substring(0, left.length() - " + 1".length()), "<", right)
              : new Bound(left, sign, right));
    }

    Bound opposite() {
      return switch (sign) {
        case "<=" -> new Bound(right, "<", left);
        case "<" -> new Bound(right, "<=", left);
        default -> new Bound(left, sign.equals("=") ? "!=" : "=", right);
      };
    }
  }

  private OppositeCases() {}

  /** The steps between the two are left out, since they were made in the first case. */
  static Reading.Stated asConditions(Reading.Stated step, LineFacts formulas) {
    List<Reading.Premise> premises = step.premises();
    Map<Bound, List<Integer>> positions = new HashMap<>();
    for (int i = 0; i < premises.size(); i++) {
      if (!step.exact() && premises.get(i).isSupposed()) {
        for (String formula : formulas.conjuncts(premises.get(i).formula())) {
          int position = i;
          Bound.of(formula)
              .ifPresent(
                  bound ->
                      positions.computeIfAbsent(bound, none -> new ArrayList<>()).add(position));
        }
      }
    }
    BitSet cases = new BitSet();
    BitSet between = new BitSet();
    positions.forEach(
        (bound, own) -> {
          for (int other : positions.getOrDefault(bound.opposite(), List.of())) {
            own.forEach(cases::set);
            between.set(Math.min(own.get(0), other), other);
          }
        });
    return step.withPremises(
        IntStream.range(0, premises.size())
            .filter(i -> !between.get(i) || premises.get(i).step().isEmpty())
            .mapToObj(i -> cases.get(i) ? premises.get(i).asCondition() : premises.get(i))
            .toList());
  }
}
