package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;

/**
 * Turns tokens into glyphs: each command gets its arguments, and what only changes the look is
 * dropped.
 */
public final class GlyphReader {
  private static final int MAX_TOKENS = 50_000;
  static final int MAX_DEPTH = 40;
  private static final Pattern SIZE =
      Pattern.compile("\\\\(?:m?left|m?right|middle|[bB]igg?[lrm]?)");
  private static final String OPTION =
      " ?\\[([lrtb]{0,2}|[-\\d. ]+(em|ex|pt|mm|cm|in)?|\\\\[a-z]+style)\\]";
  private static final Pattern DEFINES = Pattern.compile("(?i).*(\\bdef|\\\\triangle|\\\\delta).*");
  private static final Map<String, String> SWITCHES =
      Map.of(
          "\\bf",
          "\\mathbf",
          "\\cal",
          "\\mathcal",
          "\\rm",
          "\\mathrm",
          "\\sf",
          "\\mathsf",
          "\\it",
          "\\mathit",
          "\\tt",
          "\\mathtt");

  private final TokenCursor in;
  private final int depth;
  private final List<Glyph> shown = new ArrayList<>();

  private GlyphReader(List<TexToken> tokens, int depth) {
    if (depth > MAX_DEPTH) {
      throw tooDeep();
    }
    this.in = new TokenCursor(tokens);
    this.depth = depth;
  }

  static NotRead tooDeep() {
    return new NotRead("it is nested more than " + MAX_DEPTH + " deep, the limit");
  }

  public static List<Glyph> read(List<TexToken> tokens) {
    if (tokens.size() > MAX_TOKENS) {
      throw new NotRead("it has more than " + MAX_TOKENS + " tokens, the limit");
    }
    return Fences.paired(new GlyphReader(tokens, 0).all());
  }

  private List<Glyph> flat(List<TexToken> inner) {
    return new GlyphReader(inner, depth + 1).all();
  }

  private List<Glyph> argument() {
    return Fences.inner(flat(in.rawArgument()));
  }

  private List<Glyph> all() {
    while (in.skipSpaces()) {
      TexToken token = in.tokens.get(in.position);
      if (token.kind() == TexToken.Kind.OPEN) {
        group(in.rawArgument(), token.place());
      } else {
        in.position++;
        read(TexSigns.standard(token.text()), token);
      }
    }
    return FullStops.asProducts(shown);
  }

  private void add(Glyph.Kind kind, String text, SourceLine place) {
    shown.add(Glyph.of(kind, text, place));
  }

  private boolean follows(String sign) {
    return !shown.isEmpty() && shown.get(shown.size() - 1).is(sign);
  }

  private boolean follows(Glyph.Kind kind) {
    return !shown.isEmpty() && shown.get(shown.size() - 1).is(kind);
  }

  private boolean followsWord() {
    return follows(Glyph.Kind.WORD)
        || Glyph.tex(shown.subList(Math.max(0, shown.size() - 3), shown.size()))
            .matches("[A-Za-z]{3}");
  }

  private void replaceLast(String sign, SourceLine place) {
    shown.set(shown.size() - 1, Glyph.of(Glyph.Kind.SIGN, sign, place));
  }

  /** Braces are invisible, so they group nothing unless a script follows. */
  private void group(List<TexToken> inner, SourceLine place) {
    if (TokenCursor.written(inner).equals(",") && follows(Glyph.Kind.DIGIT)) {
      boolean thousands = in.ahead(4).matches("\\d{3}(\\D.*)?");
      if (!thousands) {
        add(Glyph.Kind.SIGN, "{,}", place);
      }
      return;
    }
    List<Glyph> flat = flat(inner);
    if (!in.comes("^") && !in.comes("_")) {
      spliced(flat, place);
      return;
    }
    List<Glyph> paired = Fences.paired(flat);
    boolean plain = paired.stream().noneMatch(glyph -> glyph.is("^") || glyph.isOperator());
    boolean open = paired.stream().anyMatch(glyph -> glyph.isRelation() || Fences.isBracket(glyph));
    if (open || (plain && !(in.comes("_") && Glyph.has(paired, "_")))) {
      shown.addAll(flat);
    } else {
      shown.add(Glyph.around(Glyph.Kind.GROUP, "", paired, place));
    }
  }

