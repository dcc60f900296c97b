package org.hardplus.automation;

import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Definition;
import org.hardplus.derive.Fact;
import org.hardplus.matching.Schemas;

/**
 * What a goal may be shown from.
 *
 * @param focus the facts that are most likely to be needed
 * @param rest the other facts that are known
 * @param unfold definitions that are always replaced by their bodies
 */
public record Premises(
    List<Fact> focus, List<Fact> rest, List<Schemas.Use> lemmas, Set<Definition> unfold) {
  public static Premises of(List<Fact> facts) {
    return new Premises(facts, List.of(), List.of(), Set.of());
  }

  public Premises with(List<Schemas.Use> otherLemmas) {
    return new Premises(focus, rest, otherLemmas, unfold);
  }
}
