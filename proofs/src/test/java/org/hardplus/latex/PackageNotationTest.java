package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands of common packages, and arrays whose size is not written. */
class PackageNotationTest {
  private static final String DECLARED =
      "\n%hp for n, d: nat; X: matrix(n, d); y: vector(n); w: vector(d); x: real\n";

  private static String goal(String preamble, String formula) {
    return PaperText.last(preamble + DECLARED + "\\[ " + formula + " \\]").goal();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "physics; x = x \\qc \\qty(x + 1)^2 \\ge \\qty|x|; (x + 1)^2 >= abs(x)",
        "physics; x = x \\qand \\ip{y}{y} = \\norm*{y}^2; dot(y, y) = norm(y)^2",
        "physics; \\dv{x} x^2 = \\flatfrac{x}{2}; deriv(x = x, x^2) = x/2",
        "commath; \\del[2]{x + 1}^2 \\ge \\envert{x}; (x + 1)^2 >= abs(x)",
        "stackengine; x \\mathrel{\\ensurestackMath{\\stackon[1pt]{\\le}{(a)}}} 2x; x <= 2*x",
        "aligned-overset; \\begin{aligned} x \\overset{(a)}&\\le 2x \\overset{(b)}{=} 3 \\end{aligned}; 2*x = 3",
        "glossaries; \\gls{x} \\le 2\\gls[noindex]{x}; x <= 2*x",
        "braket; \\Braket{y, y} \\ge 0; dot(y, y) >= 0"
      })
  void aPackageBringsItsCommands(String name, String formula, String claim) {
    assertThat(goal("\\usepackage{" + name + "}", formula)).isEqualTo(claim);
  }

  @Test
  void anyParameterMayBeOptional() {
    String macro = "\\newcommandx{\\size}[2][2=2, usedefault]{\\|#1\\|_{#2}}";

    assertThat(goal(macro, "\\size{y} \\le \\size{y}[1]")).isEqualTo("norm(y) <= norm1(y)");
  }

  @Test
  void anIdentityFitsItsNeighbours() {
    assertThat(goal("", "X(X^T X + xI) = (XX^T + I)X"))
        .isEqualTo("X*(transpose(X)*X + x*identity(d)) = (X*transpose(X) + identity(n))*X");
  }

  @Test
  void soDoesAVectorOfOnes() {
    assertThat(goal("", "\\mathbf{1}^T y = \\|w - \\mathbf{1}\\|"))
        .isEqualTo("dot(vec(i_ = 1..n, 1), y) = norm(w - vec(i_ = 1..d, 1))");
  }

  @Test
  void aDerivativeIsNoQuotientOfDimensions() {
    assertThat(goal("", "\\frac{d}{dx} x^2 = 2x")).startsWith("deriv(");
  }
}
