package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.DisplayCutter;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.GlyphReader;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/**
 * All formulas of a paper, inline ones too, as evidence of how those near them use their symbols.
 */
public final class Neighbourhood {
  private static final int BEFORE = 40;
  private static final int AFTER = 10;
  private static final Pattern MATRICES =
      Pattern.compile("\\\\mathbb\\{R\\}\\^\\{[a-zA-Z] \\\\times [a-zA-Z]\\}");
  private static final Pattern BASE_TWO =
      Pattern.compile(
          "(?i)(\\b(logarithms|logs)\\b|\\\\log\\s*\\$)[^.$]{0,50}\\b(base\\W{1,3}(2|two)\\b|binary logarithm)");
  private final List<List<Glyph>> formulas = new ArrayList<>();
  private final List<Integer> segmentOf = new ArrayList<>();

  /** For each segment, the number of formulas before it. */
  private final List<Integer> starts = new ArrayList<>();

  /** The same for each section. */
  private final NavigableSet<Integer> sections = new TreeSet<>();

  private final Map<Integer, List<Syntax>> parsed = new HashMap<>();
  private final Map<Integer, Lexicon> lexicons = new HashMap<>();

  private final Lexicon whole;
  private final List<Syntax> matrices;

  public Neighbourhood(List<Segment> segments) {
    for (Segment segment : segments) {
      starts.add(formulas.size());
      if (segment instanceof Segment.Begin begin && begin.kind() == Segment.ScopeKind.SECTION) {
        sections.add(formulas.size());
      } else if (segment instanceof Segment.Displayed display) {
        add(display.tokens());
      } else if (segment instanceof Segment.Text text) {
        int[] dollars =
            IntStream.range(0, text.tokens().size())
                .filter(i -> text.tokens().get(i).is("$"))
                .toArray();
        for (int i = 0; i + 1 < dollars.length; i += 2) {
          add(text.tokens().subList(dollars[i] + 1, dollars[i + 1]));
        }
      }
    }
    starts.add(formulas.size());
    whole = new Lexicon(formulas, segments.stream().anyMatch(Neighbourhood::setsBaseTwo));
    matrices = declaredMatrices();
  }

  private static boolean setsBaseTwo(Segment segment) {
    return segment instanceof Segment.Text text
        && BASE_TWO.matcher(TexToken.spell(text.tokens())).find();
  }

  /** The glyphs of a formula, or none if it is past a limit. */
  public static List<Glyph> glyphs(List<TexToken> tokens) {
    try {
      return GlyphReader.read(tokens);
    } catch (NotRead pastLimit) {
      return List.of();
    }
  }

  private void add(List<TexToken> tokens) {
    List<Glyph> glyphs = glyphs(tokens);
    if (glyphs.size() > 1 || Glyph.all(glyphs).count() > 2) {
      formulas.add(glyphs);
      segmentOf.add(starts.size() - 1);
    }
  }

  /**
   * The segment's own formulas, and then the others by their distance. Those of a later section
   * come last.
   */
  private IntStream around(int segment) {
    int start = starts.get(segment);
    int end = starts.get(segment + 1);
    int limit = Objects.requireNonNullElse(sections.higher(start), formulas.size());
    IntStream others =
        IntStream.range(0, BEFORE)
            .flatMap(
                distance ->
                    distance < AFTER
                        ? IntStream.of(start - 1 - distance, end + distance)
                        : IntStream.of(start - 1 - distance));
    return IntStream.concat(
        IntStream.range(start, Math.min(end, start + BEFORE)),
        others
            .filter(i -> i >= 0 && i < formulas.size())
            .boxed()
            .sorted(Comparator.comparing(i -> i >= limit))
            .mapToInt(Integer::intValue));
  }

  public Lexicon lexicon(int segment, PaperScope scope) {
    if (scope.isExact()) {
      return new Lexicon(
          Map.copyOf(scope.declared()),
          around(segment).limit(AFTER).mapToObj(formulas::get).toList());
    }
    return inferred(segment);
  }

  private Lexicon inferred(int segment) {
    lexicons.keySet().removeIf(other -> Math.abs(other - segment) > 4 * BEFORE);
    return lexicons.computeIfAbsent(
        segment, fresh -> new Lexicon(around(segment).mapToObj(formulas::get).toList(), whole));
  }

  /** What can be parsed of the formulas near a segment, after the paper's matrices. */
  public List<Syntax> evidence(int segment) {
    Stream<Syntax> near =
        around(segment).boxed().flatMap(i -> parsed.computeIfAbsent(i, this::parse).stream());
    return Stream.concat(matrices.stream(), near).toList();
  }

  /** The capitals that the paper puts in a space of matrices, and in no other set. */
  private List<Syntax> declaredMatrices() {
    MathParser parser = new MathParser(whole);
    Map<Syntax, Boolean> always = new LinkedHashMap<>();
    formulas.stream()
        .filter(formula -> Glyph.has(formula, "\\in"))
        .flatMap(formula -> DisplayCutter.cut(formula).stream())
        .filter(link -> link.sign().is("\\in"))
        .forEach(
            link ->
                Glyph.split(link.left(), ",").stream()
                    .flatMap(member -> parser.attempt(() -> parser.term(member)).stream())
                    .filter(
                        member ->
                            member instanceof Syntax.Mention one && one.name().matches("[A-Z].*"))
                    .forEach(
                        member ->
                            always.merge(
                                member,
                                MATRICES.matcher(Glyph.tex(link.right())).matches(),
                                Boolean::logicalAnd)));
    return always.keySet().stream()
        .filter(always::get)
        .<Syntax>map(member -> new Syntax.OfType(member, "real", List.of("", "")))
        .toList();
  }

  private List<Syntax> parse(int index) {
    MathParser parser = new MathParser(inferred(segmentOf.get(index)));
    List<Glyph> glyphs = formulas.get(index);
    List<Link> links = DisplayCutter.cut(glyphs);
    if (links.isEmpty()) {
      return parser.attempt(() -> parser.term(glyphs)).stream().toList();
    }
    List<Syntax> found = new ArrayList<>();
    for (Link link : links) {
      if (link.sign().is("\\sim")) {
        parser
            .attempt(() -> new Syntax.OfType(parser.term(link.left()), "random", List.of()))
            .ifPresent(found::add);
      }
      parser
          .attempt(() -> parser.relation(link.left(), link.sign(), link.right()))
          .ifPresentOrElse(
              found::add,
              () ->
                  Stream.of(link.left(), link.right())
                      .forEach(
                          side -> parser.attempt(() -> parser.term(side)).ifPresent(found::add)));
    }
    return found;
  }
}
