package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command that reads numbers says what it read. In these files ~ ends a line. */
@Tag("slow")
class EchoTest {
  private static final Path MODELS = Commands.ROOT.resolve("examples/models");

  @TempDir private Path folder = Path.of("");

  private Commands.Result run(String call, String lines) throws IOException {
    Path file = Files.writeString(folder.resolve("data.csv"), lines.replace('~', '\n') + "\n");
    return Commands.run(
        Stream.of(call.split(" "))
            .map(
                word ->
                    switch (word) {
                      case "FILE" -> file;
                      case "OUT" -> folder.resolve("out");
                      case "xor.json", "small.json" -> MODELS.resolve(word);
                      default -> word;
                    })
            .toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          constants --targets-file FILE           | ,0~0,1~1,0~2,1~3,0 | 3 | 4 | 1, 0, 1, 0
          constants --targets-file FILE           | 0~1~0~1~0          | 4 | 5 | 0, 1, 0, 1, 0
          constants --targets-file FILE --header  | 0~1~0~1~0          | 3 | 4 | 1, 0, 1, 0
          constants --targets-file FILE           | 0,5~1,25~2,75      | 2 | 3 | 5, 25, 75
          constants --targets 1/2,0.001           | unused             | 1 | 2 | 1/2, 0.001
          sweep xor.json --table FILE --header    | 0~0~1~1~0          | 2 | 4 | 00 -> 0, 01 -> 1, 10 -> 1, 11 -> 0
          sweep xor.json --margin FILE            | 11,0~01,1~10,1~00,0 | 2 | 4 | 11 -> 0, 01 -> 1, 10 -> 1, 00 -> 0
          sweep xor.json --parity                 | unused             | 2 | 3 | 0, 1, 0
          distance small.json FILE                | 0,1~1,1~1,1~1,1    | 2 | 4 | 01, 11, 11, 11
          distance small.json FILE --header       | 0,1~1,1~1,1~1,1    | 2 | 3 | 11, 11, 11
          distance small.json FILE --spins --layout hidden-by-visible | -1,1~1,1~-1,-1 | 2 | 3 | 01, 11, 00
          build table FILE --header --out OUT     | 0~5~7              | 1 | 2 | 0 -> 5, 1 -> 7
          build symmetric --targets-file FILE --out OUT | t~1~0        | 1 | 2 | 1, 0
          build projection --w 1,2 --targets-file FILE --out OUT | 4,3,2,1 | 2 | 4 | 4, 3, 2, 1
          """)
  void textAndJsonShowWhatWasRead(String call, String lines, int n, int count, String first)
      throws IOException {
    assertThat(run(call, lines).out())
        .contains("Read " + count + " ", ", with n = " + n + ": " + first + "\n");
    JsonNode read = run(call + " --json", lines).json().get("read");
    assertThat(read.get("n").asInt()).isEqualTo(n);
    assertThat(read.get("count").asInt()).isEqualTo(count);
    assertThat(read.get("first")).map(JsonNode::asText).containsExactly(first.split(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          constants --targets-file FILE             | 0~1~0~1~0       | 0 | give --header
          constants --targets-file FILE             | 0,5~1,25~2,75   | 0 | was read as two numbers
          constants --targets-file FILE             | log(2)~1~0~1    | 2 | :1:1: 'log(2)' is not a number
          constants --targets 1,000,2               | unused          | 2 | has a leading zero
          constants --parity 2 --header             | unused          | 2 | --header is for a CSV file
          sweep xor.json --targets-file FILE        | 0~0~1~0         | 2 | give --header
          build table FILE --distribution --out OUT | x1;x2;count~0;0;1.200~0;1;25~1;0;3~1;1;40 | 2 | :2:3: '1.200' is ambiguous
          distance small.json FILE                  | -1,1~1,1~-1,-1  | 2 | --spins
          distance small.json --parity --as table   | unused          | 2 | is for a TARGET file
          """)
  void aDoubtIsNamed(String call, String lines, int exit, String message) throws IOException {
    Commands.Result result = run(call, lines);
    assertThat(result.out() + result.err()).contains(message);
    assertThat(result.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"constants --parity 2 --out OUT", "build symmetric --parity 2 --out OUT"})
  void thePageIsNamed(String call) throws IOException {
    String page = run(call + " --json", "").json().get("page").asText();
    assertThat(Path.of(page)).isNotEmptyFile();
    assertThat(run(call, "").out()).contains(page);
  }
}
