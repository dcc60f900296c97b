package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Term;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random terms that are printed as LaTeX are read back equal, up to the order of operations in sums
 * and products.
 */
class TermRoundTripTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aRandomTermIsReadBackEqual(long seed) {
    RandomLatex terms = new RandomLatex(seed);
    for (int i = 0; i < 150; i++) {
      RandomLatex.Written term = terms.number(1 + i % 4);
      List<Paper.Step> steps =
          PaperText.steps(
              RandomLatex.DECLARATIONS + "\\begin{align*} 0 &= " + term.tex() + "\\end{align*}");
      assertThat(steps).as(term.tex()).hasSize(1);
      Reading.Stated read = PaperText.stated(steps.get(0));

      assertThat(read.standIns()).as(term.tex()).isEmpty();
      assertThat(agree(read.goal().substring("0 = ".length()), term.claim()))
          .as("%s\nis read as %s\nand not as %s", term.tex(), read.goal(), term.claim())
          .isTrue();
    }
  }

  private static boolean agree(String read, String written) {
    String claim =
        "claim same for n, t: nat; a, b, eta, mu_hat, C_1: real; r: int -> real; u, v_bf: vector(n); x: int -> vector(n);"
            + " A: matrix(n, n); f: vector(n) -> real; ∇f: vector(n) -> vector(n); X: real; E: real -> real show "
            + read
            + " = "
            + written;
    Term equation = FileParser.parse(new Source("test", claim)).claims().get(0).statement().goal();
    Normalizer normalizer = new Normalizer();
    return normalizer
        .polynomial(equation.arguments().get(0))
        .equals(normalizer.polynomial(equation.arguments().get(1)));
  }
}
