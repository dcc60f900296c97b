package org.hardplus.latex.context;

import java.util.List;
import org.hardplus.latex.prose.Doubt;

/**
 * What the prose supposes for the case that it is treating. No list of words can tell where every
 * case ends. So a case is only assumed while the text only calculates, and is owed after that.
 */
public record CaseAtHand(List<KnownFact> facts) {
  public static final CaseAtHand NONE = new CaseAtHand(List.of());

  /** The case after a text, given the facts of the cases that the text itself opens. */
  public CaseAtHand after(Doubt text, List<KnownFact> opened) {
    if (!opened.isEmpty()) {
      String last = opened.get(opened.size() - 1).quote();
      return new CaseAtHand(opened.stream().filter(fact -> fact.quote().equals(last)).toList());
    }
    if (facts.isEmpty() || text.leavesCase()) {
      return text.turnsToOpposite() ? opposite() : NONE;
    }
    return text.onlyCalculates()
        ? this
        : new CaseAtHand(facts.stream().map(KnownFact::owed).toList());
  }

  /** It is only owed, since the case may have had more to it than was read. */
  private CaseAtHand opposite() {
    return new CaseAtHand(
        facts.stream()
            .filter(fact -> facts.size() == 1)
            .flatMap(
                fact ->
                    fact
                        .syntax()
                        .flatMap(DefiningForms::denial)
                        .map(fact::with)
                        .map(KnownFact::owed)
                        .stream())
            .toList());
  }
}
