package org.hardplus.run.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      log(x) <= y/x                    | x > 0; x != 0
      sum(k = 1..n, 1/a(k)) <= x       | forall(k = 1..n, a(k) != 0)
      x > 0 implies log(x) <= y        | ''
      if(x > 1, log(x), 0) <= y        | ''
      x^y <= 1                         | ''
      sum(k = 1..n, a(k)/x) <= y       | forall(k = 1..n, x != 0)
      """)
  void aProvedGoalImpliesNoDomainThatItMayNotReach(String goal, String domains) {
    ClaimText text =
        new ClaimText(
            "", List.of("x, y: real", "n: nat", "a: int -> real"), List.of(), goal, false);

    assertThat(String.join("; ", Customs.impliedDomains(text))).isEqualTo(domains);
  }
}
