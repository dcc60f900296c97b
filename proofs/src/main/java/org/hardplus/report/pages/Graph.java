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
import org.hardplus.checker.certificate.Theorem;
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
          + " verdict; a ring is a cite. +n counts the lemmas below a statement that are not drawn.";

  private static final int ROW = 22;
  private static final int LANE = 15;
  private static final int LANE_COLOURS = 4;
  private static final int COLUMN_ROWS = 15;
  private static final double CHARACTER = 7.3;

  /** A claim, a lemma or a cite. Its address is from the output folder. */
  private record Node(String label, String title, String status, String address) {
    static Node of(Subject subject) {
      return new Node(
          subject.id(),
          subject.title(),
          subject.verdict().toString(),
          Html.address(subject.path + ".html"));
    }

    static Node of(Theorem.Citation cite) {
      return new Node(cite.id() + " (cited)", cite.claim().title(), "cited", "index.html#cited");
    }
  }

  private final String top;
  private final Set<Node> shown = new LinkedHashSet<>();
  private final Map<Node, Set<Node>> closures = new HashMap<>();
  private final Map<Node, List<Node>> supports = new HashMap<>();

  /** The top is the way from the page up to the output folder. */
  Graph(Subjects subjects, Collection<Subject> shown, String top) {
    this.top = top;
    for (Subject subject : shown) {
      List<Node> cites =
          subject.certified.stream()
              .flatMap(certified -> certified.theorem().citations().stream())
              .map(Node::of)
              .toList();
      Set<Node> below = new LinkedHashSet<>(cites);
      subjects.below(subject).forEach(lemma -> below.add(Node.of(lemma)));
      closures.put(Node.of(subject), below);
      this.shown.addAll(cites);
      this.shown.add(Node.of(subject));
    }
    for (Node node : this.shown) {
      List<Node> below = closure(node).stream().filter(this.shown::contains).toList();
      Set<Node> implied = new HashSet<>();
      below.forEach(lemma -> implied.addAll(closure(lemma)));
      supports.put(node, below.stream().filter(lemma -> !implied.contains(lemma)).toList());
    }
  }

  private Set<Node> closure(Node node) {
    return closures.getOrDefault(node, Set.of());
  }

  private List<Node> supports(Node node) {
    return supports.getOrDefault(node, List.of());
  }

  /** One picture for each connected part, largest first, then columns of those that stand alone. */
  Element draw() {
    List<Set<Node>> parts = new ArrayList<>();
    for (Node node : shown) {
      Set<Node> part = new LinkedHashSet<>();
      addInOrder(node, part);
      Set<Node> joined = new LinkedHashSet<>();
      parts.stream()
          .filter(other -> other.stream().anyMatch(part::contains))
          .forEach(joined::addAll);
      parts.removeIf(joined::containsAll);
      joined.addAll(part);
      parts.add(joined);
    }
    List<Node> alone =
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

  private void addInOrder(Node node, Set<Node> rows) {
    if (!rows.contains(node)) {
      supports(node).forEach(lemma -> addInOrder(lemma, rows));
      rows.add(node);
    }
  }

  private Element picture(List<Node> rows) {
    Map<Node, List<Integer>> users = new LinkedHashMap<>();
    rows.forEach(node -> users.put(node, new ArrayList<>()));
    for (int row = 0; row < rows.size(); row++) {
      for (Node lemma : supports(rows.get(row))) {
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
          Element.of("circle", Element.of("title", rows.get(row).status()))
              .withClass(rows.get(row).status())
              .attr("cx", x(lanes[row]))
              .attr("cy", y(row))
              .attr("r", 4));
    }
    int longest =
        rows.stream().mapToInt(each -> (each.label() + hidden(each)).length()).max().orElse(0);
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

  private Element label(Node node, int x, int y) {
    Element text =
        Element.of("text", node.label())
            .with(Element.of("tspan", hidden(node)))
            .attr("x", x)
            .attr("y", y + 4);
    return Element.of("a", Element.of("title", node.title()), text)
        .attr("href", top + node.address());
  }

  private String hidden(Node node) {
    long count = closure(node).stream().filter(lemma -> !shown.contains(lemma)).count();
    return count == 0 ? "" : " +" + count;
  }
}
