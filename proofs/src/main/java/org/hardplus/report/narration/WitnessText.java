package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.report.reading.Spelling;

/** A point in plain text, and as the values that JSON and the Java API give. */
public record WitnessText(Witness witness) {
  public static WitnessText of(Statement statement, Map<String, Certificate.Value> point) {
    return new WitnessText(new Witness(statement, point));
  }

  /** For each variable of the claim. A random one has a case for each outcome, from "1". */
  public Map<String, Certificate.Value> values() {
    Map<String, Certificate.Value> values = new LinkedHashMap<>(witness.given);
    witness.fixed.forEach((name, items) -> values.put(name, value(items, 0)));
    witness.random.stream()
        .collect(Collectors.groupingBy(Witness.Item::variable))
        .forEach(
            (name, items) -> {
              Map<String, String> cases = new LinkedHashMap<>();
              for (int i = 0; i < witness.outcomes.size(); i++) {
                cases.put(
                    String.valueOf(i + 1),
                    Display.point(Map.of("", value(items, i))).substring(" = ".length()));
              }
              values.put(name, new Certificate.Cases(cases));
            });
    return values;
  }

  /** Of the outcomes in turn; none if nothing is random. */
  public List<String> probabilities() {
    return witness.probabilities.stream().map(Spelling::of).toList();
  }

  private static Certificate.Value value(List<Witness.Item> items, int outcome) {
    if (!items.get(items.size() - 1).elsewhere()) {
      return new Certificate.Expression(Spelling.of(items.get(0).values().get(outcome)));
    }
    Map<String, String> cases = new LinkedHashMap<>();
    items.forEach(
        item ->
            cases.put(
                item.elsewhere() ? "else" : arguments(item, ","),
                Spelling.of(item.values().get(outcome))));
    return new Certificate.Cases(cases);
  }

  private static String arguments(Witness.Item item, String separator) {
    return item.at().stream().map(Spelling::of).collect(Collectors.joining(separator));
  }

  private String heading(Witness.Item item) {
    if (item.elsewhere()) {
      return item.variable() + (witness.hasCases(item) ? " elsewhere" : " everywhere");
    }
    return item.variable() + (item.at().isEmpty() ? "" : "(" + arguments(item, ", ") + ")");
  }

  private String fixed() {
    Map<String, Certificate.Value> values = values();
    values.keySet().removeIf(witness::isRandom);
    return Display.point(values);
  }

  /** On one line, such as "t = 1; X = 0 with probability 1/2; X = 2 with probability 1/2". */
  public String line() {
    List<String> parts = new ArrayList<>(List.of(fixed()));
    for (int i = 0; i < witness.outcomes.size() && !witness.random.isEmpty(); i++) {
      String outcome = String.valueOf(i + 1);
      Map<String, Certificate.Value> here = new LinkedHashMap<>();
      values()
          .forEach(
              (name, value) -> {
                if (witness.isRandom(name)) {
                  here.put(
                      name,
                      new Certificate.Expression(
                          Objects.requireNonNull(
                              ((Certificate.Cases) value).values().get(outcome))));
                }
              });
      parts.add(Display.point(here) + " with probability " + probabilities().get(i));
    }
    parts.remove("");
    return String.join("; ", parts);
  }

  /** "at" and the values that are not random, and then a table with a row for each outcome. */
  List<String> lines() {
    String fixed = fixed().isEmpty() ? "" : "at " + fixed();
    if (witness.random.isEmpty()) {
      return fixed.isEmpty() ? List.of() : List.of(fixed);
    }
    List<List<String>> columns = new ArrayList<>();
    columns.add(
        column(
            "outcome",
            IntStream.rangeClosed(1, witness.outcomes.size()).mapToObj(String::valueOf)));
    columns.add(column("probability", probabilities().stream()));
    witness.random.forEach(
        item -> columns.add(column(heading(item), item.values().stream().map(Spelling::of))));
    List<String> lines =
        new ArrayList<>(
            List.of((fixed.isEmpty() ? "" : fixed + ", ") + "on this probability space:"));
    for (int i = 0; i <= witness.outcomes.size(); i++) {
      int row = i;
      lines.add(
          columns.stream()
              .map(column -> "  " + column.get(row))
              .collect(Collectors.joining())
              .stripTrailing());
    }
    return lines;
  }

  private static List<String> column(String heading, Stream<String> cells) {
    List<String> all = Stream.concat(Stream.of(heading), cells).toList();
    int width = all.stream().mapToInt(String::length).max().orElseThrow();
    return all.stream().map(cell -> cell + " ".repeat(width - cell.length())).toList();
  }
}