  /**
   * A sum in braces that something multiplies gets a mark, since its author may have meant
   * brackets.
   */
  private void spliced(List<Glyph> flat, SourceLine place) {
    boolean sum =
        Fences.paired(flat).stream().skip(1).anyMatch(glyph -> glyph.is("+") || glyph.is("-"));
    Glyph last = shown.isEmpty() ? null : shown.get(shown.size() - 1);
    boolean before =
        last != null
            && (last.is("-") || last.is("\\cdot") || last.is("/") || !last.is(Glyph.Kind.SIGN));
    boolean after =
        in.skipSpaces()
            && (in.tokens.get(in.position).kind() == TexToken.Kind.LETTER
                || in.comes("(")
                || in.comes("\\cdot"));
    if (sum && (before || after)) {
      add(Glyph.Kind.SIGN, Fences.LOOSE_SUM, place);
    }
    shown.addAll(flat);
  }

  private void read(String text, TexToken token) {
    SourceLine place = token.place();
    if (TexSigns.WITH_OPTION.contains(text)) {
      in.skip(OPTION);
      return;
    } else if (TexSigns.IGNORED.contains(text)
        || text.substring(1).isBlank() && text.startsWith("\\")
        || token.kind() == TexToken.Kind.CLOSE) {
      return;
    }
    Optional<String> word = in.unmarkedWord();
    if (word.isPresent()) {
      shown.add(RowWords.glyph(word.get(), place));
    } else if (TexSigns.GREEK.contains(text)
        || (text.length() == 1 && Character.isLetter(text.charAt(0)))) {
      add(Glyph.Kind.LETTER, text, place);
    } else if (token.kind() == TexToken.Kind.DIGIT) {
      add(Glyph.Kind.DIGIT, text, place);
    } else if (TexSigns.NAMED.contains(text)) {
      add(Glyph.Kind.WORD, text.substring(1), place);
    } else if (SIZE.matcher(text).matches()) {
      sized(text);
    } else if (TexSigns.SILENT.contains(text)) {
      in.accept("*");
      in.optional();
      in.rawArgument();
    } else if (TexSigns.TEXTS.contains(text)) {
      List<TexToken> written = in.rawArgument();
      boolean besideWord = followsWord() || in.comesWord();
      shown.addAll(new TextReader(this::flat, place).read(text, written, besideWord));
    } else if (TexSigns.UPRIGHT.contains(text) || TexSigns.FONTS.contains(text)) {
      in.accept("*");
      shown.addAll(Fonts.set(text, flat(in.rawArgument())));
    } else if (SWITCHES.containsKey(text)) {
      shown.addAll(Fonts.set(SWITCHES.get(text), flat(in.rest())));
    } else if (TexSigns.ACCENTS.contains(text)) {
      shown.addAll(Fonts.accented(text, argument(), place));
    } else {
      command(text, place);
    }
  }

