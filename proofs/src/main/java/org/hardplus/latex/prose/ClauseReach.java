package org.hardplus.latex.prose;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells by its place in the sentence whether a case or a range is only about its own clause, as in
 * "the bound is tight for x = 0, and". It reaches further only if it opens the clause, and no other
 * statement stands between that and the end of the sentence.
 */
final class ClauseReach {
  private static final int WORDS_BEFORE = 10;
  private static final int WORDS_AFTER = 80;

  /** The words before a cue that opens its clause. */
  private static final Pattern OPENS =
      Pattern.compile(
          "(^|.*[,;:(]|.*\\b(that|then|thus|hence|therefore|so|and|but|now|also|moreover|furthermore"
              + "|further|first|second|next|last|finally|similarly|consequently|conversely|indeed"
              + "|specifically|particular|addition|hand|otherwise|again|while|whereas|i\\.e|have"
              + "|gets?|obtain|gives?|yields?|implies|follows|consider|treat|handle|start|begin|turn"
              + "|suppose|assume|let|fix|following( \\w+){1,3}))"
              + "( ?\\b(in|for|to|with|on|the|this|a|special|general|other|remaining|first|second|as)){0,4}");

  private static final Pattern COMPARES =
      Pattern.compile(".*\\b(except|unlike|(al)?though( ,)?|(as|like|than) (in|for|with))( the)?");
  private static final Pattern NEW_SUBJECT = Pattern.compile(".*[,;] (the|this|it|we)\\b[^$]*");

  /** What may stand between a stretch and the display that it leads to. */
  private static final Pattern ADJOINS = Pattern.compile("(([,:]|that|we have|it holds) ?){0,4}");

  /** It does not match a list of conditions that goes on, up to its "then". */
  private static final Pattern STATES_MORE =
      Pattern.compile(
          "(?!, and (\\$|(if|for|when|that|let|assume|suppose)\\b)|[^;]*, and [^,;]*, then\\b).*(;|\\b(but|yet|otherwise|if not)\\b"
              + "|, (while|whereas|and(?! (so|hence|thus|therefore|consequently)\\b))\\b).*");

  private ClauseReach() {}

  /**
   * Those of a sentence's stretches that end with their clause.
   *
   * @param open whether the sentence runs into a display
   */
  static BitSet confined(List<Stretch> stretches, boolean open) {
    BitSet confined = new BitSet();
    for (int i = 0; i < stretches.size(); i++) {
      Stretch stretch = stretches.get(i);
      boolean continues = i > 0 && !confined.get(i - 1) && continues(stretches.get(i - 1), stretch);
      confined.set(i, isPassing(stretch) && endsWithClause(stretch, continues, open));
    }
    return confined;
  }

  /** As in "and if x = 0, we have", where the case is that of a clause of its own. */
  static boolean opensCase(Stretch stretch) {
    boolean joined = keys(stretch, stretch.start() - 1, stretch.start()).equals("and");
    return (stretch.reach() == Supposition.Reach.CASE || (joined && isPassing(stretch)))
        && keys(stretch, stretch.end(), stretch.end() + 2).matches("(, )?(then|we|it|one)\\b.*");
  }

  private static boolean isPassing(Stretch stretch) {
    return stretch.reach() == Supposition.Reach.CASE
        || stretch.reach() == Supposition.Reach.UNIVERSAL
        || stretch.fixesInPassing();
  }

  /** As the range does in "let a_i > 0 for i < n". */
  private static boolean continues(Stretch earlier, Stretch stretch) {
    return earlier.end() == stretch.start()
        && !NEW_SUBJECT.matcher(ProseWord.keys(earlier.words())).matches();
  }

  private static boolean endsWithClause(Stretch stretch, boolean continues, boolean open) {
    String before = keys(stretch, stretch.start() - WORDS_BEFORE, stretch.start());
    String after = keys(stretch, stretch.end(), stretch.end() + WORDS_AFTER);
    int last = stretch.end();
    while (last > stretch.start() && stretch.sentence().get(last - 1).formula().isEmpty()) {
      last--;
    }
    String afterFormulas = keys(stretch, last, last + WORDS_AFTER);
    boolean opens = continues || stretch.fixesInPassing() || OPENS.matcher(before).matches();
    boolean trailsDisplay =
        stretch.start() == 0
            && Character.isLowerCase(stretch.words().get(0).written().charAt(0))
            && afterFormulas.equals("and");
    return trailsDisplay
        || COMPARES.matcher(before).matches()
        || !opens && !(open && ADJOINS.matcher(afterFormulas).matches())
        || !stretch.isQuantified()
            && (STATES_MORE.matcher(afterFormulas).matches() || Dismissal.settlesAndGoesOn(after));
  }

  private static String keys(Stretch stretch, int from, int to) {
    List<ProseWord> sentence = stretch.sentence();
    return ProseWord.keys(sentence.subList(Math.max(0, from), Math.min(sentence.size(), to)));
  }
}
