package org.hardplus.input;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;

/** Reads the cells that spell an input. */
final class Bits {
  private static final String BIT = "a bit, 0 or 1";
  private static final Pattern ZERO = Pattern.compile("[+-]?0([.,]0*)?(e[+-]?0+)?|false");
  private static final Pattern ONE = Pattern.compile("\\+?1([.,]0*)?(e[+-]?0+)?|true");
  private static final Pattern VARIABLE = Pattern.compile("\\p{L}+[_ ]?\\d{1,6}");

  private Bits() {}

  static boolean isString(Cell cell) {
    return !cell.isBlank() && cell.text().chars().allMatch(bit -> bit == '0' || bit == '1');
  }

  /** One cell is a bit string, and several are a bit each. */
  static String input(List<Cell> cells) {
    if (cells.size() == 1 && isString(cells.get(0))) {
      return cells.get(0).text();
    }
    StringBuilder bits = new StringBuilder();
    for (Cell cell : cells) {
      bits.append(bit(cell, cells.size() == 1 ? "a string of bits such as 0110" : BIT));
    }
    return bits.toString();
  }

  private static char bit(Cell cell, String expected) {
    if (cell.text().equals("0") || cell.text().equals("1")) {
      return cell.text().charAt(0);
    } else if (ZERO.matcher(cell.word()).matches()) {
      return '0';
    } else if (ONE.matcher(cell.word()).matches()) {
      return '1';
    }
    throw mismatch(cell, expected);
  }

  static InputError notABit(Cell cell) {
    return mismatch(cell, BIT);
  }

  private static InputError mismatch(Cell cell, String expected) {
    return cell.error(cell.isBlank() ? "a bit is missing" : cell.quoted() + " is not " + expected);
  }

  static void checkLength(Cell place, String input, int n) {
    if (input.length() != n) {
      throw place.error(
          "this input has length "
              + input.length()
              + ", but the first has "
              + n
              + "; if a spreadsheet dropped leading zeros, save the bit strings as text");
    }
  }

  /** Puts columns headed x2, x1, x3 in the order of their names. Others stay as they stand. */
  static int[] inOrder(int[] columns, List<Cell> header) {
    boolean numbered =
        IntStream.of(columns)
            .allMatch(i -> i < header.size() && VARIABLE.matcher(header.get(i).word()).matches());
    if (!numbered
        || IntStream.of(columns).mapToObj(i -> stem(header.get(i))).distinct().count() > 1) {
      return columns;
    }
    return IntStream.of(columns)
        .boxed()
        .sorted(
            Comparator.comparingInt(
                i -> Integer.parseInt(header.get(i).word().replaceAll("\\D", ""))))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static String stem(Cell name) {
    return name.word().replaceAll("\\d", "");
  }
}
