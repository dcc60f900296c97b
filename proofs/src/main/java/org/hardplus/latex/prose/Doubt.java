package org.hardplus.latex.prose;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/**
 * Tells whether a text may have left a supposed bound behind. A doubt only turns the bound into a
 * condition, so most lists here take in every word of their kind, and not only the sure ones.
 */
public final class Doubt {
  /** Words that leave no doubt: what was last assumed is taken back. */
  private static final Pattern WITHDRAWS =
      anyOf(
          "in general|more generally|general case|contradict\\w*|absurd|impossible",
          "(remove|drop|relax|lift|without) (this|that|the) assumption|(remaining|other|opposite) cases?");

  private static final Pattern OPENS_CASE =
      anyOf("otherwise|else|other|case|conversely|if|(now|next)( ,|,)? (suppose|assume)");

  private static final Pattern OPPOSITE = anyOf("otherwise|if not|opposite case");

  private static final Pattern DROPS =
      anyOf(
          "(drop|remov|relax|lift|weaken|dispens|discard|abandon|replac|forgo|without(?! loss)|instead of"
              + "|no longer|not (need|requir|impos|mak))\\w*( \\w+){0,3} (assum|hypothes)\\w*",
          "(assumption|hypothesis)\\W+(is|are) (now )?(dropped|removed|relaxed|lifted|not|no longer)");

  /** Another case, or a claim to hold more widely. */
  private static final Pattern TURNS =
      anyOf(
          WITHDRAWS.pattern(),
          "otherwise|else|if not|instead|convers\\w+|opposite|contrar\\w+|cannot (happen|be)",
          "whatever|whether|no (longer|matter)|even (if|when|without|for)|fails?|unconditional\\w*",
          "(both|all|either|any|each|second|other|remaining|next|last) (\\w+ )?(cases?|regimes?)",
          "(other|reverse|second) (direction|implication|half)|complement\\w*|beyond|outside",
          "(general|arbitrary|small|smaller|large|larger|negative|other|remaining|real|non ?\\w+)"
              + " (values of )?\\$|\\$ (be|is) (now )?any|(be|is) (now )?(arbitrary|unrestricted)",
          "(drop|remov|relax|lift|weaken|dispens|discard|abandon)\\w*( \\w+){0,3}"
              + " (assum|hypothes|condition|restrict|requir|constraint)\\w*",
          "without (it|this|that|the|any|assuming)|get rid|the rest",
          "regardless|irrespective|different choice|handles?|treats?|(another|second|next) example");

  /** A denial, or the end of a part. */
  private static final Pattern ENDS =
      anyOf(
          "not|no|cannot|never|neither|nor|false|untrue|wrong|nonsense|impossible|untenable|would",
          "(violat|conflict|clash|exclud|forbid|preclud|refut|incons|incompat|unnecess)\\w*",
          "against|at odds|rules? (\\w+ )?out|however|but|yet|general\\w*|always|turn|other|cases?",
          "(prove|complete|settle|finishe|conclude|establishe)s|done|second|part|remains?");

  /** All the words of a text that does no more than carry a calculation on. */
  private static final Pattern CALCULATES =
      anyOf(
          "then|thus|hence|therefore|so|consequently|since|because|as|by|from|also|and|moreover",
          "furthermore|next|now|note|observe|recall|let|define|we|it|this|that|which|where",
          "is|are|be|an?|the|of|in|into|to|on|with|over|(both )?sides?|terms?|above|last|first|again",
          "have|has|gets?|obtain|gives?|yields?|implies|follows|find|see|holds|becomes|reads|can",
          "(us|appl|sum|rearrang|divid|multipl|add|subtract|expand|substitut|plugg|combin|squar|tak"
              + "|simplif|writ|rewrit)(e|ed|y|m?ing|ying)?",
          "lemma|theorem|equation|inequality|bound|definition|assumption|fact|equivalently|i\\.e",
          "convexity|smoothness|cauchy|schwarz|jensen|young|s|triangle|expectations?|particular");

  private static final Pattern PART =
      Pattern.compile(
          "\\\\(paragraph|item|end\\W*(itemize|enumerate)|(?:Long)?[lL]eftarrow\\s*\\$\\s*\\)|impliedby)"
              + "|\\\\(text(bf|it|sc)|emph)\\s*\\{[^{}]*[.:]\\}"
              + "|(^|[.:;]|(?<![_^])\\{)\\s*\\(?([a-e1-5]|i{1,3}|iv)\\)|\\b(Step|Part|Case)\\W*(\\d|I{1,3}\\b)");

