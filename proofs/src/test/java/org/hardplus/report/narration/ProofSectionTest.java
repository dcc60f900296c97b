package org.hardplus.report.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.Commands;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofSectionTest {
  private static final String CLAIMS =
      """
      def weight(t: int -> real, n, d, j) = (t(j) + d)/n

      claim step_size for h, m, L: real
        assume 0 < m <= L and 0 < h <= 1/L
        show (1 - h*m)^2 <= 1 - h*m

      claim slope for x: real
        assume x > 0
        show log(1 + x) > x - x^2/2

      claim termwise for n: int; x, y: int -> real
        show 2*sum(i = 1..n, x(i)*y(i)) <= sum(i = 1..n, x(i)^2) + sum(i = 1..n, y(i)^2)

      claim product for n: int
        assume n >= 1
        show prod(k = 1..n, 1 + 1/k) = n + 1

      claim tangent for x, a: real
        assume x > 0 and a > 0
        show log(x) <= x/a + log(a) - 1

      claim named for n: int; d: real; t: int -> real
        assume n >= 1
        show weight(t, n, d, 1)^2 + weight(t, n, d, 2)^2 + (d - n)^2 >= 0
        proof
          let G = d - n
          let unused = d + 7*n
          have G^2 >= 0
          have weight(t, n, d, 1)^2 + weight(t, n, d, 2)^2 >= 0
        qed

      def is_gap(z) = exists(a: real, exists(b: real, a < b and z = b - a))

      claim no_gap
        show not is_gap(0)
        proof
          have not is_gap(0) proof
            contradiction
            obtain a, b: real where a < b and 0 = b - a by unfold is_gap
            have b - a > 0
          qed
        qed
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void check() throws IOException {
    Files.writeString(folder.resolve("told.claims"), CLAIMS + wide());
    run();
  }

  private static String wide() {
    return IntStream.rangeClosed(1, 300)
        .mapToObj(k -> "x + " + k + " > x")
        .collect(Collectors.joining(" and ", "claim wide for x: real show ", "\n"));
  }

  private static void run() {
    Commands.Result run =
        Commands.run("check", folder.resolve("told.claims"), "--out", folder.resolve("out"));
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
  }

  private static String page(String id) throws IOException {
    return Files.readString(folder.resolve("out/transcripts/" + id + ".md"));
  }

  private static String proof(String id) throws IOException {
    return page(id).substring(page(id).indexOf("## Proof"));
  }

  @Test
  void aPolynomialInequalityIsADifferenceOfKnownSign() throws IOException {
    assertThat(proof("step_size")).startsWith("## Proof\n\nThe difference of the two sides is");
  }

  @Test
  void eachMethodIsNamedAsAReaderKnowsIt() throws IOException {
    assertThat(proof("slope"))
        .containsSubsequence("Put $g(", "By the mean value theorem", "\\prime", "> 0$");
    assertThat(proof("termwise"))
        .containsSubsequence("Fix $", "termwise comparison", "the linearity of sums");
    assertThat(proof("product"))
        .containsSubsequence(
            "By induction on $n$", "**Base case** $n = 1$", "the induction hypothesis");
    assertThat(proof("tangent")).contains("the tangent of log at $a$");
  }

  @Test
  void aRoutineClaimTakesUnderTwoKilobytes() throws IOException {
    for (String id : List.of("step_size", "slope", "termwise", "product", "tangent")) {
      assertThat(page(id).getBytes(UTF_8)).as(id).hasSizeLessThan(2_000);
    }
  }

  @Test
  void aScriptKeepsItsNamesWhenItsCertificateIsReused() throws IOException {
    String first = page("named");
    assertThat(proof("named"))
        .containsSubsequence(
            "Write $G$ for $d - n$; ", "(j)$ for ", "(t, n, d, j)$", "{G}^{2} \\ge 0", "(1)}^{2}")
        .doesNotContain("unused");
    run();
    assertThat(page("named")).isEqualTo(first);
  }

  @Test
  void aLongConjunctionIsShownLineByLine() throws IOException {
    assertThat(page("wide").substring(0, page("wide").indexOf("## Proof")))
        .contains("x + 1 > x", "x + 300 > x")
        .doesNotContain("symbols");
  }

  @Test
  void aContradictionSupposesNoDoubleNegationAndNamesEachChosenValue() throws IOException {
    assertThat(page("no_gap")).contains("**Choose** $a$, $b$ as in").doesNotContain("\\neg (\\neg");
  }
}
