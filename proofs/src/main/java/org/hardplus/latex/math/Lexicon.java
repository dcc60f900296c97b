package org.hardplus.latex.math;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;

/**
 * What is known of the symbols when a formula is parsed: their declarations, and how the formulas
 * nearby use them.
 */
public final class Lexicon {
  private static final Pattern INDEX = Pattern.compile("([hijklmnrstHKMNT]|tau|ell)'*");
  static final Set<String> ENTRIES = Set.of("i", "j");
  private static final Pattern FUNCTION = Pattern.compile("∇.*|[fghFG]|ell|phi|varphi|psi|Phi|Psi");

  private static final Pattern FIRST_AND_LAST =
      Pattern.compile("(\\\\[a-z]+|\\b[a-z])_\\{(?:1\\}.{0,200}\\1_\\{d|d\\}.{0,200}\\1_\\{1)\\}");
  private static final Pattern FIRST_ROW = Pattern.compile("_\\{1[a-z]\\}");

  /** A delta that stands alone, which may be a slip, counts as much as so many before a symbol. */
  private static final int LONE_DELTA = 8;

  private final Map<String, SymbolType> declared;
  private final boolean binaryLogarithms;
  private final StatedRanges ranges;

  /** The letters that the first formula has free. */
  final Set<String> free;

  private final Map<String, Boolean> called = new HashMap<>();
  private final Set<String> indices = new HashSet<>();
  private final Set<String> sequences = new HashSet<>();
  private final Set<String> subscripted;

  /** The letters with which the paper counts iterates in a superscript. */
  private final Set<String> counters;

  private final Set<String> iterates = new HashSet<>();
  private final Map<String, Boolean> upperFirst = new HashMap<>();
  private final Set<String> sets = new HashSet<>();

  /** Those that the first formula has with no brackets after them, and with no index either. */
  private final Set<String> uncalled = new HashSet<>();

  /** Each is true if it stands there with no superscript either. */
  private final Map<String, Boolean> bare = new HashMap<>();

  private final Set<String> varying = new HashSet<>();
  private final Set<String> elements = new HashSet<>();
  private final Set<String> labels = new HashSet<>();
  private boolean hasDualNorm;
  private boolean numbersRows;
  private int incrementsAhead;
  private final Set<String> plain = new HashSet<>();

  /** The first formula that shows how a symbol is used decides. */
  public Lexicon(Map<String, SymbolType> declared, List<List<Glyph>> formulas) {
    this(declared, formulas, new HashSet<>(), new HashSet<>(), false);
  }

  /** For a whole paper, which may say that its logarithms are to base 2. */
  public Lexicon(List<List<Glyph>> formulas, boolean binaryLogarithms) {
    this(Map.of(), formulas, new HashSet<>(), new HashSet<>(), binaryLogarithms);
  }

  /** For a part of a paper, whose names have to agree with those of its other parts. */
  public Lexicon(List<List<Glyph>> formulas, Lexicon whole) {
    this(Map.of(), formulas, whole.subscripted, whole.counters, whole.binaryLogarithms);
  }

  private Lexicon(
      Map<String, SymbolType> declared,
      List<List<Glyph>> formulas,
      Set<String> subscripted,
      Set<String> counters,
      boolean binaryLogarithms) {
    this.declared = declared;
    this.subscripted = subscripted;
    this.counters = counters;
    this.free = FreeLetters.of(formulas.isEmpty() ? List.of() : formulas.get(0));
    this.binaryLogarithms = binaryLogarithms;
    this.ranges = new StatedRanges(declared.isEmpty() ? formulas : List.of());
    formulas.stream()
        .flatMap(Glyph::all)
        .filter(glyph -> glyph.is("_"))
        .map(Glyph::inside)
        .filter(limit -> limit.size() > 2)
        .forEach(this::noteLimit);
    formulas.forEach(this::noteSubscripts);
    for (List<Glyph> formula : formulas) {
      Map<String, Boolean> here = new HashMap<>();
      survey(formula, false, here);
      here.forEach(called::putIfAbsent);
    }
  }

  /**
   * Whether the first formula binds this letter in some place, so that it is no mere label in any.
   */
  boolean varies(String letter) {
    return varying.contains(letter);
  }

