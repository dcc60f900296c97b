package org.hardplus.rbm.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;

/** Counts samples row by row, since a file of them can be too large to keep as cells. */
final class Samples {
  /** The memory for distinct samples, each of which takes its bits and about 100 bytes more. */
  private static final long MAX_HELD_BYTES = 256 << 20;

  private final DataFile file;
  private final SortedMap<String, Rational> counts = new TreeMap<>();
  private final List<String> first = new ArrayList<>();
  private List<Cell> header = List.of();
  private int[] columns = {};
  private int end;

  /** The cells of the first sample that have a heading but no number, by their column. */
  private Map<Integer, Cell> remarks = Map.of();

  private int n;

  private long total;

  Samples(DataFile file) {
    this.file = file;
  }

  void add(List<Cell> above, List<Cell> row) {
    if (total == 0) {
      header = above;
      remarks = remarksIn(row);
      remarks.keySet().forEach(i -> file.noteLeftOut(above.get(i), "it holds no numbers"));
      header = withoutRemarks(header);
      columns = Bits.inOrder(bitColumns(withoutRemarks(row)), header);
      end = IntStream.of(columns).max().orElseThrow() + 1;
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
        .collect(Collectors.toMap(i -> i, row::get, (a, b) -> a, TreeMap::new));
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
    int filled = filledLength(row);
    if (filled != end) {
      throw row.get(Math.min(filled, end + 1) - 1)
          .error("this row ends at column " + filled + ", but the first sample at " + end);
    }
    String input = file.bits().input(IntStream.of(columns).mapToObj(row::get).toList());
    n = total == 0 ? input.length() : n;
    Bits.checkLength(row.get(0), input, n);
    counts.merge(input, Rational.ONE, Rational::add);
    if (++total <= Echo.SHOWN) {
      first.add(input);
    }
    long most = MAX_HELD_BYTES / (n + 100L);
    if (counts.size() > most) {
      throw file.error("it has more than " + most + " distinct samples, the limit at n = " + n);
    }
  }

  /** Leaves out empty margins, and row numbers under an empty heading. */
  private int[] bitColumns(List<Cell> row) {
    int filled = filledLength(row);
    boolean headed = header.size() >= filled && filled > 1 && !header.get(filled - 1).isBlank();
    for (int i = 0; headed && i < filled; i++) {
      if (TableEntries.namesValue(header.get(i)) && header.get(i).text().length() > 1) {
        Cell name = header.get(i);
        throw name.error("samples hold bits alone, but there is a column " + name.quoted());
      }
    }
    int start = 0;
    while (start < filled - 1 && (headed ? header : row).get(start).isBlank()) {
      if (!row.get(start).isBlank()) {
        file.noteLeftOut(header.get(start), "it numbers the rows");
      }
      start++;
    }
    return IntStream.range(start, filled).toArray();
  }

  private static int filledLength(List<Cell> row) {
    int end = row.size();
    while (end > 1 && row.get(end - 1).isBlank()) {
      end--;
    }
    return end;
  }

  Read<Masses> counts() {
    if (total == 0) {
      throw file.error("it holds no samples");
    }
    return new Read<>(
        new Masses(n, counts),
        new Echo(Echo.Kind.SAMPLES, file.name(), n, total, first, file.notes()));
  }
}
