package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.exact.LimitException;

/** Cuts a text into tokens. */
final class Lexer {
  private static final int MAX_TOKENS = 4_000_000;

  private static final Pattern NUMBER =
      Pattern.compile("(\\d+(\\.\\d+)?|\\.\\d+)([eE][-+−]?\\d+)?");
  private static final Set<String> PAIRS = Set.of("<=", ">=", "!=", "->", "..", ":=");
  private static final String SINGLES = "+-*/^=<>()[]{},:;!";
  private static final String PASTED = "≤⩽≥⩾≠−–×·⋅∗÷→";
  private static final List<String> PLAIN =
      List.of("<=", "<=", ">=", ">=", "!=", "-", "-", "*", "*", "*", "*", "/", "->");
  private static final String BLANK_LETTERS = "\u115F\u1160\u3164\uFFA0";
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

  private final Source source;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<String, String> shortWords = new HashMap<>();
  private int position;
  private int line = 1;

  private Lexer(Source source) {
    this.source = source;
    this.text = source.text();
  }

  static List<Token> tokens(Source source) {
    Lexer lexer = new Lexer(source);
    while (lexer.position < lexer.text.length()) {
      lexer.scan(lexer.text.codePointAt(lexer.position));
    }
    // Placed just after the last word, so that an error there points at the unfinished line.
    Token last = lexer.tokens.isEmpty() ? null : lexer.tokens.get(lexer.tokens.size() - 1);
    int end = last == null ? 0 : last.end();
    lexer.tokens.add(
        new Token(Token.Kind.END, "", source, last == null ? 1 : last.line(), end, end));
    return lexer.tokens;
  }

  private void scan(int first) {
    if (first == '\n' || first == '\r') {
      position += text.startsWith("\r\n", position) ? 2 : 1;
      line++;
    } else if (first == '#') {
      while (!endsLine(position)) {
        position++;
      }
    } else if (Character.isWhitespace(first)
        || Character.isSpaceChar(first)
        || first == '\uFEFF'
        || first == '\u200B') {
      position++;
    } else if (first == '"' || first == '“') {
      string(first == '"' ? '"' : '”');
    } else if (startsName(first)) {
      name();
    } else if (SUPERSCRIPTS.indexOf(first) >= 0) {
      superscript();
    } else {
      numberOrSymbol(first);
    }
  }

  private boolean endsLine(int index) {
    return index >= text.length() || text.charAt(index) == '\n' || text.charAt(index) == '\r';
  }

  /**
   * Raised letters such as ⁿ are left out: 2ⁿ or xⁿ must not pass for a product or a name. So are
   * letters that are blank, and those of right-to-left scripts, which show a - b as b - a.
   */
  private static boolean startsName(int character) {
    return (character >= 'a' && character <= 'z')
        || character == '_'
        || character == '∇'
        || (Character.isLetter(character)
            && Character.getType(character) != Character.MODIFIER_LETTER
            && Character.getDirectionality(character) == Character.DIRECTIONALITY_LEFT_TO_RIGHT
            && BLANK_LETTERS.indexOf(character) < 0);
  }

  private void name() {
    int end = position;
    while (end < text.length()) {
      int next = text.codePointAt(end);
      boolean qualifies =
          next == '.' && end + 1 < text.length() && startsName(text.codePointAt(end + 1));
      if (!startsName(next) && !qualifies && "0123456789₀₁₂₃₄₅₆₇₈₉'′".indexOf(next) < 0) {
        break;
      }
      end += Character.charCount(next);
    }
    emit(Token.Kind.NAME, text.substring(position, end), end);
  }

  private void superscript() {
    StringBuilder digits = new StringBuilder();
    int end = position;
    for (; end < text.length() && SUPERSCRIPTS.indexOf(text.charAt(end)) >= 0; end++) {
      digits.append("0123456789-".charAt(SUPERSCRIPTS.indexOf(text.charAt(end))));
    }
    if (!digits.toString().matches("-?\\d+")) {
      throw error("a raised exponent must be a whole number; write ^ for any other");
    }
    emit(Token.Kind.SUPERSCRIPT, digits.toString(), end);
  }

  private void string(char closing) {
    int end = position + 1;
    while (!endsLine(end) && text.charAt(end) != closing) {
      end += text.startsWith("\\\"", end) ? 2 : 1;
    }
    if (endsLine(end)) {
      throw error("this quotation mark is not closed on its line");
    }
    emit(Token.Kind.STRING, text.substring(position + 1, end).replace("\\\"", "\""), end + 1);
  }

  private void numberOrSymbol(int first) {
    String pair = text.substring(position, Math.min(position + 2, text.length()));
    if (PAIRS.contains(pair)) {
      emit(Token.Kind.SYMBOL, pair, position + 2);
    } else if (pair.equals("**") || pair.equals("==")) {
      throw error(first == '*' ? "write ^ for a power" : "write = for equality");
    } else if (SINGLES.indexOf(first) >= 0) {
      emit(Token.Kind.SYMBOL, Character.toString(first), position + 1);
    } else if (PASTED.indexOf(first) >= 0) {
      emit(Token.Kind.SYMBOL, PLAIN.get(PASTED.indexOf(first)), position + 1);
    } else {
      Matcher number = NUMBER.matcher(text).region(position, text.length());
      if (!number.lookingAt()) {
        throw error(whyUnexpected(first));
      }
      emit(Token.Kind.NUMBER, number.group().replace('−', '-'), number.end());
    }
  }

  private static String whyUnexpected(int character) {
    if (character == '\uFFFD' || character == 0) {
      return "this is not UTF-8 text; save the file as UTF-8";
    }
    return Character.isISOControl(character)
            || Character.getType(character) == Character.FORMAT
            || BLANK_LETTERS.indexOf(character) >= 0
        ? String.format(Locale.ROOT, "unexpected character U+%04X", character)
        : "unexpected character '" + Character.toString(character) + "'";
  }

  private void emit(Token.Kind kind, String word, int end) {
    if (tokens.size() == MAX_TOKENS) {
      String cause = "the text has more than " + MAX_TOKENS + " words and signs, the limit";
      throw new Token(kind, word, source, line, position, end).error(new LimitException(cause));
    }
    // Signs and short words recur, so each is stored once.
    String stored = word.length() > 4 ? word : shortWords.computeIfAbsent(word, first -> first);
    tokens.add(new Token(kind, stored, source, line, position, end));
    position = end;
  }

  private SourceError error(String cause) {
    return new SourceError(source, line, position, cause);
  }
}