  /** A statement that is set by hand, a slide, and the mark that ends such a proof. */
  private static final Pattern NEW_PASSAGE =
      Pattern.compile(
          "\\\\(text(bf|it|sc)|emph|underline|paragraph|subsubsection|bf|it|sc)[\\s*{]++"
              + "(Theorem|Lemma|Proposition|Corollary|Claim|Example|Exercise|Problem|Question)"
              + "(?=[\\s~]*+[\\d.:(}])(?![\\s~\\d.]*+\\} ?[a-z,])"
              + "|\\\\begin\\{frame\\}|\\\\(qed|square|blacksquare|Box)\\W*$");

  private static final Pattern CONDITIONAL = Pattern.compile("\\b(If|When)\\b");
  private static final Pattern CONCLUDES = anyOf("then|holds|we have");
  private static final Pattern CLAIMS = anyOf("(then|we have( that)?) \\$");
  private static final Pattern REVERSES = anyOf("contrapos\\w+|converse(ly)?|other direction");

  private static final Pattern FORMULA = Pattern.compile("\\$[^$]*\\$");

  private static final Pattern SIGN =
      Pattern.compile("[=<>]|\\\\([lgn]eq?(slant)?|(not)?in|to)(?![a-z])");

  /** A formula with the two words before it. */
  private static final Pattern LED = Pattern.compile("((?:[A-Za-z]+ ){0,2})(\\$[^$]*\\$)");

  private static final Pattern RANGES = anyOf("let|fix|for|all|any|every|each|if|when");
  private static final Pattern EVERY = anyOf("for (all|any|every|each)");
  private static final Pattern ADDS =
      anyOf("since|because|as|using|use|by|recall|note|fact|also|further|and|where");

  // These go by the words that supposed the bound. A display has no dollar.
  private static final Pattern DEFINITION =
      Pattern.compile("(?is)(where|defin|denot).*|[^$]*=[^$]*");
  private static final Pattern HYPOTHESIS = Pattern.compile("(?is)(suppos|assum).*|[^$]*");
  private static final Pattern CASE = Pattern.compile("(?is)((if|when|case)\\b|for \\$).*");
  private static final Pattern ADDED = Pattern.compile("(?is)(if|when|assum\\w+|suppos\\w+)\\b.*");
  private static final Pattern OPENS_PART =
      Pattern.compile("\\.|\\P{L}*(\\p{Lu}|(and|but|while|whereas|where we have)\\b)");
  private static final Pattern FURTHER =
      anyOf("moreover|further\\w*|in addition|additionally|in particular");
  private static final Pattern STANDING = anyOf(Stretch.LASTING_WORDS, "always");

  private final Segment.ScopeKind scope;
  private final String source;
  private final String words;

  public Doubt(Segment.Text text, Segment.ScopeKind scope) {
    this.scope = scope;
    this.source = TexToken.spell(text.tokens());
    this.words =
        ProseWord.sentences(text.tokens()).stream()
            .map(ProseWord::quote)
            .collect(Collectors.joining(" . "));
  }

  private static Pattern anyOf(String... kinds) {
    return Pattern.compile("(?<![a-z])(" + String.join("|", kinds) + ")(?![a-z])");
  }

  /**
   * Whether a hypothesis of this text of a statement may be meant for only one of its parts.
   *
   * @param concluded whether the statement has claimed a display before
   */
  public boolean servesOnePart(String quote, boolean concluded) {
    int own = words.lastIndexOf(quote);
    if (own < 0 || DEFINITION.matcher(quote).matches()) {
      return false;
    }
    int sentence = words.lastIndexOf(" . ", own) + 1;
    String lead = words.substring(sentence, own + quote.length());
    boolean afterthought = !OPENS_PART.matcher(lead).lookingAt();
    boolean added = has(CONCLUDES, words.substring(0, own)) && ADDED.matcher(quote).matches();
    return (concluded || has(CLAIMS, words.substring(0, sentence))) && !afterthought
        || added
        || CASE.matcher(quote).matches()
            && (has(FURTHER, lead) || CONDITIONAL.matcher(words).results().count() > 1);
  }

  /** Whether it takes back what was last assumed, as "a contradiction" and a new item do. */
  public boolean withdraws() {
    return has(WITHDRAWS, words) || source.contains("\\item");
  }

  /** Whether the case at hand has surely ended. */
  public boolean leavesCase() {
    return withdraws() || has(OPENS_CASE, words) || source.contains("\\paragraph");
  }

