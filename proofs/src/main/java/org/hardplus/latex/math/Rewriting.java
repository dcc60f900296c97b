package org.hardplus.latex.math;

import java.util.List;
import org.hardplus.latex.layout.NotRead;

/** Changes the parts of a term. It throws {@link NotRead} where a part cannot be changed. */
public final class Rewriting {
  private Rewriting() {}

  /** With a term in the place of a variable. */
  public static Syntax replaced(Syntax term, String variable, Syntax value) {
    if (!term.mentions(variable)) {
      return term;
    }
    if (term.equals(Syntax.Mention.of(variable))) {
      return value;
    }
    if (Offsets.counter(term).filter(variable::equals).isPresent()) {
      return Offsets.plus(value, Offsets.offset(term));
    }
    if (term instanceof Syntax.Bound bound && value.mentions(bound.extent().variable())) {
      throw new NotRead("a bound name is used twice");
    }
    return rebuilt(
        term, term.parts().stream().map(part -> replaced(part, variable, value)).toList());
  }

  /** What keeps its glyphs, to stand in for it, loses them here and so can no longer do that. */
  static Syntax rebuilt(Syntax term, List<Syntax> parts) {
    if (term instanceof Syntax.Mention mention) {
      return new Syntax.Mention(
          mention.name(),
          parts.subList(0, mention.indices().size()),
          parts.subList(mention.indices().size(), parts.size()));
    }
    if (term instanceof Syntax.Compound compound) {
      return new Syntax.Compound(compound.verb(), parts);
    }
    if (term instanceof Syntax.Builtin builtin) {
      return new Syntax.Builtin(builtin.name(), parts);
    }
    if (term instanceof Syntax.Raised) {
      return new Syntax.Raised(parts.get(0), parts.get(1));
    }
    if (term instanceof Syntax.Comparison comparison) {
      return new Syntax.Comparison(comparison.sign(), parts.get(0), parts.get(1));
    }
    if (term instanceof Syntax.OfType type) {
      return new Syntax.OfType(parts.get(0), type.base(), type.sizes());
    }
    if (term instanceof Syntax.Averaged mean && mean.measure().isEmpty()) {
      return new Syntax.Averaged(
          mean.word(), parts, List.of(), List.of(), Syntax.Opaque.of("expectation", List.of()));
    }
    if (term instanceof Syntax.Normed && parts.size() == 1) {
      return Syntax.Normed.of(parts.get(0));
    }
    if (term instanceof Syntax.Bound bound
        && bound.extent().limits().size() == 2
        && parts.size() == 3) {
      return new Syntax.Bound(
          bound.word(),
          Syntax.Extent.of(bound.extent().variable(), parts.get(0), parts.get(1)),
          parts.get(2));
    }
    throw new NotRead("a part that cannot be stated varies");
  }
}
