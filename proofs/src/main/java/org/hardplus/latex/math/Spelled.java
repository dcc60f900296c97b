package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.TexSigns;

/**
 * A symbol as it is written.
 *
 * @param name with its accents, fonts, stars, primes and upright scripts
 * @param lower what is left of its subscript
 * @param upper what is left of its superscript
 * @param end the position after it
 */
public record Spelled(String name, List<Glyph> lower, List<Glyph> upper, int end) {
  private static final Map<String, String> MARKS =
      Map.of(
          "*",
          "star",
          "+",
          "plus",
          "-",
          "minus",
          "\\dagger",
          "dagger",
          "\\circ",
          "circ",
          "\\infty",
          "infty",
          "\\perp",
          "perp",
          "\\sharp",
          "sharp",
          "\\natural",
          "natural",
          "\\bullet",
          "bullet");
  private static final Pattern NO_LETTER = Pattern.compile("^\\\\(math)?|[^A-Za-z0-9]");
  private static final Set<String> LABELS =
      TexSigns.words("max min opt avg new old init int ref est emp true tot eff out err reg");

  /** The symbol that starts at the position, if one does. */
  public static Optional<Spelled> at(List<Glyph> glyphs, int start) {
    if (start < glyphs.size() && glyphs.get(start).is("\\nabla")) {
      return Optional.of(gradient(glyphs, start));
    }
    return start < glyphs.size()
        ? base(glyphs.get(start))
            .map(name -> scripted(name, glyphs, start + 1))
            .or(() -> estimate(glyphs, start))
        : Optional.empty();
  }

  /** A gradient with an accent on its ∇, which is not that of a function with the accent. */
  private static Optional<Spelled> estimate(List<Glyph> glyphs, int start) {
    Glyph accent = glyphs.get(start);
    if (!TexSigns.ACCENTS.contains(accent.text())
        || accent.inside().stream().limit(1).noneMatch(first -> first.is("\\nabla"))) {
      return Optional.empty();
    }
    int covered = accent.inside().size();
    Spelled plain =
        gradient(
            Stream.concat(accent.inside().stream(), glyphs.stream().skip(start + 1L)).toList(), 0);
    String name =
        "∇" + accent.text().substring(1) + plain.name.substring(1).replaceFirst("^.", "_$0");
    return plain.end < covered
        ? Optional.empty()
        : Optional.of(new Spelled(name, plain.lower, plain.upper, start + 1 + plain.end - covered));
  }

  /** The name of glyphs that spell one symbol, with all its scripts. */
  public static Optional<String> whole(List<Glyph> glyphs) {
    return increment(glyphs, 0)
        .or(() -> at(glyphs, 0))
        .filter(one -> one.end == glyphs.size())
        .map(one -> one.with(true, true));
  }

  /** A delta and the symbol after it, as one. */
  static Optional<Spelled> increment(List<Glyph> glyphs, int start) {
    boolean delta =
        start < glyphs.size()
            && (glyphs.get(start).is("\\Delta") || glyphs.get(start).is("\\delta"));
    return at(glyphs, start + 1)
        .filter(symbol -> delta && !glyphs.get(start + 1).is(Glyph.Kind.WORD))
        .map(
            symbol ->
                new Spelled(
                    spell(glyphs.get(start)) + symbol.name,
                    symbol.lower,
                    symbol.upper,
                    symbol.end));
  }

  private static Optional<String> base(Glyph glyph) {
    if (glyph.is(Glyph.Kind.LETTER) || glyph.is(Glyph.Kind.WORD)) {
      return Optional.of(spell(glyph));
    }
    boolean decorates =
        glyph.is(Glyph.Kind.COMMAND)
            && glyph.parts().size() == 1
            && !glyph.is("\\sqrt")
            && glyph.inside().size() == 1;
    return decorates
        ? base(glyph.inside().get(0))
            .map(name -> name + "_" + glyph.text().replaceFirst("\\\\(math)?", ""))
        : Optional.empty();
  }

  private static Spelled gradient(List<Glyph> glyphs, int start) {
    Spelled sign = scripted("∇", glyphs, start + 1);
    boolean applied =
        sign.end < glyphs.size()
            && base(glyphs.get(sign.end)).filter(name -> !name.matches("E_b[bf]")).isPresent()
            && !TexSigns.FAMILIAR.contains(glyphs.get(sign.end).text());
    Optional<Spelled> found = applied ? at(glyphs, sign.end) : Optional.empty();
    boolean indexed = sign.lower.size() == 1 && sign.lower.get(0).text().matches("[ijkt]");
    if (found.isEmpty()
        || (indexed
            && (found.get().end == glyphs.size() || !glyphs.get(found.get().end).is("()")))) {
      return sign;
    }
    Spelled function = found.orElseThrow();
    List<Glyph> lower = new ArrayList<>(function.lower);
    if (!lower.isEmpty() && indexed) {
      lower.add(Glyph.of(Glyph.Kind.SIGN, ",", glyphs.get(start).place()));
    }
    lower.addAll(indexed ? sign.lower : List.of());
    // The variable need not be named where it is the one argument.
    List<Glyph> argument =
        function.end < glyphs.size() && glyphs.get(function.end).is("()")
            ? glyphs.get(function.end).inside()
            : List.of();
    boolean evident =
        !indexed
            && whole(argument).map(Spelled::root).equals(whole(sign.lower).map(Spelled::root))
            && !argument.isEmpty()
            && !Glyph.has(sign.lower, "_");
    String by =
        sign.lower.isEmpty() || (evident && whole(argument).isPresent())
            ? ""
            : indexed ? "_partial" : "_by_" + spell(sign.lower);
    return new Spelled(
        sign.name + spell(sign.upper) + function.name + by, lower, function.upper, function.end);
  }

