package org.hardplus.latex.context;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.TexSigns;
import org.hardplus.latex.typing.ClaimWords;

/**
 * A formula "for all u, f(u) = ...". Since f is free wherever a claim does not call it, the claim
 * loses nothing if it has just the instances at its calls, or the right side in their place. That
 * is much easier to prove from and to find a point for.
 *
 * @param parameters their names and types
 * @param condition what stands before "implies", or ""
 */
public record DefinedFunction(
    String name, Map<String, String> parameters, String condition, String value) {
  private static final Pattern QUANTIFIER =
      Pattern.compile(
          "forall\\(\\s*([\\p{L}\\w']+)\\s*:\\s*(real|int|nat|vector\\(\\w+\\))\\s*,\\s*");
  private static final Set<String> MEANS = Set.of("E", "Pr", "Var", "Cov");
  private static final Set<String> IRRATIONAL =
      TexSigns.words("exp log ln log2 log10 sqrt soft sigmoid sinh cosh tanh xlogy pi");
  private static final int MAX_CALLS = 40;

  /** A call: its arguments, and where it starts and ends. */
  private record Use(List<String> arguments, int start, int end) {}

  public static Optional<DefinedFunction> of(String formula) {
    Map<String, String> parameters = new LinkedHashMap<>();
    String rest = formula;
    for (Optional<MatchResult> next = leading(rest); next.isPresent(); next = leading(rest)) {
      parameters.put(next.get().group(1), next.get().group(2));
      rest = rest.substring(next.get().end(), rest.length() - 1);
    }
    String body = rest;
    String listed =
        parameters.keySet().stream().map(Pattern::quote).collect(Collectors.joining(", ?"));
    return Pattern.compile("^(?:(.*) implies )?([\\p{L}\\w'∇]+)\\(" + listed + "\\) = (.*)")
        .matcher(body)
        .results()
        .findFirst()
        .filter(
            found ->
                !parameters.isEmpty()
                    && ClaimWords.links(body.substring(found.start(2))).size() == 1
                    && Collections.disjoint(
                        ClaimWords.names(found.group(3)), Set.of("or", "implies", "iff", "not")))
        .map(
            found ->
                new DefinedFunction(
                    found.group(2),
                    parameters,
                    Objects.requireNonNullElse(found.group(1), ""),
                    found.group(3)))
        .filter(function -> function.uses(body).size() == 1);
  }

  /** The quantifier that spans the whole text, if one does. */
  private static Optional<MatchResult> leading(String text) {
    return QUANTIFIER
        .matcher(text)
        .results()
        .findFirst()
        .filter(found -> found.start() == 0 && end(text, "forall".length()) == text.length());
  }

  private static int end(String text, int bracket) {
    return bracket
        + 1
        + ClaimWords.arguments(text, bracket).stream().mapToInt(part -> part.length() + 1).sum();
  }

  private List<Use> uses(String text) {
    return Pattern.compile("(?<![\\p{L}\\w'∇])" + Pattern.quote(name) + "(?![\\p{L}\\w'])")
        .matcher(text)
        .results()
        .map(
            found ->
                new Use(
                    ClaimWords.arguments(text, found.end()).stream().map(String::strip).toList(),
                    found.start(),
                    end(text, found.end())))
        .toList();
  }

  /** Whether each use is a call whose arguments keep their meaning within the definition. */
  public boolean fits(List<String> texts, Set<String> random) {
    Set<String> captured = new HashSet<>(ClaimWords.boundNames(condition + " " + value));
    captured.addAll(
        Collections.disjoint(ClaimWords.names(condition + " " + value), MEANS) ? Set.of() : random);
    List<Use> uses = texts.stream().flatMap(text -> uses(text).stream()).toList();
    return uses.size() <= MAX_CALLS
        && uses.stream()
            .allMatch(
                use ->
                    use.arguments().size() == parameters.size()
                        && Collections.disjoint(names(use), captured));
  }

  private static Set<String> names(Use use) {
    return ClaimWords.names(String.join(", ", use.arguments()));
  }

  /** The definition at each point where the texts call it, unless a point has a bound variable. */
  public Optional<List<String>> instances(List<String> texts) {
    boolean bound =
        texts.stream()
            .anyMatch(
                text ->
                    uses(text).stream()
                        .anyMatch(
                            use -> !Collections.disjoint(names(use), ClaimWords.boundNames(text))));
    String guards =
        parameters.keySet().stream()
            .filter(parameter -> "nat".equals(parameters.get(parameter)))
            .map(parameter -> parameter + " >= 0 implies ")
            .collect(Collectors.joining());
    String equation =
        guards
            + (condition.isEmpty() ? "" : condition + " implies ")
            + name
            + "("
            + String.join(", ", parameters.keySet())
            + ") = "
            + value;
    return bound
        ? Optional.empty()
        : Optional.of(
            texts.stream()
                .flatMap(text -> uses(text).stream())
                .map(use -> at(equation, use))
                .distinct()
                .toList());
  }

  /** Whether its values are hard to write down at a point. */
  public boolean isIrrational() {
    return !Collections.disjoint(ClaimWords.names(value), IRRATIONAL);
  }

  /**
   * Whether it holds wherever its right side is defined, and no text binds a name that stands
   * there.
   */
  public boolean canBeWrittenOut(List<String> texts) {
    Set<String> free = new HashSet<>(ClaimWords.names(value));
    free.removeAll(parameters.keySet());
    return texts.stream().allMatch(text -> uses(text).stream().allMatch(use -> counts(use, text)))
        && (condition.isEmpty()
            || ClaimWords.links(condition).stream().allMatch(this::isNeeded)
                && texts.stream().noneMatch(this::isCalledEverywhere))
        && texts.stream()
            .allMatch(
                text ->
                    uses(text).isEmpty()
                        || Collections.disjoint(ClaimWords.boundNames(text), free));
  }

  /** Written out in such a law, it would have to be defined where its condition fails, too. */
  private boolean isCalledEverywhere(String text) {
    Set<String> everywhere =
        QUANTIFIER.matcher(text).results().map(found -> found.group(1)).collect(Collectors.toSet());
    return uses(text).stream().anyMatch(use -> !Collections.disjoint(names(use), everywhere));
  }

  /** Whether each argument that has to be a natural number runs over a range of such. */
  private boolean counts(Use use, String text) {
    List<String> types = List.copyOf(parameters.values());
    return IntStream.range(0, types.size())
        .filter(i -> types.get(i).equals("nat"))
        .mapToObj(use.arguments()::get)
        .allMatch(
            index ->
                ClaimWords.boundNames(text).contains(index)
                    && !Pattern.compile("\\(" + Pattern.quote(index) + "(:| in | = (?!\\d+\\.\\.))")
                        .matcher(text)
                        .find());
  }

  private boolean isNeeded(String guard) {
    String term = guard.replaceFirst(" (>=?|!=) 0$", "");
    boolean divides =
        Pattern.compile(
                "/(\\(" + Pattern.quote(term) + "\\)|" + Pattern.quote(term) + "(?![\\w'(]))")
            .matcher(value)
            .find();
    boolean needed =
        guard.endsWith(" > 0")
            ? value.contains("log(" + term + ")")
            : guard.endsWith(" >= 0")
                ? value.contains("sqrt(" + term + ")")
                : guard.endsWith(" != 0") && divides;
    return needed && !value.contains("if(");
  }

  /** The text with the right side in the place of each call, inner calls first. */
  public String writtenOut(String text) {
    String written = text;
    for (List<Use> uses = uses(written);
        !uses.isEmpty() && written.length() < 100_000;
        uses = uses(written)) {
      Use last = uses.get(uses.size() - 1);
      written =
          written.substring(0, last.start())
              + bracketed(at(value, last))
              + written.substring(last.end());
    }
    return written;
  }

  private static String bracketed(String term) {
    boolean call =
        term.matches("[\\p{L}\\w'∇]+\\(.*") && end(term, term.indexOf('(')) == term.length();
    return call || term.matches("[\\p{L}\\w'∇]+") ? term : "(" + term + ")";
  }

  private String at(String text, Use use) {
    List<String> names = List.copyOf(parameters.keySet());
    String marked =
        ClaimWords.renamed(
            text, word -> names.contains(word) ? "#" + names.indexOf(word) + "#" : word);
    for (int i = 0; i < names.size(); i++) {
      String type = parameters.getOrDefault(names.get(i), "");
      String argument =
          use.arguments().get(i).equals("0") && type.startsWith("vector")
              ? "vec(i_ = 1.." + type.replaceAll("vector\\(|\\)", "") + ", 0)"
              : use.arguments().get(i);
      marked =
          marked
              .replace("(#" + i + "#)", "(" + argument + ")")
              .replace("#" + i + "#", bracketed(argument));
    }
    return marked;
  }
}
