package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Shows a paper's own TeX as MathML, with no regard to what it means. Any text gives a formula: a
 * command that is not known appears as it was typed.
 */
public final class TexMath {
  private static final Pattern SIZED = Pattern.compile("([bB]igg?)[lrm]?");
  private static final int MAX_TOKENS = 3_000;

  /** What a part is to its neighbours and its scripts. A line may break before an infix. */
  private enum Role {
    ORDINARY,
    INFIX,
    OPENING,
    WITH_LIMITS,
    NAME
  }

  private record Part(Element element, Role role) {}

  private final List<String> tokens;
  private final BitSet tall;
  private int position;
  private UnaryOperator<String> font = UnaryOperator.identity();
  private boolean upright;

  private TexMath(String tex) {
    this.tokens = TexOutline.tokens(tex);
    this.tall = TexOutline.tallBrackets(tokens);
  }

  /** In pieces between which a browser may break the line. */
  public static Element of(String tex) {
    TexMath math = new TexMath(tex);
    if (math.tokens.size() > MAX_TOKENS) {
      return Element.of("code", tex);
    }
    List<Element> pieces = new ArrayList<>();
    for (Part part : math.row(Set.of())) {
      if (pieces.isEmpty() || part.role() == Role.INFIX) {
        pieces.add(Element.of("math").attr("displaystyle", "true"));
      }
      pieces.get(pieces.size() - 1).with(part.element());
    }
    return Element.of("span").withClass("formula").with(pieces);
  }

  private String peek() {
    while (position < tokens.size() && tokens.get(position).isBlank()) {
      position++;
    }
    return position < tokens.size() ? tokens.get(position) : "";
  }

  private String next() {
    String token = peek();
    position += token.isEmpty() ? 0 : 1;
    return token;
  }

  private boolean accept(String token) {
    return peek().equals(token) && !next().isEmpty();
  }

  /** Up to one of the closing tokens, which is left to be read. */
  private List<Part> row(Set<String> closing) {
    List<Part> parts = new ArrayList<>();
    while (!peek().isEmpty() && !closing.contains(peek())) {
      Role before = parts.isEmpty() ? Role.OPENING : parts.get(parts.size() - 1).role();
      if ((before == Role.INFIX || before == Role.OPENING) && peek().matches("[-+]")) {
        parts.add(new Part(tight(next().replace('-', '−')), Role.OPENING));
        continue;
      }
      Part part = scripted(peek().matches("[_^]") ? ordinary(Element.of("mrow")) : atom());
      if (part.role() == Role.NAME && before == Role.ORDINARY) {
        parts.add(ordinary(space("0.17")));
      }
      parts.add(part);
      if (part.role() == Role.NAME && !peek().matches("[(\\[]|\\\\(left|[bB]ig.*)")) {
        parts.add(new Part(space("0.17"), Role.OPENING));
      }
    }
    return parts;
  }

  private Element group(Set<String> closing) {
    return Element.of("mrow").with(row(closing).stream().map(Part::element));
  }

  private Element closed(String closing) {
    Element group = group(Set.of(closing));
    accept(closing);
    return group;
  }

  private Element argument() {
    return atom().element();
  }

  private Part scripted(Part base) {
    Element below = null;
    Element above = null;
    while (true) {
      if (below == null && accept("_")) {
        below = argument();
      } else if (above == null && accept("^")) {
        above = argument();
      } else if (!accept("\\limits") && !accept("\\nolimits")) {
        break;
      }
    }
    if (below == null && above == null) {
      return base;
    }
    List<String> names =
        base.role() == Role.WITH_LIMITS
            ? List.of("munder", "mover", "munderover")
            : List.of("msub", "msup", "msubsup");
    Element whole =
        Element.of(names.get(above == null ? 0 : below == null ? 1 : 2), base.element());
    return new Part(
        whole.with(Stream.of(below, above).filter(Objects::nonNull).toList()), base.role());
  }

  private static Part ordinary(Element element) {
    return new Part(element, Role.ORDINARY);
  }

  private static Element tight(String sign) {
    return Element.of("mo", sign).attr("lspace", "0").attr("rspace", "0");
  }

  private static Element space(String em) {
    return Element.of("mspace").attr("width", em + "em");
  }

  private static Element word(String text) {
    return Element.of("mi", text).attr("mathvariant", "normal");
  }

  private static Part infix(String sign) {
    return new Part(
        Element.of("mo", sign).attr("form", "infix").attr("stretchy", "false"), Role.INFIX);
  }