  private void command(String text, SourceLine place) {
    switch (text) {
      case "^", "_" -> script(Glyph.around(Glyph.Kind.SCRIPT, text, argument(), place));
      case "\\frac", "\\binom" ->
          shown.add(new Glyph(Glyph.Kind.COMMAND, text, List.of(argument(), argument()), place));
      case "\\over", "\\choose" -> {
        List<List<Glyph>> parts = List.of(Fences.inner(shown), Fences.inner(flat(in.rest())));
        shown.clear();
        shown.add(
            new Glyph(
                Glyph.Kind.COMMAND, text.equals("\\over") ? "\\frac" : "\\binom", parts, place));
      }
      case "\\sqrt" -> {
        List<Glyph> degree = Fences.inner(flat(in.optional()));
        shown.add(
            new Glyph(
                Glyph.Kind.COMMAND,
                text,
                degree.isEmpty() ? List.of(argument()) : List.of(argument(), degree),
                place));
      }
      case "\\norm", "\\abs" -> {
        in.accept("*");
        shown.add(
            Glyph.around(Glyph.Kind.FENCE, text.equals("\\abs") ? "||" : "‖‖", argument(), place));
      }
      case "\\overset", "\\underset" ->
          stacked(in.rawArgument(), flat(in.rawArgument()), text.equals("\\underset"), place);
      case "\\mathop" -> operator(place);
      case "\\underbrace", "\\overbrace", "\\underbracket", "\\overbracket" -> {
        in.optional();
        in.optional();
        List<Glyph> braced = flat(in.rawArgument());
        while (in.accept("_") || in.accept("^")) {
          in.rawArgument();
        }
        spliced(braced, place);
      }
      case "\\substack" ->
          flat(in.rawArgument())
              .forEach(
                  glyph ->
                      shown.add(glyph.is("\\\\") ? Glyph.of(Glyph.Kind.SIGN, ",", place) : glyph));
      case "\\label" -> {
        in.optional();
        add(Glyph.Kind.LABEL, TokenCursor.written(in.rawArgument()), place);
      }
      case "\\ref" -> {
        in.optional();
        in.rawArgument();
        add(Glyph.Kind.PROSE, "(ref)", place);
      }
      case "\\eqno" -> in.rest();
      case "\\because" -> add(Glyph.Kind.PROSE, "since", place);
      case "\\intertext" -> {
        in.rawArgument();
        add(Glyph.Kind.SIGN, "\\\\", place);
      }
      case "\\hspace" -> {
        in.accept("*");
        if (TokenCursor.written(in.rawArgument())
            .matches(
                "\\s*([1-9][\\d.]*\\s*(em|cm|in)|\\d\\d+\\s*(pt|mm)|0?\\.[3-9]\\d*\\s*(cm|in))\\s*")) {
          add(Glyph.Kind.SIGN, "\\quad", place);
        }
      }
      case "\\kern", "\\mkern", "\\hskip", "\\mskip" ->
          in.skip("[-\\d. ]+(em|ex|pt|mu|mm|cm|in)|[-\\d. ]*\\\\(thin|med|thick)muskip");
      case "\\\\" -> {
        in.skip(
            "\\*?( ?\\[[-+\\d. ]*(\\d *(em|ex|pt|mm|cm|in|mu|bp)|\\\\[a-z]+(skip|amount)) *\\]|\\[[-+\\d. ]+\\\\[a-z]+ *\\]|\\[\\\\jot\\])?");
        add(Glyph.Kind.SIGN, text, place);
      }
      case "\\begin" -> environment(InnerEnvironment.take(in), place);
      default -> sign(text, place);
    }
  }

  /** A capital sigma or pi with limits is a sum or a product. */
  private void script(Glyph script) {
    int base = shown.size() - (follows("^") ? 2 : 1);
    if (script.is("_")
        && Glyph.has(script.inside(), "=")
        && base >= 0
        && shown.get(base).text().matches("\\\\(Sigma|Pi)")) {
      shown.set(
          base,
          Glyph.of(
              Glyph.Kind.SIGN, shown.get(base).is("\\Pi") ? "\\prod" : "\\sum", script.place()));
    }
    if (!script.inside().isEmpty()) {
      shown.add(script);
    }
  }

  private void sign(String text, SourceLine place) {
    if (text.equals("=") && follows(":")) {
      replaceLast(":=", place);
    } else if (text.equals(":") && follows("=")) {
      replaceLast("=:", place);
    } else if (text.equals("=") && (follows("<") || follows(">"))) {
      replaceLast(follows("<") ? "\\le" : "\\ge", place);
    } else if (follows("\\not") && (text.equals("=") || text.equals("\\in"))) {
      replaceLast(text.equals("=") ? "\\ne" : "\\notin", place);
    } else if (text.equals(".") && in.comes(".")) {
      in.skip("[. ]+");
      add(Glyph.Kind.SIGN, "\\dots", place);
    } else {
      add(Glyph.Kind.SIGN, text, place);
    }
  }

