package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.latex.layout.DisplayCutter;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.GlyphReader;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;
import org.hardplus.latex.typing.ClaimPrinter;
import org.hardplus.latex.typing.ClaimWords;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.latex.typing.ReservedWords;
import org.hardplus.latex.typing.StandInNames;
import org.hardplus.latex.typing.TypeTable;

/** Reads %hp for and %hp assume. A malformed one is an error at its line. */
public record HpComments(Segment.Comment comment, PaperScope scope, StandInNames standIns) {
  /** What may stand between the formulas of a comment that is all LaTeX. */
  private static final Pattern JOINTS =
      Pattern.compile("[.,;]? ?(and|if|for( all| every| each| any)?)?");

  private static final Pattern BINDING =
      Pattern.compile(
          "\\(\\s*([\\p{L}\\d_']+)\\s*(?:=[^,]*\\.\\.|:\\s*((?:[a-z]+)(?:\\([^)]*\\))?)|in\\s+([\\p{L}\\d_']+))");

  public static InputError error(Segment.Comment comment, String cause) {
    return new InputError(
        comment.place().file(), comment.place().line(), 1, "%hp " + comment.word() + ": " + cause);
  }

  public void declare() {
    Map<String, String> written = new LinkedHashMap<>();
    List<String> names = new ArrayList<>();
    List<TexToken> tokens = comment.tokens().stream().filter(token -> !token.is("$")).toList();
    int start = 0;
    int depth = 0;
    boolean inType = false;
    for (int i = 0; i <= tokens.size(); i++) {
      String text = i < tokens.size() ? tokens.get(i).text() : ";";
      depth +=
          text.equals("(") || text.equals("{") ? 1 : text.equals(")") || text.equals("}") ? -1 : 0;
      if (!text.matches("[,:;]") || (depth > 0 && i < tokens.size())) {
        continue;
      }
      List<TexToken> part = tokens.subList(start, i);
      start = i + 1;
      if (inType) {
        for (String name : names) {
          if (written.put(name, type(part)) != null) {
            throw error(comment, name + " is declared twice");
          }
        }
        names.clear();
      } else if (!text.equals(";")) {
        names.add(name(part));
      } else if (!names.isEmpty() || !TexToken.spell(part).isEmpty()) {
        throw error(comment, "a symbol has no type; write it as in 'x, y: real'");
      }
      inType = text.equals(":");
    }
    if (written.isEmpty()) {
      throw error(comment, "it declares nothing; write it as in 'x, y: real'");
    }
    Map<String, SymbolType> outer = new LinkedHashMap<>(scope.declared());
    outer
        .entrySet()
        .removeIf(
            one ->
                written.containsKey(one.getKey())
                    || !one.getValue().domain().isEmpty()
                    || !one.getValue().value().isWhole());
    Stream<String> fresh =
        written.entrySet().stream()
            .sorted(Comparator.comparing(one -> !one.getValue().matches("nat|int")))
            .map(one -> ReservedWords.avoided(one.getKey()) + ": " + one.getValue());
    ClaimWords.fault(
            Stream.concat(ClaimWords.declarations(printable(outer)).stream(), fresh).toList(),
            "0 = 0")
        .ifPresent(
            fault -> {
              throw error(comment, fault);
            });
    Map<String, SymbolType> types = new LinkedHashMap<>();
    written.forEach((name, type) -> types.put(name, SymbolType.parse(type)));
    scope.declare(types);
  }

  private static Map<String, SymbolType> printable(Map<String, SymbolType> declared) {
    Map<String, SymbolType> printable = new LinkedHashMap<>();
    declared.forEach((name, type) -> printable.put(ReservedWords.avoided(name), type));
    return printable;
  }

  /** As the paper spells it, or as the claim language does. */
  private String name(List<TexToken> tokens) {
    String spelt = TexToken.spell(tokens);
    if (spelt.matches("([A-Za-z]{2,}|[A-Za-z]_[a-z]{2,})[\\w']*")) {
      return spelt;
    }
    try {
      return Spelled.whole(GlyphReader.read(tokens))
          .orElseThrow(() -> error(comment, "'" + spelt + "' is not one symbol"));
    } catch (NotRead fault) {
      throw error(comment, fault.reason());
    }
  }

