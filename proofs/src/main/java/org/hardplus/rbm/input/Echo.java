package org.hardplus.rbm.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;

/**
 * An account of what was read, by which a user can see that a file was misunderstood.
 *
 * @param source a file or an option
 * @param count the number of targets, of entries in a table, or of samples
 * @param first the first of them
 * @param notes what was left out, and what could have been read in another way
 */
public record Echo(
    Kind kind, String source, int n, long count, List<String> first, List<String> notes) {
  static final int SHOWN = 8;
  private static final int SHOWN_LENGTH = 40;

  /** The kinds of data. */
  public enum Kind {
    TARGETS("target"),
    TABLE("table value"),
    SAMPLES("sample");

    private final String item;

    Kind(String item) {
      this.item = item;
    }

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Echo {
    first = List.copyOf(first);
    notes = List.copyOf(notes);
  }

  /** For t_0 to t_n. */
  public static Echo ofTargets(String source, List<Rational> targets, List<String> notes) {
    List<String> first = targets.stream().limit(SHOWN).map(Echo::spelled).toList();
    return new Echo(Kind.TARGETS, source, targets.size() - 1, targets.size(), first, notes);
  }

  /** For targets whose number does not tell the number of inputs. */
  public Echo withInputs(int inputs) {
    return new Echo(kind, source, inputs, count, first, notes);
  }

  /** Exact, and a decimal where that is shorter than the fraction. */
  static String spelled(Rational value) {
    BigDecimal decimal = Digits.decimal(value, new MathContext(SHOWN_LENGTH)).stripTrailingZeros();
    String fraction = value.toString();
    return Rational.of(decimal).equals(value) && Digits.spell(decimal).length() < fraction.length()
        ? Digits.spell(decimal)
        : fraction;
  }

  /** The notes, to follow an error that they may explain. */
  public String remarks() {
    return notes.isEmpty() ? "" : ". " + String.join(" ", notes);
  }

  /** A sentence and then the notes, indented. */
  public List<String> lines() {
    List<String> shown = new ArrayList<>();
    for (String item : first) {
      if (String.join(", ", shown).length() < SHOWN_LENGTH) {
        shown.add(abridged(item));
      }
    }
    String sentence =
        String.format(
            Locale.ROOT,
            "Read %d %s%s from %s, with n = %d: %s%s",
            count,
            kind.item,
            count == 1 ? "" : "s",
            source,
            n,
            String.join(", ", shown),
            shown.size() < count ? ", ..." : "");
    return Stream.concat(Stream.of(sentence), notes.stream().map(note -> "  " + note)).toList();
  }

  /** Keeps both ends, since a number's exponent and an input's value come last. */
  private static String abridged(String item) {
    int half = SHOWN_LENGTH / 2;
    return item.length() <= SHOWN_LENGTH + 3
        ? item
        : item.substring(0, half) + "..." + item.substring(item.length() - half);
  }
}
