package org.hardplus.rbm.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these samples ~ ends a line, and ' is a quotation mark. */
@Tag("slow")
class TableFileTest {
  @TempDir private Path folder = Path.of("");

  private Path file(String text) throws IOException {
    String name = text.startsWith("[") || text.startsWith("{") ? "table.json" : "table.csv";
    return Files.writeString(folder.resolve(name), text.replace('~', '\n').replace('\'', '"'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,1/2,3,4",
        "value~0~0.5~3~4~",
        "10,3~00,0~11,4~01,.5",
        "\uFEFFMy table\r~\r~input;f\r~00;0\r~01;0,5\r~\r~10;3\r~11;4\r~;\r~",
        "0,0,0~0,1,0.5~1,0,3~1,1,4",
        "x2,x1,y~0,0,0~1,0,0.5~0,1,3~1,1,4",
        "p,q,result~0,0,0~0,1,0.5~1,0,3~1,1,4",
        "value,x1,x2~0,0,0~0.5,0,1~3,1,0~4,1,1",
        ",x1,x2,f~0,False,False,0~1,False,True,0.5~2,True,False,3~3,True,True,4",
        "0.0e+00 0.0e+00 0~0.0e+00 1.0e+00 5e-1~1.0e+00 0.0e+00 3~1.0e+00 1.0e+00 4",
        "x1 x2 f~0 0 0~0 1 0.5~1 0 3~1 1 4",
        "input,value,note~00,0,checked~01,0.5,~10,3,~11,4,odd",
        "0,0~1,0.5~10,3~11,4",
        "index,value~0,0~1,0.5~2,3~3,4",
        "00,01,10,11~0,0.5,3,4",
        "x2 x1 f~0 0 0~1 0 0.5~0 1 3~1 1 4",
        ",0~0,0~1,0.5~2,3~3,4",
        ",0~3,4~1,0.5~2,3~0,0",
        ",p~00,0~01,0.5~10,3~11,4",
        ",0,1,2~3,1,1,4~1,0,1,0.5~2,1,0,3~0,0,0,0",
        "'','x'~'1',0~'2',0.5~'3',3~'4',4",
        "{'a': [1, 0, 1, 0], 'b': [1, 0, 0, 1], 'f': [4, 0, 3, 0.5]}",
        "{'x': {'0': '11', '1': '10', '2': '01', '3': '00'}, 'p': {'0': 4, '1': 3, '2': 0.5, '3': 0}}",
        "[0, '1/2', 3, 4]",
        "{'n': 2, 'values': [0, 0.5, 3, 4]}",
        "{'11': 4, '10': 3, '01': 0.5, '00': 0}",
        "{'inputs': ['11', '10', '01', '00'], 'values': [4, 3, 0.5, 0]}",
        "[['00', 0], ['01', 0.5], ['10', 3], ['11', 4]]",
        "[[[0, 0], 0], [[0, 1], 0.5], [[1, 0], 3], [[1, 1], 4]]",
        "[{'x': [0, 0], 'p': 0}, {'x': [0, 1], 'p': 0.5}, {'p': 3, 'x': [1, 0]}, {'x': [1, 1], 'p': 4}]"
      })
  void everyLayoutGivesTheSameFunction(String text) throws IOException {
    assertThat(TableFile.function(file(text), Hints.NONE).value().values())
        .hasToString("[0, 1/2, 3, 4]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,1,2                     | ends after 3 values
          00,0~01,1~11,1            | 10 has no value
          00,0~01,1~01,1~11,0       | :3:1: the input '01' is also on line 2
          x1,x2~0,1~1,0             | the values are missing
          state,p~00,~01,~10,~11,   | :2:2: a value is missing
          00~01~10~11               | these are bit strings
          pi~0~1~2~3                | :1:1: 'pi' is not a number
          0;1.200~1;25              | :1:2: '1.200' is ambiguous
          0;1.200~1;2.5~2;2,5~3;0   | :1:2: '1.200' is ambiguous
          x2;x1;f~1;0;0;5~2;0;1;3   | 3 names for 4 columns
          0~0~1~2~3                 | give --header
          000,0~1,1                 | leading zeros
          0,0,0~0,2,1~1,0,1~1,1,0   | :2:2: '2' is not a bit
          00,0~01,~10,1~11,0        | :2:2: a value is missing
          00;0~01;1,500~10;1~11;0   | ambiguous
          """)
  void mistakesAreNamed(String text, String message) {
    assertThatThrownBy(() -> TableFile.function(file(text), Hints.NONE).value())
        .isInstanceOf(InputError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          001,1~110,3~111,0    | {001=1/4, 110=3/4}
          0110,1               | {0110=1}
          x1,x2,x3,p~1,0,1,1   | {101=1}
          0.5,0,0,0.5          | {00=1/2, 11=1/2}
          """)
  void aDistributionMayLeaveInputsOut(String text, String expected) throws IOException {
    assertThat(TableFile.distribution(file(text), Hints.NONE).value().probabilities())
        .hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"00,1~11,-1", "00,0~11,0"})
  void aDistributionNeedsPositiveMass(String text) {
    assertThatThrownBy(() -> TableFile.distribution(file(text), Hints.NONE).value())
        .isInstanceOf(InputError.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "011~100~011",
        "Samples~~x1;x2;x3\r~0;1;1\r~1;0;0\r~\r~0;1;1\r~",
        "who,a,b,c,note~A,0,1,1,~B,1,0,0,odd~,0,1,1",
        ",0,1,2~0,0,1,1~1,1,0,0~2,0,1,1",
        "0.0 1.0 1.0~1.0 0.0 0.0~0.0 1.0 1.0",
        "{'samples': [[0, 1, 1], [1, 0, 0], [0, 1, 1]]}",
        "['011', '100', '011']"
      })
  void samplesAreCounted(String text) throws IOException {
    assertThat(TableFile.samples(file(text), Hints.NONE).value().support())
        .hasToString("{011=2, 100=1}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0;1.200~1;2.5      | 6/5
          0;1.200~1;0.125    | 6/5
          0;1.200~1;2,5      | 1200
          0;1.200~1;1.000.000 | 1200
          0;1,200~1;2,5      | 6/5
          0;1,200~1;2.5      | 1200
          0;1.200,5~1;2      | 2401/2
          0;1’200~1;2        | 1200
          0,1.200~1,25       | 6/5
          """)
  void anotherCellSettlesTheDecimalMark(String text, String expected) throws IOException {
    assertThat(TableFile.function(file(text), Hints.NONE).value().at("0")).hasToString(expected);
  }

  @Test
  void spinsAreReadOnRequestAndNeverMixedWithZeros() throws IOException {
    Hints spins = new Hints(false, true);
    assertThat(TableFile.samples(file("-1.0,+1~1,-1e0~-1,1"), spins).value().support())
        .hasToString("{01=2, 10=1}");
    assertThat(TableFile.samples(file("[[-1, 1]]"), spins).value().support()).hasToString("{01=1}");
    assertThat(TableFile.distribution(file("s1,s2,p~1,-1,1"), spins).value().support())
        .hasToString("{10=1}");
    assertThatThrownBy(() -> TableFile.samples(file("0,1~-1,1"), spins))
        .hasMessageContainingAll("either 0 and 1 or -1 and 1", "--header");
  }

  @Test
  void samplesMayBeLargerThanATable() throws IOException {
    Path path = folder.resolve("samples.csv");
    try (Writer out = Files.newBufferedWriter(path)) {
      for (int row = 0; row < 90_000; row++) {
        out.write("01".repeat(391) + (row % 3 == 0 ? "00\n" : "11\n"));
      }
    }
    assertThat(Files.size(path)).isGreaterThan(64L << 20);
    assertThat(TableFile.samples(path, Hints.NONE).value().support().values())
        .containsExactly(Rational.of(30_000), Rational.of(60_000));
  }

  @Test
  void aSpoiltBitIsNoRemark() {
    assertThatThrownBy(() -> TableFile.samples(file("a,b,c~0,I,1~1,0,0"), Hints.NONE).value())
        .hasMessageContaining(":2:2: 'I' is not a bit");
  }

  @Test
  void jsonErrorsDoNotAdviseOnTheParser() {
    assertThatThrownBy(() -> TableFile.function(file("[0, NaN]"), Hints.NONE).value())
        .hasMessageEndingWith("'NaN'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"011~10", "0,1~1,0,1", "0,1~1,-1", "x1,x2,count~0,1,1", "title"})
  void badSamplesAreRefused(String text) {
    assertThatThrownBy(() -> TableFile.samples(file(text), Hints.NONE).value())
        .isInstanceOf(InputError.class);
  }
}
