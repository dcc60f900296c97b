package org.hardplus.rbm.input;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The inputs that a table lists, each once, with the cell that holds the value of each. */
record TableEntries(int n, List<String> inputs, List<Cell> values) {
  private static final Pattern VALUE =
      Pattern.compile(
          "[fpqty](\\(x\\))?|targets?|values?|outputs?|label|prob|probs|probability|probabilities"
              + "|weights?|mass|counts?|frequency");
  private static final Pattern INPUT =
      Pattern.compile(
          "x_?\\d*|bits|bit_?strings?|inputs?|states?|index|indices|keys|support|points");

  static boolean namesValue(Cell name) {
    return VALUE.matcher(name.word()).matches();
  }

  static boolean namesInput(Cell name) {
    return INPUT.matcher(name.word()).matches();
  }

  static TableEntries of(DataFile file, Grid sheet) {
    Grid grid = sheet.withoutRemarks(file, TableEntries::namesValue).withoutIndex(file);
    if (grid.width() == 1) {
      return inOrder(grid.column(0));
    }
    List<Cell> first = grid.rows().get(0);
    if (grid.rows().size() == 1 && !isOneEntry(grid)) {
      return inOrder(first);
    }
    boolean sideways = grid.rows().size() == 2 && first.stream().allMatch(TableEntries::isLongBits);
    return listed(file, sideways && grid.width() > 2 ? grid.transposed() : grid);
  }

  private static boolean isLongBits(Cell cell) {
    return Bits.isString(cell) && cell.text().length() > 1;
  }

  private static boolean isOneEntry(Grid grid) {
    return (grid.width() == 2 && isLongBits(grid.rows().get(0).get(0)))
        || (!grid.header().isEmpty() && namesValue(grid.header().get(grid.width() - 1)));
  }

  private static TableEntries inOrder(List<Cell> values) {
    if (values.stream().allMatch(TableEntries::isLongBits)
        && values.stream().anyMatch(cell -> cell.text().startsWith("0"))) {
      throw values.get(0).error("these are bit strings; a table needs a value beside each");
    }
    if (Integer.bitCount(values.size()) != 1) {
      throw values
          .get(values.size() - 1)
          .error(
              "the table ends after "
                  + values.size()
                  + " values, but a table of n bits has 2^n; or give each value beside its input");
    }
    int n = Integer.numberOfTrailingZeros(values.size());
    return new TableEntries(n, allInputs(n), values);
  }

  /** Spelled on demand, as they would take more memory than the values. */
  private static List<String> allInputs(int n) {
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return Table.bits(Objects.checkIndex(index, size()), n);
      }

      @Override
      public int size() {
        return 1 << n;
      }
    };
  }

  private static TableEntries listed(DataFile file, Grid grid) {
    int value = valueColumn(grid);
    int[] others = IntStream.range(0, grid.width()).filter(i -> i != value).toArray();
    int skipped = others.length > 1 && isRowNumbers(grid.column(others[0])) ? 1 : 0;
    if (skipped > 0) {
      Cell heading =
          grid.header().isEmpty()
              ? grid.rows().get(0).get(others[0]).withText("")
              : grid.header().get(others[0]);
      file.noteLeftOut(heading, "it numbers the rows");
    }
    int[] columns = Bits.inOrder(IntStream.of(others).skip(skipped).toArray(), grid.header());
    List<Cell> places = grid.column(columns[0]);
    List<String> inputs = columns.length == 1 ? numbered(places) : List.of();
    if (inputs.isEmpty()) {
      inputs =
          grid.rows().stream()
              .map(row -> file.bits().input(IntStream.of(columns).mapToObj(row::get).toList()))
              .toList();
    }
    Map<String, Cell> seen = new HashMap<>();
    for (int row = 0; row < inputs.size(); row++) {
      Cell place = places.get(row);
      Bits.checkLength(place, inputs.get(row), inputs.get(0).length());
      Cell earlier = seen.put(inputs.get(row), place);
      if (earlier != null) {
        String input = place.withText(inputs.get(row)).quoted();
        throw place.error("the input " + input + " is also on line " + earlier.line());
      }
    }
    return new TableEntries(inputs.get(0).length(), inputs, grid.column(value));
  }

  /** The last column, unless just one other is named as values are. Bits may be named p and q. */
  private static int valueColumn(Grid grid) {
    int last = grid.width() - 1;
    if (!grid.header().isEmpty()
        && grid.header().stream().allMatch(name -> name.word().matches("x_?\\d+"))) {
      throw grid.header()
          .get(last)
          .error("every column is headed as a bit; the values are missing");
    }
    if (grid.header().isEmpty() || namesValue(grid.header().get(last))) {
      return last;
    }
    OptionalInt named =
        grid.columnNamed(
            name -> namesValue(name) && (name.text().length() > 1 || isBesideInputs(grid)));
    return named.orElse(last);
  }

  private static boolean isBesideInputs(Grid grid) {
    return namesInput(grid.header().get(grid.width() - 1));
  }

  /** Whether a column counts the rows from 0 or 1, and so far that it holds no bits. */
  private static boolean isRowNumbers(List<Cell> cells) {
    return (cells.size() > 2 && Cell.count(cells, 0)) || (cells.size() > 1 && Cell.count(cells, 1));
  }

  /**
   * The inputs of a complete table that numbers them from 0, in decimal or in binary without its
   * leading zeros. Empty for any other table.
   */
  private static List<String> numbered(List<Cell> cells) {
    int n = Integer.numberOfTrailingZeros(cells.size());
    boolean padded = cells.stream().anyMatch(cell -> cell.text().matches("0\\d+"));
    if (cells.size() != 1 << n || n < 2 || padded) {
      return List.of();
    }
    int radix = cells.stream().allMatch(Bits::isString) ? 2 : 10;
    List<String> inputs = new ArrayList<>();
    for (Cell cell : cells) {
      if (!cell.text().matches(radix == 2 ? "\\d{1,62}" : "\\d{1,18}")) {
        return List.of();
      }
      long index = Long.parseLong(cell.text(), radix);
      if (index >= cells.size()) {
        return List.of();
      }
      inputs.add(Table.bits(index, n));
    }
    return inputs;
  }
}
