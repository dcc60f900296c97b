package org.hardplus.soundness;

import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts in a table whose rows and columns appear as they are used. */
final class Tally {
  private final String title;
  private final SortedMap<String, Map<String, Integer>> rows = new TreeMap<>();
  private final SortedSet<String> columns = new TreeSet<>();

  Tally(String title) {
    this.title = title;
  }

  void add(String row, String column) {
    columns.add(column);
    rows.computeIfAbsent(row, key -> new TreeMap<>()).merge(column, 1, Integer::sum);
  }

  int count(String row, String column) {
    return rows.getOrDefault(row, Map.of()).getOrDefault(column, 0);
  }

  int inRow(String row) {
    return columns.stream().mapToInt(column -> count(row, column)).sum();
  }

  int inColumn(String column) {
    return rows.keySet().stream().mapToInt(row -> count(row, column)).sum();
  }

  int total() {
    return columns.stream().mapToInt(this::inColumn).sum();
  }

  /** The table in Markdown, with totals. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("| " + title + " | ");
    text.append(String.join(" | ", columns)).append(" | all |\n");
    text.append("|---").append("|--:".repeat(columns.size() + 1)).append("|\n");
    for (String row : rows.keySet()) {
      text.append("| ").append(row);
      columns.forEach(column -> text.append(" | ").append(count(row, column)));
      text.append(" | ").append(inRow(row)).append(" |\n");
    }
    text.append("| all");
    columns.forEach(column -> text.append(" | ").append(inColumn(column)));
    return text.append(" | ").append(total()).append(" |\n").toString();
  }
}
