package org.hardplus.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/**
 * Reads functions, distributions and samples on {0,1}^n from CSV or JSON. A table is 2^n values in
 * order, or rows of a bit string and a value, or rows of n bits and a value. The first character of
 * a bit string is x1. A file that is malformed or could mean two things gets an {@link InputError}.
 */
public final class TableFile {
  public static final int MAX_BYTES = 64 << 20;
  private static final JsonRows.Subject TABLE =
      new JsonRows.Subject(
          name -> TableEntries.namesValue(name) || name.word().matches("table|distribution"),
          true,
          "a list of 2^n values, or an object such as {\"01\": 0.5, \"10\": 0.5}",
          "one list named \"values\", or bit strings as keys");
  private static final JsonRows.Subject SAMPLES =
      new JsonRows.Subject(
          name -> name.word().matches("samples|data"),
          false,
          "a list of samples, such as [\"011\", \"110\"]",
          "one list named \"samples\"");

  private TableFile() {}

  /** A function, which needs a value for every input. */
  public static Table function(Path path) {
    TableEntries entries = entries(path);
    int n = entries.n();
    if (n > 30 || entries.inputs().size() != 1 << n) {
      Set<String> listed = new HashSet<>(entries.inputs());
      String missing =
          LongStream.rangeClosed(0, listed.size())
              .mapToObj(
                  index -> "0".repeat(Math.max(0, n - 62)) + Table.bits(index, Math.min(n, 62)))
              .filter(input -> !listed.contains(input))
              .findFirst()
              .orElseThrow();
      throw new InputError(
          path,
          "it lists " + listed.size() + " of the 2^" + n + " inputs; " + missing + " has no value");
    }
    List<Rational> numbers = Cell.numbers(entries.values());
    Rational[] values = new Rational[1 << n];
    for (int row = 0; row < values.length; row++) {
      values[n == 0 ? 0 : Integer.parseInt(entries.inputs().get(row), 2)] = numbers.get(row);
    }
    return new Table(n, Arrays.asList(values));
  }

  /** Probabilities or counts. An input that is not listed has none. */
  public static Masses distribution(Path path) {
    TableEntries entries = entries(path);
    List<Rational> numbers = Cell.numbers(entries.values());
    SortedMap<String, Rational> support = new TreeMap<>();
    for (int row = 0; row < numbers.size(); row++) {
      if (numbers.get(row).signum() < 0) {
        Cell cell = entries.values().get(row);
        throw cell.error(cell.quoted() + " is negative, so it is no probability or count");
      } else if (numbers.get(row).signum() > 0) {
        support.put(entries.inputs().get(row), numbers.get(row));
      }
    }
    if (support.isEmpty()) {
      throw new InputError(path, "all its values are zero, so it is no distribution");
    }
    return new Masses(entries.n(), support);
  }

  /** How often each input occurs in a file with one bit string, or one row of bits, a line. */
  public static Masses samples(Path path) {
    Samples samples = new Samples();
    if (DataFile.isJson(path)) {
      Grid grid = JsonRows.read(path, SAMPLES);
      if (!grid.header().isEmpty()) {
        samples.add(grid.header());
      }
      grid.rows().forEach(samples::add);
    } else {
      forEachRow(path, samples::add);
    }
    return samples.counts(path.toString());
  }

  private static TableEntries entries(Path path) {
    if (DataFile.isJson(path)) {
      return TableEntries.of(JsonRows.read(path, TABLE));
    }
    List<List<Cell>> sheet = new ArrayList<>();
    forEachRow(
        path,
        row -> {
          sheet.add(List.copyOf(row));
          Grid.checkCells(path.toString(), (long) sheet.size() * row.size());
        });
    return TableEntries.of(Grid.ofSheet(path.toString(), sheet));
  }

  private static void forEachRow(Path path, Consumer<List<Cell>> action) {
    try {
      String text = DataFile.text(path, MAX_BYTES);
      CsvRows.forEach(path.toString(), text, row -> action.accept(CsvRows.splitAtSpaces(row)));
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }
}
