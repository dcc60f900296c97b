package org.hardplus.latex.context;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Syntax;

/**
 * Which symbols the facts of a scope define.
 *
 * @param carried the facts that come from sections that have ended
 */
public record KnownDefinitions(List<KnownFact> facts, Set<KnownFact> carried) {
  /** Whether the side is one symbol, of which nothing is known yet. */
  public boolean isNew(List<Glyph> side) {
    return DefiningForms.loneSymbol(side)
        .filter(name -> facts.stream().noneMatch(fact -> fact.symbols().contains(name)))
        .isPresent();
  }

  /** Whether a rule is supposed that gives each member of the sequence. */
  public boolean definesMembers(String name) {
    return rules(name).findAny().isPresent();
  }

  /** The same for a rule of this section or one around it, as opposed to an earlier one. */
  public boolean hasOwnRule(String name) {
    return rules(name).anyMatch(rule -> rule.isSupposedByProse() && !carried.contains(rule));
  }

  private Stream<KnownFact> rules(String name) {
    return facts.stream()
        .filter(fact -> fact.step().isEmpty())
        .filter(
            fact ->
                fact.syntax()
                    .flatMap(DefiningForms::subject)
                    .filter(old -> old.name().equals(name) && DefiningForms.isMember(old))
                    .isPresent());
  }

  /** Whether an equation that is supposed says what the symbol is, and not only how it starts. */
  public boolean defines(String name) {
    return facts.stream()
        .filter(fact -> fact.step().isEmpty())
        .flatMap(fact -> fact.syntax().flatMap(DefiningForms::subject).stream())
        .filter(old -> old.parts().stream().noneMatch(Syntax.Numeral.class::isInstance))
        .anyMatch(old -> old.name().equals(name));
  }
}
