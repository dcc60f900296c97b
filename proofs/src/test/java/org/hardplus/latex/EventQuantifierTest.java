package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a quantifier within a probability binds. */
class EventQuantifierTest {
  private static String readAs(String event) {
    return ((Reading.Stated) PaperText.last("\\[ \\Pr[" + event + "] \\le 1 \\]")).goal();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\exists i,j \\in [n], X_i > X_j ; exists(i = 1..n, exists(j = 1..n, X(i) > X(j)))
          \\exists i \\le n, j \\le m, X_i > X_j ; exists(i = 1..n, exists(j = 1..m, X(i) > X(j)))
          \\exists i,j |X_i - X_j| > r ; exists(i: nat, exists(j: nat, abs(X(i) - X(j)) > r))
          \\exists t, n X_t > 1 ; exists(t: nat, n*X(t) > 1)
          \\exists t \\le n: X_t > 1 ; exists(t = 1..n, X(t) > 1)
          \\forall t \\in [n]: X_t > 1 \\vee X_t < 0 ; forall(t = 1..n, X(t) > 1 or X(t) < 0)
          \\exists t \\in [n]: X_t > 1 \\vee Y < 0 ; exists(t = 1..n, X(t) > 1) or Y < 0
          X_t > 1 \\text{ for some } t \\in [n] ; exists(t = 1..n, X(t) > 1)
          X_t > 1, \\forall t = 1, \\dots, n ; forall(t = 1..n, X(t) > 1)
          X_t > 1 \\text{ for all } 1 \\le t \\le n ; forall(t = 1..n, X(t) > 1)
          """)
  void bindsEachOfItsVariables(String event, String formula) {
    assertThat(readAs(event)).isEqualTo("Pr(" + formula + ") <= 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X_t > 1 \\text{ for all } t \\le n, Y > 0",
        "Y > 0, \\forall t \\le n \\ X_t > 1"
      })
  void oneWhoseReachIsNotClearIsNotRead(String event) {
    assertThat(readAs(event)).startsWith("opaque");
  }
}
