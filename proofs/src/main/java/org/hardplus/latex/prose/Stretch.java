package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a sentence from a word such as "let" to the first that concludes or argues.
 *
 * @param start the index of its cue in the sentence
 * @param end the index after its last word
 */
record Stretch(List<ProseWord> sentence, int start, int end, Supposition.Reach reach) {
  private static final int LONGEST = 120;

  /** Cues whose clause is a sentence by itself, so that a comma does not end it. */
  private static final Set<String> COMMANDS =
      words("let assume suppose where fix define denote consider throughout choose pick put");

  /**
   * Cues that also have other senses, and count only right before a formula or a description of
   * one.
   */
  private static final Set<String> WEAK =
      words("set take write here with given for setting taking choosing picking putting writing");

  private static final Set<String> PARTICIPLES =
      words("letting assuming supposing defining denoting fixing");
  private static final Set<String> PARAMETERS =
      words("step stepsize stepsizes learning rate mean variance");
  private static final Set<String> THINGS =
      words(
          "rule update updates iterates iteration form size stepsize rate function variable sum"
              + " mean average matrix vector sequence parameter weights potential estimator loss"
              + " objective error residual risk regret gap map operator kernel quantity ratio");
  private static final Pattern MENTIONS =
      Pattern.compile(
          ".*\\b((event|no|those|(set|number|fraction) of)( [a-z$]+)* (where|with|when|if|such)"
              + "|(?<!for )(all|among the)( [a-z]+){0,2} [a-z]+s \\$ (with|such)"
              + "|(might|could|would|tempting to|al|they|authors) [a-z]+)");
  private static final Pattern CASE_COMMAND =
      Pattern.compile("(suppose|assume|let us) .*|(fix|set|put) \\$ (in|to) .*");

  /** The words which say that a supposition is to last. */
  static final String LASTING_WORDS = "throughout|henceforth|now on|without loss|w\\.?l\\.?o\\.?g";

  private static final Pattern FOR_GOOD = Pattern.compile("\\b(" + LASTING_WORDS + ")\\b");
  private static final Pattern FOR_NOW =
      Pattern.compile(
          "\\b(for (the|a) (moment|time)|for now|temporarily|momentarily|towards?|intuiti\\w+"
              + "|warm ?up|heuristic\\w*|pretend)\\b");

  /** The words up to a cue, if they only wish for what it supposes, or do without that. */
  private static final Pattern NOT_GRANTED =
      Pattern.compile(
          "\\b(want|wish|like|goal|aim|task|seek|try|hope|need|suffices|enough|remains|how)s?( is)?"
              + " to (find|choose|pick|select|take|set|make|get|construct)\\b(?!.*\\b(where|for)$)"
              + "|\\b(without(?! loss)|instead of|rather than|no|not|never|wrong|avoid\\w*)"
              + "( [a-z]+){0,3} (assum|suppos|tak|sett?|choos|fix|let|pick)\\w*$"
              + "|\\b(unlike|in contrast)\\b.*\\bwhere$");

  /** What stands before the formula of "assume that for all t, we have ...". */
  private static final Pattern LEADING_RANGE =
      Pattern.compile(
          "(assum|suppos)(e|ing)( that)?( ,)? for (all|any|every|each)( [a-z]+)? \\$( and \\$)?"
              + "( ,|( ,)? (we have|it holds that))(?= \\$)");

