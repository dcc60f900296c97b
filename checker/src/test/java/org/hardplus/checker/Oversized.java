package org.hardplus.checker;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.fixtures.Draft;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** A certificate that would cost minutes or gigabytes, and words of the message that refuses it. */
record Oversized(String name, String refusal, Supplier<String> json) {
  static final String WORK = "the work in units";
  static final String MEMORY = "the size in bytes of all that is built";

  static List<Oversized> quick() {
    return List.of(
        evaluating("9^9^9^9", "past the limit", 1, i -> "9^9^9^9 > 0; 64"),
        evaluating("a sum to 10^12", "operations", 1, i -> "sum(k = 1..1e12, k) > 0; 64"),
        evaluating("exp at 2^20 bits", WORK, 1, i -> "exp(1/3) > 1; 1048576"),
        stating("1e999999999", "past the limit", () -> "claim a show 1e999999999 > 0"),
        stating("long literals", WORK, () -> repeated(1000, i -> "def g" + i + " = 1e500000\n")),
        stating("brackets in a statement", "200 deep", () -> "def g = " + "(".repeat(200_000)),
        new Oversized("brackets in JSON", "expected", () -> "{\"terms\": " + "[".repeat(200_000)),
        new Oversized("unfolding that doubles", "1000000 symbols", Oversized::unfolding),
        new Oversized("a chain of 20,000 lemmas", "chain of lemmas", Oversized::chaining));
  }

  /** Most of these use up all that a file may cost, in steps that are each within the limits. */
  static List<Oversized> slow() {
    return List.of(
        stating("a million variables", "number of variables", Oversized::manyVariables),
        stating("defs that double their domain", MEMORY, Oversized::wideDomains),
        new Oversized("many large substitutions", MEMORY, Oversized::substituting),
        new Oversized("many open assumptions", MEMORY, Oversized::assuming),
        new Oversized("many products of polynomials", WORK, Oversized::multiplying),
        new Oversized("comparing large terms", WORK, Oversized::comparing),
        evaluating("exp at 2^19 bits", WORK, 100, i -> "exp(1/" + (i + 3) + ") > 1; 524288"),
        evaluating("a sum of logs", WORK, 1, i -> "sum(k = 2..1e6, log(k)) > 0; 4096"),
        evaluating("long fractions", WORK, 1, i -> "sum(k = 1..1e4, floor(3^1e5/5^7e4)) >= 0; 64"),
        evaluating("many enclosures", WORK, 1000, i -> "sum(k = 1..1e5, sqrt(k)) > 0; 64"),
        evaluating("many enumerations", WORK, 1000, i -> "forall(k = 1..1e7, 1/k > 0); 64"));
  }

  @Override
  public String toString() {
    return name;
  }

  private static String repeated(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
  }

  private static Draft draft(String definitions) {
    return new Draft(definitions + " claim a show true");
  }

  private static Oversized evaluating(
      String name, String refusal, int count, IntFunction<String> terms) {
    IntFunction<String> line = i -> "evaluate | " + terms.apply(i) + "\n";
    return new Oversized(name, refusal, () -> draft("").steps(repeated(count, line)).json());
  }

  private static Oversized stating(String name, String refusal, Supplier<String> statement) {
    return new Oversized(
        name,
        refusal,
        () -> draft("").json().replace("\" claim a show true\"", Draft.quoted(statement.get())));
  }

  private static String manyVariables() {
    return "claim a for " + repeated(1_000_000, i -> "x" + i + ", ") + "x: real show true";
  }

  private static String wideDomains() {
    String doubling = "def g%d(x) = g%d(2*x) + g%2$d(2*x + 1)\n";
    return "def g0(x) = 1/x\n"
        + repeated(13, i -> doubling.formatted(i + 1, i))
        + repeated(5000, i -> "def h" + i + "(x) = g13(x + " + i + ")\n");
  }

  private static String unfolding() {
    Draft draft = draft("def g(x) = x*x");
    String nested = "g(".repeat(100) + "x" + ")".repeat(100);
    return draft.steps("unfold | " + nested + "; g(x)").json();
  }

  private static String substituting() {
    Draft draft = draft("");
    Term wide = balanced(0, 4096, i -> Op.MULTIPLY.of(draft.term("x"), Terms.number(i)));
    draft.step("assume", Terms.forall(new Head.Variable("x", 0), Op.LESS.of(wide, wide)));
    return draft.steps(repeated(20_000, i -> "instantiate 0 | " + i + "\n")).json();
  }

  private static Term balanced(int from, int count, IntFunction<Term> leaf) {
    return count == 1
        ? leaf.apply(from)
        : Op.ADD.of(balanced(from, count / 2, leaf), balanced(from + count / 2, count / 2, leaf));
  }

  private static String multiplying() {
    String line = "logic | (x + y + z + n + %d)^20 > 0 or true\n";
    return draft("").steps(repeated(10_000, line::formatted)).json();
  }

  private static String assuming() {
    Draft draft = draft("").steps("logic | true");
    for (int i = 0; i < 20_000; i++) {
      draft.steps("assume | x > " + i);
      draft.step("logic " + (draft.last() - 1) + " " + draft.last(), Terms.TRUE);
    }
    return draft.json();
  }

  private static String chaining() {
    IntFunction<String> link =
        i -> CertificateText.proof("c" + i, 2, CertificateText.lemma("c" + (i + 1), 2));
    return CertificateText.embedding(
        link.apply(0), IntStream.range(1, 20_000).mapToObj(link).toArray(String[]::new));
  }

  /** Two copies of one term, each of 19 rows and half a million symbols. */
  private static String comparing() {
    Draft draft = draft("");
    Term first = doubled(draft.term("x + 0"));
    Term second = doubled(draft.term("x + 0"));
    draft.step("assume", first);
    for (int i = 0; i < 20_000; i++) {
      draft.step("logic 0", second);
    }
    return draft.json();
  }

  private static Term doubled(Term start) {
    Term term = start;
    for (int i = 0; i < 17; i++) {
      term = Op.ADD.of(term, term);
    }
    return Op.GREATER.of(term, Terms.ZERO);
  }
}