  private static String type(List<TexToken> tokens) {
    return TexToken.spell(tokens).replaceAll("\\\\(to|rightarrow)\\b|→", "->").replace("\\", "");
  }

  public void assume() {
    try {
      List<List<TexToken>> pieces = new ArrayList<>(List.of(new ArrayList<>()));
      comment
          .tokens()
          .forEach(
              token -> {
                if (token.is("$")) {
                  pieces.add(new ArrayList<>());
                } else {
                  pieces.get(pieces.size() - 1).add(token);
                }
              });
      if (pieces.size() % 2 == 0) {
        throw error(comment, "a dollar sign has no partner");
      }
      boolean onlyWords =
          pieces.size() > 1
              && IntStream.range(0, pieces.size())
                  .filter(i -> i % 2 == 0)
                  .allMatch(i -> JOINTS.matcher(TexToken.spell(pieces.get(i))).matches());
      boolean bare =
          pieces.size() == 1
              && comment.tokens().stream()
                  .anyMatch(
                      token ->
                          token.kind() == TexToken.Kind.COMMAND && plain(token).startsWith("\\"));
      if (onlyWords || bare) {
        inLatex(
            IntStream.range(0, pieces.size())
                .boxed()
                .flatMap(
                    i ->
                        (bare || i % 2 == 1
                                ? GlyphReader.read(pieces.get(i))
                                : words(pieces.get(i)))
                            .stream())
                .toList());
      } else {
        inClaimLanguage(pieces);
      }
    } catch (NotRead fault) {
      throw error(comment, fault.reason());
    }
  }

  private List<Glyph> words(List<TexToken> tokens) {
    String words = TexToken.spell(tokens).replaceAll("[.,;]", "").strip();
    Glyph gap = Glyph.of(Glyph.Kind.SIGN, "\\quad", comment.place());
    return words.isEmpty()
        ? List.of(gap)
        : List.of(gap, Glyph.of(Glyph.Kind.PROSE, words, comment.place()));
  }

  private void inLatex(List<Glyph> glyphs) {
    Lexicon lexicon = new Lexicon(scope.declared(), List.of(glyphs));
    List<Link> links = DisplayCutter.cut(glyphs);
    if (links.isEmpty()) {
      throw error(comment, "it has no relation sign");
    }
    List<Syntax> parts = new ArrayList<>();
    for (Link link : links) {
      Asserted asserted = Asserted.of(link, lexicon);
      if (!asserted.unclear().isEmpty()) {
        throw error(comment, "the clause " + asserted.unclear().get(0) + " cannot be read");
      }
      if (!link.supposed()) {
        parts.add(
            (link.sign().is(":=")
                    ? asserted.defining(asserted.relation().parts().get(0), lexicon, true)
                    : asserted)
                .closed());
      }
    }
    Syntax whole = Syntax.Verb.AND.joining(parts);
    if (!scope.isExact()) {
      scope.add(KnownFact.supposed(KnownFact.Basis.COMMENT, whole, comment.place(), quote()));
      return;
    }
    add(
        new ClaimPrinter(new TypeTable(lexicon, parts, List.of(), List.of()), standIns)
            .print(whole));
  }

  private String quote() {
    return "%hp assume " + comment.text().strip();
  }

