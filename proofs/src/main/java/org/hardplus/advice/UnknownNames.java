package org.hardplus.advice;

import static org.hardplus.advice.Spot.NAME;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.syntax.Scope;

/**
 * Remedies for a name that nothing declares. A variable stands for every value, so declaring one is
 * wrong where a particular number or function was meant.
 */
final class UnknownNames {
  static final String PI = "write pi or π for the number";
  static final String INFINITY =
      "there is no infinity but in a series, sum(k = 1..inf, t). For a supremum over all integers write sup(k: int where k >= 1, t); otherwise state the claim for every finite n, as in 'for n: int', and leave out a bound that is infinite";
  static final String LIMIT =
      "there are no limits but those of series, sum(k = 1..inf, t); write the definition with forall and exists, or bound the distance for every n";
  static final String BASE =
      "log is the natural logarithm; write log2(x), log10(x), or (log(x)/log(b)) for base b";

  static final String INDEX =
      "write an index as an argument, x(i), of a sequence 'x: int -> real' or a vector 'x: vector(n)'";

  private static final List<Map.Entry<String, String>> WELL_KNOWN =
      List.of(
          Map.entry("(?i)pi|π", PI),
          Map.entry("(?i)inf|infty|infinity|oo", INFINITY),
          Map.entry("(?i)lim(it|sup|inf)?(_.*)?", LIMIT),
          Map.entry("(?i)log_?(\\d+|[₀-₉]+|[a-z])|lg", BASE),
          Map.entry(
              "e|E|ℯ",
              "write exp(1) for Euler's number and exp(x) for e^x; a variable e would stand for every real"),
          Map.entry("(?i)(a|arc)?(sin|cos|tan|cot|sec|csc)", AbsentNotions.TRIGONOMETRY),
          Map.entry("(?i)sigmoid|logistic|expit", "write sigmoid(x) for 1/(1 + exp(-x))"),
          Map.entry("(?i)relu|hardplus", "write hard(x) for max(0, x)"),
          Map.entry("(?i)softplus", "write soft(x) for log(1 + exp(x))"),
          Map.entry("log1p", "write log(1 + x)"),
          Map.entry("expm1", "write (exp(x) - 1)"),
          Map.entry("pow", "write ^ for a power"),
          Map.entry(
              "Σ|Π|sum_.*|prod_.*",
              "write sum(k = 1..n, term) or prod(k = 1..n, term); declare it only if it is a variable"));

  private UnknownNames() {}

  static Optional<String> remedy(Spot spot) {
    Matcher word = Pattern.compile(NAME).matcher(spot.after());
    if (!spot.isAbout("unknown name .*") || !word.lookingAt()) {
      return Optional.empty();
    }
    String name = word.group();
    Set<String> earlier = namesBefore(spot);
    return twin(name, earlier)
        .or(
            () ->
                WELL_KNOWN.stream()
                    .filter(entry -> name.matches(entry.getKey()))
                    .findFirst()
                    .map(Map.Entry::getValue))
        .or(() -> compound(name, earlier, spot))
        .or(() -> Optional.of(declaration(spot.starts(NAME + "\\h*\\("))));
  }

  private static String declaration(boolean applied) {
    return applied
        ? "define a particular function in an earlier 'def'; one that is declared with 'for' stands for every function"
        : "declare it with 'for' if the claim is about every value of it, or give its value in an earlier 'def'";
  }

  /** Outside comments and titles. */
  private static Set<String> namesBefore(Spot spot) {
    return Pattern.compile("#.*|\"[^\"\n]*+\"|" + NAME)
        .matcher(spot.text())
        .region(0, spot.offset())
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Optional<String> twin(String name, Set<String> earlier) {
    String lower = shape(name).toLowerCase(Locale.ROOT);
    if (Scope.isReserved(lower)) {
      return Optional.of("write '" + lower + "', in small Latin letters");
    }
    return earlier.stream()
        .filter(other -> !other.equals(name) && shape(other).equals(shape(name)))
        .findFirst()
        .map(
            other ->
                "it looks like '"
                    + other
                    + "', but this one is spelled "
                    + spelled(name)
                    + " and that one "
                    + spelled(other)
                    + "; use one spelling");
  }

  /** The same for µ and μ, ϵ and ε, c' and c′, x₁ and x_1, and Cyrillic and Latin twins. */
  private static String shape(String name) {
    String from = "′аеорсухіοΑΒΕΖΗΙΚΜΝΟΡΤΧ";
    String to = "'aeopcyxioABEZHIKMNOPTX";
    String shape = Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("_(?=\\d)", "");
    for (int i = 0; i < from.length(); i++) {
      shape = shape.replace(from.charAt(i), to.charAt(i));
    }
    return shape;
  }

  private static String spelled(String name) {
    return name.codePoints()
        .mapToObj(
            each ->
                each < 128
                    ? Character.toString(each)
                    : String.format(Locale.ROOT, "<U+%04X>", each))
        .collect(Collectors.joining());
  }

  /** A name that is put together from others: f', x_i or xy. */
  private static Optional<String> compound(String name, Set<String> earlier, Spot spot) {
    String stem = name.replaceFirst("['′_].*", "");
    if (!stem.equals(name) && isFunction(stem, spot)) {
      return Optional.of(
          name.charAt(stem.length()) == '_'
              ? INDEX
              : "a prime is part of a name and takes no derivative; write deriv(x = a, f(x)) for a def f");
    }
    List<String> letters = name.codePoints().mapToObj(Character::toString).toList();
    return letters.size() > 1 && earlier.containsAll(letters)
        ? Optional.of(
            "write ("
                + String.join("*", letters)
                + ") if this is a product; otherwise "
                + declaration(false))
        : Optional.empty();
  }

  /** Whether the name is built in, or the text declares a function or a vector of that name. */
  static boolean isFunction(String name, Spot spot) {
    return Scope.isReserved(name)
        || spot.declares(name, "\\(|[\\w.]+\\s*(->|→)|vector|matrix")
        || Pattern.compile("\\bdef\\s+" + Pattern.quote(name) + "\\s*\\(")
            .matcher(spot.text())
            .find();
  }
}
