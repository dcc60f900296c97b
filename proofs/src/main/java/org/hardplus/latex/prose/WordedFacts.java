package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;

/** Finds properties in words: "f is convex and L-smooth", "a positive integer n". */
final class WordedFacts {
  private static final Map<String, List<Supposition.Property>> WORDS = table();
  private static final Set<String> NOUNS =
      Set.of(
          ("function functions constant constants number numbers scalar scalars parameter"
                  + " parameters variable variables integer integers reals vector vectors matrix"
                  + " matrices sequence loss objective")
              .split(" "));
  private static final Set<String> FILLERS =
      Set.of(
          ("a an the any all every each some two both also fixed arbitrary given and , strictly"
                  + " differentiable continuously continuous twice proper closed bounded valued"
                  + " mutually identically distributed zero mean centered centred natural definite"
                  + " semidefinite semi non strongly lipschitz smooth square absolute universal"
                  + " sub standard normal unit linear")
              .split(" "));
  private static final Set<String> COPULAS = Set.of("be", "is", "are", "denote", "denotes");

  /**
   * Words after which a description is complete. After any other, as in "convex set", it may mean
   * something else.
   */
  private static final Set<String> ENDINGS =
      Set.of(
          "",
          "with",
          "such",
          "that",
          "satisfying",
          "s.t",
          "(",
          ")",
          ";",
          ":",
          "taking",
          "whose",
          "having",
          ProseWord.FORMULA);

  private static final Set<String> ENDS_OF_SUBJECT =
      Set.of(
          ":",
          "\\colon",
          "\\in",
          "\\sim",
          "=",
          "<",
          ">",
          "\\le",
          "\\leq",
          "\\ge",
          "\\geq",
          "\\ne",
          "\\neq",
          "\\leqslant",
          "\\geqslant",
          "\\coloneqq",
          "\\triangleq");

  private final Stretch stretch;
  private final List<ProseWord> words;
  private final List<Supposition> found = new ArrayList<>();

  private WordedFacts(Stretch stretch) {
    this.stretch = stretch;
    this.words = stretch.words();
  }

  private static Map<String, List<Supposition.Property>> table() {
    Map<String, List<Supposition.Property>> table = new HashMap<>();
    for (String entry :
        List.of(
            "positive POSITIVE",
            "nonnegative NONNEGATIVE",
            "negative NEGATIVE",
            "nonzero NONZERO",
            "integer INTEGER",
            "integers INTEGER",
            "natural INTEGER NONNEGATIVE",
            "real REAL",
            "reals REAL",
            "scalar REAL",
            "scalars REAL",
            "vector VECTOR",
            "vectors VECTOR",
            "matrix MATRIX",
            "matrices MATRIX",
            "operators MATRIX",
            "symmetric SYMMETRIC",
            "psd PSD",
            "random RANDOM",
            "gaussian RANDOM",
            "subgaussian RANDOM",
            "bernoulli RANDOM",
            "rademacher RANDOM",
            "poisson RANDOM",
            "independent INDEPENDENT",
            "i.i.d INDEPENDENT RANDOM",
            "iid INDEPENDENT RANDOM",
            "convex CONVEX",
            "concave CONCAVE")) {
      List<String> parts = List.of(entry.split(" "));
      table.put(parts.get(0), parts.stream().skip(1).map(Supposition.Property::valueOf).toList());
    }
    return Map.copyOf(table);
  }

  static boolean describes(String word) {
    return WORDS.containsKey(word)
        || NOUNS.contains(word)
        || word.equals("non")
        || word.equals("smooth")
        || word.equals("strongly")
        || word.equals("lipschitz");
  }

  static List<Supposition> in(Stretch stretch) {
    WordedFacts facts = new WordedFacts(stretch);
    int at = 0;
    while (at < facts.words.size()) {
      at = facts.isSubject(at) ? facts.subjects(at) : at + 1;
    }
    return facts.found;
  }

