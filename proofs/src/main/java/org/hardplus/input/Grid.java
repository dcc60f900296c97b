package org.hardplus.input;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;

/** A rectangle of cells that should hold numbers, under a header that is empty or as wide. */
record Grid(List<Cell> header, List<List<Cell>> rows) {
  static final long MAX_CELLS = 2_200_000;
  private static final Pattern TARGET = Pattern.compile("t|t_?k|t\\(k\\)|targets?|values?|output");
  private static final Pattern INDEX = Pattern.compile("k|j|x|ones|count|index");

  static boolean namesTarget(Cell name) {
    return TARGET.matcher(name.word()).matches();
  }

  static boolean namesIndex(Cell name) {
    return INDEX.matcher(name.word()).matches();
  }

  /** The data in a sheet, without its titles and empty columns. Labelled rows become columns. */
  static Grid ofSheet(String file, List<List<Cell>> sheet) {
    int start =
        IntStream.range(0, sheet.size())
            .filter(row -> startsData(sheet, row))
            .findFirst()
            .orElseThrow(() -> new InputError(file, 0, 0, "it holds no numbers"));
    List<List<Cell>> body = sheet.subList(start, sheet.size());
    int width = body.stream().mapToInt(List::size).max().orElseThrow();
    checkCells(file, (long) width * body.size());
    if (body.stream().flatMap(List::stream).allMatch(Cell::isBlank)) {
      throw body.get(0).get(0).error("a value is missing");
    }
    List<Cell> above = start == 0 ? List.of() : sheet.get(start - 1);
    int[] used = usedColumns(body, above, width);
    Grid grid =
        new Grid(
            above.isEmpty() ? above : select(above, used),
            body.stream().map(row -> select(row, used)).toList());
    boolean labelled =
        body.size() <= 2 && grid.width() > 2 && grid.column(0).stream().allMatch(Grid::isLabel);
    if (!labelled) {
      return grid;
    }
    List<List<Cell>> columns = grid.transposed().rows();
    return new Grid(columns.get(0), columns.subList(1, columns.size()));
  }

  static void checkCells(String file, long cells) {
    if (cells > MAX_CELLS) {
      throw new InputError(file, 0, 0, "it has more than " + MAX_CELLS + " cells, the limit");
    }
  }

  /** A row with a number does, and so does a spoilt value right under a heading such as t. */
  private static boolean startsData(List<List<Cell>> sheet, int position) {
    List<Cell> row = sheet.get(position);
    boolean headed = position > 0 && sheet.get(position - 1).stream().anyMatch(Grid::namesTarget);
    boolean spoilt =
        row.get(0).isBlank() ? headed || position == 0 : headed && row.get(0).hasDigit();
    return row.stream().anyMatch(Cell::isMeantAsNumber) || (row.size() == 1 && spoilt);
  }

  /** In a single row, a gap or an empty cell under a heading is a missing value, not a margin. */
  private static int[] usedColumns(List<List<Cell>> body, List<Cell> above, int width) {
    boolean headed = body.size() == 1 && above.stream().filter(Grid::isLabel).count() > 1;
    int[] filled =
        IntStream.range(0, width)
            .filter(
                column ->
                    body.stream().anyMatch(row -> !at(row, column).isBlank())
                        || (headed && isLabel(at(above, column))))
            .toArray();
    return body.size() > 1
        ? filled
        : IntStream.rangeClosed(filled[0], filled[filled.length - 1]).toArray();
  }

  private static boolean isLabel(Cell cell) {
    return !cell.isBlank() && !cell.isMeantAsNumber();
  }

  private static Cell at(List<Cell> row, int column) {
    return column < row.size()
        ? row.get(column)
        : new Cell("", row.get(0).file(), row.get(0).line(), column + 1);
  }

  private static List<Cell> select(List<Cell> row, int[] columns) {
    // The columns ascend, so these are all of the row. A copy would double a large table.
    if (columns.length == row.size() && columns[columns.length - 1] == row.size() - 1) {
      return row;
    }
    return IntStream.of(columns).mapToObj(column -> at(row, column)).toList();
  }

  /** Whether some column other than this one holds a number. */
  boolean hasNumbersBeside(int position) {
    return IntStream.range(0, width())
        .anyMatch(
            other -> other != position && column(other).stream().anyMatch(Cell::isMeantAsNumber));
  }

  int width() {
    return rows.get(0).size();
  }

  List<Cell> column(int position) {
    return rows.stream().map(row -> row.get(position)).toList();
  }

  /** The column with such a name. Two of them are an error. */
  OptionalInt columnNamed(Predicate<Cell> name) {
    int[] found = IntStream.range(0, header.size()).filter(i -> name.test(header.get(i))).toArray();
    if (found.length > 1) {
      Cell second = header.get(found[1]);
      throw second.error(
          second.quoted() + " and " + header.get(found[0]).quoted() + " name one thing; keep one");
    }
    return IntStream.of(found).findFirst();
  }

  /** Leaves out each column that has a heading, other than such a name, and no number. */
  Grid withoutRemarks(Predicate<Cell> name) {
    int[] kept =
        IntStream.range(0, header.size())
            .filter(
                i ->
                    header.get(i).isBlank()
                        || name.test(header.get(i))
                        || rows.stream().anyMatch(row -> row.get(i).isMeantAsNumber()))
            .toArray();
    return kept.length == header.size() || kept.length == 0
        ? this
        : new Grid(select(header, kept), rows.stream().map(row -> select(row, kept)).toList());
  }

  Grid transposed() {
    List<List<Cell>> columns = new ArrayList<>();
    for (int position = 0; position < width(); position++) {
      columns.add(column(position));
    }
    return new Grid(List.of(), columns);
  }
}
