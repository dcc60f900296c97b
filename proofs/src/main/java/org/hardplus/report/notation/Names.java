package org.hardplus.report.notation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.report.notation.Box.Kind;

/** Sets gamma as γ and x1 or w_max with a subscript, but never two names of one page alike. */
public final class Names {
  static final String GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ";

  /** In the order of {@link #GREEK}. */
  static final List<String> GREEK_NAMES =
      List.of(
          ("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma"
                  + " tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon"
                  + " Phi Psi Omega")
              .split(" "));

  private static final Pattern PARTS =
      Pattern.compile("(\\p{L}+)(?:_([\\p{L}0-9]+)|([0-9₀-₉]+))?(['′]*)");

  /** The endings by which the reader of papers keeps a letter's marks in its name. */
  private static final Pattern MARKED =
      Pattern.compile("(.+)_(hat|bar|tilde|vec|dot|check|star|bf|cal|bb)");

  private static final Map<String, String> COMMANDS =
      Map.of("star", "ast", "bf", "mathbf", "cal", "mathcal", "bb", "mathbb");
  private static final Map<String, String> VARIANTS =
      Map.of(
          "eps", "ε", "varepsilon", "ε", "varphi", "φ", "vartheta", "ϑ", "varrho", "ϱ", "ell", "ℓ");

  private final Map<String, Box> boxes = new HashMap<>();
  private final Map<Box, String> owners = new HashMap<>();

  /** For a plain label: the letter that a name such as delta stands for, or else the name. */
  public static String letter(String name) {
    return stem(name).text();
  }

  Box of(String name) {
    Box box = boxes.get(name);
    if (box == null) {
      box = usual(name);
      if (owners.putIfAbsent(box, name) != null) {
        box = new Box.Symbol(Kind.WORD, name);
      }
      boxes.put(name, box);
    }
    return box;
  }

  private static Box usual(String name) {
    if (name.length() > 1 && name.startsWith("∇")) {
      return Box.row(new Box.Symbol(Kind.SIGN, "∇"), usual(name.substring(1)));
    }
    Matcher marked = MARKED.matcher(name);
    if (marked.matches()) {
      Box base = usual(marked.group(1));
      String command = COMMANDS.getOrDefault(marked.group(2), marked.group(2));
      if (command.startsWith("math")
          ? marked.group(1).matches(command.equals("mathbf") ? "[A-Za-z]" : "[A-Z]")
          : isLetter(base)) {
        return new Box.Marked(command, base);
      }
    }
    Matcher parts = PARTS.matcher(name);
    if (!parts.matches() || stem(parts.group(1)).kind() != Kind.LETTER) {
      return new Box.Symbol(Kind.WORD, name);
    }
    Box base = stem(parts.group(1));
    if (!parts.group(4).isEmpty()) {
      base = Box.row(base, new Box.Symbol(Kind.SIGN, "′".repeat(parts.group(4).length())));
    }
    String index = parts.group(2) == null ? parts.group(3) : parts.group(2);
    return index == null ? base : new Box.Scripts(base, stem(lineDigits(index)), Box.EMPTY);
  }

  static boolean isLetter(Box box) {
    return box instanceof Box.Marked
        || (box instanceof Box.Symbol symbol && symbol.kind() == Kind.LETTER);
  }

  private static String lineDigits(String text) {
    StringBuilder plain = new StringBuilder();
    text.chars().forEach(c -> plain.append((char) (c >= '₀' && c <= '₉' ? c - '₀' + '0' : c)));
    return plain.toString();
  }

  private static Box.Symbol stem(String word) {
    int greek = GREEK_NAMES.indexOf(word);
    if (VARIANTS.containsKey(word)) {
      return new Box.Symbol(Kind.LETTER, VARIANTS.get(word));
    } else if (greek >= 0) {
      return new Box.Symbol(Kind.LETTER, GREEK.substring(greek, greek + 1));
    } else if (word.chars().allMatch(Character::isDigit)) {
      return new Box.Symbol(Kind.NUMBER, word);
    }
    return new Box.Symbol(word.length() == 1 ? Kind.LETTER : Kind.WORD, word);
  }
}
