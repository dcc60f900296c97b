package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What single displays are read as. Each line of a table is the LaTeX, and after the arrow its
 * steps.
 */
class NotationReadingTest {
  private static final String DECLARED =
      """
      %hp for n, t, k: nat; a, b, c, \\eta, \\sigma_{\\max}: real; x: int -> vector(n); u, \\mathbf{w}, x^*: vector(n); r: int -> real
      %hp for A, B: matrix(n, n); f: vector(n) -> real; \\nabla f: vector(n) -> vector(n); X, Y: random; C: set(vector(n))
      """;

  private static Stream<Arguments> table(String name) throws IOException {
    try (InputStream stream =
        Objects.requireNonNull(NotationReadingTest.class.getResourceAsStream(name))) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(line -> line.split(" +==> "))
          .map(cells -> Arguments.of(cells[0], cells[1]));
    }
  }

  static Stream<Arguments> declared() throws IOException {
    return table("declared.txt");
  }

  static Stream<Arguments> inferred() throws IOException {
    return table("inferred.txt");
  }

  /** A step with a choice ends in a question mark, and stand-ins lose their numbers. */
  private static String readAs(String context, String display) {
    return PaperText.steps(context + "\\[ " + display + " \\]").stream()
        .map(
            step ->
                PaperText.readAs(step).replaceAll("(opaque_[A-Za-z]+)\\d+", "$1")
                    + (step.reading() instanceof Reading.Stated stated
                            && !stated.choices().isEmpty()
                        ? " ?"
                        : ""))
        .collect(Collectors.joining(" ; "));
  }

  @ParameterizedTest
  @MethodSource
  void declared(String display, String expected) {
    assertThat(readAs(DECLARED, display)).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource
  void inferred(String display, String expected) {
    assertThat(readAs("", display)).isEqualTo(expected);
  }

  @Test
  void aCapitalStaysAMatrixInLaterSections() {
    String display = "\\section{B} \\[ \\|X^\\top u\\|^2 \\ge 0 \\]";
    String far = "\\section{A} Let $X \\in \\mathbb{R}^{n \\times d}$. " + "$a < b$ ".repeat(50);
    assertThat(PaperText.last(far + display).variables()).contains("X: matrix(dim, dim)");
  }

  @Test
  void whatMayBeAVectorOrRandomIsNotTakenForAFixedNumber() {
    assertThat(PaperText.last("\\[ \\|x - \\eta g\\|^2 = \\|x\\|^2 \\]").variables())
        .containsExactly("dim: nat", "x: vector(dim)", "eta: real", "g: vector(dim)");
    assertThat(PaperText.last("\\[ \\mathbb{E}[XY] = \\mathbb{E}[X]\\mathbb{E}[Y] \\]").variables())
        .containsExactly("X: random", "Y: random");
    assertThat(PaperText.last("\\[ x^\\top A B x = x^\\top B A x \\]").variables())
        .contains("A: matrix(dim, dim)", "B: matrix(dim, dim)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int -> real | e_k \\le e^{-ak}      | e(k) <= exp(-a*k)
      int -> real | e_k \\le e^k          | e(k) <= exp(k)
      int -> real | e^{k+1} \\le a e^k    | e(k + 1) <= a*e(k)
      int -> real | e^{r} \\le a          | e(r) <= a
      vector(k)   | e^\\top e \\le e^{a} | dot(e, e) <= exp(a)
      real        | e \\le e^{a}          | e <= e^a
      """)
  void errorsNamedELeaveRoomForTheExponential(String type, String display, String expected) {
    assertThat(readAs("%hp for k, r: nat; a: real; e: " + type + "\n", display))
        .startsWith(expected);
  }

  @Test
  void aConditionalExpectationStandsInAsARandomVariable() {
    Reading.Stated step =
        PaperText.last(DECLARED + "\\[ \\mathbb{E}[\\mathbb{E}[X \\mid Y]] = \\mathbb{E}(X|Y) \\]");

    assertThat(step.goal()).matches("E\\((opaque_\\w+)\\) = \\1");
    assertThat(step.variables()).singleElement().asString().endsWith(": random");
    assertThat(step.standIns()).hasSize(1);
  }
}
