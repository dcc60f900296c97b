package org.hardplus.latex.layout;

import java.util.Set;
import java.util.regex.Pattern;
import org.hardplus.latex.tex.SourceLine;

/** The words that stand between the formulas of a display, by what they make of the next one. */
final class RowWords {
  /** What follows these is claimed, even if a reason stands before them. */
  static final Pattern JOINING =
      Pattern.compile(
          "|and|while|whereas|but|as well as|(and )?(also|similarly|likewise|moreover)"
              + "|and,? by [^,]*"
              + "|(.*\\W)?(so( that)?|then|hence|thus|therefore|consequently|whence|from which"
              + "|equivalently|i\\.e\\.?|that is|in other words|in particular|a fortiori|we (have|get|obtain|conclude|deduce|find|see)( that)?"
              + "|(gives|giving|yields|yielding|impl(ies|ying)|means|shows|proves)( that)?|lead(s|ing) to)");

  static final Pattern UNIVERSAL =
      Pattern.compile("(and )?\\(?(for( (all|any|every|each))?|valid for( all)?)");
  static final Pattern CONDITIONAL =
      Pattern.compile(
          "(and )?\\(?(if|when|whenever|where|with|provided( that)?|as long as|assuming|given)");
  static final Pattern CALCULATING =
      Pattern.compile("(times|plus|minus|over|divided|mod|modulo|up to)\\b.*");

  /** Words that change the value or the truth of the formula that they touch. */
  static final Pattern OPERATING = Pattern.compile("-|minus|twice|half( of)?|not");

  static final Pattern OWED = Pattern.compile("since|because|as");
  static final Pattern LIMITING =
      Pattern.compile(
          "(and )?\\(?(if|iff|for|when|whenever|where|with|provided|unless|otherwise|else|or|on|such|s\\.?t|subject|w\\.?h?\\.?p|in (prob|dist|law)|as$|assuming|under|at"
              + "|in expectation|eventually|infinitely|i\\.o|asymptotically|approximately|locally|near|except"
              + "|(even|odd|small|large)(?= enough|\\)|$)|sufficiently)\\b.*");

  private static final Pattern RELATION = Pattern.compile("[=<>]|\\\\([lg]e(?!ft)|ne)");

  /** Words that are never the name of a quantity. */
  static final Set<String> CONNECTIVES =
      TexSigns.words(
          "and or if for where when with otherwise else so then hence thus"
              + " since because by as whenever iff implies while but therefore provided eventually asymptotically approximately");

  private RowWords() {}

  /** Whether they join on a claim, as opposed to one more item of a list. */
  static boolean concludes(String words) {
    return !words.matches("|and") && JOINING.matcher(words).matches();
  }

  /** Whether they are known to lead up to a formula, and so are no part of it. */
  static boolean introduces(String words) {
    return JOINING.matcher(words).matches()
        || LIMITING.matcher(words).matches()
        || Problems.isOptimising(words)
        || awaitsMore(words)
        || words.matches("\\W.*");
  }

  /** Whether they stop in the middle of a phrase. */
  static boolean awaitsMore(String words) {
    return words.matches(
            ".*\\b(by|of|that|for|all|any|if|when|where|with|since|because|as|using|from|to|via|on|in|at|is|are)")
        || words.matches(".*(\\([^)]*|\\[[^\\]]*)");
  }

  /** Whether they are a reason or an adverb, which belongs to the formula before it. */
  static boolean closesFormula(String words) {
    return words.matches(
        "(by|since|because|using|from|due|via|see) .*|a\\.[se]\\.|almost \\w+|always");
  }

  static boolean quotesRelation(Glyph glyph) {
    return glyph.is(Glyph.Kind.PROSE)
        && glyph.text().contains("$")
        && RELATION.matcher(glyph.text()).find();
  }

  static Link.Role condition(String words) {
    return words.matches(".*(where|with)") ? Link.Role.WHERE : Link.Role.IF;
  }

  static boolean limitsConclusion(String words) {
    return LIMITING.matcher(words.replaceFirst("^or\\b", "")).matches();
  }

  /** Words that only spell a sign become that sign. */
  static Glyph glyph(String words, SourceLine place) {
    if (words.matches("implies( that)?")) {
      return Glyph.of(Glyph.Kind.SIGN, "\\implies", place);
    } else if (words.matches("iff|if and only if|is equivalent to")) {
      return Glyph.of(Glyph.Kind.SIGN, "\\iff", place);
    }
    return Glyph.of(words.matches("[.,;]") ? Glyph.Kind.SIGN : Glyph.Kind.PROSE, words, place);
  }
}
