package org.hardplus.report.reading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Shape;

/** What has a standard notation, so that a reader needs no definition of it. */
public enum Notion {
  FACTORIAL("factorial"),
  BINOM("binom"),
  MOD("mod"),
  SIGN("sign"),
  LOG2("log2"),
  LOG10("log10"),
  SINH("sinh"),
  COSH("cosh"),
  TANH("tanh"),
  PI("pi"),
  DOT("dot"),
  NORM("norm"),
  NORM1("norm1"),
  NORMINF("norminf"),
  TRANSPOSE("transpose"),
  TRACE("trace"),
  FROBENIUS("frobenius"),
  OUTER("outer"),
  IDENTITY("identity"),
  VARIANCE("Var"),
  COVARIANCE("Cov"),
  EXPECTATION("E"),
  PROBABILITY("Pr"),
  INDEPENDENT("independent"),
  INDICATOR("ind"),
  IFF("iff"),
  MEMBER("in"),
  /** A vector by its entries, or a matrix by its rows. */
  LIST("[]"),
  /** A set by its members. */
  MEMBERS("{}"),
  EVERYWHERE("at every outcome"),
  /** Of an expectation, a supremum or an infimum: it exists and is finite. */
  EXISTS("exists"),
  CONVERGES("converges"),
  LAWS("the laws of expectation hold");

  /** The defs of the prelude in which the parser writes other notation. */
  private static final List<String> ENCODINGS =
      List.of(
          "in_bounds",
          "entry_of",
          "is_dimension",
          "sup_of",
          "has_sup",
          "has_limit",
          "limit_of",
          "deriv_of",
          "deriv_power",
          "same_entries",
          "matrix_product",
          "matrix_power",
          "are_powers",
          "is_expectation",
          "are_independent",
          "π");

  private final String word;

  Notion(String word) {
    this.word = word;
  }

  public String word() {
    return word;
  }

  static Optional<Notion> of(Definition definition) {
    return Stream.of(values())
        .filter(notion -> isCalled(definition, notion.word))
        .findFirst()
        .or(() -> Optional.of(PI).filter(pi -> isCalled(definition, "π")));
  }

  /** Whether a report shows the def by a notation alone, and never spells it out. */
  public static boolean needsNoDefinition(Head head) {
    return head instanceof Definition definition
        && (of(definition).isPresent() || isEncoding(head));
  }

  /** Whether the def is one that only the parser calls. */
  public static boolean isEncoding(Head head) {
    return ENCODINGS.stream().anyMatch(name -> isCalled(head, name));
  }

  /**
   * Whether the head is the prelude's def of that name. Its body is not enough, as a user's area(a,
   * b) may be a product just as dot(u, v) is. A certificate may have numbered the name.
   */
  public static boolean isCalled(Head head, String name) {
    return head instanceof Definition definition
        && definition.name().startsWith(name)
        && definition.name().substring(name.length()).matches("(_\\d+)*")
        && Prelude.named(name).stream()
            .anyMatch(ours -> ours.equals(definition) && kinds(ours).equals(kinds(definition)));
  }

  private static List<Shape.Kind> kinds(Definition definition) {
    return definition.parameters().stream().map(each -> each.shape().kind()).toList();
  }
}
