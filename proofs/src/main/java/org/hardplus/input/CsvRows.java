package org.hardplus.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.InputError;

/** Splits CSV text into rows of cells, leaving out blank rows and comments. */
final class CsvRows {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  private CsvRows() {}

  static List<List<Cell>> read(String file, String text) throws IOException {
    List<List<Cell>> rows = new ArrayList<>();
    forEach(file, text, row -> rows.add(List.copyOf(row)));
    return rows;
  }

  static void forEach(String file, String text, Consumer<List<Cell>> action) throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter(text))
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .get();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<Cell> row = new ArrayList<>();
        for (String value : record) {
          row.add(new Cell(value, file, line, row.size() + 1));
        }
        // In a single column, "" is how a missing value is saved.
        boolean missing =
            row.size() == 1 && text.startsWith("\"\"", (int) record.getCharacterPosition());
        if ((missing || !row.stream().allMatch(Cell::isBlank)) && !isComment(row.get(0).text())) {
          action.accept(row);
        }
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException malformed) {
      throw new InputError(file, line, 1, "a quotation mark is unclosed or out of place");
    }
  }

  /** Splits a lone cell such as "0 1 1", which is how numpy.savetxt writes a row. */
  static List<Cell> splitAtSpaces(List<Cell> row) {
    if (row.size() > 1 || row.get(0).text().indexOf(' ') < 0) {
      return row;
    }
    Cell whole = row.get(0);
    List<Cell> parts = new ArrayList<>();
    for (String part : whole.text().split(" +", -1)) {
      parts.add(new Cell(part, whole.file(), whole.line(), parts.size() + 1));
    }
    return parts.get(0).isMeantAsNumber() ? parts : row;
  }

  private static boolean isComment(String text) {
    return text.startsWith("# ") || text.equals("#");
  }

  /** The last line holds data, not a title. A comma beside another separator is a decimal one. */
  private static char delimiter(String text) {
    String last =
        text.lines()
            .filter(line -> !line.isBlank() && !isComment(line))
            .reduce("", (earlier, later) -> later);
    String bare = QUOTED.matcher(last).replaceAll("0").strip();
    for (char candidate : new char[] {';', '\t', '|'}) {
      if (bare.indexOf(candidate) >= 0 && !bare.contains("," + candidate)) {
        return candidate;
      }
    }
    return ',';
  }
}
