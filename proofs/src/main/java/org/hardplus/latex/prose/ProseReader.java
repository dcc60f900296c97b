package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/** Finds the formulas and properties that a text supposes, and leaves those that it asserts. */
public final class ProseReader {
  private static final Pattern DEFINES =
      Pattern.compile(
          ".*\\b(defined?|denoted?)\\b( \\S+){0,8} (as|by|via|to be|as follows)("
              + " :)?|(?!.*\\b(have|get|obtain|gives|yields|implies|then|using|by"
              + " the|from|since|written|becomes|equivalent|satisf\\w+)\\b).*\\b(updates?|iteration|iterates|update"
              + " rule|recursion|steps of the form)( \\$)?( is| are)?( given by| of the form| as|"
              + " as follows)?( :)?");
  private static final Pattern LEADS_ON =
      Pattern.compile(
          "(let|define|assume|suppose|where|set|put|denote|if|choose|take)( that)?("
              + " :)?|(let(?! (us|me) (?!define|assume|suppose|denote))|define|assume|suppose|where|denote)\\b.*"
              + " (and|that|be|satisf(y|ies|ying)|i\\.e( ,)?|with)( :)?|(define|let us"
              + " define|denote)( [a-z]+){1,6}( :)?|.* we (set|put|choose|take)( :)?"
              + "|(assum|suppos)(e|ing)( that)?( we have( that)?)?( :)?"
              + "|for (all|any|every|each)( [a-z]+){0,3} \\$( (,|and|any|all|\\$)){0,12} (such that|satisfying|with)( :)?"
              + "|(for|with)( a| any| the)? (step size|stepsize|learning rate)");

  /** A clause of its own within a supposition, as in "let x > 0, it turns out that". */
  private static final Pattern CONCLUDES =
      Pattern.compile(
          "(^where|\\$( ,)?( and)?) (we|it|one|there)\\b(?! (set|put|choose|take)\\b)"
              + "|\\$ , (?!(\\$|,|and|such|with|i\\.e|that is|be|is|are|satisf(y|ies|ying)|for|s\\.t)( |$))\\S"
              + "|\\band (?!(also|further|moreover|additionally|such|assume|suppose)\\b)[a-z]+ that( :)?$");

  private static final Pattern ARGUES =
      Pattern.compile(
          "\\b(have|has"
              + " been|get|gets|obtain|yields?|implies|then|thus|hence|therefore|so|since|because|follows"
              + " that|holds?|see|seen|show|shown|becomes?|rewrit\\w+|written|write|equivalent\\w*|simplif\\w+|computed?|using|us|observe|note|know|claim|theorem|lemma|by"
              + " the|solution|solving|(expand|substitut|plugg|combin|rearrang|subtract|multiply|divid|summ|unroll|apply)ing)\\b");
  private static final Pattern NAMES =
      Pattern.compile(
          ".*\\b(consider|introduce|choose|chooses|use|updates?|iteration|step|form|recall|given"
              + " by|definition|i\\.e)\\b.*|.*\\b(the|a|an|our) [a-z $()]+( is| are| as)?( :)?");

  private static final Pattern WITHDRAWS =
      Pattern.compile(
          "(?is).*(\\\\item\\b|\\b(in general|more generally|general case|contradict\\w*|absurd|impossible"
              + "|(remove|drop|relax|lift|without) (this|that|the) assumption"
              + "|(remaining|other|opposite) cases?)\\b).*");
  private static final Pattern TURNS =
      Pattern.compile(
          "(?is).*(\\\\paragraph|\\b(otherwise|else|other|case|conversely|if|(now|next),?"
              + " (suppose|assume))\\b).*");

  private static final Pattern CONNECTS =
      Pattern.compile(
          "(\\p{Ll}|(Then|Thus|Hence|Therefore|So|Consequently|Since|Using|By|Also|Moreover|Furthermore|Combining|Rearranging|Summing)\\b).*");

  private static final int SENTENCES_BEFORE = 3;
  private static final int SENTENCES_AFTER = 2;

  private ProseReader() {}

  public static List<Supposition> suppositions(Segment.Text text) {
    return text.inAlgorithm() ? Pseudocode.suppositions(text) : read(text, false);
  }

  /** The same for the text of an assumption, which supposes with no "let". */
  public static List<Supposition> assumptions(Segment.Text text) {
    return read(text, true);
  }

