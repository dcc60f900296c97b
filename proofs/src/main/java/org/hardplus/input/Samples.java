package org.hardplus.input;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** Counts samples row by row, since a file of them can be too large to keep as cells. */
final class Samples {
  private final SortedMap<String, Rational> counts = new TreeMap<>();
  private List<Cell> header = List.of();
  private int[] columns = {};

  /** The cells of the first sample that have a heading but no number, by their column. */
  private Map<Integer, Cell> remarks = Map.of();

  private int n;

  void add(List<Cell> row) {
    if (counts.isEmpty()) {
      if (row.stream().noneMatch(Cell::isMeantAsNumber) || isNumberedHeader(row)) {
        header = row;
        return;
      }
      remarks = remarksIn(row);
      header = withoutRemarks(header);
      columns = Bits.inOrder(bitColumns(withoutRemarks(row)), header);
    }
    checkRemarks(row);
    List<Cell> bits = withoutRemarks(row);
    if (bits.isEmpty()) {
      throw Bits.notABit(row.get(0).withText(""));
    }
    count(bits);
  }

  private Map<Integer, Cell> remarksIn(List<Cell> row) {
    return IntStream.range(0, header.size() == row.size() ? row.size() : 0)
        .filter(i -> !header.get(i).isBlank() && !row.get(i).isMeantAsNumber())
        .boxed()
        .collect(Collectors.toMap(i -> i, row::get));
  }

  /** A number below a remark shows that the remark was a spoilt bit. */
  private void checkRemarks(List<Cell> row) {
    remarks.forEach(
        (i, first) -> {
          if (i < row.size() && row.get(i).isMeantAsNumber()) {
            throw Bits.notABit(first);
          }
        });
  }

  private List<Cell> withoutRemarks(List<Cell> row) {
    return remarks.isEmpty()
        ? row
        : IntStream.range(0, row.size())
            .filter(i -> !remarks.containsKey(i))
            .mapToObj(row::get)
            .toList();
  }

  private void count(List<Cell> row) {
    int end = filledLength(row);
    int expected = IntStream.of(columns).max().orElseThrow() + 1;
    if (end != expected) {
      throw row.get(Math.min(end, expected + 1) - 1)
          .error("this row ends at column " + end + ", but the first sample at " + expected);
    }
    String input = Bits.input(IntStream.of(columns).mapToObj(row::get).toList());
    n = counts.isEmpty() ? input.length() : n;
    Bits.checkLength(row.get(0), input, n);
    counts.merge(input, Rational.ONE, Rational::add);
  }

  /** A data frame without names heads its columns 0, 1, 2 and so on. */
  private static boolean isNumberedHeader(List<Cell> row) {
    int start = row.get(0).isBlank() ? 1 : 0;
    return row.size() - start > 2
        && IntStream.range(start, row.size())
            .allMatch(i -> row.get(i).text().equals(Integer.toString(i - start)));
  }

  /** Leaves out empty margins, and row numbers under an empty heading. */
  private int[] bitColumns(List<Cell> row) {
    int end = filledLength(row);
    boolean headed = header.size() >= end && end > 1 && !header.get(end - 1).isBlank();
    for (int i = 0; headed && i < end; i++) {
      if (TableEntries.namesValue(header.get(i)) && header.get(i).text().length() > 1) {
        Cell name = header.get(i);
        throw name.error("samples hold bits alone, but there is a column " + name.quoted());
      }
    }
    return IntStream.range(0, end)
        .dropWhile(i -> (headed ? header : row).get(i).isBlank())
        .toArray();
  }

  private static int filledLength(List<Cell> row) {
    int end = row.size();
    while (end > 1 && row.get(end - 1).isBlank()) {
      end--;
    }
    return end;
  }

  Masses counts(String file) {
    if (counts.isEmpty()) {
      throw new InputError(file, 0, 0, "it holds no samples");
    }
    return new Masses(n, counts);
  }
}
