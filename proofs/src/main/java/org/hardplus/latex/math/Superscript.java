package org.hardplus.latex.math;

import java.util.List;
import org.hardplus.latex.layout.Glyph;

/** What the superscript of an undeclared symbol stands for. */
enum Superscript {
  /** As in x^2, and where there is none. */
  POWER,
  /** As in x^{(t)}. */
  INDEX,
  /** As in V^\pi(s). */
  LABEL,
  /** As in x^{new} and β^0. */
  WORD;

  /** The usual names of a rate that is raised to powers. */
  private static final String BASES = "gamma|rho|alpha|lambda|[cqr]";

  /** Tells the parser of a choice between two readings. */
  static Superscript of(Spelled symbol, boolean call, MathParser parser, List<Glyph> source) {
    Lexicon lexicon = parser.lexicon();
    List<Glyph> upper = symbol.upper();
    boolean doubtful =
        isBracketed(upper) && upper.get(0).inside().size() > 1 && lexicon.isAlsoBare(symbol.name());
    boolean exponent =
        (doubtful && symbol.name().matches(BASES))
            || (isBracketed(upper)
                && upper.get(0).inside().stream().anyMatch(Glyph::isOperator)
                && !Spelled.letters(upper).stream().allMatch(lexicon::isIndex));
    if (doubtful) {
      parser.choose(
          source, exponent ? "as a power, not with an index" : "with an index, not as a power");
    }
    if ((isBracketed(upper) && upper.get(0).inside().size() <= 3 && !exponent)
        || countsIterates(symbol, call, lexicon)) {
      return INDEX;
    } else if (isWord(symbol)
        || Glyph.tex(upper).equals("0") && !symbol.name().matches(BASES + "|[aezA-Z]")) {
      parser.choose(source, "with its superscript as a part of its name");
      return WORD;
    }
    boolean inverse = call && Glyph.tex(upper).equals("- 1");
    boolean labels =
        !isNumeric(upper)
            && (call || Spelled.letters(upper).contains("pi") || lexicon.isLabelled(symbol))
            && !symbol.name().equals("e");
    return inverse || labels ? LABEL : POWER;
  }

  private static boolean countsIterates(Spelled symbol, boolean call, Lexicon lexicon) {
    List<Glyph> upper = symbol.upper();
    return (lexicon.isIterate(symbol.name()) && Glyph.tex(upper).matches("[a-zKN01]( [-+] 1)?"))
        || sharesCounter(symbol, lexicon)
        || (Lexicon.ENTRIES.contains(Glyph.tex(upper))
            && !symbol.lower().isEmpty()
            && !Spelled.letters(symbol.lower()).contains(Glyph.tex(upper))
            && symbol.name().matches("([uvwgS]|theta|epsilon|Delta|mu|ell)(_.*)?"))
        || (Glyph.tex(upper).equals("0") && symbol.name().matches("[uvwxyz]|theta"))
        || (symbol.name().matches("[a-z]+_bf.*")
            && !isNumeric(upper)
            && !call
            && Spelled.letters(upper).stream().allMatch(lexicon::isIndex));
  }

  /** A paper that has the iterates w^t also has p^t and N_i^t, but γ^t and A^t are powers. */
  private static boolean sharesCounter(Spelled symbol, Lexicon lexicon) {
    String upper = Glyph.tex(symbol.upper());
    String root = Spelled.root(symbol.name());
    return upper.matches("[a-z]( [-+] 1)?")
        && lexicon.isCounter(upper.substring(0, 1))
        && !lexicon.isAlsoUnscripted(symbol.name())
        && (root.matches("[fghlpsuvwxyz]|theta|mu|ell|xi|Phi")
            || root.matches("[A-Z]+") && !symbol.lower().isEmpty());
  }

  private static boolean isWord(Spelled symbol) {
    List<Glyph> upper = symbol.upper();
    return !symbol.name().equals("e")
        && upper.stream().allMatch(glyph -> glyph.is(Glyph.Kind.LETTER))
        && upper.size() >= 3
        && Glyph.tex(upper).matches("[a-z]*[aeou][a-z]*");
  }

  /** As in x^{(t)T} and x^{t+1\top}. A minus before the mark makes an inverse. */
  static boolean endsInTranspose(List<Glyph> upper) {
    int last = upper.size() - 1;
    return last > 0
        && (isBracketed(upper.subList(0, last)) && upper.get(last).is("T")
            || Spelled.isTranspose(upper.subList(last, last + 1))
                && !upper.get(last - 1).is(Glyph.Kind.SIGN));
  }

  static boolean isNumeric(List<Glyph> upper) {
    return Spelled.letters(upper).isEmpty() || Glyph.tex(upper).equals("T");
  }

  static boolean isBracketed(List<Glyph> upper) {
    return upper.size() == 1 && (upper.get(0).is("()") || upper.get(0).is("[]"));
  }
}
