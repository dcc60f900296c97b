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
  private static final int SENTENCES_BEFORE = 3;
  private static final int SENTENCES_AFTER = 2;
  private static final Pattern EQUATION = Pattern.compile("=");
  private static final Pattern SETS_NUMBER = Pattern.compile("=[-\\d.\\s]+$");

  private ProseReader() {}

  /** How readily a text supposes. */
  public enum Register {
    RUNNING_TEXT,
    /** What a theorem says in passing is among its hypotheses. */
    STATEMENT,
    /** It supposes with no "let". */
    ASSUMPTION
  }

  public static List<Supposition> suppositions(Segment.Text text, Register register) {
    boolean assumption = register == Register.ASSUMPTION;
    if (text.inAlgorithm() && !assumption) {
      return Pseudocode.suppositions(text);
    }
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
              .filter(one -> !matches(one, EQUATION))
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
        } else if (register == Register.RUNNING_TEXT
            && i + 1 < sentences.size()
            && stretch.reach() == Supposition.Reach.LASTING
            && Commitment.isLacking(stretch)) {
          in(stretch.reaching(Supposition.Reach.OWED)).stream()
              .filter(one -> !matches(one, SETS_NUMBER))
              .forEach(found::add);
        } else {
          found.addAll(in(stretch));
        }
      }
    }
    return found;
  }

  private static boolean matches(Supposition supposition, Pattern form) {
    return supposition instanceof Supposition.Formula formula
        && form.matcher(TexToken.spell(formula.tokens())).find();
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
      // After "and" or "so", only "where" still speaks of the display before.
      boolean leadsOn =
          reached == 0
              && sentence.get(0).key().matches("and|so|thus|hence|then|but")
              && !stretch.words().get(0).key().matches("where|with");
      if (leadsOn
          || ClauseReach.opensCase(stretch)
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

  private static List<Supposition> in(Stretch stretch) {
    List<Supposition> found = new ArrayList<>();
    for (int at = stretch.start(); at < stretch.end(); at++) {
      if (stretch.sentence().get(at).isRelation()) {
        boolean owed = Commitment.passesOver(stretch, at);
        Qualification.of(owed ? stretch.reaching(Supposition.Reach.OWED) : stretch, at)
            .filter(one -> !(owed && matches(one, SETS_NUMBER)))
            .ifPresent(found::add);
      }
    }
    found.addAll(WordedFacts.in(stretch));
    return found;
  }
}
