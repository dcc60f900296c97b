package org.hardplus.latex.context;

import java.util.List;
import java.util.Set;

/**
 * What the paper gives as grounds for a display, without supposing it.
 *
 * @param formulas those that the prose so far and the display's remarks assert
 * @param named those that the prose so far and the display's remarks name
 */
public record Reasons(List<KnownFact> formulas, Set<NamedReason> named) {
  public static final Reasons NONE = new Reasons(List.of(), Set.of());
}
