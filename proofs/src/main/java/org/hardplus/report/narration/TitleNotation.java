package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;

/**
 * Sets the mathematics that the bundled libraries type in plain text, such as 2^(k/4) or t_{j+1}.
 */
final class TitleNotation {
  private static final Pattern SCRIPT = Pattern.compile("(?<=[^ _^])[_^](?=[\\p{L}0-9({−])");
  private static final Pattern SHORT_SCRIPT = Pattern.compile("−?(?:[0-9]+|[a-z]{3,}|.)");
  private static final Pattern SYMBOL =
      Pattern.compile(" ?(?:log|exp|max|min|soft|hard|[a-z]{4,}) ?|.");
  private static final Pattern OPERATOR = Pattern.compile(" [=≠<>≤≥+−·] ");
  private static final Pattern ID = Pattern.compile("[a-z]{4,}[0-9]*_[a-z]");

  private TitleNotation() {}

  static Line of(String typed) {
    String text =
        typed
            .replace("<=", "≤")
            .replace(">=", "≥")
            .replace("!=", "≠")
            .replace("*", "·")
            .replace("sqrt(", "√(")
            .replaceAll("floor\\(([^()]*)\\)", "⌊$1⌋")
            .replaceAll("ceil\\(([^()]*)\\)", "⌈$1⌉")
            .replaceAll("(?<=^|[ (\\[{^])-|-(?=[0-9]+[)}])", "−");
    Line line = Line.EMPTY;
    int copied = 0;
    Matcher script = SCRIPT.matcher(text);
    for (int from = 0; script.find(from); ) {
      int start = Math.max(copied, startOfFormula(text, script.start()));
      from = endOfFormula(text, script.start());
      String word = text.substring(start, from).replaceFirst("[,;:.]+$", "");
      if (!ID.matcher(word).find()) {
        line =
            line.text(text.substring(copied, start)).then(Line.of(new Inline.Scripted(box(word))));
        copied = start + word.length();
      }
    }
    return line.text(text.substring(copied));
  }

  private static int startOfFormula(String text, int from) {
    int start = text.lastIndexOf(' ', from) + 1;
    return start > 3 && isOperator(text, start - 3) ? startOfFormula(text, start - 4) : start;
  }

  /** The spaces inside a script or around an operator do not end a formula. */
  private static int endOfFormula(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) != ' ') {
      end = startsScript(text, end) ? endOfScript(text, end + 1) : end + 1;
    }
    return isOperator(text, end) ? endOfFormula(text, end + 3) : end;
  }

  private static boolean isOperator(String text, int position) {
    return OPERATOR.matcher(text).region(position, text.length()).lookingAt();
  }

  private static boolean startsScript(String text, int position) {
    return SCRIPT
        .matcher(text)
        .useTransparentBounds(true)
        .region(position, text.length())
        .lookingAt();
  }

  private static int endOfScript(String text, int start) {
    int open = 0;
    for (int i = start; isOpening(text.charAt(start)) && i < text.length(); i++) {
      open += isOpening(text.charAt(i)) ? 1 : 0;
      open -= text.charAt(i) == ')' || text.charAt(i) == '}' ? 1 : 0;
      if (open == 0) {
        return i + 1;
      }
    }
    return end(SHORT_SCRIPT, text, start);
  }

  private static boolean isOpening(char character) {
    return character == '(' || character == '{';
  }

  private static int end(Pattern pattern, String text, int start) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    return matcher.lookingAt() ? matcher.end() : start + 1;
  }

  private static Box box(String text) {
    List<Box> parts = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end) {
      if (startsScript(text, start)) {
        end = endOfScript(text, start + 1);
        Box script = box(text.substring(start + 1, end).replaceFirst("^[({](.*)[)}]$", "$1"));
        Box base = parts.remove(parts.size() - 1);
        parts.add(
            text.charAt(start) == '_'
                ? new Box.Scripts(base, script, Box.EMPTY)
                : new Box.Scripts(base, Box.EMPTY, script));
      } else {
        end = end(SYMBOL, text, start);
        parts.add(
            new Box.Symbol(
                end > start + 1 ? Box.Kind.WORD : Box.Kind.LETTER, text.substring(start, end)));
      }
    }
    return new Box.Row(parts);
  }
}
