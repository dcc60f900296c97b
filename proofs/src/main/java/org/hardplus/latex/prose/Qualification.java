package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds what the rest of a sentence says about where a formula is supposed. "Let a_i = 0 for i > n"
 * is not about every i, and neither is "let i be an index with a_i = 0".
 */
final class Qualification {
  private static final int WORDS_SEEN = 6;

  private static final Pattern FOR_RANGE =
      Pattern.compile(
          "(for|(at|in)(?= (all|any|every|each)))( (all|any|every|each))?( (rounds?|iterations?|steps?|times?|integers?|index|indices"
              + "|vectors?|points?|pairs?|real|numbers?))*");
  private static final Pattern JOINED =
      Pattern.compile("\\$ (,|and|, and)( (all|any|every|each))?");
  private static final String FORMULAS = "\\$(( ,| and| , and)( (all|any|every|each))? \\$)*+";
  private static final Pattern RANGE_AFTER =
      Pattern.compile(
          FORMULAS
              + "(( holds?| (be|denote)( (?!and|then)[a-z]+)+?)?( [,(])? "
              + FOR_RANGE.pattern()
              + " "
              + FORMULAS
              + "| \\( \\$)*");
  private static final Pattern RANGE_BEFORE =
      Pattern.compile(
          "\\$(( ,| and| , and)( for)?( (all|any|every|each))? \\$)*"
              + "( ,|( ,)? (let|(we )?(define|set|write|denote)|we have|it holds that)) "
              + FORMULAS);
  private static final Pattern FOR_ONE = Pattern.compile("for some( [a-z]+)?|up to");
  private static final Pattern FOR_WORDS = Pattern.compile("for( (?!and|let|we)[a-z]+){0,4}");
  private static final Pattern ONE_OF_THEM = Pattern.compile("(some|one|exists)( [a-z]+)+");
  private static final Pattern NARROWS =
      Pattern.compile(
          "(such that|with|satisfying|in|large|small|odd|even|sufficiently|except)\\b.*");
  private static final Pattern CONDITION =
      Pattern.compile(
          "(holds )?(if|when|whenever|as long as|provided( that)?) \\$( (,|;|\\)|and).*)?");

  /** These make even an equation true only at times. */
  private static final Pattern SOMETIMES =
      Pattern.compile(
          "(holds )?(if|when|whenever|unless|except|otherwise|implies|on the event|with (high )?probability"
              + "|w\\.h?\\.?p)\\b.*");

  /** A preposition or an adverb after a bound limits it, unless it is known not to. */
  private static final Pattern LIMITING =
      Pattern.compile(
          "(holds )?(in|on|at|for|up|near|around|after|before|until|during|within|outside|inside|over|under"
              + "|from|beyond|along|as|provided|only|often|once|mod|modulo|[a-z]+ly)\\b.*");

  private static final Pattern HARMLESS =
      Pattern.compile(
          "(holds )?(for (\\$|all|any|every|each|some|simplicity|brevity|convenience|now|the moment)"
              + "|(in|at|on) (all|any|every|each)|as (in|above|before|follows|the|an?)"
              + "|(in|from|under) (\\[|\\(|(the )?(algorithm|theorem|lemma|assumption|above|following|previous|last|this|what|addition|order))"
              + "|(in|from)$|at this|respectively|sufficiently|arbitrarily|uniformly|appropriately|suitably).*");

  /** From the first index on, or all of a space. */
  private static final Pattern WHOLE_RANGE =
      Pattern.compile(
          "[^=<>]*(=[01],.*|\\\\in(\\[.*|\\\\\\{[01],.*|\\\\mathbb.*)|(\\\\geq?|\\\\geqslant)[01]|>0)"
              + "|[01]\\\\le.*|[a-z](,[a-z])*");

  private static final Pattern VARIABLE =
      Pattern.compile(
          "^(?:[^<]*?(?:<|\\\\leq?\\b)(?=.*(?:<|\\\\le)))?\\s*(\\\\[A-Za-z]+|[A-Za-z])\\s*(?:$|[,=<>]|\\\\(?:in|not|[lgn]e))");

