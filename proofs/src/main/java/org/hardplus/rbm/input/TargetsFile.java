package org.hardplus.rbm.input;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** Reads t_0 to t_n from CSV or JSON: one row, one column, or pairs of k and t. */
public final class TargetsFile {
  private static final long MAX_BYTES = 8 << 20;
  private static final JsonRows.Subject TARGETS =
      new JsonRows.Subject(
          Grid::namesTarget,
          Grid::namesIndex,
          false,
          "a list of targets, such as [0, \"1/2\", 1]",
          "one list named \"targets\", or the keys 0 to n");

  private final DataFile file;
  private final Grid sheet;

  private TargetsFile(DataFile file) {
    file.checkSize(MAX_BYTES);
    this.file = file;
    this.sheet = file.isJson() ? JsonRows.read(file, TARGETS) : Grid.ofCsv(file, MAX_BYTES);
  }

  /** Throws {@link InputError} for a file that is malformed or could mean two things. */
  public static Read<List<Rational>> read(Path path, Hints hints) {
    return DataFile.read(path, hints, file -> new TargetsFile(file).read());
  }

  private Read<List<Rational>> read() {
    List<Rational> targets =
        targets(sheet.withoutRemarks(file, Grid::namesTarget).withoutIndex(file));
    if (targets.size() < 2) {
      throw file.error("it holds one target, but t_0 to t_n are at least two");
    }
    return new Read<>(targets, Echo.ofTargets(file.name(), targets, file.notes()));
  }

  private List<Rational> numbers(List<Cell> cells) {
    return Notation.numbers(file, sheet, cells);
  }

  private List<Rational> targets(Grid grid) {
    OptionalInt target = grid.columnNamed(Grid::namesTarget);
    OptionalInt index = grid.columnNamed(Grid::namesIndex);
    if (target.isPresent() && index.isPresent()) {
      IntStream.range(0, grid.width())
          .filter(i -> i != target.getAsInt() && i != index.getAsInt())
          .forEach(i -> file.noteLeftOut(grid.header().get(i), "it is neither k nor t"));
      return ordered(grid.column(index.getAsInt()), grid.column(target.getAsInt()));
    }
    if (index.isPresent() && grid.width() == 1 && !isVectorOfR()) {
      Cell heading = grid.header().get(0);
      throw heading.error("the column " + heading.quoted() + " has no column of targets beside it");
    }
    if (grid.width() == 1) {
      return numbers(grid.column(0));
    }
    if (grid.rows().size() == 1) {
      int[] order = Bits.inOrder(IntStream.range(0, grid.width()).toArray(), grid.header());
      return numbers(IntStream.of(order).mapToObj(grid.rows().get(0)::get).toList());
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

  /** R heads a vector x. Beside another heading, x would be the number of ones. */
  private boolean isVectorOfR() {
    return sheet.header().stream().allMatch(name -> name.isBlank() || name.text().equals("x"));
  }

  private List<Rational> ordered(List<Cell> indices, List<Cell> cells) {
    Rational n = Rational.of(indices.size() - 1L);
    Map<Rational, Rational> targets = new TreeMap<>();
    List<Rational> values = numbers(cells);
    for (Cell index : indices) {
      Rational k = Notation.number(index);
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
    file.note(
        "The numbers are pairs of k and t, such as k = %s with t = %s."
            .formatted(indices.get(0).quoted(), cells.get(0).quoted()));
    return List.copyOf(targets.values());
  }
}