  private static List<Supposition> read(Segment.Text text, boolean assumption) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    List<Supposition> found = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      List<ProseWord> sentence = sentences.get(i);
      List<Stretch> stretches = Stretch.of(sentence, assumption);
      BitSet confined = ClauseReach.confined(stretches, i + 1 == sentences.size());
      for (int k = 0; k < stretches.size(); k++) {
        Stretch stretch = stretches.get(k);
        if (assumption && stretch.reach() == Supposition.Reach.LASTING) {
          found.addAll(in(stretch));
        } else if (confined.get(k)) {
          // An equation of another case would make any step true, so it is not even offered.
          in(stretch.reaching(Supposition.Reach.OWED)).stream()
              .filter(one -> !isEquation(one))
              .forEach(found::add);
        } else if (i + 1 < sentences.size()
            && Dismissal.spends(
                stretch,
                stretches,
                ProseWord.keys(sentence),
                ProseWord.keys(sentences.get(i + 1)))) {
          found.addAll(in(stretch.reaching(Supposition.Reach.SPENT)));
        } else if (stretch.fixesInPassing()) {
          found.addAll(in(stretch.reaching(Supposition.Reach.UNIVERSAL)));
        } else {
          found.addAll(in(stretch));
        }
      }
    }
    return found;
  }

  private static boolean isEquation(Supposition supposition) {
    return supposition instanceof Supposition.Formula formula
        && formula.tokens().stream().anyMatch(token -> token.is("="));
  }

  /** The formulas that a text asserts, or that the remarks in a display do. */
  public static List<Supposition> assertions(List<TexToken> text) {
    return assertedIn(ProseWord.sentences(text));
  }

  /** Those of the sentences that stand next to a display, before it or after it. */
  public static List<Supposition> assertionsBeside(Segment.Text text, boolean before) {
    return assertedIn(beside(text, before));
  }

  private static List<Supposition> assertedIn(List<List<ProseWord>> sentences) {
    List<Supposition> found = new ArrayList<>();
    for (List<ProseWord> sentence : sentences) {
      Set<ProseWord> supposed =
          Stretch.of(sentence, false).stream()
              .filter(stretch -> !stretch.fixesInPassing())
              .flatMap(stretch -> stretch.words().stream())
              .collect(Collectors.toSet());
      sentence.stream()
          .filter(word -> word.isRelation() && !supposed.contains(word))
          .forEach(
              word ->
                  found.add(
                      new Supposition.Formula(
                          word.place(),
                          word.written(),
                          Supposition.Reach.OWED,
                          word.formula(),
                          List.of(),
                          false)));
    }
    return found;
  }

  private static List<List<ProseWord>> beside(Segment.Text text, boolean before) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    int count = sentences.size();
    return before
        ? sentences.subList(Math.max(0, count - SENTENCES_BEFORE), count)
        : sentences.subList(0, Math.min(count, SENTENCES_AFTER));
  }

  /** What a text adds to the display before it, by starting with "where" or "for all". */
  public static List<Supposition> afterthoughts(Segment.Text text) {
    List<Supposition> found = new ArrayList<>();
    int reached = 0;
    List<ProseWord> sentence = ProseWord.sentences(text.tokens()).get(0);
    for (Stretch stretch : Stretch.of(sentence, false)) {
      // After "and", a range belongs to the next display.
      boolean leadsOn =
          reached == 0
              && sentence.get(0).key().equals("and")
              && stretch.reach() != Supposition.Reach.LASTING;
      if (leadsOn
          || stretch.start() > reached + 1
          || Character.isUpperCase(sentence.get(0).written().charAt(0))
          || reached == 0 && !Character.isLowerCase(stretch.words().get(0).written().charAt(0))) {
        break;
      }
      found.addAll(in(stretch));
      reached = stretch.end();
    }
    return found;
  }

  /** Whether the text ends by supposing or defining the display that follows it. */
  public static boolean supposesNext(Segment.Text text) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    List<ProseWord> sentence = sentences.get(sentences.size() - 1);
    return DEFINES.matcher(lastWords(text)).matches()
        || Stretch.of(sentence, false).stream()
            .anyMatch(stretch -> stretch.last() && leadsOn(ProseWord.keys(stretch.words())));
  }

  private static boolean leadsOn(String stretch) {
    return LEADS_ON.matcher(stretch).matches() && !CONCLUDES.matcher(stretch).find();
  }

  /**
   * Whether the text ends by naming something, with no word of argument, as "the empirical risk is"
   * does. An equation for a new symbol is then its definition.
   */
  public static boolean namesNext(Segment.Text text) {
    return NAMES.matcher(lastWords(text)).matches() && !argues(text);
  }

  /** Whether the text turns to another case. */
  public static boolean turns(Segment.Text text) {
    return TURNS.matcher(spaced(text)).matches();
  }

  /** Whether the text between two displays is one sentence that leads on from the first. */
  public static boolean runsOn(Segment.Text text) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    return sentences.size() == 1
        && sentences.get(0).stream()
            .map(ProseWord::written)
            .filter(word -> !word.equals(","))
            .limit(1)
            .allMatch(word -> CONNECTS.matcher(word).matches());
  }

  /** Whether it takes back what was last assumed, as "a contradiction" and "in general" do. */
  public static boolean withdraws(Segment.Text text) {
    return WITHDRAWS.matcher(spaced(text)).matches();
  }

  private static String spaced(Segment.Text text) {
    return TexToken.spell(text.tokens()).replaceAll("\\s+", " ");
  }

  /** Whether the text ends as "We say that f is smooth if" does. */
  public static boolean definesNotion(Segment.Text text) {
    return lastWords(text).matches(".*\\b(say|said|called)\\b.* (if|iff|when|whenever)\\b.*");
  }

  /** Whether its last sentence supposes something, as opposed to defining it. */
  public static boolean hypothesises(Segment.Text text) {
    return hypothesises(lastWords(text));
  }

  public static boolean hypothesises(String words) {
    return words.matches("(?is).*\\b(suppos|assum|induct|if\\b).*");
  }

  /** Whether its last sentence leads up to a conclusion. */
  public static boolean argues(Segment.Text text) {
    return ARGUES.matcher(lastWords(text)).find();
  }

  private static String lastWords(Segment.Text text) {
    List<List<ProseWord>> sentences = ProseWord.sentences(text.tokens());
    List<ProseWord> sentence = sentences.get(sentences.size() - 1);
    return ProseWord.keys(sentence.subList(Math.max(0, sentence.size() - 40), sentence.size()));
  }

  private static List<Supposition> in(Stretch stretch) {
    List<Supposition> found = new ArrayList<>();
    for (int at = stretch.start(); at < stretch.end(); at++) {
      if (stretch.sentence().get(at).isRelation()) {
        Qualification.of(stretch.sentence(), at, stretch.quote(), stretch.reach())
            .ifPresent(found::add);
      }
    }
    found.addAll(WordedFacts.in(stretch));
    return found;
  }
}
