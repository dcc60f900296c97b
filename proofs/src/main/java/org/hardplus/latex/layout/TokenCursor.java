package org.hardplus.latex.layout;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.tex.TexToken;

/** A position in the tokens of a formula, which takes arguments as TeX does. */
final class TokenCursor {
  private static final Pattern ABBREVIATION =
      Pattern.compile("(a\\.[se]|i\\.e|e\\.g|i\\.i\\.d|w(\\.h)?\\.p|w\\.r\\.t)\\.|s\\.t\\.?");
  private static final Set<String> GAPS = Set.of("\\ ", "\\;", "~", "\\quad", "\\qquad", "\\\\");
  private static final int LONGEST_WORD = 9;

  final List<TexToken> tokens;
  int position;

  TokenCursor(List<TexToken> tokens) {
    this.tokens = tokens;
  }

  boolean skipSpaces() {
    while (position < tokens.size() && tokens.get(position).kind() == TexToken.Kind.SPACE) {
      position++;
    }
    return position < tokens.size();
  }

  /**
   * Takes the prose that starts with the last token, though no \text marks it: an abbreviation, or
   * a connective before a gap.
   */
  Optional<String> unmarkedWord() {
    int start = position - 1;
    if (!isLetter(start) || (start > 0 && isLetter(start - 1))) {
      return Optional.empty();
    }
    Matcher abbreviation = ABBREVIATION.matcher(tokens.get(start).text() + ahead(LONGEST_WORD));
    Optional<String> word =
        abbreviation.lookingAt() ? Optional.of(abbreviation.group()) : connective(start);
    position = start + word.map(String::length).orElse(1);
    return word;
  }

  /** Some are products too often, as in "ax + by". */
  private Optional<String> connective(int start) {
    int end = start;
    while (end < tokens.size() && isLetter(end)) {
      end++;
    }
    List<TexToken> rest = tokens.subList(end, tokens.size());
    return Optional.of(written(tokens.subList(start, end)))
        .filter(word -> RowWords.CONNECTIVES.contains(word) && !word.matches("by|as|so"))
        .filter(
            word ->
                rest.stream()
                    .filter(token -> token.kind() != TexToken.Kind.SPACE)
                    .limit(1)
                    .allMatch(token -> GAPS.contains(token.text())));
  }

  private boolean isLetter(int index) {
    return tokens.get(index).kind() == TexToken.Kind.LETTER;
  }

  boolean comes(String text) {
    return skipSpaces() && tokens.get(position).is(text);
  }

  /** Whether text, an upright name or three letters come next. */
  boolean comesWord() {
    return Stream.of(TexSigns.TEXTS, TexSigns.UPRIGHT).flatMap(Set::stream).anyMatch(this::comes)
        || ahead(3).matches("[A-Za-z]{3}");
  }

  boolean accept(String text) {
    boolean comes = comes(text);
    position += comes ? 1 : 0;
    return comes;
  }

  /**
   * A group without its braces, or else one token. A font or a fraction brings its own arguments.
   */
  List<TexToken> rawArgument() {
    if (!skipSpaces()) {
      return List.of();
    }
    int start = position++;
    if (tokens.get(start).kind() != TexToken.Kind.OPEN) {
      for (int missing = arity(tokens.get(start)); missing > 0 && skipSpaces(); missing--) {
        TexToken next = tokens.get(position++);
        missing += arity(next);
        if (next.kind() == TexToken.Kind.OPEN) {
          skipGroup();
        }
      }
      return tokens.subList(start, position);
    }
    return tokens.subList(start + 1, skipGroup() ? position - 1 : position);
  }

  private static int arity(TexToken token) {
    String text = TexSigns.standard(token.text());
    boolean one =
        text.equals("\\sqrt")
            || Stream.of(TexSigns.FONTS, TexSigns.UPRIGHT, TexSigns.TEXTS, TexSigns.ACCENTS)
                .anyMatch(set -> set.contains(text));
    return text.equals("\\frac") ? 2 : one ? 1 : 0;
  }

  private boolean skipGroup() {
    int open = 1;
    while (open > 0 && position < tokens.size()) {
      TexToken.Kind kind = tokens.get(position++).kind();
      open += kind == TexToken.Kind.OPEN ? 1 : kind == TexToken.Kind.CLOSE ? -1 : 0;
    }
    return open == 0;
  }

  List<TexToken> optional() {
    int start = position;
    if (!accept("[")) {
      position = start;
      return List.of();
    }
    start = position;
    while (position < tokens.size() && !tokens.get(position).is("]")) {
      position++;
    }
    List<TexToken> inside = tokens.subList(start, position);
    accept("]");
    return inside;
  }

  List<TexToken> rest() {
    List<TexToken> rest = tokens.subList(position, tokens.size());
    position = tokens.size();
    return rest;
  }

  /** Skips the longest run of a few tokens that matches. */
  void skip(String pattern) {
    for (int end = Math.min(position + 12, tokens.size()); end > position; end--) {
      if (written(tokens.subList(position, end)).matches(pattern)) {
        position = end;
      }
    }
  }

  static String written(List<TexToken> tokens) {
    return tokens.stream().map(TexToken::text).collect(Collectors.joining());
  }

  /** The next tokens as they are written, spaces too. */
  String ahead(int count) {
    return written(tokens.subList(position, Math.min(position + count, tokens.size())));
  }
}