  private void inClaimLanguage(List<List<TexToken>> pieces) {
    Map<String, SymbolType> variables = new LinkedHashMap<>();
    Set<String> symbols = new HashSet<>();
    List<String> stoodIn = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      if (i % 2 == 0) {
        text.append(pieces.get(i).stream().map(HpComments::plain).collect(Collectors.joining()));
        continue;
      }
      PrintedFormula part = part(GlyphReader.read(pieces.get(i)), text.toString());
      variables.putAll(part.variables());
      symbols.addAll(part.symbols());
      stoodIn.addAll(part.standIns());
      text.append(part.text());
    }
    String formula =
        ClaimWords.renamed(
            text.toString().replaceFirst("\\s*[#%].*", "").strip(),
            word ->
                declaredAs(word)
                    .map(
                        name -> {
                          symbols.add(name);
                          variables.put(ReservedWords.avoided(name), scope.declared().get(name));
                          return ReservedWords.avoided(name);
                        })
                    .orElse(word));
    List.copyOf(variables.values()).stream()
        .flatMap(SymbolType::sizes)
        .forEach(
            size ->
                Optional.ofNullable(scope.declared().get(size))
                    .ifPresent(type -> variables.put(size, type)));
    if (scope.isExact()) {
      add(new PrintedFormula(formula, variables, symbols, Set.of(), List.of(), List.of(), stoodIn));
      return;
    }
    PrintedFormula untyped =
        new PrintedFormula(
            formula, Map.of(), ClaimWords.names(formula), Set.of(), List.of(), List.of(), stoodIn);
    scope.add(
        new KnownFact(
            KnownFact.Basis.COMMENT,
            Optional.empty(),
            Optional.of(untyped),
            false,
            comment.place(),
            quote(),
            Optional.empty(),
            List.of()));
  }

  private static String plain(TexToken token) {
    return token.is("\\nabla")
        ? "∇"
        : token.kind() == TexToken.Kind.COMMAND
                && Spelled.whole(GlyphReader.read(List.of(token))).isPresent()
            ? token.text().substring(1) + " "
            : token.text();
  }

  /** A Greek letter is also known by its character, and by its name without "var". */
  private Optional<String> declaredAs(String word) {
    String latin =
        Spelled.whole(
                GlyphReader.read(
                    List.of(new TexToken(TexToken.Kind.LETTER, word, comment.place()))))
            .orElse(word);
    return Stream.of(
            word,
            latin,
            "var" + word,
            word.equals("eps") ? "epsilon" : word,
            word.equals("eps") ? "varepsilon" : word)
        .filter(scope.declared()::containsKey)
        .findFirst();
  }

  /**
   * A term or a formula between dollar signs, which may use the variables that the text before it
   * binds.
   */
  private PrintedFormula part(List<Glyph> glyphs, String before) {
    Map<String, ValueType> bound = new LinkedHashMap<>();
    BINDING
        .matcher(before)
        .results()
        .filter(
            found ->
                ClaimWords.renamed(before + " " + found.group(1), free -> "")
                    .endsWith(found.group(1)))
        .forEach(
            found ->
                bound.put(
                    found.group(1),
                    found.group(2) != null
                        ? SymbolType.parse(found.group(2)).value()
                        : found.group(3) != null
                            ? Optional.ofNullable(scope.declared().get(found.group(3)))
                                .map(set -> set.value().asSet(false))
                                .orElse(ValueType.REAL)
                            : ValueType.INT));
    Map<String, SymbolType> known = new LinkedHashMap<>(scope.declared());
    bound.forEach(
        (name, type) ->
            known.compute(
                name,
                (same, old) ->
                    !scope.isExact() || (old != null && !old.domain().isEmpty())
                        ? old
                        : SymbolType.of(type)));
    Lexicon lexicon = new Lexicon(known, List.of(glyphs));
    MathParser parser = new MathParser(lexicon);
    Syntax part =
        parser.binding(
            List.copyOf(bound.keySet()),
            () -> Glyph.hasRelation(glyphs) ? parser.formula(glyphs) : parser.term(glyphs));
    Optional<String> function =
        Spelled.whole(glyphs).filter(name -> known.containsKey(name) && !bound.containsKey(name));
    if (function.isPresent()) {
      return new PrintedFormula(
          function.get(), Map.of(), Set.of(), Set.of(), List.of(), List.of(), List.of());
    }
    ClaimPrinter printer =
        new ClaimPrinter(new TypeTable(lexicon, List.of(part), List.of(), List.of()), standIns);
    bound.forEach(printer::bind);
    return printer.printPart(part);
  }

  private void add(PrintedFormula formula) {
    ClaimWords.fault(ClaimWords.declarations(formula.variables()), formula.text())
        .ifPresent(
            fault -> {
              throw error(comment, fault);
            });
    scope.add(
        KnownFact.settled(
            KnownFact.Basis.COMMENT, formula, comment.place(), quote(), Optional.empty()));
  }
}