  /** It grows to a strut, which only a row that holds an identifier too is measured by. */
  private static Part sized(String sign, String em) {
    Element bracket =
        tight(sign)
            .attr("stretchy", "true")
            .attr("symmetric", "true")
            .attr("minsize", em + "em")
            .attr("maxsize", em + "em");
    return new Part(
        Element.of(
            "mrow",
            bracket,
            Element.of("mi"),
            Element.of("mspace").attr("height", "1em").attr("depth", "0.4em")),
        plain(sign).role());
  }

  /** For the token that was just read. */
  private Part bracket(String sign) {
    return tall.get(position - 1) ? sized(sign, "2.2") : plain(sign);
  }

  private static Part plain(String sign) {
    return new Part(
        tight(sign).attr("stretchy", "false"),
        "([{⟨⌊⌈".contains(sign) ? Role.OPENING : Role.ORDINARY);
  }

  private Part letter(String letter) {
    return ordinary(upright ? word(letter) : Element.of("mi", font.apply(letter)));
  }

  private Part atom() {
    String token = next();
    if (token.equals("{")) {
      return ordinary(closed("}"));
    } else if (token.length() > 1 && token.startsWith("\\")) {
      return command(token.substring(1));
    } else if (token.matches("[0-9.]")) {
      return ordinary(Element.of("mn", font.apply(token)));
    } else if (token.matches("\\p{L}")) {
      return letter(token);
    }
    return switch (token) {
      case "", "}", "&" -> ordinary(Element.of("mrow"));
      case "~" -> ordinary(space("0.3"));
      case "(", ")", "[", "]", "|", "/", "!" -> bracket(token);
      case ",", ";" -> new Part(Element.of("mo", token), Role.OPENING);
      case "'" -> ordinary(word("′"));
      case "*" -> ordinary(word("∗"));
      case ":" -> infix(accept("=") ? "≔" : token);
      default -> infix(token.replace('-', '−'));
    };
  }

  private Part command(String name) {
    Optional<Part> symbol =
        lookUp(TexSymbols.LETTERS, name, this::letter)
            .or(() -> lookUp(TexSymbols.UPRIGHT, name, text -> ordinary(word(text))))
            .or(() -> lookUp(TexSymbols.RELATIONS, name, TexMath::infix))
            .or(() -> lookUp(TexSymbols.OPERATORS, name, TexMath::infix))
            .or(() -> lookUp(TexSymbols.BRACKETS, name, this::bracket))
            .or(() -> lookUp(TexSymbols.SPACES, name, em -> ordinary(space(em))))
            .or(
                () ->
                    lookUp(
                        TexSymbols.LARGE,
                        name,
                        sign ->
                            new Part(
                                Element.of("mo", sign),
                                name.endsWith("int") ? Role.OPENING : Role.WITH_LIMITS)))
            .or(
                () ->
                    lookUp(
                        TexSymbols.ACCENTS,
                        name,
                        mark ->
                            ordinary(
                                Element.of(
                                        "mover",
                                        argument(),
                                        Element.of("mo", mark)
                                            .attr("stretchy", Boolean.toString(name.length() > 5)))
                                    .attr("accent", "true"))))
            .or(
                () ->
                    lookUp(
                        TexSymbols.FONTS,
                        name,
                        alphabet -> inFont(text -> TexSymbols.inFont(alphabet, text), false)));
    Matcher sized = SIZED.matcher(name);
    if (symbol.isPresent()) {
      return symbol.get();
    } else if (sized.matches()) {
      return sized(delimiter(), TexSymbols.SIZES.getOrDefault(sized.group(1), "1"));
    } else if (TexSymbols.WITH_LIMITS.contains(name)) {
      return new Part(
          Element.of("mo", name).attr("lspace", "0.17em").attr("rspace", "0.17em"),
          Role.WITH_LIMITS);
    } else if (TexSymbols.FUNCTIONS.contains(name)) {
      return new Part(word(name), Role.NAME);
    } else if (TexSymbols.TEXTS.contains(name)) {
      return ordinary(Element.of("mtext", raw().replace(' ', '\u00A0')));
    } else if (TexSymbols.SILENT_WITH_ARGUMENT.contains(name)) {
      accept("*");
      raw();
    } else if (!TexSymbols.SILENT.contains(name)) {
      return structure(name);
    }
    return ordinary(Element.of("mrow"));
  }

  private static <T> Optional<Part> lookUp(
      Map<String, T> table, String name, Function<T, Part> part) {
    return Optional.ofNullable(table.get(name)).map(part);
  }