  private final List<ProseWord> sentence;
  private final int at;
  private final ProseWord formula;
  private final List<Supposition.Limit> limits = new ArrayList<>();
  private boolean particular;

  /** Whether words limit the formula, which cannot be stated. */
  private boolean vague;

  private Qualification(List<ProseWord> sentence, int at) {
    this.sentence = sentence;
    this.at = at;
    this.formula = sentence.get(at);
    this.particular =
        sentence.stream().anyMatch(word -> word.key().startsWith("induct"))
            || isAfter(at, ONE_OF_THEM)
            || keys(at + 1, sentence.size()).matches("(at|in) this .*");
  }

  /**
   * What the word at this place supposes. A bound that words limit is only owed, and the condition
   * of another formula is not supposed.
   */
  static Optional<Supposition> of(Stretch stretch, int at) {
    List<ProseWord> sentence = stretch.sentence();
    if (stretch.isLeadingRange(at)
        || variable(sentence.get(at)).isEmpty()
            && at >= 2
            && sentence.get(at - 2).isRelation()
            && new Qualification(sentence, at - 2).narrows(at)) {
      return Optional.empty();
    }
    Qualification found = new Qualification(sentence, at);
    found.readSequel();
    found.readRanges();
    ProseWord word = found.formula;
    return found.vague && word.hasSign("=")
        ? Optional.empty()
        : Optional.of(
            new Supposition.Formula(
                word.place(),
                stretch.quote(),
                found.vague ? Supposition.Reach.OWED : stretch.reach(),
                word.formula(),
                List.copyOf(found.limits),
                found.particular && !found.isDefinition()));
  }

  /** Whether the words from this place on limit the property that stands before them. */
  static boolean limitsProperty(List<ProseWord> sentence, int from) {
    String sequel = keys(sentence, from, sentence.size());
    return SOMETIMES.matcher(sequel).matches()
        || sequel.matches(
            "(given|conditional\\w*|conditioned|\\( (in|on|with respect|w\\.r\\.t))\\b.*");
  }

  private void readSequel() {
    String sequel = keys(at + 1, sentence.size());
    Optional<ProseWord> condition =
        sentence.stream()
            .skip(at + 1L)
            .filter(word -> !word.formula().isEmpty())
            .findFirst()
            .filter(word -> word.isRelation() && CONDITION.matcher(sequel).matches());
    condition.ifPresent(word -> limits.add(new Supposition.Limit(false, word.formula())));
    boolean bounds = !isDefinition() && !formula.hasSign("\\in") && !formula.hasSign(":");
    boolean limited = LIMITING.matcher(sequel).matches() && !HARMLESS.matcher(sequel).matches();
    vague =
        condition.isEmpty()
            && (SOMETIMES.matcher(sequel).matches() || (bounds && (limited || followsChance())));
  }

  /** As in "with probability 1/2, a < b". */
  private boolean followsChance() {
    return IntStream.range(0, at)
            .anyMatch(from -> keys(from, at).matches("with (high )?probability .*"))
        && keys(at - 1, at).equals(",");
  }

  /**
   * Each variable is introduced first after the formula, or else last before it. What else a range
   * says of an index is a condition.
   */
  private void readRanges() {
    Set<String> seen = new HashSet<>();
    IntStream.concat(
            IntStream.range(at + 1, sentence.size()),
            IntStream.range(0, at).map(back -> at - 1 - back))
        .forEach(
            place -> {
              ProseWord word = sentence.get(place);
              if (introduces(place) && seen.add(variable(word).orElseThrow())) {
                readRange(place);
              } else if (word.isRelation() && narrows(place)) {
                limits.add(new Supposition.Limit(false, word.formula()));
              }
            });
  }

  /** As the last formula of "for |i - j| > 1" and of "for all i in [n] and i != j". */
  private boolean narrows(int place) {
    ProseWord word = sentence.get(place);
    return isRange(place)
            && (variable(word).isEmpty() || continuesRange(place))
            && !Collections.disjoint(formula.indices(), word.letters())
        || place == at + 2
            && keys(at + 1, place).equals("for")
            && variable(word).filter(name -> !formula.written().contains(name)).isPresent();
  }

