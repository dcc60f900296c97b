package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Cuts text into tokens as TeX does with LaTeX's usual categories, and with @ as a letter of
 * commands. An empty line is \par. Comments other than %hp, and verbatim text, give no token.
 */
final class TexLexer {
  private static final Pattern VERBATIM =
      Pattern.compile(
          "\\\\begin\\s*\\{((?:[BL]?[vV]erbatim|comment|lstlisting|minted|filecontents|alltt)\\*?)\\}");
  private static final Pattern ANNOTATION = Pattern.compile("%hp(?:\\h|$)");
  private static final List<String> ASCII =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  private final List<TexToken> tokens = new ArrayList<>();
  private final Map<String, String> commands = new HashMap<>();
  private String verbatimEnd = "";

  private TexLexer() {}

  static List<TexToken> file(String name, List<String> lines) {
    TexLexer lexer = new TexLexer();
    for (int i = 0; i < lines.size(); i++) {
      lexer.line(lines.get(i), new SourceLine(name, i + 1), true);
    }
    return lexer.tokens;
  }

  static List<TexToken> piece(String text, SourceLine place) {
    TexLexer lexer = new TexLexer();
    lexer.line(text, place, false);
    return lexer.tokens;
  }

  private void line(String line, SourceLine place, boolean ends) {
    if (ends && verbatimEnd.isEmpty() && line.isBlank()) {
      tokens.add(new TexToken(TexToken.Kind.COMMAND, "\\par", place));
      return;
    }
    boolean skipsSpace = true;
    int at = 0;
    while (at < line.length()) {
      if (!verbatimEnd.isEmpty()) {
        int end = line.indexOf(verbatimEnd, at);
        if (end < 0) {
          return;
        }
        at = end + verbatimEnd.length();
        verbatimEnd = "";
        continue;
      }
      int character = line.codePointAt(at);
      if (character == '%') {
        if (ANNOTATION.matcher(line).region(at, line.length()).lookingAt()) {
          tokens.add(new TexToken(TexToken.Kind.COMMAND, line.substring(at), place));
        }
        return;
      }
      if (character == '\\') {
        int end = command(line, at, place);
        skipsSpace = isLetter(line.charAt(end - 1)) || line.charAt(end - 1) == ' ';
        at = end;
        continue;
      }
      at += Character.charCount(character);
      TexToken.Kind kind = kind(character);
      if (character == '\uFEFF' || kind == TexToken.Kind.SPACE && skipsSpace) {
        continue;
      }
      skipsSpace = kind == TexToken.Kind.SPACE;
      String text =
          skipsSpace
              ? " "
              : character < ASCII.size() ? ASCII.get(character) : Character.toString(character);
      tokens.add(new TexToken(kind, text, place));
    }
    if (ends && !skipsSpace) {
      tokens.add(new TexToken(TexToken.Kind.SPACE, " ", place));
    }
  }

  /** Reads the command that starts here, and returns where the line goes on. */
  private int command(String line, int start, SourceLine place) {
    int end = start + 1;
    while (end < line.length() && isLetter(line.charAt(end))) {
      end++;
    }
    if (end == start + 1 && end < line.length()) {
      end += Character.charCount(line.codePointAt(end));
    }
    String name = line.substring(start, end);
    if (name.equals("\\begin")) {
      Matcher verbatim = VERBATIM.matcher(line).region(start, line.length());
      if (verbatim.lookingAt()) {
        verbatimEnd = "\\end{" + verbatim.group(1) + "}";
        return verbatim.end();
      }
    }
    int quoted = endOfQuoted(name, line, end);
    if (quoted > end) {
      return quoted;
    }
    String text =
        name.substring(1).isBlank() ? "\\ " : commands.computeIfAbsent(name, same -> same);
    tokens.add(new TexToken(TexToken.Kind.COMMAND, text, place));
    return end;
  }

  /** The end of an argument in which % and $ are ordinary characters, or 0 if none follows. */
  private static int endOfQuoted(String command, String line, int from) {
    boolean address = command.equals("\\url") || command.equals("\\href");
    if (!address && !command.equals("\\verb") && !command.equals("\\lstinline")) {
      return 0;
    }
    int at = line.startsWith("*", from) ? from + 1 : from;
    if (at >= line.length()
        || address && line.charAt(at) != '{'
        || "}[\\".indexOf(line.charAt(at)) >= 0) {
      return 0;
    }
    int end = line.indexOf(line.charAt(at) == '{' ? '}' : line.charAt(at), at + 1);
    return end < 0 ? line.length() : end + 1;
  }

  private static boolean isLetter(int character) {
    return character == '@' || character < ASCII.size() && Character.isLetter(character);
  }

  private static TexToken.Kind kind(int character) {
    if (character == '{') {
      return TexToken.Kind.OPEN;
    }
    if (character == '}') {
      return TexToken.Kind.CLOSE;
    }
    if (character >= '0' && character <= '9') {
      return TexToken.Kind.DIGIT;
    }
    if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
      return TexToken.Kind.SPACE;
    }
    return Character.isLetter(character) ? TexToken.Kind.LETTER : TexToken.Kind.SIGN;
  }
}
