package org.hardplus.latex.context;

import java.util.List;

/**
 * What the paper gives as grounds for a display, without supposing it.
 *
 * @param formulas those that the prose so far and the display's remarks assert
 * @param words the prose right beside the display, and its remarks
 */
public record Reasons(List<KnownFact> formulas, String words) {
  public static final Reasons NONE = new Reasons(List.of(), "");
}