  /** A letter with the subscripts 1 and d is a sequence that ends at d. */
  private void noteSubscripts(List<Glyph> formula) {
    String tex = Glyph.tex(formula);
    if (tex.contains("_{d}") && FIRST_AND_LAST.matcher(tex).find()) {
      indices.add("d");
    }
    numbersRows |= FIRST_ROW.matcher(tex).find();
  }

  /** Whether a subscript such as 1j is near, so that 2j is two indices and no product. */
  boolean numbersRows() {
    return numbersRows;
  }

  private void noteLimit(List<Glyph> limit) {
    if ((limit.get(1).is("=") && limit.get(2).is(Glyph.Kind.DIGIT))
        || (limit.get(1).is("\\in")
            && limit.get(2).is("[]")
            && !Glyph.has(limit.get(2).inside(), ","))) {
      indices.add(Spelled.spell(limit.subList(0, 1)));
    }
    if (limit.get(1).is("\\in")) {
      Spelled.at(limit, 2).ifPresent(set -> sets.add(set.name()));
    }
  }

  private void survey(List<Glyph> glyphs, boolean amongVectors, Map<String, Boolean> here) {
    for (int i = 0; i < glyphs.size(); ) {
      if (called.isEmpty()
          && MathParser.isBig(glyphs.get(i))
          && !glyphs.get(i).is("\\int")
          && i + 1 < glyphs.size()
          && glyphs.get(i + 1).is("_")) {
        Spelled.at(glyphs.get(i + 1).inside(), 0)
            .ifPresent(variable -> varying.add(Spelled.root(variable.name())));
      }
      Optional<Spelled> symbol = Spelled.at(glyphs, i);
      if (symbol.isPresent()) {
        note(symbol.get(), glyphs, amongVectors, here);
        i = symbol.get().end();
      } else {
        Glyph glyph = glyphs.get(i++);
        hasDualNorm |=
            glyph.is("‖‖")
                && i < glyphs.size()
                && glyphs.get(i).is("_")
                && Glyph.has(glyphs.get(i).inside(), "*");
        boolean vectors = glyph.is("‖‖") || glyph.is("⟨⟩") || (amongVectors && glyph.is("()"));
        if (!glyph.is("^") || glyph.inside().size() > 1 || glyphs.get(Math.max(0, i - 2)).is("_")) {
          glyph.parts().forEach(part -> survey(part, vectors, here));
        }
      }
    }
  }

  private void note(
      Spelled symbol, List<Glyph> glyphs, boolean amongVectors, Map<String, Boolean> here) {
    String name = symbol.name();
    Glyph next = symbol.end() < glyphs.size() ? glyphs.get(symbol.end()) : null;
    if (next != null && next.is("()")) {
      if (looksLikeArguments(glyphs, symbol.end()) && !startsWithFactor(next, symbol)) {
        here.put(use(symbol), true);
        labels.add(Glyph.tex(symbol.upper()));
      }
    } else if (glyphs.stream()
        .anyMatch(
            glyph ->
                glyph.isOperator()
                    || glyph.isRelation() && !glyph.is("\\to") && !glyph.is("\\in"))) {
      here.putIfAbsent(use(symbol), false);
      if (called.isEmpty()) {
        uncalled.add(use(symbol));
      }
      if (called.isEmpty()
          && symbol.lower().isEmpty()
          && !(symbol.upper().size() == 1 && symbol.upper().get(0).is("()"))) {
        bare.merge(name, symbol.upper().isEmpty(), Boolean::logicalOr);
      }
    }
    plain.add(name);
    if (name.equals("Delta")) {
      incrementsAhead += Spelled.increment(glyphs, symbol.end() - 1).isPresent() ? 1 : -LONE_DELTA;
    }
    if (next != null && next.is("\\in")
        || (name.equals("e")
            && symbol.upper().isEmpty()
            && (amongVectors || (symbol.end() == 1 && next != null && next.is("="))))) {
      elements.add(name);
    }
    elements.addAll(Spelled.letters(symbol.lower()));
    if (Spelled.letters(symbol.lower()).stream().anyMatch(this::isIndex)) {
      sequences.add(name);
      if (symbol.upper().isEmpty() || !isCounting(symbol.upper())) {
        subscripted.add(name);
      }
    }
    boolean counted =
        !symbol.upper().isEmpty() && Glyph.tex(symbol.upper()).matches("[kt]( [-+] 1)?");
    if (isUpdated(symbol, glyphs)
        || isIntroduced(symbol, glyphs)
        || counted
            && amongVectors
            && (next == null
                || next.is(Glyph.Kind.SIGN) && !next.is("\\nabla")
                || name.startsWith("∇"))) {
      iterates.add(name);
      counters.addAll(Spelled.letters(symbol.upper()));
    }
    boolean bracketed = symbol.upper().size() == 1 && symbol.upper().get(0).is("()");
    if (symbol.lower().isEmpty() ? bracketed || counted : symbol.upper().isEmpty()) {
      upperFirst.putIfAbsent(name, symbol.lower().isEmpty());
    }
    if (name.equals("pi") && (!symbol.lower().isEmpty() || here.getOrDefault("pi", false))
        || Glyph.has(symbol.upper(), "\\pi")) {
      sequences.add("pi");
    }
  }

