package org.hardplus.prover;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class HugeConstantsTest {
  private static Optional<String> note(String goal) {
    Source source = new Source("test", "claim a for x: real show " + goal);
    return HugeConstants.in(
        FileParser.parse(source).claims().get(0).statement(), Duration.ofMinutes(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "9^9^9^9 = 5 | evaluating 9^9^9^9 is past a limit: the size in bits of a number",
        "1/0 < x*exp(exp(100)) | evaluating exp(exp(100)) is past a limit: the argument of exp",
        "x < sum(k = 1..1e12, 1/k) | an evaluation may take 100000000 operations"
      })
  void namesTheConstantAndItsLimit(String goal, String expected) {
    assertThat(note(goal)).get().asString().contains(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x < 9^9", "x^x^x^x > 0", "sum(i = 1..1e6, sum(j = 1..1e6, i*j)) > x"})
  void saysNothingOfOtherTerms(String goal) {
    assertThat(note(goal)).isEmpty();
  }
}
