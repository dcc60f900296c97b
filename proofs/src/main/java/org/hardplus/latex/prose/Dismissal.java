package org.hardplus.latex.prose;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells where words settle a case, so that its suppositions end, as in "The case n = 1 is trivial".
 */
final class Dismissal {
  private static final String EVIDENT = "trivial\\w*|obvious|clear|immediate|vacuous";
  private static final Pattern SETTLES =
      Pattern.compile(
          "\\b(trivial(ly)?|obvious|(is|are) ("
              + EVIDENT
              + "|easy|tight|done)|nothing to"
              + "|recovers?|for (example|instance)|(special|classical) case|say that|(is|are)"
              + " (called|said)\\b.* if)\\b");
  private static final Pattern SETTLES_AND_GOES_ON =
      Pattern.compile(
          "\\b("
              + EVIDENT
              + "|holds|true|satisfied|nothing|done)\\b.*\\b(and|so|hence|thus|therefore)\\b");
  private static final Pattern ENDS_CASE =
      Pattern.compile(
          "(then|so|in this case)( ,)? (we are done|there is nothing|the \\w+ is ("
              + EVIDENT
              + ")).*");
  private static final Pattern ANNOUNCES =
      Pattern.compile("^case\\b|\\b(consider|treat|handle|turn|suppose|assume|start|begin)\\b");

  private Dismissal() {}

  /** Whether the keys after a case settle it, and turn to something else within the sentence. */
  static boolean settlesAndGoesOn(String after) {
    return SETTLES_AND_GOES_ON.matcher(after).find();
  }

  /**
   * Whether a stretch of a finished sentence says nothing of what follows.
   *
   * @param all the stretches of its sentence
   * @param sentence the keys of that sentence
   * @param next those of the next one
   */
  static boolean spends(Stretch stretch, List<Stretch> all, String sentence, String next) {
    if (SETTLES.matcher(sentence).find() || ENDS_CASE.matcher(next).matches()) {
      return stretch.words().stream().noneMatch(ProseWord::defines);
    }
    return switch (stretch.reach()) {
      case CASE ->
          !ANNOUNCES.matcher(sentence).find()
              || !(stretch.last() || stretch.words().get(0).key().equals("case"));
      case UNIVERSAL ->
          !stretch.isQuantified()
              && all.stream().noneMatch(other -> other.reach() == Supposition.Reach.LASTING);
      case LASTING -> stretch.fixesInPassing();
      case SPENT, OWED -> false;
    };
  }
}
