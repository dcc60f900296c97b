package org.hardplus.rbm.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Takes the titles and the header off the rows of a CSV file, and passes on the data. It notes each
 * line that it takes, and refuses one that may be a value.
 */
final class Headings {
  private final DataFile file;
  private final boolean bitsAlone;
  private final BiConsumer<List<Cell>, List<Cell>> data;
  private final List<List<Cell>> above = new ArrayList<>();
  private List<Cell> header = List.of();
  private boolean inData;

  /** Each row of data is passed on after the header. Above bits alone, 0,1,2 is a header. */
  Headings(DataFile file, boolean bitsAlone, BiConsumer<List<Cell>, List<Cell>> data) {
    this.file = file;
    this.bitsAlone = bitsAlone;
    this.data = data;
  }

  /** Empty if there is none. It is known from the first row of data on. */
  List<Cell> header() {
    return header;
  }

  void add(List<Cell> row) {
    if (inData) {
      data.accept(header, row);
    } else if (isUndecided() && row.get(0).isBlank()) {
      // No row numbers stand under its empty corner, so that is a margin.
      finish();
      data.accept(header, row);
    } else if (isUndecided() || startsData(row)) {
      start(row);
    } else {
      above.add(row);
      Grid.checkCells(file, (long) above.size() * row.size());
    }
  }

  /** To be called after the last row. */
  void finish() {
    if (!inData && isUndecided()) {
      start(above.remove(above.size() - 1));
    }
  }

  private boolean isUndecided() {
    return !above.isEmpty()
        && !isDeclared(above.size() - 1)
        && isFrameHeader(above.get(above.size() - 1));
  }

  private boolean isDeclared(int position) {
    return position == 0 && file.hints().header();
  }

  private boolean startsData(List<Cell> row) {
    boolean numbered = bitsAlone && row.size() > 2 && Cell.count(row, 0);
    if (isDeclared(above.size()) || isFrameHeader(row) || numbered) {
      return false;
    }
    boolean missing =
        row.size() == 1
            && row.get(0).isBlank()
            && (above.isEmpty()
                || above.get(above.size() - 1).stream().anyMatch(Grid::namesTarget));
    return missing || row.stream().anyMatch(Cell::isMeantAsNumber);
  }

  /** A data frame without names heads its columns 0, 1, 2 and so on, and its index not at all. */
  private static boolean isFrameHeader(List<Cell> row) {
    return row.size() > 1 && row.get(0).isBlank() && Cell.count(row.subList(1, row.size()), 0);
  }

  private void start(List<Cell> first) {
    inData = true;
    boolean lone = first.stream().filter(cell -> !cell.isBlank()).count() <= 1;
    for (int i = 0; i < above.size(); i++) {
      List<Cell> filled = above.get(i).stream().filter(cell -> !cell.isBlank()).toList();
      if (lone && filled.size() == 1 && !isDeclared(i)) {
        checkIsNoValue(filled.get(0), i, first.get(0).line());
      }
      if (!filled.isEmpty()) {
        String role = i == above.size() - 1 ? "the header" : "a title";
        file.note(
            "Line "
                + filled.get(0).line()
                + ", "
                + Cell.joined(above.get(i)).quoted()
                + ", is "
                + role
                + ".");
      }
    }
    if (!above.isEmpty()) {
      List<Cell> last = above.get(above.size() - 1);
      List<Cell> words = CsvRows.splitAtSpaces(last);
      header = words.size() == first.size() ? words : last;
      checkWidth(first);
    } else if (Cell.count(first, 0)) {
      file.doubt(
          "Line %d, %s, was read as data. If it is a header, as pandas writes, give --header."
              .formatted(first.get(0).line(), Cell.joined(first).quoted()));
    }
    data.accept(header, first);
  }

  /** Above a single column, only its text and its place tell a heading from a spoilt value. */
  private void checkIsNoValue(Cell cell, int position, int firstLine) {
    boolean last = position == above.size() - 1;
    boolean underHeading =
        last
            && position > 0
            && above.get(position - 1).stream().anyMatch(Grid::namesTarget)
            && !Grid.namesTarget(cell);
    boolean adjacent = cell.line() + 1 == firstLine && !file.hints().header();
    if (cell.isFormula() || (adjacent && (underHeading || cell.mayBeValue()))) {
      throw cell.notANumber(
          position == 0
              ? "; if this line is a header, give --header"
              : "; if this line is a header, delete the lines above it and give --header");
    }
  }

  /** R's write.table gives its row names no heading, so each name stands a column early. */
  private void checkWidth(List<Cell> first) {
    if (header.size() > 1
        && header.size() == first.size() - 1
        && first.get(0).text().equals("1")
        && !first.get(header.size()).isBlank()
        && header.stream().noneMatch(name -> name.text().contains(" "))) {
      throw header
          .get(0)
          .error(
              "the header has %d names for %d columns; in R, save with write.csv"
                  .formatted(header.size(), first.size()));
    }
  }
}