  private String key(int at) {
    return at >= 0 && at < words.size() ? words.get(at).key() : "";
  }

  private boolean isFormula(int at) {
    return key(at).equals(ProseWord.FORMULA);
  }

  private boolean isConstant(int at) {
    return isFormula(at) && Set.of("smooth", "strongly", "lipschitz").contains(key(at + 1));
  }

  private boolean isSubject(int at) {
    return isFormula(at) && !isConstant(at);
  }

  private boolean isDescription(int at) {
    return describes(key(at)) || FILLERS.contains(key(at)) || isConstant(at);
  }

  /**
   * Reads what is said before and after the list of formulas that starts here, and returns its end.
   */
  private int subjects(int start) {
    List<ProseWord> subjects = new ArrayList<>(List.of(words.get(start)));
    int end = start + 1;
    for (int at = end;
        key(at).equals(",") || key(at).equals("and") || at > end && isSubject(at);
        at++) {
      if (isSubject(at)) {
        subjects.add(words.get(at));
        end = at + 1;
      }
    }
    if (key(end).equals("has") || COPULAS.contains(key(end))) {
      gradient(subjects.get(subjects.size() - 1), end + 1);
    }
    if (Set.of("step size", "learning rate").contains(key(start - 2) + " " + key(start - 1))
        || key(start - 1).equals("stepsize")) {
      add(subjects.subList(0, 1), Supposition.Property.POSITIVE, List.of());
    }
    boolean predicated = COPULAS.contains(key(end));
    int from = start;
    while (isDescription(from - 1)) {
      from--;
    }
    // In "f is convex and g ...", the words before g are said of f.
    boolean attributed = describes(key(start - 1)) && !COPULAS.contains(key(from - 1));
    if (attributed) {
      describe(predicated ? subjects.subList(0, 1) : subjects, from, start);
    }
    if (predicated
        && !Set.of("of", "on", "in", "to", "at", "from", "over").contains(key(from - 1))) {
      // In "let x > 0 and f be convex", only f is meant.
      boolean plural =
          !key(end).equals("is")
              && subjects.stream()
                  .allMatch(subject -> symbolsEnd(subject.formula()) == subject.formula().size());
      predicate(
          plural ? subjects : subjects.subList(subjects.size() - 1, subjects.size()), end + 1);
    }
    return end;
  }

  /** As in "f is convex with an L-Lipschitz gradient". */
  private void gradient(ProseWord function, int from) {
    for (int at = from;
        isDescription(at) || key(at).equals("with") || key(at).equals("has");
        at++) {
      int noun = key(at + 2).equals("continuous") ? at + 3 : at + 2;
      if (isFormula(at) && key(at + 1).equals("lipschitz") && key(noun).startsWith("gradient")) {
        add(List.of(function), Supposition.Property.SMOOTH, words.get(at).formula());
      }
    }
  }

  private void predicate(List<ProseWord> subjects, int from) {
    int to = from;
    while (isDescription(to)) {
      to++;
    }
    int whole = to;
    // What follows a last "and" or comma starts another clause.
    for (int at = from; at < whole && !key(whole).isEmpty(); at++) {
      boolean joins = key(at).equals("and") || key(at).equals(",");
      if (joins && (at == whole - 1 || isSubject(whole) || key(at + 1).equals("the"))) {
        to = at;
      }
    }
    boolean everywhere =
        isFormula(to + 1) && words.get(to + 1).written().startsWith("$\\mathbb{R}");
    boolean restricted =
        Set.of("on", "over", "in").contains(key(to)) && !everywhere
            || key(to + 1).equals("respect")
            || key(to).equals("w.r.t");
    boolean typed =
        Set.of(
                "variable",
                "variables",
                "vector",
                "vectors",
                "matrix",
                "integer",
                "number",
                "constant")
            .contains(key(to - 1));
    int end = key(whole - 1).equals("given") ? whole - 1 : whole;
    if (Qualification.limitsProperty(stretch.sentence(), stretch.start() + end)) {
      return;
    }
    if (typed || !restricted && (to < whole || everywhere || ENDINGS.contains(key(to)))) {
      describe(subjects, from, to);
    }
  }

