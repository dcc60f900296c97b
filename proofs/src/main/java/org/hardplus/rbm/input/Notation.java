package org.hardplus.rbm.input;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of one file exactly. In 1,200 the mark may be a decimal one or group thousands,
 * and so it may in 1.200 where commas could be decimal. Another cell can settle which.
 */
final class Notation {
  private static final int REMEMBERED_NUMBERS = 1 << 16;
  private static final Pattern EITHER = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern LEADING_ZERO = Pattern.compile("0\\d+");

  /** Apostrophes and spaces that do not break are never decimal marks. */
  private static final Pattern PLAIN_GROUPING =
      Pattern.compile("(?<=\\d)['’\\x{a0}\\x{202f}](?=\\d{3}(?!\\d))");

  /** A decimal mark, with the numbers that can be written with it. */
  private enum Mark {
    POINT(".", ","),
    COMMA(",", ".");

    private final String decimal;
    private final String grouping;
    private final Pattern numbers;

    Mark(String decimal, String grouping) {
      this.decimal = decimal;
      this.grouping = grouping;
      this.numbers =
          Pattern.compile(
              "[+-]?([1-9]\\d{0,2}([%s]\\d{3}){1,100}|\\d*)([%s]\\d+([eE][+-]?\\d+)?)?"
                  .formatted(grouping, decimal));
    }

    /** The mark that a number shows, if it can have only one. */
    static Optional<Mark> of(Cell cell) {
      if (cell.text().indexOf('.') < 0 && cell.text().indexOf(',') < 0) {
        return Optional.empty();
      }
      boolean point = POINT.numbers.matcher(cell.text()).matches();
      boolean comma = COMMA.numbers.matcher(cell.text()).matches();
      return point == comma ? Optional.empty() : Optional.of(point ? POINT : COMMA);
    }

    Rational number(Cell cell) {
      return cell.number(cell.text().replace(grouping, "").replace(decimal, "."));
    }
  }

  private final DataFile file;
  private final Grid grid;
  private final boolean pointsMayGroup;
  private @Nullable Mark settled;

  private Notation(DataFile file, Grid grid, boolean pointsMayGroup) {
    this.file = file;
    this.grid = grid;
    this.pointsMayGroup = pointsMayGroup;
  }

  /** The numbers in some cells of a grid. The first spellings are read only once. */
  static List<Rational> numbers(DataFile file, Grid grid, List<Cell> cells) {
    boolean commas = cells.stream().anyMatch(cell -> cell.text().contains(","));
    Notation notation = new Notation(file, grid, grid.regional() || (commas && !file.isJson()));
    Map<String, Rational> known = new HashMap<>();
    return cells.stream()
        .map(
            cell ->
                known.size() < REMEMBERED_NUMBERS
                    ? known.computeIfAbsent(cell.text(), text -> notation.inGrid(cell))
                    : notation.inGrid(cell))
        .toList();
  }

  /** The number in a cell that no other can settle. */
  static Rational number(Cell cell) {
    if (!cell.text().contains(",")) {
      return cell.number(cell.text());
    } else if (EITHER.matcher(cell.text()).matches()) {
      throw ambiguous(cell);
    }
    return unambiguous(cell);
  }

  private static Rational unambiguous(Cell cell) {
    String plain = PLAIN_GROUPING.matcher(cell.text()).replaceAll("").replace(',', '.');
    return Mark.of(cell).map(mark -> mark.number(cell)).orElseGet(() -> cell.number(plain));
  }

  private Rational inGrid(Cell cell) {
    if (LEADING_ZERO.matcher(cell.text()).matches()) {
      throw cell.error(
          cell.quoted()
              + " has a leading zero, so it is a bit string or the end of a number such as 1,000"
              + " or 0,05; write values with decimal points and without groups");
    } else if (!EITHER.matcher(cell.text()).matches()) {
      return unambiguous(cell);
    } else if (!pointsMayGroup && !cell.text().contains(",")) {
      return cell.number(cell.text());
    }
    if (settled == null) {
      settled = settle(cell);
    }
    return settled.number(cell);
  }

  private Mark settle(Cell cell) {
    Map<Mark, Cell> witnesses = new EnumMap<>(Mark.class);
    grid.rows().stream()
        .flatMap(List::stream)
        .forEach(other -> Mark.of(other).ifPresent(mark -> witnesses.putIfAbsent(mark, other)));
    if (witnesses.size() != 1) {
      throw ambiguous(cell);
    }
    Map.Entry<Mark, Cell> witness = witnesses.entrySet().iterator().next();
    file.note(
        "%s is %s, since %s on line %d shows the decimal mark."
            .formatted(
                cell.quoted(),
                Echo.spelled(witness.getKey().number(cell)),
                witness.getValue().quoted(),
                witness.getValue().line()));
    return witness.getKey();
  }

  private static InputError ambiguous(Cell cell) {
    String whole = cell.text().replaceAll("[.,]", "");
    String decimal = cell.text().replace(',', '.') + "0";
    return cell.error(cell.quoted() + " is ambiguous; write " + whole + " or " + decimal);
  }
}