  /** As in "x^{k+1} = x^k - ...". A law of powers would have the letter alone too. */
  private static boolean isUpdated(Spelled symbol, List<Glyph> glyphs) {
    List<Glyph> rest = glyphs.subList(symbol.end(), glyphs.size());
    if (!Glyph.tex(symbol.upper()).matches("[a-z] \\+ 1")
        || rest.stream()
            .filter(glyph -> !glyph.is("&"))
            .limit(1)
            .noneMatch(glyph -> glyph.is("="))) {
      return false;
    }
    List<Spelled> uses =
        Stream.concat(Stream.of(rest), Glyph.all(rest).flatMap(glyph -> glyph.parts().stream()))
            .flatMap(
                row ->
                    IntStream.range(0, row.size())
                        .boxed()
                        .flatMap(i -> Spelled.at(row, i).stream()))
            .filter(use -> use.name().equals(symbol.name()))
            .toList();
    return !uses.isEmpty()
        && uses.stream().allMatch(use -> Glyph.tex(use.upper()).matches("[a-z0]( [-+] 1)?"));
  }

  /** As in "b^t = ...", where no b is on the right. */
  private static boolean isIntroduced(Spelled symbol, List<Glyph> glyphs) {
    return Glyph.tex(symbol.upper()).equals("t")
        && symbol.name().matches("([bguvwxyz]|theta)(_.*)?")
        && Spelled.at(glyphs, 0).filter(symbol::equals).isPresent()
        && symbol.end() < glyphs.size()
        && glyphs.get(symbol.end()).is("=")
        && IntStream.range(symbol.end(), glyphs.size())
            .noneMatch(
                i ->
                    Spelled.at(glyphs, i)
                        .filter(use -> use.name().equals(symbol.name()))
                        .isPresent());
  }

  /** Nobody puts brackets around one symbol, one call or a list in order to multiply it. */
  static boolean looksLikeArguments(List<Glyph> glyphs, int position) {
    List<Glyph> inside = glyphs.get(position).inside();
    boolean raised = position + 1 < glyphs.size() && glyphs.get(position + 1).is("^");
    boolean one =
        Spelled.at(inside, 0)
            .filter(
                symbol ->
                    symbol.end() == inside.size()
                        ? !(raised && Glyph.has(inside, "^"))
                        : !raised
                            && symbol.end() + 1 == inside.size()
                            && isNamedLikeFunction(symbol.name())
                            && !symbol.name().startsWith("∇")
                            && inside.get(symbol.end()).is("()"))
            .isPresent();
    return one
        || !raised && isActivation(glyphs, position)
        || inside.stream().anyMatch(glyph -> glyph.is(",") || glyph.is(";") || glyph.is("\\mid"))
        || (inside.size() == 1
            && (inside.get(0).is(Glyph.Kind.DIGIT) || inside.get(0).is("\\cdot")));
  }

  /** As σ(w^T x) and σ'(⟨w, x⟩), even where σ is also a number. */
  private static boolean isActivation(List<Glyph> glyphs, int position) {
    return Glyph.tex(glyphs.subList(Math.max(0, position - 2), position))
            .matches("(.* )?\\\\sigma ?'?")
        && Glyph.all(glyphs.get(position).inside())
            .anyMatch(one -> one.is("\\top") || one.is("⟨⟩"));
  }

  /** Whether brackets start with the symbol before them, as in φ(φ - 1). Nothing takes itself. */
  static boolean startsWithFactor(Glyph brackets, Spelled symbol) {
    List<Glyph> inside = brackets.inside();
    return !Glyph.has(inside, ",")
        && Spelled.at(inside, 0)
            .filter(first -> first.with(true, true).equals(symbol.with(true, true)))
            .filter(first -> first.end() == inside.size() || inside.get(first.end()).isOperator())
            .isPresent();
  }

