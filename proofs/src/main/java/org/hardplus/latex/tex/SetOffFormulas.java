package org.hardplus.latex.tex;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells an inline formula that serves as a display, since it is centred or has rows. */
final class SetOffFormulas {
  /** A shorter one is more likely the title of a plot, as "η = 0.1" is. */
  private static final int SHORTEST_CENTRED = 12;

  private static final int LONGEST = 2_000;
  private static final int LONGEST_OPENER = 12;
  private static final Pattern CENTRES =
      Pattern.compile("(\\\\begin ?\\{center\\}|\\\\centerline ?\\{)\\s*");
  private static final Pattern HAS_ROWS =
      Pattern.compile("\\$\\s*(\\\\displaystyle\\s*)?\\\\begin ?\\{(aligned|split|gathered)\\}");

  private static final int NONE = -1;

  /** Where the dollar of the open formula stands in the text. */
  private int dollar = NONE;

  /** Tells it that the text has ended. */
  void forget() {
    dollar = NONE;
  }

  /**
   * Hears that a dollar comes after this text. If that ends a formula which is set off, it takes
   * the formula out of the text and gives it, with its opening dollar. Otherwise it gives nothing.
   */
  List<TexToken> atDollar(List<TexToken> text) {
    if (dollar == NONE) {
      dollar = text.size();
      return List.of();
    }
    List<TexToken> formula = List.copyOf(text.subList(dollar, text.size()));
    // A dollar within the formula's own text does not end it.
    if (formula.size() < LONGEST && formula.stream().mapToInt(TexToken::nesting).sum() > 0) {
      return List.of();
    }
    OptionalInt start =
        HAS_ROWS.matcher(TexToken.spell(formula)).lookingAt()
            ? OptionalInt.of(dollar)
            : OptionalInt.empty();
    if (formula.stream().filter(token -> token.kind() != TexToken.Kind.SPACE).count()
        > SHORTEST_CENTRED) {
      start = IntStream.concat(centring(text), start.stream()).findFirst();
    }
    forget();
    start.ifPresent(from -> text.subList(from, text.size()).clear());
    return start.isPresent() ? formula : List.of();
  }

  /** Where a command starts that centres the open formula. */
  private IntStream centring(List<TexToken> text) {
    return IntStream.range(Math.max(0, dollar - LONGEST_OPENER), dollar)
        .filter(start -> text.get(start).kind() == TexToken.Kind.COMMAND)
        .filter(start -> CENTRES.matcher(TexToken.spell(text.subList(start, dollar))).matches());
  }
}
