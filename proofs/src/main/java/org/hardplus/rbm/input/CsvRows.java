package org.hardplus.rbm.input;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.hardplus.checker.InputError;

/** Splits a stream of CSV into rows of cells, leaving out blank rows and comments. */
final class CsvRows {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  /** The separator is found in so many characters from the start. */
  private static final int LOOKAHEAD = 1 << 20;

  /** A row is held whole. */
  private static final long MAX_ROW = 64 << 20;

  private final DataFile file;
  private final long limit;
  private long read;
  private long readBeforeRow;

  private CsvRows(DataFile file, long limit) {
    this.file = file;
    this.limit = limit;
  }

  /** Returns the separator. */
  static char forEach(DataFile file, long limit, Consumer<List<Cell>> action) {
    file.checkSize(limit);
    CsvRows rows = new CsvRows(file, limit);
    try (BOMInputStream bytes =
            BOMInputStream.builder()
                .setPath(file.path())
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        BufferedReader text =
            new BufferedReader(
                rows
                .new Checked(
                    new InputStreamReader(
                        bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8"))))) {
      char separator = separator(text);
      rows.parse(text, separator, action);
      return separator;
    } catch (IOException failure) {
      throw InputError.cannot("read", file.path(), failure);
    }
  }

  /** Counts as it reads, since a pipe has no size beforehand. */
  private final class Checked extends FilterReader {
    Checked(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      for (int i = 0; i < count; i++) {
        if (buffer[offset + i] == '\0') {
          throw file.error("it is not UTF-8 text; save it as CSV in UTF-8");
        }
      }
      read += Math.max(0, count);
      file.checkLength(read, limit);
      if (read - readBeforeRow > MAX_ROW) {
        throw file.error("a line is longer than the limit of " + MAX_ROW + " characters");
      }
      return count;
    }
  }

  private void parse(Reader text, char separator, Consumer<List<Cell>> action) throws IOException {
    // In this mode an empty cell is null, unless it has quotation marks.
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setQuoteMode(QuoteMode.ALL_NON_NULL)
            .get();
    String name = file.name();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<Cell> row = new ArrayList<>(record.size());
        for (String value : record.values()) {
          row.add(new Cell(Objects.requireNonNullElse(value, ""), name, line, row.size() + 1));
        }
        // In a single column, "" is how a missing value is saved.
        boolean missing = row.size() == 1 && "".equals(record.get(0));
        if ((missing || !row.stream().allMatch(Cell::isBlank)) && !isComment(row.get(0).text())) {
          List<Cell> parts = splitAtSpaces(row);
          action.accept(parts.get(0).isMeantAsNumber() ? parts : row);
        }
        line = (int) parser.getCurrentLineNumber() + 1;
        readBeforeRow = read;
      }
    } catch (UncheckedIOException failure) {
      if (failure.getCause() instanceof CSVException) {
        throw new InputError(
            name,
            line,
            1,
            "a quotation mark is unclosed or out of place; quoted cells need commas, not spaces, between them");
      }
      throw failure.getCause();
    }
  }

  /** Splits a lone cell such as "0 1 1", which is how numpy.savetxt writes a row. */
  static List<Cell> splitAtSpaces(List<Cell> row) {
    if (row.size() > 1 || row.get(0).text().indexOf(' ') < 0) {
      return row;
    }
    Cell whole = row.get(0);
    List<Cell> parts = new ArrayList<>();
    for (String part : whole.text().split(" ", -1)) {
      if (!part.isEmpty()) {
        parts.add(new Cell(part, whole.file(), whole.line(), parts.size() + 1));
      }
    }
    return parts;
  }

  private static boolean isComment(String text) {
    return text.startsWith("# ") || text.equals("#");
  }

  /** A late line holds data, not a title. A comma beside another separator is a decimal one. */
  private static char separator(BufferedReader text) throws IOException {
    char[] start = new char[LOOKAHEAD];
    text.mark(LOOKAHEAD + 1);
    int length = IOUtils.read(text, start);
    text.reset();
    List<String> lines =
        new String(start, 0, length)
            .lines()
            .filter(line -> !line.isBlank() && !isComment(line))
            .toList();
    int cutShort = length == LOOKAHEAD && lines.size() > 1 ? 1 : 0;
    String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1 - cutShort);
    String bare = QUOTED.matcher(last).replaceAll("0").strip();
    for (char candidate : new char[] {';', '\t', '|'}) {
      if (bare.indexOf(candidate) >= 0 && !bare.contains("," + candidate)) {
        return candidate;
      }
    }
    return ',';
  }
}
