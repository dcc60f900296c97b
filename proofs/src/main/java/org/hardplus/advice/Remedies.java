package org.hardplus.advice;

import java.util.Optional;
import org.hardplus.checker.syntax.Advice;
import org.hardplus.checker.syntax.Source;

/**
 * Adds a remedy to the parser's reason for refusing a text. A remedy that is followed to the letter
 * must not give a claim other than the one that was meant, so where there are two readings it names
 * both.
 */
public final class Remedies implements Advice {
  @Override
  public void screen(Source typed) {
    Commas.check(typed);
  }

  @Override
  public String reword(String text, int offset, String reason) {
    Spot spot = new Spot(text, offset, reason);
    if (spot.isIn("==>")) {
      return "write 'implies' for an implication, and 'iff' for an equivalence";
    }
    if (spot.isAbout("'(log|ln)' takes 1 argument.*")) {
      return reason + "; " + UnknownNames.BASE;
    }
    Optional<String> ofNotation = AbsentNotions.remedy(spot).or(() -> PaperSigns.remedy(spot));
    if (ofNotation.isPresent() || !spot.isAbout("expected .*|unexpected .*|unknown name .*")) {
      return ofNotation.map(remedy -> reason + "; " + remedy).orElse(reason);
    }
    return ForeignSigns.remedy(spot)
        .or(() -> Phrases.remedy(spot))
        .or(() -> UnknownNames.remedy(spot))
        .or(() -> SideBySide.remedy(spot))
        .or(() -> whereTheTermEnds(spot))
        .map(remedy -> reason + "; " + remedy)
        .orElse(reason);
  }

  /** In "n mod 2 = 0" the parser objects that n is no formula, but the mistake comes after it. */
  private static Optional<String> whereTheTermEnds(Spot spot) {
    if (!spot.isAbout("expected a formula, but found .*")) {
      return Optional.empty();
    }
    String rest = spot.after().split("#|\\b(show|assume|claim|proof|by)\\b", -1)[0];
    int depth = 0;
    for (int i = 1; i < rest.length(); i++) {
      char previous = rest.charAt(i - 1);
      depth += previous == '(' ? 1 : 0;
      depth -= previous == ')' ? 1 : 0;
      if (depth == 0 && !(Character.isLetter(previous) && Character.isLetter(rest.charAt(i)))) {
        Spot later = new Spot(spot.text(), spot.offset() + i, "expected the end of the formula");
        Optional<String> remedy = ForeignSigns.remedy(later).or(() -> Phrases.remedy(later));
        if (remedy.isPresent()) {
          return remedy;
        }
      }
    }
    return Optional.empty();
  }
}
