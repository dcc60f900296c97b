package org.hardplus.checker.term;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.stream.Stream;
import org.hardplus.checker.fixtures.RandomTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrinterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ((x - y) - (z - 1)) | x - y - (z - 1)
          (-2)^2 + -(2^2) | (-2)^2 + -2^2
          (x^y)^z + x^(y^z) | (x^y)^z + x^y^z
          x/(1/2) + 0.000001 | x/(1/2) + 0.000001
          0.0625 + 1/16000 + 1/15625 + 3/2^20 + 7/3e9 | 1/16 + 1/16000 + 1/15625 + 3/2^20 + 7/3000000000
          1.2345 + 1.03125 + 1.00032 + 1e-30          | 1.2345 + 33/32 + 1.00032 + 1e-30
          0^x + at_half(exp)                   | 0^x + at_half(fun(i, exp(i)))
          x + sum(x = 1..2, sum(x = 1..2, x))  | x + sum(x_2 = 1..2, sum(x_3 = 1..2, x_3))
          x < y and y <= z | x < y <= z
          (x > 0 implies y > 0) implies true | (x > 0 implies y > 0) implies true
          total(fun(i, t(i)), n) | total(t, n)
          x + sum(x = 1..n, x) | x + sum(x_2 = 1..n, x_2)
          """)
  void printsNoMoreBracketsThanItNeeds(String text, String printed) {
    assertThat(term(text)).hasToString(printed);
  }

  @Test
  void aPrinterForgetsTheNamesOfTheTermBefore() {
    Printer printer = new Printer();
    assertThat(Stream.of("x", "sum(x = 1..2, x)").map(text -> printer.print(term(text))))
        .containsExactly("x", "sum(x = 1..2, x)");
  }

  @Test
  void whatIsPrintedParsesToTheSameTerm() {
    RandomTexts random = new RandomTexts(5, RandomTexts.EVERYTHING, "x", "y", "n");
    for (int i = 0; i < 2000; i++) {
      Term term = term(i % 2 == 0 ? random.number(4) : random.formula(4));
      assertThat(term(term.toString())).isEqualTo(term);
    }
  }
}
