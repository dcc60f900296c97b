package org.hardplus.rbm.input;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A rectangle of cells that should hold numbers, under a header that is empty or as wide.
 *
 * @param regional whether its separator is one that goes with decimal commas
 */
record Grid(List<Cell> header, List<List<Cell>> rows, boolean regional) {
  static final long MAX_CELLS = 2_200_000;
  private static final Pattern TARGET = Pattern.compile("t|t_?k|t\\(k\\)|targets?|values?|output");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("-?(0|[1-9][\\d.]*)(,\\d+)?");
  private static final Pattern INDEX = Pattern.compile("k|j|x|ones|count|index");

  Grid(List<Cell> header, List<List<Cell>> rows) {
    this(header, rows, false);
  }

  static boolean namesTarget(Cell name) {
    return TARGET.matcher(name.word()).matches();
  }

  static boolean namesIndex(Cell name) {
    return INDEX.matcher(name.word()).matches();
  }

  /** The data of a CSV file, without its titles and margins. Labelled rows become columns. */
  static Grid ofCsv(DataFile file, long limit) {
    List<List<Cell>> body = new ArrayList<>();
    Headings headings =
        new Headings(
            file,
            false,
            (header, row) -> {
              body.add(List.copyOf(row));
              checkCells(file, (long) body.size() * row.size());
            });
    char separator = CsvRows.forEach(file, limit, headings::add);
    headings.finish();
    if (body.isEmpty()) {
      throw file.error("it holds no numbers");
    }
    int width = body.stream().mapToInt(List::size).max().orElseThrow();
    checkCells(file, (long) width * body.size());
    if (body.stream().flatMap(List::stream).allMatch(Cell::isBlank)) {
      throw body.get(0).get(0).error("a value is missing");
    }
    Grid grid =
        new Grid(headings.header(), body, separator == ';' || separator == '\t')
            .columns(usedColumns(body, headings.header(), width));
    grid.noteGap(file);
    if (separator == ',' && width == 2 && headings.header().size() < 2) {
      doubtCommas(file, body);
    }
    boolean labelled =
        body.size() <= 2 && grid.width() > 2 && grid.column(0).stream().allMatch(Grid::isLabel);
    return labelled ? grid.byLabels(file) : grid;
  }

  /** A single column with decimal commas has no separator to show it, and looks like two. */
  private static void doubtCommas(DataFile file, List<List<Cell>> body) {
    if (body.stream()
        .map(Cell::joined)
        .allMatch(row -> DECIMAL_COMMA.matcher(row.text()).matches())) {
      Cell pair =
          Cell.joined(body.stream().filter(row -> row.size() == 2).findFirst().orElseThrow());
      file.doubt(
          "Line %d, %s, was read as two numbers. If it is one, write it with a decimal point."
              .formatted(pair.line(), pair.quoted()));
    }
  }

  /** A spreadsheet saves an empty cell of a single column as an empty line. */
  private void noteGap(DataFile file) {
    for (int row = 1; width() == 1 && row < rows.size(); row++) {
      int line = rows.get(row - 1).get(0).line() + 1;
      if (line < rows.get(row).get(0).line()) {
        file.note("Line " + line + " is the first between the values that holds none.");
        return;
      }
    }
  }

  private Grid byLabels(DataFile file) {
    for (Cell label : column(0)) {
      if (label.mayBeValue()) {
        throw label.notANumber("; if it is a label, delete it");
      }
      file.note(label.quoted() + " is the label of line " + label.line() + ".");
    }
    List<List<Cell>> columns = transposed().rows();
    return new Grid(columns.get(0), columns.subList(1, columns.size()), regional);
  }

  static void checkCells(DataFile file, long cells) {
    if (cells > MAX_CELLS) {
      throw file.error("it has more than " + MAX_CELLS + " cells, the limit");
    }
  }

  /** An empty column under a heading is no margin, and neither is a gap in a single row. */
  private static int[] usedColumns(List<List<Cell>> body, List<Cell> above, int width) {
    boolean headed = above.stream().filter(Grid::isLabel).count() > 1;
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

  Grid columns(int[] kept) {
    return new Grid(
        header.isEmpty() ? header : select(header, kept),
        rows.stream().map(row -> select(row, kept)).toList(),
        regional);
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
  Grid withoutRemarks(DataFile file, Predicate<Cell> name) {
    IntPredicate remark =
        i ->
            !header.get(i).isBlank()
                && !name.test(header.get(i))
                && rows.stream().noneMatch(row -> row.get(i).isMeantAsNumber());
    int[] kept = IntStream.range(0, header.size()).filter(remark.negate()).toArray();
    // In a single row, each heading belongs to a value.
    boolean values = rows.size() == 1 && header.stream().noneMatch(name);
    if (kept.length == header.size() || kept.length == 0 || values) {
      return this;
    }
    IntStream.range(0, header.size())
        .filter(remark)
        .forEach(i -> file.noteLeftOut(header.get(i), "it holds no numbers"));
    return columns(kept);
  }

  /**
   * Leaves out the index of a data frame, which is a first column without a heading. Beside a
   * single column it tells which value is whose, unless it merely counts the rows.
   */
  Grid withoutIndex(DataFile file) {
    if (header.size() < 2 || !header.get(0).isBlank() || header.get(1).isBlank()) {
      return this;
    }
    List<Cell> index = column(0);
    boolean counts = Cell.count(index, 0) || Cell.count(index, 1);
    boolean padded = index.stream().anyMatch(cell -> cell.text().matches("0\\d+"));
    if (!counts && (width() == 2 || padded)) {
      return this;
    }
    file.noteLeftOut(header.get(0), "it numbers the rows");
    return columns(IntStream.range(1, width()).toArray());
  }

  Grid transposed() {
    List<List<Cell>> columns = new ArrayList<>();
    for (int position = 0; position < width(); position++) {
      columns.add(column(position));
    }
    return new Grid(List.of(), columns, regional);
  }
}