  private boolean introduces(int place) {
    ProseWord word = sentence.get(place);
    return isIndexedBy(word)
        ? place < at || isAfter(place, FOR_WORDS) || isRange(place)
        : isAppliedTo(word)
            && (isAfter(place, FOR_WORDS) || isAfter(place, FOR_RANGE) || continuesRange(place));
  }

  private boolean isRange(int place) {
    return isAfter(place, FOR_RANGE)
        || (place == at + 2 && keys(at + 1, place).matches("[,(]") && speaksOfIndex(place))
        || continuesRange(place);
  }

  private boolean continuesRange(int place) {
    return IntStream.range(Math.max(0, place - WORDS_SEEN), place)
            .anyMatch(
                from -> from != at && JOINED.matcher(keys(from, place)).matches() && isRange(from))
        && speaksOfIndex(place);
  }

  /** After "and" or a comma, "j > i" is a range, but "b_i > 0" is another supposition. */
  private boolean speaksOfIndex(int place) {
    ProseWord word = sentence.get(place);
    return variable(word).isPresent() || (word.isRelation() && word.indices().isEmpty());
  }

  private void readRange(int place) {
    ProseWord range = sentence.get(place);
    if (isRange(place) && !NARROWS.matcher(keys(place + 1, sentence.size())).matches()) {
      boolean universal = quantifies(place);
      particular |= !universal;
      if (isLimit(range) && (universal || range.isRelation())) {
        limits.add(new Supposition.Limit(universal, range.formula()));
      }
    } else if (isAfter(place, FOR_ONE) || !isAfter(place, FOR_WORDS)) {
      particular = true;
    } else {
      vague = true;
    }
  }

  /**
   * Whether a range belongs to the formula, and not to a statement around it. "For every t, if a_t
   * > 0" does not say that every a_t is positive.
   */
  private boolean quantifies(int range) {
    String between = ProseWord.keys(sentence.subList(Math.min(at, range), Math.max(at, range) + 1));
    return (range > at ? RANGE_AFTER : RANGE_BEFORE).matcher(between).matches();
  }

  /** A definition holds at every index, and a law on a set at the step's own point. */
  private boolean isLimit(ProseWord range) {
    if (!isIndexedBy(range) && range.hasSign("\\in")) {
      return false;
    }
    return !isDefinition()
        || !WHOLE_RANGE.matcher(range.written().replaceAll("[\\s$]", "")).matches();
  }

  private boolean isDefinition() {
    return formula.hasSign("=") && !formula.written().matches(".*=\\s*-?[\\d./]+\\s*\\$");
  }

  private boolean isIndexedBy(ProseWord range) {
    return has("[_^](\\{[^{}\\\\]*)?\\s*", range, "");
  }

  private boolean isAppliedTo(ProseWord range) {
    return has("[(,;]\\s*", range, "\\s*(\\\\right\\s*)?[),;]");
  }

  private boolean has(String before, ProseWord range, String after) {
    return variable(range)
        .filter(
            name ->
                Pattern.compile(before + Pattern.quote(name) + after)
                    .matcher(formula.written())
                    .find())
        .isPresent();
  }

  /** The i of "i", "i > n" or "1 <= i <= n". */
  private static Optional<String> variable(ProseWord word) {
    return VARIABLE
        .matcher(word.formula().isEmpty() ? "" : word.written().replace("$", ""))
        .results()
        .findFirst()
        .map(found -> found.group(1));
  }

  private boolean isAfter(int place, Pattern words) {
    return IntStream.range(Math.max(0, place - WORDS_SEEN), place)
        .anyMatch(from -> words.matcher(keys(from, place)).matches());
  }

  private String keys(int from, int to) {
    return keys(sentence, from, to);
  }

  private static String keys(List<ProseWord> sentence, int from, int to) {
    return ProseWord.keys(sentence.subList(from, Math.min(to, from + WORDS_SEEN)));
  }
}