  private Part inFont(UnaryOperator<String> inner, boolean roman) {
    UnaryOperator<String> outer = font;
    boolean wasUpright = upright;
    font = inner;
    upright = roman;
    Element inside = argument();
    font = outer;
    upright = wasUpright;
    return ordinary(inside);
  }

  private Part structure(String name) {
    return switch (name) {
      case "frac", "dfrac", "cfrac", "nicefrac" ->
          ordinary(Element.of("mfrac", argument(), argument()));
      case "tfrac" ->
          ordinary(Element.of("mfrac", argument(), argument()).attr("displaystyle", "false"));
      case "binom", "dbinom", "tbinom" ->
          fenced("(", Element.of("mfrac", argument(), argument()).attr("linethickness", "0"), ")");
      case "sqrt" ->
          accept("[")
              ? ordinary(swapped("mroot", closed("]")))
              : ordinary(Element.of("msqrt", argument()));
      case "stackrel", "overset", "underset" ->
          stacked(name.equals("underset") ? "munder" : "mover");
      case "underbrace" ->
          new Part(Element.of("munder", argument(), Element.of("mo", "⏟")), Role.WITH_LIMITS);
      case "overbrace" ->
          new Part(Element.of("mover", argument(), Element.of("mo", "⏞")), Role.WITH_LIMITS);
      case "underline" -> ordinary(Element.of("munder", argument(), Element.of("mo", "\u0332")));
      case "mathrm", "mathtt" -> inFont(font, true);
      case "operatorname" -> {
        Role role = accept("*") ? Role.WITH_LIMITS : Role.NAME;
        yield new Part(inFont(font, true).element(), role);
      }
      case "left" ->
          fenced(delimiter(), group(Set.of("\\right", "}")), accept("\\right") ? delimiter() : "");
      case "middle" -> ordinary(Element.of("mo", delimiter()).attr("stretchy", "true"));
      case "right" -> bracket(delimiter());
      case "substack" -> accept("{") ? ordinary(table("}").attr("displaystyle", "false")) : atom();
      case "begin" -> environment(raw());
      case " ", "\\" -> ordinary(space("0.3"));
      default -> ordinary(Element.of("mtext", "\\" + name).withClass("faint"));
    };
  }

  private Element swapped(String name, Element second) {
    return Element.of(name, argument(), second);
  }

  /** A note over a relation sign leaves it a relation. */
  private Part stacked(String name) {
    Element note = argument();
    List<Part> base = accept("{") ? row(Set.of("}")) : List.of();
    Part inside =
        base.isEmpty()
            ? atom()
            : base.size() == 1
                ? base.get(0)
                : ordinary(Element.of("mrow").with(base.stream().map(Part::element)));
    if (!base.isEmpty()) {
      accept("}");
    }
    return new Part(Element.of(name, inside.element(), note), inside.role());
  }

  private static Part fenced(String open, Element inside, String close) {
    return ordinary(
        Element.of(
            "mrow",
            tight(open).attr("stretchy", "true").attr("symmetric", "true"),
            inside,
            tight(close).attr("stretchy", "true").attr("symmetric", "true")));
  }

  private String delimiter() {
    String token = next();
    return token.equals(".")
        ? ""
        : token.startsWith("\\")
            ? TexSymbols.BRACKETS.getOrDefault(token.substring(1), token)
            : token;
  }

  /** An argument as text, without its braces. */
  private String raw() {
    if (!accept("{")) {
      return next();
    }
    StringBuilder text = new StringBuilder();
    for (int depth = 1; depth > 0 && position < tokens.size(); position++) {
      String token = tokens.get(position);
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      text.append(token.matches("[{}$]") ? "" : token.equals("~") ? " " : token);
    }
    return text.toString();
  }

  private Part environment(String name) {
    if (name.equals("array")) {
      raw();
    }
    Element table = table("\\end");
    raw();
    return switch (name) {
      case "cases", "dcases" -> fenced("{", table, "");
      case "pmatrix" -> fenced("(", table, ")");
      case "bmatrix" -> fenced("[", table, "]");
      case "vmatrix" -> fenced("|", table, "|");
      default -> ordinary(table);
    };
  }

  private Element table(String closing) {
    Element table = Element.of("mtable");
    do {
      Element cells = Element.of("mtr");
      do {
        cells.with(Element.of("mtd", group(Set.of("&", "\\\\", closing))));
      } while (accept("&"));
      table.with(cells);
    } while (accept("\\\\"));
    accept(closing);
    return table;
  }
}
