package org.hardplus.rbm.input;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one file that spell inputs. Among spins, -1 is the bit 0. */
final class Bits {
  private static final int REMEMBERED_SPELLINGS = 64;
  private static final Pattern ZERO = Pattern.compile("[+-]?0([.,]0*)?(e[+-]?0+)?|false");
  private static final Pattern ONE = Pattern.compile("\\+?1([.,]0*)?(e[+-]?0+)?|true");
  private static final Pattern MINUS_ONE = Pattern.compile("-1([.,]0*)?(e[+-]?0+)?");
  private static final Pattern VARIABLE = Pattern.compile("\\p{L}+[_ ]?\\d{1,6}");

  private final boolean spins;
  private final Map<String, Character> known = new HashMap<>();

  /** The first cell that is no 1. It tells bits from spins. */
  private @Nullable Cell low;

  Bits(boolean spins) {
    this.spins = spins;
  }

  static boolean isString(Cell cell) {
    return !cell.isBlank() && cell.text().chars().allMatch(bit -> bit == '0' || bit == '1');
  }

  static boolean isBits(Cell cell) {
    return isString(cell)
        || isSpin(cell)
        || ZERO.matcher(cell.word()).matches()
        || ONE.matcher(cell.word()).matches();
  }

  /** One cell is a bit string, and several are a bit each. */
  String input(List<Cell> cells) {
    if (cells.size() == 1 && isString(cells.get(0))) {
      return cells.get(0).text();
    }
    char[] bits = new char[cells.size()];
    for (int i = 0; i < bits.length; i++) {
      Character bit = known.get(cells.get(i).text());
      bits[i] = bit != null ? bit : bit(cells.get(i), bits.length == 1);
    }
    return new String(bits);
  }

  private char bit(Cell cell, boolean alone) {
    boolean one = ONE.matcher(cell.word()).matches();
    if (!one) {
      checkLow(cell, alone);
    }
    char bit = one ? '1' : '0';
    if (known.size() < REMEMBERED_SPELLINGS) {
      known.put(cell.text(), bit);
    }
    return bit;
  }

  private void checkLow(Cell cell, boolean alone) {
    boolean spin = isSpin(cell);
    if (spin && !spins) {
      throw cell.error(
          cell.quoted() + " is not a bit, 0 or 1; 'distance --spins' reads units of -1 and 1");
    } else if (!spin && !ZERO.matcher(cell.word()).matches()) {
      throw alone && !cell.isBlank()
          ? cell.error(cell.quoted() + " is not a string of bits such as 0110")
          : notABit(cell);
    } else if (low == null) {
      low = cell;
    } else if (isSpin(low) != spin) {
      throw cell.error(
          "%s stands here and %s on line %d, but units are either 0 and 1 or -1 and 1"
              .formatted(cell.quoted(), low.quoted(), low.line()));
    }
  }

  private static boolean isSpin(Cell cell) {
    return MINUS_ONE.matcher(cell.word()).matches();
  }

  static InputError notABit(Cell cell) {
    return cell.error(
        cell.isBlank() ? "a bit is missing" : cell.quoted() + " is not a bit, 0 or 1");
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
