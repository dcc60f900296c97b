package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the text says of a symbol outranks what its use suggests. */
class StatedKindTest {
  private static String lastReadAs(String paper) {
    List<Paper.Step> steps = PaperText.steps(paper);
    return PaperText.readAs(steps.get(steps.size() - 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $A, B \\in \\mathbb{S}^n$.",
        "Let $A, B \\in \\mathbb{S}^n_{++}$.",
        "Let $A, B \\in \\mathcal{M}_n(\\mathbb{R})$.",
        "Let $A$ and $B$ be linear operators."
      })
  void matricesAreNoNumbers(String text) {
    assertThat(PaperText.last(text + "\\[ AB = BA \\]").variables().toString())
        .contains("A: matrix", "B: matrix");
  }

  @Test
  void aComplexNumberIsNotTakenForARealOne() {
    assertThat(lastReadAs("Let $z \\in \\mathbb{C}$. \\[ z^2 \\ge 0 \\]"))
        .startsWith("unread: z is said to lie in \\mathbb{C}");
  }

  @Test
  void aPointOfAnIntervalIsNoIndex() {
    assertThat(
            PaperText.last("Let $t \\in [0, 1]$. \\[ t^2 x_t = t x_t \\]").variables().toString())
        .contains("t: real");
  }

  @Test
  void aNearerCountOutranksTheInterval() {
    assertThat(lastReadAs("Let $t \\in [0, 1]$. \\[ x_{t+1} \\le x_t \\]"))
        .isEqualTo("x(t + 1) <= x(t)");
  }

  @Test
  void aNamedLawMakesASymbolRandom() {
    String paper = "Let $X$ be Gaussian. \\[ \\mathbb{E}[XY] = X \\mathbb{E}[Y] \\]";
    assertThat(PaperText.last(paper).variables().toString()).contains("X: random");
  }

  @Test
  void theTextMaySetTheBaseOfItsLogarithms() {
    String display = "\\[ \\log x \\le \\ln x \\]";
    assertThat(lastReadAs("All logarithms are to base $2$." + display))
        .isEqualTo("log2(x) <= log(x)");
    assertThat(lastReadAs("All logarithms are to base $2$.\n%hp for x: real\n" + display))
        .isEqualTo("log(x) <= log(x)");
  }

  @Test
  void aConstantOfADefinitionHasOneValue() {
    assertThat(lastReadAs("\\[ L(w) := \\mu w^2, \\qquad \\mu > 0 \\]"))
        .isEqualTo("given forall(w: real, mu > 0 implies L(w) = mu*w^2)");
  }
}
