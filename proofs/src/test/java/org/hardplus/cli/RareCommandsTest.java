package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands of TeX and its packages that change only how a step looks. */
class RareCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a+a \\xlongequal{\\text{by (1)}} 2a",
        "a+a \\buildrel (a) \\over = 2a",
        "a+a = 2a \\eqno(1)",
        "\\Aboxed{a+a = 2a} \\rule{0pt}{2ex}",
        "\\splitfrac{a}{+a} = 2\\cancelto{1}{a}",
        "\\makebox[2cm]{} \\lgroup a+a \\rgroup \\mathmakebox[1cm]{=} 2a",
        "\\text{\\footnotesize $a+a$} = 2a",
        "\\fbox{\\small $a+a = 2a$}",
        "a+a = 2a \\quad a.e."
      })
  void theStepIsReadWhole(String display) throws IOException {
    assertThat(ReviewedPaper.steps(folder, "\\[ " + display + " \\]").findValuesAsText("readAs"))
        .containsExactly("a + a = 2*a");
  }
}