  /** A size says nothing, except on which side a bar stands. */
  private void sized(String size) {
    if (in.accept(".") || !in.skipSpaces()) {
      return;
    }
    TexToken next = in.tokens.get(in.position);
    String bracket = next.kind() == TexToken.Kind.OPEN ? "" : TexSigns.standard(next.text());
    String side =
        size.endsWith("left") || size.endsWith("l")
            ? "l"
            : size.endsWith("right") || size.endsWith("r") ? "r" : "";
    if (bracket.equals("|") || bracket.equals("‖")) {
      in.position++;
      add(
          Glyph.Kind.SIGN,
          size.equals("\\middle") || size.endsWith("m") ? "\\mid" : side + bracket,
          next.place());
    } else if (bracket.equals("<") || bracket.equals(">")) {
      in.position++;
      add(Glyph.Kind.SIGN, bracket.equals("<") ? "⟨" : "⟩", next.place());
    }
  }

  /** On a relation that is made an operator, a script stands above or below it, as a note. */
  private void operator(SourceLine place) {
    int start = in.position;
    List<TexToken> base = in.rawArgument();
    String sign = TexSigns.standard(TokenCursor.written(base).strip());
    if (!TexSigns.RELATIONS.contains(sign) && !TexSigns.ARROWS.contains(sign)) {
      in.position = start;
      return;
    }
    in.accept("\\limits");
    List<TexToken> note = new ArrayList<>();
    while (in.accept("^") || in.accept("_")) {
      note.addAll(in.rawArgument());
    }
    stacked(note, flat(base), false, place);
  }

  private void stacked(List<TexToken> note, List<Glyph> base, boolean under, SourceLine place) {
    if (base.size() == 1
        && base.get(0).isRelation()
        && TokenCursor.written(note).matches(".*\\bw\\.? ?h?\\.? ?p\\b.*")) {
      shown.addAll(List.of(base.get(0), Glyph.of(Glyph.Kind.PROSE, "w.h.p.", place)));
      return;
    }
    if (base.size() == 1 && base.get(0).is("=") && !TokenCursor.written(note).isEmpty()) {
      String words =
          TokenCursor.written(note).replaceAll("\\\\(text|math)[a-z]*|\\\\rm|[{}() .]", "");
      boolean law = words.matches("d|D|law|dist");
      add(
          Glyph.Kind.SIGN,
          law
              ? "\\sim"
              : DEFINES.matcher(words).matches()
                      && words.length() < 10
                      && !TokenCursor.written(note).contains("(")
                  ? ":="
                  : "=",
          base.get(0).place());
      return;
    }
    shown.addAll(base);
    if (base.stream()
        .noneMatch(glyph -> glyph.isRelation() || TexSigns.ARROWS.contains(glyph.text()))) {
      shown.add(
          under
              ? Glyph.around(Glyph.Kind.SCRIPT, "_", Fences.inner(flat(note)), place)
              : Glyph.of(Glyph.Kind.SIGN, "\\overset", place));
    }
  }

  private void environment(InnerEnvironment inner, SourceLine place) {
    String name = inner.name();
    List<Glyph> body = flat(inner.body());
    boolean braced = follows("{") && (in.accept("\\right") ? in.comes(".") : !in.comes("\\}"));
    if (braced) {
      in.accept(".");
      shown.remove(shown.size() - 1);
    }
    boolean cases = braced || name.endsWith("cases");
    boolean matrix =
        name.contains("matrix")
            || (name.equals("array") && (follows("(") || follows("[") || follows("l|")));
    boolean system =
        cases && shown.stream().allMatch(glyph -> glyph.is("&") || glyph.is(Glyph.Kind.LABEL));
    if (system || !(cases || matrix)) {
      shown.addAll(body);
      return;
    }
    List<List<Glyph>> rows =
        Glyph.split(body, "\\\\").stream()
            .map(Fences::paired)
            .filter(row -> !row.isEmpty())
            .toList();
    shown.add(
        new Glyph(
            Glyph.Kind.TABLE,
            cases ? "cases" : name.equals("array") ? "matrix" : name,
            rows,
            place));
  }
}
