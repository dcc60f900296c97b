package org.hardplus.latex.context;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.typing.ReservedWords;

/**
 * Replaces "for all u, f(u) = ..." by its instances at the points where a claim has f. That loses
 * nothing, since f is free everywhere else, and it is much easier to prove from and to find a point
 * for.
 */
public final class DefinitionInstances {
  private static final Pattern QUANTIFIER =
      Pattern.compile(
          "forall\\(\\s*([\\p{L}\\w']+)\\s*:\\s*(real|int|nat|vector\\(\\w+\\))\\s*,\\s*");
  private static final int MAX_INSTANCES = 12;

  private DefinitionInstances() {}

  /**
   * The instances of a formula for the others of its claim; or itself, if it is no definition or
   * they need all of it.
   */
  public static List<String> of(String formula, List<String> others) {
    Map<String, String> parameters = new LinkedHashMap<>();
    int start = 0;
    for (MatchResult next : QUANTIFIER.matcher(formula).results().toList()) {
      if (next.start() == start) {
        parameters.put(next.group(1), next.group(2));
        start = next.end();
      }
    }
    if (parameters.isEmpty()
        || ClaimWords.arguments(formula, "forall".length()).stream()
                    .mapToInt(part -> part.length() + 1)
                    .sum()
                + "forall(".length()
            != formula.length()) {
      return List.of(formula);
    }
    String body = formula.substring(start, formula.length() - parameters.size());
    String listed =
        parameters.keySet().stream().map(Pattern::quote).collect(Collectors.joining(", ?"));
    Optional<String> function =
        Pattern.compile("(?:^| implies )([\\p{L}\\w'∇]+)\\(" + listed + "\\) = ")
            .matcher(body)
            .results()
            .findFirst()
            .filter(
                found ->
                    ClaimWords.conjuncts(body.substring(found.start(1))).size() == 1
                        && !body.substring(found.end()).matches(".*\\b(or|implies|iff)\\b.*"))
            .map(found -> found.group(1))
            .filter(
                name -> uses(body, name).size() == 1 && ReservedWords.avoided(name).equals(name));
    return function
        .flatMap(name -> points(name, others))
        .filter(
            points ->
                points.size() <= MAX_INSTANCES
                    && points.stream()
                        .flatMap(List::stream)
                        .allMatch(
                            argument ->
                                Collections.disjoint(
                                    ClaimWords.names(argument), ClaimWords.boundNames(body))))
        .map(points -> points.stream().map(point -> instance(body, parameters, point)).toList())
        .orElse(List.of(formula));
  }

  /** The position after each use of the name. */
  private static List<Integer> uses(String text, String name) {
    return Pattern.compile("(?<![\\p{L}\\w'∇])" + Pattern.quote(name) + "(?![\\p{L}\\w'])")
        .matcher(text)
        .results()
        .map(MatchResult::end)
        .toList();
  }

  /**
   * The arguments of each call, unless one has a bound variable or the function is passed as a
   * whole.
   */
  private static Optional<Set<List<String>>> points(String function, List<String> texts) {
    Set<List<String>> points = new LinkedHashSet<>();
    for (String text : texts) {
      for (int end : uses(text, function)) {
        List<String> arguments =
            ClaimWords.arguments(text, end).stream().map(String::strip).toList();
        if (arguments.isEmpty()
            || !Collections.disjoint(
                ClaimWords.names(String.join(", ", arguments)), ClaimWords.boundNames(text))) {
          return Optional.empty();
        }
        points.add(arguments);
      }
    }
    return Optional.of(points);
  }

  private static String instance(String body, Map<String, String> parameters, List<String> point) {
    List<String> names = List.copyOf(parameters.keySet());
    UnaryOperator<String> value =
        name -> {
          int position = names.indexOf(name);
          String argument = position < 0 ? name : point.get(position);
          String type = parameters.getOrDefault(name, "");
          return argument.equals("0") && type.startsWith("vector")
              ? "vec(i_ = 1.." + type.substring("vector(".length(), type.length() - 1) + ", 0)"
              : position < 0 || argument.matches("[\\p{L}\\w'∇]+(\\([^()]*\\))?")
                  ? argument
                  : "(" + argument + ")";
        };
    String guards =
        names.stream()
            .filter(
                name -> "nat".equals(parameters.get(name)) && !value.apply(name).matches("\\d+"))
            .map(name -> value.apply(name) + " >= 0 implies ")
            .collect(Collectors.joining());
    return guards + ClaimWords.renamed(body, value);
  }
}
