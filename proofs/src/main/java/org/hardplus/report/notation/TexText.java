package org.hardplus.report.notation;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Spells any text in ASCII that pdflatex sets with its standard fonts alone. */
public final class TexText {
  private static final Map<String, String> MATH =
      pairs(
          """
          ≤ \\le ≥ \\ge ≠ \\ne − - × \\times ⋅ \\cdot · \\cdot ∈ \\in → \\to ↦ \\mapsto
          ⟹ \\implies ⟺ \\iff ⇒ \\Rightarrow ∀ \\forall ∃ \\exists ¬ \\neg ∑ \\sum ∏ \\prod
          ℝ \\mathbb{R} ℤ \\mathbb{Z} ℕ \\mathbb{N} ℚ \\mathbb{Q} ⌊ \\lfloor ⌋ \\rfloor
          ⌈ \\lceil ⌉ \\rceil … \\dots ⋮ \\vdots ≈ \\approx ∞ \\infty ± \\pm √ \\surd ‖ \\Vert
          ′ {}^{\\prime} ⁿ {}^{n} ⁻ {}^{-} ° {}^{\\circ} ∂ \\partial ∇ \\nabla ∫ \\int ℓ \\ell
          ⟨ \\langle ⟩ \\rangle ⊂ \\subset ⊆ \\subseteq ∪ \\cup ∩ \\cap µ \\mu ϵ \\epsilon
          ϕ \\phi ε \\varepsilon φ \\varphi { \\lbrace } \\rbrace | \\vert < < > >
          \\ \\backslash ~ \\sim ϑ \\vartheta ϖ \\varpi ϱ \\varrho ς \\varsigma ϰ \\varkappa
          𝔼 \\mathbb{E} 𝟙 \\mathbf{1} ⊤ \\top ∉ \\notin
          """);

  private static final Map<String, String> TEXT =
      pairs(
          """
          # \\# % \\% & \\& _ \\_ $ {\\char36} ^ \\^{} " \\texttt{\\char34} ` \\`{} [ {[} ] {]}
          - -{} – --{} — ---{} ‘ `{} ’ '{} “ `` ” '' ß \\ss{} ø \\o{} Ø \\O{} æ \\ae{} œ \\oe{}
          ł \\l{} Ł \\L{}
          """);

  /** By combining mark. */
  private static final Map<String, String> ACCENTS =
      pairs(
          "\u0300 ` \u0301 ' \u0302 ^ \u0303 ~ \u0304 = \u0306 u \u0307 . \u0308 \" \u030a r"
              + " \u030b H \u030c v \u0327 c");

  static {
    for (int i = 0; i < Names.GREEK.length(); i++) {
      MATH.putIfAbsent(Names.GREEK.substring(i, i + 1), "\\" + Names.GREEK_NAMES.get(i));
    }
    for (int digit = 0; digit < 10; digit++) {
      MATH.put("⁰¹²³⁴⁵⁶⁷⁸⁹".substring(digit, digit + 1), "{}^{" + digit + "}");
      MATH.put(Character.toString('₀' + digit), "{}_{" + digit + "}");
    }
  }

  private TexText() {}

  static Map<String, String> pairs(String table) {
    String[] words = table.strip().replace('\n', ' ').split(" ", -1);
    Map<String, String> pairs = new HashMap<>();
    for (int i = 0; i < words.length; i += 2) {
      pairs.put(words[i], words[i + 1]);
    }
    return pairs;
  }

  /** For text mode. A character that the fonts lack becomes its code, such as [U+4E2D]. */
  public static String of(String text) {
    StringBuilder tex = new StringBuilder();
    for (int code : Element.oneLine(text).codePoints().toArray()) {
      String character = Character.toString(code);
      if (MATH.containsKey(character)) {
        tex.append('$').append(MATH.get(character)).append('$');
      } else if (TEXT.containsKey(character)) {
        tex.append(TEXT.get(character));
      } else {
        tex.append(code < 128 ? character : accented(character));
      }
    }
    return tex.toString();
  }

  /** One character for math mode, unless it has to be set as text. */
  static Optional<String> math(String character) {
    if (MATH.containsKey(character)) {
      return Optional.of(MATH.get(character) + " ");
    }
    return Optional.of(character).filter(plain -> plain.charAt(0) < 128);
  }

  private static String accented(String character) {
    String parts = Normalizer.normalize(character, Normalizer.Form.NFD);
    if (parts.length() == 2 && parts.charAt(0) < 128 && ACCENTS.containsKey(parts.substring(1))) {
      return "\\" + ACCENTS.get(parts.substring(1)) + "{" + parts.charAt(0) + "}";
    }
    return String.format(Locale.ROOT, "{[U+%04X]}\\allowbreak{}", character.codePointAt(0));
  }
}
