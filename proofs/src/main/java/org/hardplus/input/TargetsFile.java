package org.hardplus.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** Reads t_0 to t_n from CSV or JSON: one row, one column, or pairs of k and t. */
public final class TargetsFile {
  public static final int MAX_BYTES = 8 << 20;
  private static final JsonRows.Subject TARGETS =
      new JsonRows.Subject(
          Grid::namesTarget,
          false,
          "a list of targets, such as [0, \"1/2\", 1]",
          "one list named \"targets\", or the keys 0 to n");

  private TargetsFile() {}

  /** Throws {@link InputError} for a file that is malformed or could mean two things. */
  public static List<Rational> read(Path path) throws IOException {
    String file = path.toString();
    DataFile.checkSize(path, MAX_BYTES);
    List<Rational> targets =
        targets(
            DataFile.isJson(path)
                ? JsonRows.read(path, TARGETS)
                : Grid.ofSheet(file, CsvRows.read(file, DataFile.text(path, MAX_BYTES))));
    if (targets.size() < 2) {
      throw new InputError(file, 0, 0, "it holds one target, but t_0 to t_n are at least two");
    }
    return targets;
  }

  private static List<Rational> targets(Grid grid) {
    OptionalInt target = grid.columnNamed(Grid::namesTarget);
    OptionalInt index = grid.columnNamed(Grid::namesIndex);
    if (target.isPresent() && index.isPresent()) {
      return ordered(grid.column(index.getAsInt()), grid.column(target.getAsInt()));
    }
    if (target.isPresent() && !grid.hasNumbersBeside(target.getAsInt())) {
      return Cell.numbers(grid.column(target.getAsInt()));
    }
    if (index.isPresent() && grid.width() == 1) {
      Cell heading = grid.header().get(0);
      throw heading.error("the column " + heading.quoted() + " has no column of targets beside it");
    }
    if (grid.width() == 1 || grid.rows().size() == 1) {
      return Cell.numbers(grid.width() == 1 ? grid.column(0) : grid.rows().get(0));
    }
    if (grid.width() == 2) {
      int first = index.orElse(1 - target.orElse(1));
      return ordered(grid.column(first), grid.column(1 - first));
    }
    if (grid.rows().size() == 2) {
      return ordered(grid.rows().get(0), grid.rows().get(1));
    }
    Cell third =
        grid.column(2).stream()
            .filter(cell -> !cell.isBlank())
            .findFirst()
            .orElse(grid.column(2).get(0));
    throw third.error(
        third.quoted()
            + " is in a third column, so it is unclear which values are the targets;"
            + " give one row or one column, or head two columns k and t");
  }

  private static List<Rational> ordered(List<Cell> indices, List<Cell> cells) {
    Rational n = Rational.of(indices.size() - 1L);
    Map<Rational, Rational> targets = new TreeMap<>();
    List<Rational> values = Cell.numbers(cells);
    for (Cell index : indices) {
      Rational k = index.number(false);
      boolean inRange = k.isInteger() && k.signum() >= 0 && k.compareTo(n) <= 0;
      if (!inRange || targets.put(k, values.get(targets.size())) != null) {
        throw index.error(
            "k = "
                + index.quoted()
                + (inRange ? " is repeated" : " is out of place")
                + ": as pairs of k and t, these "
                + indices.size()
                + " entries need each k from 0 to "
                + n
                + " once. If they are not pairs, give one row or one column, with decimal points");
      }
    }
    return List.copyOf(targets.values());
  }
}