  private void describe(List<ProseWord> subjects, int from, int to) {
    for (int at = from; at < to; at++) {
      String key = key(at);
      if (key(at - 1).equals("non")) {
        WORDS
            .getOrDefault("non" + key, List.of())
            .forEach(property -> add(subjects, property, List.of()));
      } else if (key.equals("smooth")
          || key.equals("lipschitz")
          || key.equals("strongly") && key(at + 1).equals("convex")) {
        boolean named =
            key(to).equals("with")
                && Set.of("parameter", "constant", "modulus").contains(key(to + 1))
                && isFormula(to + 2)
                && at >= to - 2;
        List<TexToken> constant =
            isFormula(at - 1)
                ? words.get(at - 1).formula()
                : named ? words.get(to + 2).formula() : List.of();
        if (!constant.isEmpty()) {
          add(
              subjects,
              key.equals("smooth")
                  ? Supposition.Property.SMOOTH
                  : key.equals("strongly")
                      ? Supposition.Property.STRONGLY_CONVEX
                      : Supposition.Property.LIPSCHITZ,
              ProseWord.trimmed(constant.subList(0, symbolsEnd(constant))));
        }
      } else if (key(at + 1).equals("semi") || key(at + 1).endsWith("definite")) {
        if (key.equals("positive")) {
          add(subjects, Supposition.Property.PSD, List.of());
        }
      } else if (!key(at + 1).equals("valued")) {
        WORDS.getOrDefault(key, List.of()).forEach(property -> add(subjects, property, List.of()));
      }
    }
  }

  private void add(
      List<ProseWord> subjects, Supposition.Property property, List<TexToken> parameter) {
    List<List<TexToken>> symbols =
        subjects.stream().flatMap(subject -> symbols(subject.formula()).stream()).toList();
    SourceLine place = subjects.get(0).place();
    String quote = stretch.quote();
    if (property == Supposition.Property.INDEPENDENT) {
      List<TexToken> list = new ArrayList<>();
      for (List<TexToken> symbol : symbols) {
        if (!list.isEmpty()) {
          list.add(new TexToken(TexToken.Kind.SIGN, ",", place));
        }
        list.addAll(symbol);
      }
      symbols = symbols.size() > 1 ? List.of(list) : List.of();
    }
    for (List<TexToken> symbol : symbols) {
      if (!symbol.get(0).text().endsWith("dots")) {
        found.add(
            new Supposition.Worded(place, quote, stretch.reach(), symbol, property, parameter));
      }
    }
  }

  /** The symbols that a formula such as "x, y \in C" is about. */
  private static List<List<TexToken>> symbols(List<TexToken> formula) {
    List<List<TexToken>> symbols = new ArrayList<>();
    int end = symbolsEnd(formula);
    int start = 0;
    int depth = 0;
    for (int at = 0; at <= end; at++) {
      if (at == end || depth == 0 && formula.get(at).is(",")) {
        symbols.add(ProseWord.trimmed(formula.subList(start, at)));
        start = at + 1;
      } else {
        depth += depth(formula.get(at));
      }
    }
    symbols.removeIf(symbol -> symbol.isEmpty() || symbol.get(0).kind() == TexToken.Kind.DIGIT);
    return symbols;
  }

  /** Where the first relation sign outside brackets stands, or else the end. */
  private static int symbolsEnd(List<TexToken> formula) {
    int depth = 0;
    for (int at = 0; at < formula.size(); at++) {
      if (depth == 0 && ENDS_OF_SUBJECT.contains(formula.get(at).text())) {
        return at;
      }
      depth += depth(formula.get(at));
    }
    return formula.size();
  }

  private static int depth(TexToken token) {
    return token.is("(") ? 1 : token.is(")") ? -1 : token.nesting();
  }
}
