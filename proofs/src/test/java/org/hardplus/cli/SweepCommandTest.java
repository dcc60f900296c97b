package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
  private static final String XOR =
      "'activation': 'hardplus', 'weights': [[1, -1], [-1, 1]], 'biases': [0, 0]";

  /** Its outputs are 0, 100, 100 and 0, plus 2·log(1 + e^-100) or less. */
  private static final String SOFT_XOR =
      "'activation': 'softplus', 'weights': [[200, -200], [-200, 200]], 'biases': [-100, -100]";

  @TempDir private Path folder = Path.of("");

  private Path network(String fields) throws IOException {
    return Files.writeString(folder.resolve("net.json"), "{" + fields.replace('\'', '"') + "}");
  }

  private Commands.Result sweep(String fields, String options) throws IOException {
    Stream<Object> start = Stream.of("sweep", network(fields));
    return Commands.run(Stream.concat(start, Stream.of(options.split(" "))).toArray());
  }

  private static Rational number(JsonNode json, String pointer) {
    return Rational.parse(json.at(pointer).textValue());
  }

  @Test
  void theJsonHasTheRangeAndTheWorstInputWithX1First() throws IOException {
    Path table =
        Files.writeString(folder.resolve("f.csv"), "x1,x2,f\n0,0,0\n1,0,1/2\n0,1,1\n1,1,0");
    Commands.Result result = sweep(XOR, "--json --table " + table);
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.json().toString().replace('"', '\''))
        .contains("'inputs':4", "'min':'0'", "'max':'1'", "'maxError':'1/2'", "'worstInput':'10'");
  }

  @Test
  void parityNeedsNoCountAndLeavesTheFileAlone() throws IOException {
    Commands.Result result = Commands.run("sweep", "--parity", network(XOR));
    assertThat(result.out()).contains("met: every output equals its target");
    assertThat(result.exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --parity 2                          | 0 | worst error      0  at 00
          --majority                          | 1 | worst error      1  at 01
          --targets 0,0.9,0 --tolerance 0.1   | 0 | within the tolerance 0.1
          --targets -1,1,0 --tolerance 0.99   | 1 | above the tolerance 0.99
          --margin parity                     | 1 | 1/2  with --threshold 1/2
          --margin parity --threshold 1/4     | 0 | margin           1/4  at 00
          --margin ip --threshold 1/2         | 1 | margin           -1/2  at 01
          --parity 3                          | 2 | the network has n = 2
          --parity --margin ip                | 2 | give only one
          --tolerance 1                       | 2 | needs targets
          --parity --tolerance -1             | 2 | 0 or more
          --threshold 1                       | 2 | needs --margin
          --margin party                      | 2 | is not parity
          --max-seconds 0                     | 2 | above 0
          """)
  void exitCodesFollowTheGoal(String options, int exit, String text) throws IOException {
    Commands.Result result = sweep(XOR, options);
    assertThat(result.out() + result.err()).contains(text);
    assertThat(result.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'components_': [[1, 2], [-3, 0.5]], 'intercept_visible_': [0.5, -1], 'intercept_hidden_': [0.25, 1] | --json
          'w': [[1, -3], [2, 0.5]], 'c': [0.5, -1], 'b': [0.25, 1] | --json --weights w --visible-bias c --hidden-bias b --layout visible-by-hidden
          """,
      quoteCharacter = '`')
  void theOutputOfAnRbmIsItsLogMass(String fields, String options) throws IOException {
    JsonNode json = sweep(fields, options).json();
    double at11 = -0.5 + Math.log1p(Math.exp(3.25)) + Math.log1p(Math.exp(-1.5));
    double at01 = -1 + Math.log1p(Math.exp(2.25)) + Math.log1p(Math.exp(1.5));
    double at00 = Math.log1p(Math.exp(0.25)) + Math.log1p(Math.exp(1));
    double at10 = 0.5 + Math.log1p(Math.exp(1.25)) + Math.log1p(Math.exp(-2));
    assertThat(json.get("max").asDouble()).isCloseTo(Math.max(at11, at01), within(1e-9));
    assertThat(json.get("min").asDouble()).isCloseTo(Math.min(at00, at10), within(1e-9));
    assertThat(json.get("neurons").asInt()).isEqualTo(2);
  }

  @Test
  void anArchiveOfArraysIsReadAndItsSizeRefused() {
    Commands.Result result =
        Commands.run("sweep", Commands.ROOT.resolve("examples/models/digits_64x12.npz"));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("a sweep of 2^64 inputs");
  }

  @ParameterizedTest
  @CsvSource({"'0,101,0', missed", "'0,100.00001,0', missed", "'0,100.0000001,0', met"})
  void theDefaultToleranceIgnoresTheTargets(String targets, String outcome) throws IOException {
    JsonNode json = sweep(SOFT_XOR, "--json --targets " + targets).json();
    assertThat(json.get("outcome").asText()).isEqualTo(outcome);
    assertThat(json.get("tolerance").asText()).isEqualTo("1/1000000");
  }

  @Test
  void aConstantDoesNotMeetTinyTargetsByDefault() throws IOException {
    String zero = "'activation': 'softplus', 'weights': [[0, 0]], 'biases': [-100]";
    Commands.Result result = sweep(zero, "--targets 0,1e-9,0");
    assertThat(result.out()).contains("undecided", "give --tolerance");
    assertThat(result.exit()).isOne();
    assertThat(sweep(zero, "--targets 0,0,0").exit()).isZero();
    assertThat(sweep(zero, "--targets 0,1e-9,0 --tolerance 1e-6").exit()).isZero();
  }

  @Test
  void aTinySoftplusErrorIsResolved() throws IOException {
    Commands.Result result = sweep(SOFT_XOR, "--targets 0,100,0 --json");
    assertThat(result.exit()).isZero();
    assertThat(number(result.json(), "/enclosures/maxError/lower"))
        .isBetween(Rational.parse("7.44015195e-44"), Rational.parse("7.4401519520417e-44"));
    assertThat(number(result.json(), "/maxError"))
        .isBetween(Rational.parse("7.4401519520416e-44"), Rational.parse("7.44015196e-44"));
    assertThat(sweep(SOFT_XOR, "--targets 0,100,0 --tolerance 7.45e-44").exit()).isZero();
    assertThat(sweep(SOFT_XOR, "--targets 0,100,0 --tolerance 7.44e-44").exit()).isOne();
    assertThat(sweep(SOFT_XOR, "--parity").exit()).isOne();
  }

  @Test
  void moreDigitsSettleANearTie() throws IOException {
    String log2 = "'activation': 'softplus', 'weights': [[0]], 'biases': [0]";
    String options = "--targets 0,0 --tolerance 0.69314718055994530942";
    Commands.Result close = sweep(log2, options);
    assertThat(close.out()).contains("undecided");
    assertThat(close.exit()).isOne();
    assertThat(sweep(log2, options + " --digits 30").exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"45, give --max-seconds", "200, no option lifts it"})
  void aHopelessSweepIsRefused(int n, String advice) throws IOException {
    String row = "1,".repeat(n - 1) + "1";
    Commands.Result result =
        sweep("'activation': 'hard', 'weights': [[" + row + "]], 'biases': [0]", "--parity");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(advice);
  }
}
