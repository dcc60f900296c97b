package org.hardplus.input;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** One value of a file as it is spelled there, with its line and column. */
record Cell(String text, String file, int line, int column) {
  private static final int SHOWN_LENGTH = 40;
  private static final int REMEMBERED_NUMBERS = 1 << 16;
  private static final Pattern PADDING = Pattern.compile("^\\h+|\\h+$|\\h+(?=/)|(?<=/)\\h+");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

  // Broken numbers count too, so that a bad first value is never skipped as a title.
  private static final Pattern MEANT_AS_NUMBER =
      Pattern.compile(
          "[+-]?[.,]?\\d\\S*|[^\\p{L}]*\\p{Nd}[^\\p{L}]*|#\\p{L}\\S*[!?]|#?n/?a|nan|null|none|true|false"
              + "|[+-]?inf(inity)?|[-?]");

  Cell {
    if (!isPlain(text)) {
      text = PADDING.matcher(text.strip()).replaceAll("").replace('−', '-');
    }
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** Reads cells that share one decimal mark. The first spellings are read only once. */
  static List<Rational> numbers(List<Cell> cells) {
    boolean decimalCommas = cells.stream().anyMatch(Cell::hasComma);
    Map<String, Rational> known = new HashMap<>();
    return cells.stream()
        .map(
            cell ->
                known.size() < REMEMBERED_NUMBERS
                    ? known.computeIfAbsent(cell.text(), text -> cell.number(decimalCommas))
                    : cell.number(decimalCommas))
        .toList();
  }

  Cell withText(String other) {
    return new Cell(other, file, line, column);
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  boolean isMeantAsNumber() {
    return MEANT_AS_NUMBER.matcher(word()).matches();
  }

  boolean hasDigit() {
    return text.codePoints().anyMatch(Character::isDigit);
  }

  String word() {
    return text.toLowerCase(Locale.ROOT);
  }

  boolean hasComma() {
    return text.contains(",");
  }

  /** Reads the cell exactly. In a file with decimal commas, a point may group thousands. */
  Rational number(boolean amongDecimalCommas) {
    if (isBlank()) {
      throw error("a value is missing");
    }
    if ((hasComma() || amongDecimalCommas) && THOUSANDS.matcher(text).matches()) {
      String whole = text.replaceAll("[.,]", "");
      String decimal = text.replace(',', '.') + "0";
      throw error(quoted() + " is ambiguous; write " + whole + " or " + decimal);
    }
    try {
      return Rational.parse(text.replace(',', '.'));
    } catch (NumberFormatException notNumber) {
      throw error(quoted() + " is not a number such as -7/2, 0.1 or 1e-30");
    } catch (LimitException tooLarge) {
      throw error(quoted() + ": " + tooLarge.getMessage());
    }
  }

  String quoted() {
    String shown = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    return "'" + shown.replaceAll("\\p{C}", "?") + "'";
  }

  InputError error(String cause) {
    return new InputError(file, line, column, cause);
  }
}
