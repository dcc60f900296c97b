package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.syntax.Source;

/**
 * Draws claims about vectors, matrices, sets, series and random variables: random ones, laws with
 * random terms in them, and near misses of those.
 *
 * <p>In a pattern, #N is a number, #I an integer, #U a vector, #M a matrix and #P a formula. A
 * digit makes holes the same, and a small letter after it names a variable that is bound there.
 */
final class NotionClaims {
  private static final Pattern HOLE = Pattern.compile("#([NIUMP])(\\d?)([kt]?)");
  private static final List<String> VARIABLES =
      List.of(
          "n: nat",
          "m: nat",
          "j: int",
          "a: real",
          "b: real",
          "s: int -> real",
          "x: vector(n)",
          "y: vector(n)",
          "A: matrix(n, n)",
          "B: matrix(n, n)",
          "W: matrix(2, n)",
          "f: vector(n) -> real",
          "g: vector(n) -> vector(n)",
          "C: set(real)",
          "X: random",
          "Y: random",
          "Z: int -> random",
          "V: random vector(n)");
  private static final String DEFINITIONS =
      "def step(u: vector(d), v: vector(d), h) = u - h*v\ndef centred(R: random) = R - E(R)\n";

  /** A claim, line by line. */
  record Drawn(String theme, List<String> assumptions, String goal) {
    private List<String> variables() {
      String lines = String.join(" ", assumptions) + " " + goal;
      List<String> used =
          VARIABLES.stream()
              .filter(each -> Pattern.compile("\\b" + each.charAt(0) + "\\b").matcher(lines).find())
              .toList();
      boolean sized = used.stream().anyMatch(each -> each.contains("n)"));
      return VARIABLES.stream()
          .filter(each -> used.contains(each) || (sized && each.startsWith("n")))
          .toList();
    }

    boolean hasDimension() {
      return variables().stream().anyMatch(each -> each.contains("n)"));
    }

    String text(String name) {
      return DEFINITIONS
          + "claim "
          + name
          + (variables().isEmpty() ? "" : " for " + String.join("; ", variables()))
          + assumptions.stream().map(line -> " assume " + line).collect(Collectors.joining())
          + " show "
          + goal;
    }
  }

  /**
   * For each theme, its patterns by the kind of hole. A small letter has the leaves, and L the
   * laws.
   */
  private static final Map<String, Map<Character, List<String>>> THEMES = themes();

  private final Dice dice;
  private final String theme;
  private final Map<Character, List<String>> patterns = new HashMap<>();

  private NotionClaims(Dice dice) {
    this.dice = dice;
    this.theme = dice.pick(THEMES.keySet().stream().filter(name -> !name.equals("all")).toList());
    Set<String> parts = new LinkedHashSet<>(List.of(("all and " + theme).split(" and ")));
    parts.add(theme);
    for (String part : parts) {
      THEMES
          .get(part)
          .forEach(
              (kind, more) ->
                  patterns.computeIfAbsent(kind, any -> new ArrayList<>()).addAll(more));
    }
  }

  static Drawn draw(Dice dice) {
    return new NotionClaims(dice).claim();
  }

  private static Map<String, Map<Character, List<String>>> themes() {
    Map<String, Map<Character, List<String>>> themes = new TreeMap<>();
    Map<Character, List<String>> current = new HashMap<>();
    for (String line :
        Source.bundled("/org/hardplus/soundness/", "notions.txt").text().lines().toList()) {
      if (line.startsWith("[")) {
        current =
            themes.computeIfAbsent(line.substring(1, line.length() - 1), any -> new HashMap<>());
      } else if (!line.isBlank()) {
        current
            .computeIfAbsent(line.charAt(0), any -> new ArrayList<>())
            .addAll(List.of(line.substring(2).split(" \\| ")));
      }
    }
    return themes;
  }

  private Drawn claim() {
    String text;
    if (dice.oneIn(3)) {
      text = fill(dice.oneIn(2) ? "#P" : "#P ; #P", 3, "");
    } else {
      String law = dice.pick(patterns.get('L'));
      text = fill(dice.oneIn(2) ? law : nearMiss(law), dice.between(0, 2), "");
    }
    List<String> lines = List.of(text.split(" ; "));
    return new Drawn(theme, lines.subList(0, lines.size() - 1), lines.get(lines.size() - 1));
  }

  private String nearMiss(String law) {
    int goal = law.lastIndexOf(';') + 1;
    if (goal > 0 && dice.oneIn(3)) {
      return law.substring(law.indexOf(';') + 2);
    }
    List<String> change =
        List.of(
            dice.word("_<=_:_<_ _>=_:_>_ _+_:_-_ _-_:_+_ 2\\*:3* \\^2:^3 _>=_:_<=_")
                .replace('_', ' ')
                .split(":"));
    return law.substring(0, goal) + law.substring(goal).replaceFirst(change.get(0), change.get(1));
  }

  private String fill(String pattern, int depth, String bound) {
    Map<String, String> filled = new HashMap<>();
    return HOLE.matcher(pattern)
        .replaceAll(
            hole -> {
              Supplier<String> fresh =
                  () -> "(" + term(hole.group(1).charAt(0), depth, bound + hole.group(3)) + ")";
              return hole.group(2).isEmpty()
                  ? fresh.get()
                  : filled.computeIfAbsent(hole.group(), any -> fresh.get());
            });
  }

  private String term(char kind, int depth, String bound) {
    if (kind == 'P' || (depth > 0 && !dice.oneIn(4))) {
      List<String> choices =
          patterns.get(kind).stream().filter(each -> depth > 0 || !each.contains("#P")).toList();
      return fill(dice.pick(choices), depth - 1, bound);
    }
    String usable = kind == 'N' ? bound : kind == 'I' ? bound.replace("t", "") : "";
    return !usable.isEmpty() && dice.oneIn(2)
        ? String.valueOf(usable.charAt(dice.below(usable.length())))
        : dice.pick(patterns.get(Character.toLowerCase(kind)));
  }
}
