package org.hardplus.advice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;

/**
 * Refuses a comma that may belong to a number, as in {@code min(x, 1,500)}. Mostly the number of
 * arguments settles that, but min, max and the rows of a table take any number. A list that is
 * written without spaces throughout, such as {@code [100,200,300]}, is taken as it stands.
 */
final class Commas {
  private static final Pattern BETWEEN_DIGITS = Pattern.compile("\\d,\\d");

  private Commas() {}

  static void check(Source source) {
    if (!BETWEEN_DIGITS.matcher(source.text()).find()) {
      return;
    }
    Tokens tokens = new Tokens(source);
    Deque<List<Integer>> lists = new ArrayDeque<>();
    for (int at = 0; tokens.peek(at).kind() != Token.Kind.END; at++) {
      Token token = tokens.peek(at);
      if (token.is("(") || token.is("[")) {
        lists.push(new ArrayList<>(List.of(at)));
      } else if (token.is(",") && !lists.isEmpty()) {
        lists.element().add(at);
      } else if ((token.is(")") || token.is("]")) && !lists.isEmpty()) {
        List<Integer> signs = lists.pop();
        checkList(tokens, signs.get(0), signs.subList(1, signs.size()));
      }
    }
  }

  private static void checkList(Tokens tokens, int open, List<Integer> commas) {
    boolean table = tokens.peek(open).is("[");
    boolean extremum = tokens.peek(open - 1).is("min") || tokens.peek(open - 1).is("max");
    boolean spaced = commas.stream().anyMatch(at -> isSpaced(tokens, at));
    boolean mixed = commas.stream().anyMatch(at -> digitsAfter(tokens, at).isEmpty());
    for (int at : commas) {
      String digits = digitsAfter(tokens, at);
      if (digits.matches("0\\d.*")
          || (digits.matches("\\d{3}(\\D.*)?") && ((table && spaced) || (extremum && mixed)))
          || (!digits.isEmpty() && extremum && spaced)) {
        throw tokens
            .peek(at)
            .error(
                "this comma reads as a thousands separator or a decimal comma; write a number as 1000 or 0.5, and put a space after a comma between two numbers");
      }
    }
  }

  private static boolean isSpaced(Tokens tokens, int comma) {
    Token next = tokens.peek(comma + 1);
    return next.offset() > tokens.peek(comma).end() && next.line() == tokens.peek(comma).line();
  }

  /** The number that follows a comma with digits directly on both sides, or else nothing. */
  private static String digitsAfter(Tokens tokens, int comma) {
    Token before = tokens.peek(comma - 1);
    Token after = tokens.peek(comma + 1);
    boolean joined = after.kind() == Token.Kind.NUMBER && after.offset() == before.end() + 1;
    return joined && before.text().matches("0|[1-9]\\d*") ? after.text() : "";
  }
}
