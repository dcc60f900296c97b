package org.hardplus.latex.typing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.latex.layout.TexSigns;
import org.hardplus.latex.math.SymbolType;

/**
 * Reads the names and the conjuncts of a text in the claim language, and has the checker parse it.
 */
public final class ClaimWords {
  private static final String FORALL = "forall(";
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}_∇][\\p{L}\\d_'∇]*|[<>!]=|\\.\\.|\\d+(?:\\.\\d+)?|\\S");
  private static final Set<String> BINDERS =
      TexSigns.words("forall exists sum prod max min sup inf vec fun deriv independent");

  private ClaimWords() {}

  private static List<MatchResult> words(String text) {
    return WORD.matcher(text).results().toList();
  }

  /** The text with each free name replaced. */
  public static String renamed(String text, UnaryOperator<String> rename) {
    List<MatchResult> words = words(text);
    // For each open bracket, the name that it binds: here, and once its range is past.
    Deque<String> bound = new ArrayDeque<>();
    Deque<String> declared = new ArrayDeque<>();
    StringBuilder renamed = new StringBuilder();
    int end = 0;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).group();
      if (word.equals("(")) {
        declared.push(binds(words, i) ? words.get(i + 1).group() : "");
        bound.push("");
      } else if (word.equals(")")) {
        declared.poll();
        bound.poll();
      } else if ((word.equals(",") || word.equals("where")) && bound.poll() != null) {
        bound.push(declared.element());
      }
      boolean free =
          word.matches("[\\p{L}_∇].*") && !bound.contains(word) && !(i > 0 && binds(words, i - 1));
      renamed.append(text, end, words.get(i).start()).append(free ? rename.apply(word) : word);
      end = words.get(i).end();
    }
    return renamed.toString();
  }

  /** Its free names, and the words of the language. */
  public static Set<String> names(String text) {
    Set<String> names = new LinkedHashSet<>();
    renamed(
        text,
        name -> {
          names.add(name);
          return name;
        });
    return names;
  }

  /** The names that it binds anywhere. */
  public static Set<String> boundNames(String text) {
    List<MatchResult> words = words(text);
    return IntStream.range(0, words.size())
        .filter(i -> binds(words, i))
        .mapToObj(i -> words.get(i + 1).group())
        .collect(Collectors.toSet());
  }

  private static boolean binds(List<MatchResult> words, int bracket) {
    String before =
        bracket > 0 && words.get(bracket).group().equals("(") ? words.get(bracket - 1).group() : "";
    return BINDERS.contains(before)
        && bracket + 2 < words.size()
        && (before.equals("fun") || words.get(bracket + 2).group().matches("=|:|in"));
  }

  /** What stands between the commas of the bracket that opens at a position, if one does. */
  public static List<String> arguments(String text, int position) {
    List<String> arguments = new ArrayList<>();
    int depth = 0;
    int start = position + 1;
    for (int i = position;
        i < text.length() && text.charAt(position) == '(' && (depth > 0 || i == position);
        i++) {
      char next = text.charAt(i);
      if (depth == 1 && (next == ',' || next == ')')) {
        arguments.add(text.substring(start, i));
        start = i + 1;
      }
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
    }
    return arguments;
  }

  /** The formulas that "and" joins, if that is its outermost connective within any "forall". */
  public static List<String> conjuncts(String text) {
    if (!outermost(text, "or|implies|iff").isEmpty()) {
      return List.of(text);
    }
    List<String> conjuncts = new ArrayList<>();
    int start = 0;
    for (MatchResult and : outermost(text, "and")) {
      conjuncts.add(text.substring(start, and.start()).strip());
      start = and.end();
    }
    conjuncts.add(text.substring(start).strip());
    return conjuncts.stream().flatMap(ClaimWords::laws).toList();
  }

  private static Stream<String> laws(String formula) {
    List<String> parts =
        formula.startsWith(FORALL) ? arguments(formula, FORALL.length() - 1) : List.of();
    if (parts.size() != 2 || !formula.equals(FORALL + String.join(",", parts) + ")")) {
      return Stream.of(formula);
    }
    List<String> bodies = conjuncts(parts.get(1));
    return bodies.size() == 1
        ? Stream.of(formula)
        : bodies.stream().map(body -> FORALL + parts.get(0) + ", " + body + ")");
  }

  /** Its conjuncts, with each chain as its links. */
  public static List<String> links(String text) {
    return conjuncts(text).stream().flatMap(ClaimWords::linksOfChain).toList();
  }

  private static Stream<String> linksOfChain(String chain) {
    List<MatchResult> signs = outermost(chain, "[<>!]?=|[<>≤≥≠]");
    if (signs.isEmpty() || !outermost(chain, "or|implies|iff|not").isEmpty()) {
      return Stream.of(chain);
    }
    return IntStream.range(0, signs.size())
        .mapToObj(
            i ->
                chain
                    .substring(
                        i == 0 ? 0 : signs.get(i - 1).end(),
                        i + 1 == signs.size() ? chain.length() : signs.get(i + 1).start())
                    .strip());
  }

  /** The words of this pattern that stand outside all brackets. */
  private static List<MatchResult> outermost(String text, String pattern) {
    Predicate<String> wanted = Pattern.compile(pattern).asMatchPredicate();
    List<MatchResult> found = new ArrayList<>();
    int depth = 0;
    for (MatchResult word : words(text)) {
      depth += word.group().equals("(") ? 1 : word.group().equals(")") ? -1 : 0;
      if (depth == 0 && wanted.test(word.group())) {
        found.add(word);
      }
    }
    return found;
  }

  /** Each as it follows "for". Integers come first, since they may be dimensions. */
  public static List<String> declarations(Map<String, SymbolType> variables) {
    return variables.entrySet().stream()
        .sorted(
            Comparator.comparing(
                one -> !one.getValue().domain().isEmpty() || !one.getValue().value().isWhole()))
        .map(one -> one.getKey() + ": " + one.getValue())
        .toList();
  }

  /** Why the checker's parser refuses the formula, if it does. */
  public static Optional<String> fault(List<String> declarations, String formula) {
    String variables = declarations.isEmpty() ? "" : "for " + String.join("; ", declarations);
    try {
      FileParser.parse(
          new Source("step", "claim step " + variables + "\nshow (" + formula + "\n)"));
      return Optional.empty();
    } catch (InputError fault) {
      return Optional.of(fault.reason());
    }
  }
}
