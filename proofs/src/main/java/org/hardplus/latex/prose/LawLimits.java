package org.hardplus.latex.prose;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.latex.tex.Segment;

/**
 * Finds the "for all x" and the "whenever" that adjoin a display. A range that other words part
 * from it may belong to another statement, as in "for all x there is a y such that".
 */
public final class LawLimits {
  private static final String RANGE =
      "for (all|any|every|each)( [a-z]+)? \\$(( ,| and| , and)( all| any| every)? \\$)*";
  private static final String CONDITION = "whenever \\$";
  private static final Pattern CLOSING =
      Pattern.compile(
          "(?<!\\$ )\\b("
              + RANGE
              + "(( ,)? "
              + CONDITION
              + ")?|"
              + CONDITION
              + ")( ,)?( we have| it holds)?( that)?( :)?$");
  private static final Pattern OPENING =
      Pattern.compile(
          "^(, )?(holds )?(" + RANGE + "|" + CONDITION + ")(?=$| , where| where| , then)");

  private static final Pattern ASSUMED =
      Pattern.compile(
          "(we |now |let us )?(also )?(assume|suppose)( that)?( ,)? " + CLOSING.pattern());

  private LawLimits() {}

  /** Whether these keys are all of a sentence that supposes a law, up to its display. */
  static boolean suppose(String keys) {
    return ASSUMED.matcher(keys).matches();
  }

  /** Those with which the words before a display end. */
  static List<Supposition.Limit> closing(List<ProseWord> sentence) {
    return in(sentence, CLOSING);
  }

  /** Those with which the text after a display starts. */
  public static List<Supposition.Limit> opening(Segment.Text text) {
    List<ProseWord> sentence = ProseWord.sentences(text.tokens()).get(0);
    return sentence.isEmpty() || Character.isUpperCase(sentence.get(0).written().charAt(0))
        ? List.of()
        : in(sentence, OPENING);
  }

  private static List<Supposition.Limit> in(List<ProseWord> sentence, Pattern wording) {
    String keys = ProseWord.keys(sentence);
    Matcher found = wording.matcher(keys);
    if (!found.find()) {
      return List.of();
    }
    int first = (int) keys.substring(0, found.start()).chars().filter(c -> c == ' ').count();
    return IntStream.range(first, first + found.group().split(" ").length)
        .filter(at -> !sentence.get(at).formula().isEmpty())
        .mapToObj(
            at ->
                new Supposition.Limit(
                    !sentence.get(at - 1).key().equals("whenever"), sentence.get(at).formula()))
        .toList();
  }
}
