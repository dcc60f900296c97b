package org.hardplus.report.notation;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the tokens, the brackets and the relation sign of a formula in TeX. */
public final class TexOutline {
  private static final Pattern TOKEN = Pattern.compile("\\\\[a-zA-Z]+|\\\\.|.", Pattern.DOTALL);
  private static final Set<String> STACKING = Set.of("\\stackrel", "\\overset", "\\underset");
  private static final Pattern OPENING =
      Pattern.compile("[(\\[]|\\\\(\\{|l(angle|floor|ceil|[vV]ert))");
  private static final Pattern CLOSING =
      Pattern.compile("[)\\]]|\\\\(\\}|r(angle|floor|ceil|[vV]ert))");
  private static final Pattern BAR = Pattern.compile("\\\\?\\|");
  private static final Set<String> TALL =
      Set.of("\\frac", "\\dfrac", "\\binom", "\\sum", "\\prod", "\\int");

  private TexOutline() {}

  static List<String> tokens(String tex) {
    return TOKEN.matcher(tex).results().map(MatchResult::group).toList();
  }

  /** The reader drops the sizes of brackets, so a pair grows if it holds a fraction or a sum. */
  static BitSet tallBrackets(List<String> tokens) {
    BitSet tall = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      boolean bar = BAR.matcher(token).matches();
      if (!open.isEmpty()
          && (bar ? tokens.get(open.element()).equals(token) : CLOSING.matcher(token).matches())) {
        int start = open.pop();
        if (tokens.subList(start, i).stream().anyMatch(TALL::contains)) {
          tall.set(start);
          tall.set(i);
        }
      } else if (bar || OPENING.matcher(token).matches()) {
        open.push(i);
      }
    }
    return tall;
  }

  /** Where the first relation sign outside all brackets starts, or -1. */
  public static int relationIn(String tex) {
    int depth = 0;
    for (MatchResult found : TOKEN.matcher(tex).results().toList()) {
      String token = found.group();
      if (token.matches("[(\\[{]|\\\\(\\{|begin|langle)")) {
        depth++;
      } else if (token.matches("[)\\]}]|\\\\(\\}|end|rangle)")) {
        depth--;
      } else if (depth == 0
          && (token.matches("[=<>:≤≥≠]")
              || STACKING.contains(token)
              || TexSymbols.RELATIONS.containsKey(token.substring(1)))) {
        return found.start();
      }
    }
    return -1;
  }
}
