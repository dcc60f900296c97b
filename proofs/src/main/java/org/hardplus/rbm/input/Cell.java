package org.hardplus.rbm.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** One value of a file as it is spelled there, with its line and column. */
record Cell(String text, String file, int line, int column) {
  private static final int SHOWN_LENGTH = 40;
  private static final Pattern PADDING = Pattern.compile("^\\h+|\\h+$|\\h+(?=/)|(?<=/)\\h+");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");
  private static final Pattern LOOSE_DIGIT = Pattern.compile("(?<![\\p{L}\\p{N}_])\\p{N}");

  /** The words in which people write a number. The letters o, l and i are mistyped digits. */
  private static final Pattern NUMBER_WORD =
      Pattern.compile(
          "e|pi|π|log|ln|lg|exp|sqrt|frac|abs|soft|hard|sin|cos|tanh?|np|math|minus|half"
              + "|zero|one|two|three|four|five|six|seven|eight|nine|ten|[oli]");

  // Broken numbers count too, so that a bad first value is never skipped as a title.
  private static final Pattern MEANT_AS_NUMBER =
      Pattern.compile(
          "[+-]?[.,]?\\d\\S*|[^\\p{L}]*\\p{Nd}[^\\p{L}]*|#\\p{L}\\S*[!?]|#?n/?a|nan|null|none|true|false"
              + "|[+-]?inf(inity)?|[-?]");

  Cell {
    if (!isPlain(text)) {
      text = PADDING.matcher(text.replace("\uFEFF", "").strip()).replaceAll("").replace('−', '-');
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

  /** Whether the cells count up from this number. */
  static boolean count(List<Cell> cells, int from) {
    return IntStream.range(0, cells.size())
        .allMatch(i -> cells.get(i).text().equals(Integer.toString(from + i)));
  }

  /** A row as one cell, for a message. */
  static Cell joined(List<Cell> row) {
    return row.get(0).withText(row.stream().map(Cell::text).collect(Collectors.joining(",")));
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

  /** Such as log(2), pi or one half. */
  boolean isFormula() {
    return LETTER_OR_DIGIT.matcher(text).find() && plainWords() == 0;
  }

  /** A formula, or a number with one word, such as "about 1". */
  boolean mayBeValue() {
    return isFormula() || (plainWords() == 1 && LOOSE_DIGIT.matcher(text).find());
  }

  private long plainWords() {
    return LETTERS
        .matcher(word())
        .results()
        .filter(letters -> !NUMBER_WORD.matcher(letters.group()).matches())
        .count();
  }

  String word() {
    return text.toLowerCase(Locale.ROOT);
  }

  /** The number of this cell, once it is spelled with a decimal point and no groups. */
  Rational number(String plain) {
    if (isBlank()) {
      throw error("a value is missing");
    }
    try {
      return Rational.parse(plain);
    } catch (NumberFormatException notNumber) {
      throw notANumber("");
    } catch (LimitException tooLarge) {
      throw error(quoted() + ": " + tooLarge.getMessage());
    }
  }

  InputError notANumber(String advice) {
    return error(quoted() + " is not a number such as -7/2, 0.1 or 1e-30" + advice);
  }

  String quoted() {
    String shown = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    return "'" + shown.replaceAll("\\p{C}", "?") + "'";
  }

  InputError error(String cause) {
    return new InputError(file, line, column, cause);
  }
}