  private static String use(Spelled symbol) {
    return symbol.name() + (symbol.lower().isEmpty() ? "" : "_");
  }

  /** Whether a %hp for is in force. */
  public boolean isExact() {
    return !declared.isEmpty();
  }

  public Map<String, SymbolType> declared() {
    return declared;
  }

  public Optional<SymbolType> type(String name) {
    return Optional.ofNullable(declared.get(name));
  }

  boolean isDeclared(String name) {
    return declared.containsKey(name);
  }

  /** Whether the formulas nearby show it to be a function, or show that it is none. */
  Optional<Boolean> isCalled(Spelled symbol) {
    return Optional.ofNullable(called.get(use(symbol)));
  }

  /** As V^r is beside U^r(k), where nothing else is called r. */
  boolean isLabelled(Spelled symbol) {
    String upper = Glyph.tex(symbol.upper());
    return symbol.name().matches("[A-Z].*")
        && upper.matches("[a-z]")
        && labels.contains(upper)
        && !standsAlone(upper);
  }

  boolean isAlsoPlain(Spelled symbol) {
    return uncalled.contains(use(symbol));
  }

  boolean isAlsoBare(String name) {
    return bare.containsKey(name);
  }

  boolean isAlsoUnscripted(String name) {
    return bare.getOrDefault(name, false);
  }

  static boolean isNamedLikeFunction(String name) {
    return name.startsWith("∇")
        || FUNCTION.matcher(Spelled.root(name)).matches()
        || name.endsWith("_cal");
  }

  public boolean isIndex(String name) {
    return (isNamedLikeIndex(name) || indices.contains(name)) && !ranges.isContinuous(name);
  }

  StatedRanges ranges() {
    return ranges;
  }

  boolean hasBinaryLogarithms() {
    return binaryLogarithms;
  }

  public static boolean isNamedLikeIndex(String name) {
    return INDEX.matcher(name).matches();
  }

  /**
   * Whether it has a letter for an index somewhere, so that x_1 is a member of it and no name of
   * its own.
   */
  boolean isSequence(String name) {
    return sequences.contains(name);
  }

  /**
   * Whether it has such an index and no upper one somewhere, so that x^{(k)} needs another name
   * than x_k.
   */
  boolean isSubscripted(String name) {
    return subscripted.contains(name);
  }

  private static boolean isCounting(List<Glyph> upper) {
    return upper.size() == 1 && upper.get(0).is("()") || Glyph.tex(upper).matches("[kt]( [-+] 1)?");
  }

  /** Whether it is a vector that a superscript counts, as x^k. */
  boolean isIterate(String name) {
    return iterates.contains(name)
        || iterates.contains(name.replaceFirst("^Delta|_(tilde|hat|bar)", ""));
  }

  /** Whether it is a member of a set or stands in a subscript, as an e does that is an edge. */
  boolean isElement(String name) {
    return !isExact() && elements.contains(name);
  }

  /** Whether a dual norm is near, so that a plain norm may not be the Euclidean one. */
  boolean hasDualNorm() {
    return hasDualNorm;
  }

  /**
   * Whether the superscript picks a member of a sequence, and the subscript an entry of that. An i
   * or a j picks entries.
   */
  boolean hasUpperIndexFirst(Spelled symbol) {
    boolean below = !Collections.disjoint(Spelled.letters(symbol.lower()), ENTRIES);
    boolean above = !Collections.disjoint(Spelled.letters(symbol.upper()), ENTRIES);
    return below != above ? below : upperFirst.getOrDefault(symbol.name(), true);
  }

  /** Whether a delta before a symbol is a part of its name, and no factor. */
  boolean hasIncrements() {
    return incrementsAhead >= 0;
  }

  boolean isCounter(String letter) {
    return counters.contains(letter);
  }

  boolean hasIterates() {
    return !iterates.isEmpty();
  }

  boolean isSet(String name) {
    return type(name)
        .map(type -> type.value().set())
        .orElse(!isExact() && (sets.contains(name) || name.endsWith("_cal")));
  }

  /** Whether it occurs other than as a whole superscript, as a T does that is a number. */
  public boolean standsAlone(String name) {
    return isExact() ? isDeclared(name) : plain.contains(name);
  }
}
