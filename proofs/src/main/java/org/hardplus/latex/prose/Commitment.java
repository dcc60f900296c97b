package org.hardplus.latex.prose;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells whether a finished sentence of running text adopts a formula, or only speaks of it, as "the
 * figure shows the loss with a = 2b" does. There is no end to the ways of speaking of one, so this
 * lists those of adopting it.
 */
final class Commitment {
  private static final String ADVERBS =
      "((then|thus|hence|therefore|so|and|now|also|first|next|finally|moreover|further\\w*|will|can"
          + "|may|shall|simply|just|always|again) (, )?)*";
  private static final String OPENING = "(.*[,;:(] )?" + ADVERBS;

  /** The words up to a cue, with that cue, if the author does the supposing. */
  private static final Pattern ORDERS =
      Pattern.compile(
          ".*\\b(let|assume|suppose|fix|define|denote|consider|throughout|choose|pick|put|letting"
              + "|assuming|supposing|defining|denoting|fixing)\\b.*"
              + "|("
              + OPENING
              + "|.*\\b(we|i|us|to) "
              + ADVERBS
              + ")(set|take|write)\\b.*|"
              + OPENING
              + "(by )?(setting|taking|choosing|picking|putting|writing|given|here|where)"
              + "|.*\\$ (where|for)|.*\\bwe "
              + ADVERBS
              + "(use|run|study|analy[sz]e|appl|work|introduc|start|are given|have)\\b.*");

  /** The words before an equation that is the subject of its clause. */
  private static final Pattern BEFORE_SUBJECT =
      Pattern.compile(OPENING + "((note|recall|observe|notice) that |in which )?");

  private static final Pattern EXPLAINS = Pattern.compile("(be|denotes|is (an?|the|our|its))\\b.*");

  /** A parameter has one value here and another there. */
  private static final Pattern PARAMETER = Pattern.compile(".*\\b(size|stepsize|rate|parameter) ");

  private static final Pattern REPORTS =
      Pattern.compile(
          "\\b(experiment|simulat|empirically|numerically|figure|fig\\b|plot|in practice|recover"
              + "|reduces to|specialis|specializ)");

  /** The words before an equation that is the object of a noun or a verb, even after "let". */
  private static final Pattern BEFORE_OBJECT =
      Pattern.compile(
          "(?!(assum|suppos)\\w+ (that )?the \\w+$).*\\b((?<!(size|rate|value|choice) )of|against"
              + "|between( \\$ and)?|to mean|hypothesis|equation|constraint|claim|event|test(ing)?"
              + "|wanted|in particular( ,)?|(time|round|suffices) that)");

  private Commitment() {}

  /** Whether a stretch that supposes other things only speaks of the equation at this place. */
  static boolean passesOver(Stretch stretch, int at) {
    ProseWord word = stretch.sentence().get(at);
    return word.hasSign("=")
        && !word.defines()
        && BEFORE_OBJECT
            .matcher(ProseWord.keys(stretch.sentence().subList(stretch.start(), at)))
            .matches();
  }

  /** Whether the sentence does no more than speak of what the stretch holds. */
  static boolean isLacking(Stretch stretch) {
    List<ProseWord> sentence = stretch.sentence();
    ProseWord first = stretch.words().get(0);
    if (stretch.words().stream().anyMatch(word -> word.defines() || word.isUpdate())
        || first.assigns()
        || first.isOptimum()) {
      return false;
    } else if (REPORTS.matcher(ProseWord.keys(sentence.subList(0, stretch.end()))).find()) {
      return true;
    }
    String before = ProseWord.keys(sentence.subList(0, stretch.start())) + " ";
    boolean endsDisplay = Character.isLowerCase(sentence.get(0).written().charAt(0));
    return !ORDERS.matcher((before + first.key()).strip()).matches()
        && (first.formula().isEmpty() ? !endsDisplay : !names(stretch, before.stripLeading()));
  }

  private static boolean names(Stretch stretch, String before) {
    List<ProseWord> sentence = stretch.sentence();
    String after = ProseWord.keys(sentence.subList(stretch.end(), sentence.size()));
    return after.startsWith("to denote")
        || stretch.followsThing() && !PARAMETER.matcher(before).matches()
        || BEFORE_SUBJECT.matcher(before).matches() && EXPLAINS.matcher(after).matches();
  }
}