  private static final Pattern CHOOSES =
      Pattern.compile(
          "(?!.*\\b(if|ideally)\\b).*\\b(we|algorithm|learner|player)( still| then)? (find|select|choose|pick|play|compute|output)s?");
  private static final Pattern RUNS =
      Pattern.compile("\\b(runs?|performs?|study|analy[sz]e|iterat\\w+|updates?|generated?s?)\\b");
  private static final Pattern INVITES =
      Pattern.compile(
          "let (us|me|s) (?!(\\w+ )?(assume|suppose|define|denote|fix|consider|choose|pick|put|set"
              + "|take|write|call|introduce|say)\\b)");
  private static final int LONGEST_NAME = 16;
  private static final Set<String> CASES = words("if when whenever case provided");
  private static final Set<String> QUANTIFIERS = words("all any every each");
  private static final Set<String> CLOSERS =
      words(
          "then since because thus hence therefore so consequently implies imply implying follows"
              + " follow get gets obtain obtains yields yield yielding gives give giving holds hold"
              + " note noting notice recall recalling observe see know show shows shown prove"
              + " proves proved use uses used using fact which but otherwise not cannot no never"
              + " conclude deduce claim inequality equality line bound apply applying applied due"
              + " means leads ensures guarantees iff or unless whether want need can could would"
              + " must will should becomes reduces find verify check contradiction contrary"
              + " although while whereas however clearly thanks e.g example instance event");

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }

  /** The stretches of a sentence. In an assumption, it supposes from its first word on. */
  static List<Stretch> of(List<ProseWord> sentence, boolean assumption) {
    List<String> keys = sentence.stream().map(ProseWord::key).toList();
    List<Stretch> stretches = new ArrayList<>();
    // What is supposed only to be refuted would make all that follows vacuous.
    if (keys.contains("contradiction") || keys.contains("contrary")) {
      return stretches;
    }
    int at = 0;
    while (at < keys.size()) {
      Optional<Supposition.Reach> reach = opens(keys, at);
      boolean uncued =
          reach.isEmpty()
              && assumption
              && (at == 0 || (key(keys, at - 2) + " " + keys.get(at - 1)).matches(".* ,|so that"));
      if (reach.isEmpty() && !uncued) {
        if (introduces(sentence, keys, at)) {
          stretches.add(new Stretch(sentence, at, at + 1, Supposition.Reach.LASTING));
        }
        at++;
        continue;
      }
      int end = end(keys, at, uncued || COMMANDS.contains(keys.get(at)));
      // One side of an "or" is not supposed, nor is what "does not hold".
      if (!key(keys, end).equals("or")
          && !isDenied(keys, end)
          && !limitsLast(stretches, keys, at)) {
        Stretch stretch = new Stretch(sentence, at, end, reach.orElse(Supposition.Reach.LASTING));
        stretches.add(assumption ? stretch : stretch.limited(keys));
      }
      at = end;
    }
    return stretches;
  }

  /**
   * An equation that stands for a thing, as in "the update rule $...$" or "then $Z = ...$ is
   * bounded".
   */
  private static boolean introduces(List<ProseWord> sentence, List<String> keys, int at) {
    ProseWord word = sentence.get(at);
    boolean named =
        THINGS.contains(key(keys, at - 1))
            || Set.of("is", "be", "denotes").contains(key(keys, at + 1))
                && !key(keys, at + 2)
                    .matches("true|false|equivalent|satisfied|impossible|not|said|.*ed");
    return word.assigns()
        || word.isUpdate() && runsAlgorithm(upTo(keys, at))
        || word.isOptimum() && CHOOSES.matcher(upTo(keys, at)).matches()
        || word.hasSign("=")
            && (key(keys, at + 1) + " " + key(keys, at + 2)).equals("to denote")
            && !key(keys, at + 3).equals("that")
        || word.defines()
        || word.hasSign("=")
            && named
            && !keys.subList(0, at).contains("since")
            && word.formula().stream().takeWhile(token -> !token.is("=")).count() <= LONGEST_NAME;
  }

  private static String upTo(List<String> keys, int end) {
    return String.join(" ", keys.subList(0, end));
  }

  private static boolean runsAlgorithm(String words) {
    return RUNS.matcher(words).find() && !LeadIn.argues(words);
  }

  /** In "let f(x) = x if x > 0", it is not supposed that x > 0. */
  private static boolean limitsLast(List<Stretch> before, List<String> keys, int cue) {
    int formula = keys.get(cue).equals("long") ? cue - 2 : cue - 1;
    return keys.get(cue).matches("if|when|whenever|provided|long")
        && before.stream()
            .anyMatch(
                stretch ->
                    stretch.start <= formula
                        && formula < stretch.end
                        && stretch.sentence.get(formula).isRelation());
  }

  private static boolean isDenied(List<String> keys, int end) {
    return key(keys, end - 2).equals(ProseWord.FORMULA)
        && (key(keys, end - 1) + " " + key(keys, end) + " " + key(keys, end + 1))
            .matches("(does|do) not hold|(is|are) not (true|satisfied)");
  }

  private Stretch limited(List<String> keys) {
    if (NOT_GRANTED.matcher(String.join(" ", keys.subList(0, start + 1))).find()) {
      return reaching(Supposition.Reach.OWED);
    }
    return picksCase(keys) ? reaching(Supposition.Reach.CASE) : this;
  }

  /** As "suppose that a = 0" does, unless the sentence says that this is to last. */
  private boolean picksCase(List<String> keys) {
    List<ProseWord> formulas = words().stream().filter(word -> !word.formula().isEmpty()).toList();
    return CASE_COMMAND.matcher(String.join(" ", keys.subList(start, keys.size()))).matches()
        && !formulas.isEmpty()
        && formulas.stream().allMatch(ProseWord::fixesValue)
        && !FOR_GOOD.matcher(String.join(" ", keys)).find();
  }

  /** Whether it fixes a value by the way, and not in a sentence such as "Let c = 2". */
  boolean fixesInPassing() {
    return reach == Supposition.Reach.LASTING
        && words().stream().anyMatch(ProseWord::fixesValue)
        && !(start <= 1 && words().get(0).key().matches("let|assume|suppose|fix|define|set|put"));
  }

  /** As the formula does in "the matrix $S = A + B$". */
  boolean followsThing() {
    return start > 0 && THINGS.contains(sentence.get(start - 1).key());
  }

  Stretch reaching(Supposition.Reach other) {
    return new Stretch(sentence, start, end, other);
  }

  List<ProseWord> words() {
    return sentence.subList(start, end);
  }

  /** Its words, with those before an assumption which say that it is to last. */
  String quote() {
    boolean standing =
        sentence.get(start).key().matches("assume|suppose")
            && FOR_GOOD.matcher(ProseWord.keys(sentence.subList(0, start))).find();
    return ProseWord.quote(sentence.subList(standing ? 0 : start, end));
  }

  /** Whether it runs to the end of the sentence. */
  boolean last() {
    return end == sentence.size();
  }

  /** Whether the word at this place only gives the range of what is then assumed. */
  boolean isLeadingRange(int at) {
    return at < start + leadingWords(ProseWord.keys(words()));
  }

  private static int leadingWords(String keys) {
    Matcher range = LEADING_RANGE.matcher(keys);
    return range.lookingAt() ? range.group().split(" ").length : 0;
  }

  boolean isQuantified() {
    return words().size() > 1 && QUANTIFIERS.contains(words().get(1).key());
  }

  private static String key(List<String> keys, int at) {
    return at >= 0 && at < keys.size() ? keys.get(at) : "";
  }

  private static Optional<Supposition.Reach> opens(List<String> keys, int at) {
    return cue(keys, at).filter(reach -> !rangesInWords(keys, at) && !isOnlyMentioned(keys, at));
  }

  private static Optional<Supposition.Reach> cue(List<String> keys, int at) {
    String key = keys.get(at);
    String before = key(keys, at - 1);
    String next = key(keys, at + 1);
    if (Set.of("not", "only", "even", "cannot").contains(before)
        || key.equals("if") && next.equals("and")) {
      return Optional.empty();
    }
    if (key.equals("for") && QUANTIFIERS.contains(next)) {
      return Optional.of(Supposition.Reach.UNIVERSAL);
    }
    if (key.equals("case") && before.equals("base") || onlyInvites(keys, at)) {
      return Optional.empty();
    }
    if (key.matches("suppose|assume|consider") && isForNow(keys, at)
        || key.equals("take") && before.equals("first") && next.equals(ProseWord.FORMULA)) {
      return Optional.of(Supposition.Reach.CASE);
    }
    if (CASES.contains(key) || key.equals("long") && next.equals("as")) {
      return Optional.of(Supposition.Reach.CASE);
    }
    if (COMMANDS.contains(key) || PARTICIPLES.contains(key)) {
      return Optional.of(Supposition.Reach.LASTING);
    }
    boolean noun = Set.of("the", "a", "is", "are").contains(before);
    boolean aimed =
        next.isEmpty()
            || next.equals(ProseWord.FORMULA)
            || Set.of("a", "an", "any", "some", "fixed").contains(next)
            || WordedFacts.describes(next)
            || PARAMETERS.contains(next)
            || next.equals("the") && PARAMETERS.contains(key(keys, at + 2));
    if (!WEAK.contains(key) || noun || !aimed) {
      return Optional.empty();
    }
    return Optional.of(
        key.equals("for") && !next.equals("some")
            ? Supposition.Reach.UNIVERSAL
            : Supposition.Reach.LASTING);
  }

  /** As "let us look at" does. A verb such as "assume" is a cue by itself. */
  private static boolean onlyInvites(List<String> keys, int cue) {
    List<String> words = keys.subList(cue, Math.min(keys.size(), cue + 5));
    return keys.get(cue).equals("let") && INVITES.matcher(String.join(" ", words)).lookingAt();
  }

  private static boolean isForNow(List<String> keys, int cue) {
    List<String> around = keys.subList(Math.max(0, cue - 5), Math.min(keys.size(), cue + 6));
    return key(keys, cue - 1).equals("first")
        || key(keys, cue + 1).equals("first")
        || FOR_NOW.matcher(String.join(" ", around)).find();
  }

  /** As in "the set of rounds where ..." and "one might assume ...". */
  private static boolean isOnlyMentioned(List<String> keys, int at) {
    return MENTIONS.matcher(String.join(" ", keys.subList(Math.max(0, at - 8), at + 1))).matches();
  }

  /** As in "for $i$ in the left subtree". What is said of such an i is not said of every i. */
  private static boolean rangesInWords(List<String> keys, int at) {
    return key(keys, at).equals("for")
        && key(keys, at + 1).equals(ProseWord.FORMULA)
        && key(keys, at + 2).equals("in")
        && key(keys, at + 3).equals("the");
  }

  private static int end(List<String> keys, int start, boolean command) {
    int brackets = 0;
    int leading =
        leadingWords(String.join(" ", keys.subList(start, Math.min(keys.size(), start + LONGEST))));
    for (int at = start + Math.max(1, leading); at < keys.size(); at++) {
      String key = keys.get(at);
      brackets += key.equals("(") ? 1 : key.equals(")") ? -1 : 0;
      boolean restarts =
          opens(keys, at).isPresent()
              && (!WEAK.contains(key) || key.equals("for"))
              && !keys.get(at - 1).equals("case");
      if (key.equals(ProseWord.FORMULA) && rangesInWords(keys, at + 1)) {
        return at;
      }
      if (brackets < 0 || at - start > LONGEST || restarts || closes(keys, at)) {
        return at;
      }
      if (!command
          && (key.equals(":") || key.equals(";") || key.equals(",") && !listGoesOn(keys, at))) {
        return at;
      }
      // In "for x > 0 the function satisfies ...", a new clause starts with no comma.
      if (!command
          && keys.get(at - 1).equals(ProseWord.FORMULA)
          && Set.of("we", "the", "it", "one", "this", "there", ProseWord.FORMULA).contains(key)) {
        return at;
      }
    }
    return keys.size();
  }

  private static boolean closes(List<String> keys, int at) {
    String key = keys.get(at);
    String before = key(keys, at - 1);
    return switch (key) {
      case "step" -> Set.of("last", "first", "second", "third", "final").contains(before);
      case "have" -> !key(keys, at - 2).matches("(suppos|assum)(e|ing)");
      case "exists", "exist" -> !Set.of("suppose", "assume", "that").contains(key(keys, at - 2));
      case "by" ->
          !Set.of("denote", "denoted", "defined", "given", ProseWord.FORMULA).contains(before)
              || before.equals(ProseWord.FORMULA)
                  && !keys.subList(Math.max(0, at - 8), at).contains("define");
      case "that" -> before.equals("probability");
      // "Denote the least x such that ... by y" says nothing of x.
      case "such" -> Collections.indexOfSubList(keys.subList(0, at), List.of("denote", "the")) >= 0;
      case "as" -> Set.of(",", "(").contains(before);
      default -> CLOSERS.contains(key) || isOnlyMentioned(keys, at);
    };
  }

  /** Whether a comma stands within a list of conditions, as in "if A, B and C, then". */
  private static boolean listGoesOn(List<String> keys, int comma) {
    for (int at = comma + 1; at < Math.min(keys.size(), comma + LONGEST); at++) {
      String key = keys.get(at);
      if (key.equals("then")
          || key.equals("we") && keys.get(at - 1).equals(",") && at > comma + 1) {
        return true;
      }
      if (!key.equals(ProseWord.FORMULA)
          && !key.equals(",")
          && !key.equals("and")
          && !key.equals("is")
          && !WordedFacts.describes(key)) {
        return false;
      }
    }
    return false;
  }
}