  static Spelled scripted(String base, List<Glyph> glyphs, int start) {
    StringBuilder above = new StringBuilder();
    StringBuilder below = new StringBuilder();
    List<Glyph> lower = new ArrayList<>();
    List<Glyph> upper = List.of();
    int end = start;
    for (; end < glyphs.size(); end++) {
      Glyph glyph = glyphs.get(end);
      if (glyph.is("'")) {
        above.append('\'');
      } else if (glyph.is("^") && upper.isEmpty()) {
        upper = marks(glyph.inside(), above);
      } else if (glyph.is("_") && lower.isEmpty()) {
        for (List<Glyph> item : Glyph.split(glyph.inside(), ",")) {
          if (isLabel(item)) {
            below.append(item.get(0).is(Glyph.Kind.SIGN) ? "_sub_" : "_").append(spell(item));
          } else {
            lower.addAll(
                lower.isEmpty()
                    ? List.of()
                    : List.of(Glyph.of(Glyph.Kind.SIGN, ",", glyph.place())));
            lower.addAll(item);
          }
        }
      } else {
        break;
      }
    }
    return new Spelled(base + below + above, lower, upper, end);
  }

  /** Moves the marks at the start of a superscript to the name, and gives the rest. */
  private static List<Glyph> marks(List<Glyph> script, StringBuilder name) {
    List<Glyph> bare =
        script.size() == 1 && script.get(0).is("()") ? script.get(0).inside() : script;
    if (isLabel(bare) && !bare.get(0).is(Glyph.Kind.SIGN) && !isTranspose(bare)) {
      name.append("_sup_").append(spell(bare));
      return List.of();
    }
    int count = 0;
    for (; count < script.size(); count++) {
      Glyph mark = script.get(count);
      if (mark.is("'")) {
        name.append('\'');
      } else if (mark.is("*") || (script.size() == 1 && isLabel(script) && !isTranspose(script))) {
        name.append('_').append(spell(mark));
      } else {
        break;
      }
    }
    return script.subList(
        count < script.size() && count > 0 && script.get(count).is(",") ? count + 1 : count,
        script.size());
  }

  static boolean isTranspose(List<Glyph> script) {
    return script.size() == 1
        && (script.get(0).is("\\top")
            || (script.get(0).is(Glyph.Kind.WORD) && script.get(0).text().matches("[Tt]")));
  }

  private static boolean isLabel(List<Glyph> item) {
    if (item.size() != 1) {
      return item.stream().allMatch(glyph -> glyph.is(Glyph.Kind.LETTER))
          && LABELS.contains(spell(item));
    }
    Glyph only = item.get(0);
    return only.is(Glyph.Kind.WORD)
        || only.is(Glyph.Kind.PROSE)
        || (only.is(Glyph.Kind.SIGN) && MARKS.containsKey(only.text()));
  }

  /** The name with one script or both as a part of it. */
  String with(boolean withLower, boolean withUpper) {
    return name
        + (withLower && !lower.isEmpty() ? "_" + spell(lower) : "")
        + (withUpper && !upper.isEmpty() ? "_sup_" + spell(upper) : "");
  }

  /** Glyphs as a part of a name. Different glyphs give different parts. */
  static String spell(List<Glyph> glyphs) {
    return glyphs.stream().map(Spelled::spell).collect(Collectors.joining());
  }

  private static String spell(Glyph glyph) {
    if (glyph.is(Glyph.Kind.LETTER) || glyph.is(Glyph.Kind.DIGIT)) {
      return glyph.text().replace("\\", "");
    } else if (glyph.is(":")) {
      return "_upto_";
    }
    String inner = glyph.parts().stream().map(Spelled::spell).collect(Collectors.joining("_"));
    String letters = NO_LETTER.matcher(glyph.text()).replaceAll("");
    return switch (glyph.kind()) {
      case SIGN ->
          glyph.is(",")
              ? "_"
              : glyph.is("'")
                  ? "'"
                  : MARKS.getOrDefault(
                      glyph.text(),
                      letters.isEmpty() ? "u" + glyph.text().codePoints().sum() : letters);
      case SCRIPT ->
          (glyph.is("^") ? "_sup_" : "_") + inner + (glyph.inside().size() > 1 ? "_" : "");
      case FENCE ->
          (glyph.is("()") ? "of_" : "u" + glyph.text().codePointAt(0) + "_")
              + inner
              + (glyph.inside().size() > 1 ? "_" : "");
      case COMMAND, GROUP, TABLE -> inner + "_" + letters;
      default -> letters.isEmpty() ? "u" + glyph.text().codePoints().sum() : letters;
    };
  }

  /** The letter on which a name is built. */
  public static String root(String name) {
    int start = 0;
    while (name.startsWith("∇")
        && start + 1 < name.length()
        && (start == 0 || Character.isDigit(name.charAt(start)))) {
      start++;
    }
    int end = start + 1;
    while (end < name.length() && name.charAt(end) != '_' && name.charAt(end) != '\'') {
      end++;
    }
    return name.substring(start, end);
  }

  /** The letters and words that occur anywhere. */
  public static Set<String> letters(List<Glyph> glyphs) {
    return Glyph.all(glyphs)
        .filter(glyph -> glyph.is(Glyph.Kind.LETTER) || glyph.is(Glyph.Kind.WORD))
        .map(Spelled::spell)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
