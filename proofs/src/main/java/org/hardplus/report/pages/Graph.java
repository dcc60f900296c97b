package org.hardplus.report.pages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.report.document.Html;
import org.hardplus.report.narration.Subject;
import org.hardplus.report.narration.Subjects;
import org.hardplus.report.notation.Element;

/**
 * What rests on what, as SVG. Each subject has a row, and a lane that runs down to the rows that
 * rest on it, so no label is ever crossed. Lemmas that are left out are counted beside their users.
 */
final class Graph {
  static final String LEGEND =
      "A line runs down from each statement to those that rest on it, and a dot has the colour of its"
          + " verdict. +n counts the lemmas below a statement that are not drawn.";

  private static final int ROW = 22;
  private static final int LANE = 15;
  private static final int LANE_COLOURS = 4;
  private static final int COLUMN_ROWS = 15;
  private static final double CHARACTER = 7.3;

  private final String top;
  private final Set<Subject> shown;
  private final Map<Subject, Set<Subject>> closures = new HashMap<>();
  private final Map<Subject, List<Subject>> supports = new HashMap<>();

  /** The top is the way from the page up to the output folder. */
  Graph(Subjects subjects, Collection<Subject> shown, String top) {
    this.top = top;
    this.shown = new LinkedHashSet<>(shown);
    shown.forEach(subject -> closures.put(subject, subjects.below(subject)));
    for (Subject subject : shown) {
      List<Subject> below = closure(subject).stream().filter(this.shown::contains).toList();
      Set<Subject> implied = new HashSet<>();
      below.forEach(lemma -> implied.addAll(closure(lemma)));
      supports.put(subject, below.stream().filter(lemma -> !implied.contains(lemma)).toList());
    }
  }

  private Set<Subject> closure(Subject subject) {
    return closures.getOrDefault(subject, Set.of());
  }

  private List<Subject> supports(Subject subject) {
    return supports.getOrDefault(subject, List.of());
  }

  /** One picture for each connected part, largest first, then columns of those that stand alone. */
  Element draw() {
    List<Set<Subject>> parts = new ArrayList<>();
    for (Subject subject : shown) {
      Set<Subject> part = new LinkedHashSet<>();
      addInOrder(subject, part);
      Set<Subject> joined = new LinkedHashSet<>();
      parts.stream()
          .filter(other -> other.stream().anyMatch(part::contains))
          .forEach(joined::addAll);
      parts.removeIf(joined::containsAll);
      joined.addAll(part);
      parts.add(joined);
    }
    List<Subject> alone =
        parts.stream().filter(part -> part.size() == 1).flatMap(Set::stream).toList();
    parts.removeIf(part -> part.size() == 1);
    parts.sort(Comparator.comparingInt(part -> -part.size()));
    Element all = Element.of("div").withClass("graphs");
    parts.forEach(part -> all.with(picture(List.copyOf(part))));
    for (int start = 0; start < alone.size(); start += COLUMN_ROWS) {
      all.with(picture(alone.subList(start, Math.min(alone.size(), start + COLUMN_ROWS))));
    }
    return all;
  }

  private void addInOrder(Subject subject, Set<Subject> rows) {
    if (!rows.contains(subject)) {
      supports(subject).forEach(lemma -> addInOrder(lemma, rows));
      rows.add(subject);
    }
  }

  private Element picture(List<Subject> rows) {
    Map<Subject, List<Integer>> users = new LinkedHashMap<>();
    rows.forEach(subject -> users.put(subject, new ArrayList<>()));
    for (int row = 0; row < rows.size(); row++) {
      for (Subject lemma : supports(rows.get(row))) {
        users.getOrDefault(lemma, new ArrayList<>()).add(row);
      }
    }
    List<List<Integer>> usersByRow = List.copyOf(users.values());
    int[] lanes = lanes(usersByRow);
    int margin = LANE * (2 + Arrays.stream(lanes).max().orElse(0));
    Element svg = Element.of("svg").withClass("graph");
    for (int row = 1; row < rows.size() && margin > 3 * LANE; row += 2) {
      // Stripes lead the eye from a dot to its distant label.
      svg.with(Element.of("rect").attr("y", ROW * row).attr("width", "100%").attr("height", ROW));
    }
    for (int row = 0; row < rows.size(); row++) {
      Element group = Element.of("g").withClass("lane" + lanes[row] % LANE_COLOURS);
      for (int user : usersByRow.get(row)) {
        group.with(Element.of("path").attr("d", edge(lanes, row, user)));
      }
      svg.with(group.with(label(rows.get(row), margin, y(row))));
    }
    for (int row = 0; row < rows.size(); row++) {
      svg.with(
          Element.of("circle", Element.of("title", rows.get(row).verdict().toString()))
              .withClass(rows.get(row).verdict().toString())
              .attr("cx", x(lanes[row]))
              .attr("cy", y(row))
              .attr("r", 4));
    }
    int longest =
        rows.stream().mapToInt(each -> (each.id() + hidden(each)).length()).max().orElse(0);
    int width = margin + (int) (CHARACTER * longest) + 8;
    return svg.attr("width", width).attr("viewBox", "0 0 " + width + " " + ROW * rows.size());
  }

  /** Each row takes the first lane that is free; a lane is busy down to its last user. */
  private static int[] lanes(List<List<Integer>> users) {
    int[] lanes = new int[users.size()];
    int[] busyUntil = new int[users.size()];
    for (int row = 0; row < lanes.length; row++) {
      while (busyUntil[lanes[row]] > row) {
        lanes[row]++;
      }
      List<Integer> own = users.get(row);
      busyUntil[lanes[row]] = own.isEmpty() ? row : own.get(own.size() - 1);
    }
    return lanes;
  }

  private static String edge(int[] lanes, int from, int to) {
    int side = Integer.signum(lanes[to] - lanes[from]) * 7;
    return ("M" + x(lanes[from]) + " " + y(from) + "V" + (y(to) - 7))
        + ("q0 7 " + side + " 7H" + x(lanes[to]));
  }

  private static int x(int lane) {
    return 6 + LANE * lane;
  }

  private static int y(int row) {
    return ROW / 2 + ROW * row;
  }

  private Element label(Subject subject, int x, int y) {
    Element text =
        Element.of("text", subject.id())
            .with(Element.of("tspan", hidden(subject)))
            .attr("x", x)
            .attr("y", y + 4);
    return Element.of("a", Element.of("title", subject.title()), text)
        .attr("href", Html.address(top + subject.path + ".html"));
  }

  private String hidden(Subject subject) {
    long count = closure(subject).stream().filter(lemma -> !shown.contains(lemma)).count();
    return count == 0 ? "" : " +" + count;
  }
}
