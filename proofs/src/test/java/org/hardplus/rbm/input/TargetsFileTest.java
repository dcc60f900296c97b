package org.hardplus.rbm.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetsFileTest {
  private static final List<Rational> EXPECTED =
      List.of(Rational.of(-1), Rational.of(1, 10), Rational.of(1, 3));

  @TempDir Path folder;

  private List<Rational> read(String name, String text) throws IOException {
    return TargetsFile.read(Files.writeString(folder.resolve(name), text), Hints.NONE).value();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1,0.1,1/3",
        "A title\n\"\"\nt\n-1\n0.1\n1/3",
        "-1\n0.1\n1/3\n",
        "\uFEFF−1\r\n\r\n1e-1\r\n1 / 3\r\n\r\n",
        "t0,t1,t2\n-1, 0.1, 1/3,\n",
        "Targets for run 7, second try\n\nk;t\n0;-1\n1;0,1\n2;1/3\n;\n",
        "2,1/3\n0,-1\n1,0.1",
        "t\tk\n-1\t0\n0.1\t1\n1/3\t2",
        ",k,t,note\n0,0,-1,low\n1,1,\"0,1\"\n2,2,1/3,high",
        "energy\n-1\n0.1\n1/3",
        "Run 7\n\nf(k)\n-1\n0.1\n1/3",
        ",-1\n,0.1\n,1/3",
        ",0\n0,-1\n1,0.1\n2,1/3",
        ",0,1,2\n0,-1,0.1,1/3",
        ",t2,t1,t0\n0,1/3,0.1,-1",
        "\"\",\"x\"\n\"1\",-1\n\"2\",0.1\n\"3\",1/3",
        "\"x\"\n-1\n0.1\n1/3",
        "-1 0.1 1/3",
        "k,0,1,2\nt,-1,0.1,1/3",
        "0,1,2\n-1,0.1,1/3",
        "t,note\n-1,low\n0.1,\n1/3,high",
        "# a comment, with 1 comma\ntargets,-1,0.1,1/3"
      })
  void readsCsvAsPeopleSaveIt(String text) throws IOException {
    assertThat(read("t.csv", text)).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF[-1, 0.1, \"1/3\"]",
        "{\"n\": 2, \"targets\": [-1, 1e-1, \"1/3\"]}",
        "{\"2\": \"1/3\", \"0\": -1, \"1\": 0.1}",
        "{\"k\": {\"0\": 2, \"1\": 0, \"2\": 1}, \"t\": {\"0\": \"1/3\", \"1\": -1, \"2\": 0.1}}",
        "[[0, -1], [1, 0.1], [2, \"1/3\"]]",
        "{\"k\": [1, 0, 2], \"t\": [0.1, -1, \"1/3\"]}",
        "[{\"k\": 0, \"t\": -1}, {\"t\": 0.1, \"k\": 1}, {\"k\": 2, \"t\": \"1/3\"}]"
      })
  void readsJson(String text) throws IOException {
    assertThat(read("t.json", text)).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkTellsTheEncoding(String encoding) throws IOException {
    Path file = folder.resolve("t.txt");
    Files.writeString(
        file, "\uFEFFk\tt\r\n0\t−1\r\n1\t0,1\r\n2\t1/3\r\n", Charset.forName(encoding));
    assertThat(TargetsFile.read(file, Hints.NONE).value()).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          t.csv  | energy~1~2                   | Line 1, 'energy', is the header.
          t.csv  | Mine~t~1~2                   | Line 1, 'Mine', is a title.
          t.csv  | 1~~2                         | Line 2 is the first between the values that holds none.
          t.csv  | mine,1,2                     | 'mine' is the label of line 1.
          t.csv  | t,who~1,a~2,b                | The column 'who' was left out, as it holds no numbers.
          t.csv  | k,t,sd~0,1,3~1,2,3           | The column 'sd' was left out, as it is neither k nor t.
          t.csv  | ,t~0,1~1,2                   | Column 1 was left out, as it numbers the rows.
          t.json | {"t": [1, 2], "sd": [3, 3]}  | These keys were left out: 'sd'.
          """)
  void whatIsLeftOutIsNoted(String name, String lines, String note) throws IOException {
    Path file = Files.writeString(folder.resolve(name), lines.replace('~', '\n'));
    Echo echo = TargetsFile.read(file, Hints.NONE).echo();
    assertThat(echo.first()).containsExactly("1", "2");
    assertThat(echo.notes()).contains(note);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          t.csv  | k;t~0;1~1;1,234    | t.csv:3:2: '1,234' is ambiguous; write 1234 or 1.2340
          t.csv  | 1/0~1~2            | t.csv:1:1: '1/0' is not a number
          t.csv  | NaN~1~2            | t.csv:1:1: 'NaN' is not a number
          t.csv  | 0~~one~2           | t.csv:3:1: 'one' is not a number
          t.csv  | t~about 1~2~3      | t.csv:2:1: 'about 1' is not a number
          t.csv  | t~""~2~3           | t.csv:2:1: a value is missing
          t.csv  | k,t~0,~1,          | t.csv:2:2: a value is missing
          t.csv  | x,y~0,~1,          | has no column of targets
          t.csv  | pi~1~2             | t.csv:1:1: 'pi' is not a number
          t.csv  | ½~1~2              | t.csv:1:1: '½' is not a number
          t.csv  | O.5~1~2            | t.csv:1:1: 'O.5' is not a number
          t.csv  | 0.5 nats~1~2       | is not a number
          t.csv  | t~todo~1~2         | t.csv:2:1: 'todo' is not a number
          t.csv  | -e~~t~1~2          | t.csv:1:1: '-e' is not a number
          t.csv  | log(2),1,0,1       | t.csv:1:1: 'log(2)' is not a number
          t.csv  | a,b,c~1,pi,0       | t.csv:2:2: 'pi' is not a number
          t.csv  | 1,000,2            | t.csv:1:2: '000' has a leading zero
          t.csv  | 3~0,5~2            | write it with a decimal point
          t.csv  | 0,,1               | t.csv:1:2: a value is missing
          t.csv  | 1,5~2,6~3,7        | t.csv:3:1: k = '3' is out of place
          t.csv  | 0,5~1,6~1,7        | t.csv:3:1: k = '1' is repeated
          t.csv  | 1,2,3~4,5,6~7,8,9  | t.csv:1:3: '3' is in a third column
          t.csv  | 0~"1               | t.csv:2:1: a quotation mark is unclosed
          t.csv  | k,t                | it holds no numbers
          t.csv  | k,t~0,1            | it holds one target
          t.json | [0,~ null]         | t.json:2:2: 'null' is not a number
          t.json | [0, 1              | this is not valid JSON
          t.json | {"weights": [1]}   | expected one list named "targets"
          """)
  void namesThePlaceAndTheCause(String name, String lines, String expected) {
    assertThatThrownBy(() -> read(name, lines.replace('~', '\n')))
        .isInstanceOf(InputError.class)
        .hasMessageContaining(expected);
  }
}