  /** Whether it goes on with what the last case has left. */
  public boolean turnsToOpposite() {
    return has(OPPOSITE, words);
  }

  /** Whether it does without an assumption, which may be any that is in force. */
  public boolean dropsAssumption() {
    return has(DROPS, words);
  }

  /** Whether these words of a supposition are its own. */
  public boolean says(String quote) {
    return words.contains(quote);
  }

  /** Whether it leaves the passage in which these words of a supposition stand. */
  public boolean endsPassageOf(String quote) {
    return scope == Segment.ScopeKind.SECTION && !says(quote) && NEW_PASSAGE.matcher(source).find();
  }

  /** Whether a proof turns its statement round, and so may not have the hypotheses of that. */
  public boolean reverses() {
    return has(REVERSES, words);
  }

  /** Whether it falls on the bound that these words supposed, in this text or an earlier one. */
  public boolean fallsOn(String quote) {
    if (DEFINITION.matcher(quote).matches()) {
      return false;
    }
    int own = words.lastIndexOf(quote);
    boolean earlier = own < 0;
    String later = earlier ? words : words.substring(own + quote.length());
    boolean turns = has(TURNS, later) || (earlier && rangesAnew(quote));
    boolean newPart = earlier && PART.matcher(source).find();
    boolean hypothesis = HYPOTHESIS.matcher(quote).matches() && !has(STANDING, quote);
    return switch (scope) {
      case STATEMENT ->
          CASE.matcher(quote).matches() && (turns || newPart) || !earlier && standsInPart(quote);
      // What a proof supposes is mostly a case, or is to be refuted.
      case PROOF ->
          turns || newPart || hypothesis && (earlier ? !onlyCalculates() : has(ENDS, later));
      case SECTION -> turns || hypothesis && (newPart || has(ENDS, later));
    };
  }

  /** Whether it does no more than carry a calculation on. */
  public boolean onlyCalculates() {
    return CALCULATES.matcher(plain(words)).replaceAll("").chars().noneMatch(Character::isLetter);
  }

  private boolean standsInPart(String quote) {
    return opensItem(quote)
        && formulas(quote).stream()
            .map(formula -> source.indexOf(formula.substring(1, formula.length() - 1)))
            .limit(1)
            .anyMatch(at -> at > 0 && PART.matcher(source).region(0, at).find());
  }

  /** In "suppose that (a) x > 0 and (b) y > 0", the parts lie within the supposition. */
  private static boolean opensItem(String quote) {
    return Character.isUpperCase(quote.charAt(0)) && !PART.matcher(quote).find();
  }

  /** As "for every z" and "let z > 0" do after "let z > 2". */
  private boolean rangesAnew(String quote) {
    Set<String> bounded =
        formulas(quote).stream().flatMap(Doubt::topic).collect(Collectors.toSet());
    return LED.matcher(words)
        .results()
        .filter(led -> givesRange(led.group(1), led.group(2), quote))
        .flatMap(led -> topic(led.group(2)))
        .anyMatch(bounded::contains);
  }

  /** Whether it speaks of every value of the symbol to which these words gave one. */
  public boolean quantifies(String quote) {
    Set<String> valued =
        (quote.contains("$") ? formulas(quote) : List.of(quote))
            .stream().flatMap(Doubt::topic).collect(Collectors.toSet());
    return !says(quote)
        && LED.matcher(words)
            .results()
            .filter(led -> has(EVERY, led.group(1)))
            .flatMap(led -> topic(led.group(2)))
            .flatMap(list -> Stream.of(list.split(",")))
            .anyMatch(valued::contains);
  }

  /** What a formula speaks of: its first side that is no number. */
  private static Stream<String> topic(String formula) {
    return SIGN.splitAsStream(formula)
        .map(side -> side.replaceAll("[$\\s]", ""))
        .filter(side -> side.chars().anyMatch(Character::isLetter))
        .limit(1);
  }

  private static boolean givesRange(String lead, String formula, String quote) {
    return formula.matches("\\$\\\\?[A-Za-z]+\\$")
        ? has(RANGES, lead)
        : SIGN.matcher(formula).find()
            && !quote.contains(formula)
            && (has(RANGES, lead) || !has(ADDS, lead));
  }

  private static List<String> formulas(String text) {
    return FORMULA.matcher(text).results().map(MatchResult::group).toList();
  }

  private static boolean has(Pattern words, String text) {
    return words.matcher(plain(text)).find();
  }

  private static String plain(String text) {
    return FORMULA.matcher(text).replaceAll("\\$").toLowerCase(Locale.ROOT);
  }
}
