package org.hardplus.latex.prose;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hardplus.latex.tex.Segment;

/**
 * What the last sentence of a text says of the display after it. A display that is supposed is not
 * checked, so only the wordings listed here suppose one.
 */
public final class LeadIn {
  private static final int LONGEST = 40;

  private static final Pattern DEFINES =
      Pattern.compile(
          ".*\\b(defined?|denoted?)\\b( \\S+){0,8} (as|by|via|to be|as follows)("
              + " :)?|(?!.*\\b(have|get|obtain|gives|yields|implies|then|using|by"
              + " the|from|since|written|becomes|equivalent|satisf\\w+)\\b).*\\b(updates?|iteration|iterates|update"
              + " rule|recursion|steps of the form)( \\$)?( is| are)?( given by| of the form| as|"
              + " as follows)?( :)?|.*\\b(algorithm|method|scheme) given by( :)?");

  private static final Pattern ASKS_TO_DEFINE =
      Pattern.compile("((let us )?define|denote)( [a-z]+){1,6}( :)?");

  private static final String CUE =
      "(let(?! (us|me) (?!define|assume|suppose|denote))|define|assume|suppose|where|denote)\\b";
  private static final Pattern SUPPOSES =
      Pattern.compile(
          "("
              + String.join(
                  "|",
                  "(let|define|assume|suppose|where|set|put|denote|if|choose|take)( that)?",
                  "(let us )?(assum|suppos)(e|ing)\\b[^$]* (that|satisf(y|ies))",
                  "let the [a-z ]*(?<! to) satisfy",
                  "(assum|suppos)(e|ing)( that)?( we have( that)?)?",
                  CUE + ".* (and( that)?|such that|be|satisfying|that satisf(y|ies)|i\\.e( ,)?)",
                  CUE + ".* \\$ (that|satisf(y|ies))",
                  CUE + ".*(?<!ed| up| it) with",
                  ".* we (set|put|choose|take)",
                  "for (all|any|every|each)( [a-z]+){0,3} \\$( (,|and|any|all|\\$)){0,12}"
                      + " (such that|satisfying|with)",
                  "(for|with)( a| any| the)? (step size|stepsize|learning rate)")
              + ")( :)?");

  private static final Pattern OPENS_HYPOTHESIS =
      Pattern.compile(
          "(if|(.* )?(assume|suppose)) (?!.*\\b(then|we|it|one|holds?|satisfies)\\b).*(?<!,)");

  /** A clause of its own within a supposition, as in "let x > 0, we are left with". */
  private static final Pattern CONCLUDES =
      Pattern.compile(
          "(^where|\\$( ,)?( and)?) (we|it|one|there)\\b(?! (set|put|choose|take)\\b)"
              + "|\\$ , (?!(\\$|,|and|such|with|i\\.e|that is|be|is|are|satisf(y|ies|ying)|for|s\\.t)( |$))\\S");

  private static final Pattern ARGUES =
      Pattern.compile(
          "\\b(have|has"
              + " been|get|gets|obtain|yields?|implies|then|thus|hence|therefore|so|since|because|follows"
              + " that|holds?|see|seen|show|shown|becomes?|rewrit\\w+|written|write|equivalent\\w*|simplif\\w+|computed?|using|us|observe|note|know|claim|theorem|lemma|by"
              + " the|solution|solving|ensures|guarantees|leads to|reduces|derivatives?|calculat\\w+"
              + "|according to the|apply|fact|proof|computation|conclude|deriv(e|es|ed|ing)"
              + "|can also be|satisf(y|ies)|obeys?|(eliminat|expand|substitut|plugg|combin|rearrang|subtract|multiply|divid|summ|unroll|apply)ing)\\b");

  /** The last clause speaks of a condition, and does not go on to what follows from that. */
  private static final Pattern MAY_SUPPOSE =
      Pattern.compile(
          ".*\\b(if|iff|when|whenever|provided|unless|until|as (long|soon) as|such that|satisfying"
              + "|conditions?|constraints?|events?|assum(e|ing)|suppos(e|ing)|requir(e|es|ing)|we need)"
              + "\\b(?!.*\\b(then|we (?!have access)|it|one|yields|gives|implies|follows|becomes|by|since"
              + "|thus|hence|therefore|so)\\b)"
              + "([^$]*|.* (and|that|satisf\\w+|holds?|following)( :)?)(?<!,)");

  private static final Pattern GROUNDS =
      Pattern.compile(
          "\\b(by|using|from|under|with)( [a-z$()]+){0,4} (condition|constraint|event)s?\\b");
  private static final Pattern NAMES =
      Pattern.compile(
          ".*\\b(consider|introduce|choose|chooses|use|updates?|iteration|step|form|recall|given"
              + " by|definition|i\\.e)\\b.*|.*\\b(the|a|an|our) [a-z $()]+( is| are| as)?( :)?");

  private final String words;

  /** The keys of the supposition that runs to its end, if one does. */
  private final Optional<String> unfinished;

  private final List<Supposition.Limit> limits;

  public LeadIn(Segment.Text text) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    List<ProseWord> sentence = sentences.get(sentences.size() - 1);
    List<ProseWord> ending =
        sentence.subList(Math.max(0, sentence.size() - LONGEST), sentence.size());
    words = ProseWord.keys(ending);
    limits = LawLimits.closing(ending);
    unfinished =
        Stretch.of(sentence, false).stream()
            .filter(Stretch::last)
            .map(stretch -> ProseWord.keys(stretch.words()))
            .filter(keys -> !CONCLUDES.matcher(keys).find())
            .findFirst();
  }

  /** The ranges and conditions with which it ends. */
  public List<Supposition.Limit> limits() {
    return limits;
  }

  /** As "let x be such that" does, whatever relation follows. */
  public boolean supposes() {
    return endsIn(SUPPOSES) || LawLimits.suppose(words);
  }

  /** Whether it may do so, in words that are too loose to leave the display unchecked. */
  public boolean maySuppose() {
    return MAY_SUPPOSE.matcher(words).matches() && !GROUNDS.matcher(words).find();
  }

  /** Whether it opens a hypothesis, in whatever words, which the text after the display closes. */
  public boolean supposesUpTo(Segment.Text after) {
    return OPENS_HYPOTHESIS.matcher(words).matches()
        && ProseWord.keys(
                ProseWord.sentences(after.tokens()).stream()
                    .flatMap(List::stream)
                    .limit(2)
                    .toList())
            .matches("([,.] )?then\\b.*");
  }

  /** As "the regret is defined as" does. That introduces no inequality. */
  public boolean defines() {
    return DEFINES.matcher(words).matches() || endsIn(ASKS_TO_DEFINE);
  }

  private boolean endsIn(Pattern wording) {
    return unfinished.filter(wording.asMatchPredicate()).isPresent();
  }

  /**
   * Whether it names something, with no word of argument, as "the empirical risk is" does. An
   * equation for a new symbol is then its definition.
   */
  public boolean names() {
    return NAMES.matcher(words).matches() && !argues();
  }

  /** As "We say that f is smooth if" does. */
  public boolean definesNotion() {
    return words.matches(".*\\b(say|said|called)\\b.* (if|iff|when|whenever)\\b.*");
  }

  /** Whether it supposes something, as opposed to defining it. */
  public boolean hypothesises() {
    return hypothesises(words);
  }

  public static boolean hypothesises(String words) {
    return words.matches("(?is).*\\b(suppos|assum|induct|if\\b).*");
  }

  /** Whether it leads up to a conclusion. */
  public boolean argues() {
    return argues(words);
  }

  static boolean argues(String words) {
    return ARGUES.matcher(words).find();
  }
}
