package org.hardplus.rbm.input;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/**
 * Reads functions, distributions and samples on {0,1}^n from CSV or JSON. A table is 2^n values in
 * order, or rows of a bit string and a value, or rows of n bits and a value. The first character of
 * a bit string is x1. A file that is malformed or could mean two things gets an {@link InputError}.
 */
public final class TableFile {
  private static final long MAX_BYTES = 64 << 20;
  private static final long MAX_SAMPLE_BYTES = 2L << 30;
  private static final JsonRows.Subject TABLE =
      new JsonRows.Subject(
          name -> TableEntries.namesValue(name) || name.word().matches("table|distribution"),
          TableEntries::namesInput,
          true,
          "a list of 2^n values, or an object such as {\"01\": 0.5, \"10\": 0.5}",
          "one list named \"values\", or bit strings as keys");
  private static final JsonRows.Subject SAMPLES =
      new JsonRows.Subject(
          name -> name.word().matches("samples|data"),
          name -> false,
          false,
          "a list of samples, such as [\"011\", \"110\"]",
          "one list named \"samples\"");

  private TableFile() {}

  /** A function, which needs a value for every input. */
  public static Read<Table> function(Path path, Hints hints) {
    return DataFile.read(path, hints, file -> table(file, TableFile::function));
  }

  private static Table function(DataFile file, TableEntries entries, List<Rational> numbers) {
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
      throw file.error(
          "it lists " + listed.size() + " of the 2^" + n + " inputs; " + missing + " has no value");
    }
    Rational[] values = new Rational[1 << n];
    for (int row = 0; row < values.length; row++) {
      values[n == 0 ? 0 : Integer.parseInt(entries.inputs().get(row), 2)] = numbers.get(row);
    }
    return new Table(n, Arrays.asList(values));
  }

  /** Probabilities or counts. An input that is not listed has none. */
  public static Read<Masses> distribution(Path path, Hints hints) {
    return DataFile.read(path, hints, file -> table(file, TableFile::distribution));
  }

  private static Masses distribution(DataFile file, TableEntries entries, List<Rational> numbers) {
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
      throw file.error("all its values are zero, so it is no distribution");
    }
    return new Masses(entries.n(), support);
  }

  /** How often each input occurs in a file with one bit string, or one row of bits, a line. */
  public static Read<Masses> samples(Path path, Hints hints) {
    return DataFile.read(path, hints, TableFile::samples);
  }

  private static Read<Masses> samples(DataFile file) {
    Samples samples = new Samples(file);
    if (file.isJson()) {
      Grid grid = JsonRows.read(file, SAMPLES);
      grid.rows().forEach(row -> samples.add(grid.header(), row));
    } else {
      Headings headings = new Headings(file, true, samples::add);
      CsvRows.forEach(file, MAX_SAMPLE_BYTES, headings::add);
      headings.finish();
    }
    return samples.counts();
  }

  /** Makes something of the entries of a table and their values. */
  private interface Meaning<T> {
    T of(DataFile file, TableEntries entries, List<Rational> numbers);
  }

  private static <T> Read<T> table(DataFile file, Meaning<T> meaning) {
    Grid grid = file.isJson() ? JsonRows.read(file, TABLE) : Grid.ofCsv(file, MAX_BYTES);
    TableEntries entries = TableEntries.of(file, grid);
    List<Rational> numbers = Notation.numbers(file, grid, entries.values());
    List<String> first =
        IntStream.range(0, Math.min(Echo.SHOWN, numbers.size()))
            .mapToObj(row -> entries.inputs().get(row) + " -> " + Echo.spelled(numbers.get(row)))
            .toList();
    return new Read<>(
        meaning.of(file, entries, numbers),
        new Echo(Echo.Kind.TABLE, file.name(), entries.n(), numbers.size(), first, file.notes()));
  }
}
