package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private String print(String claims, Surroundings surroundings, String colour) throws IOException {
    String file = work.write("a.claims", claims);
    return work.runIn(
            surroundings,
            "check",
            file,
            "--out",
            work.path("out"),
            "--no-github",
            "--color",
            colour)
        .out();
  }

  @ParameterizedTest
  @CsvSource({
    "true, TERM, xterm, auto, true",
    "true, NO_COLOR, '', auto, true",
    "true, NO_COLOR, 1, auto, false",
    "true, TERM, dumb, auto, false",
    "true, TERM, xterm, never, false",
    "false, TERM, xterm, auto, false",
    "false, NO_COLOR, 1, always, true"
  })
  void coloursOnlyWhereTheyAreWanted(
      boolean terminal, String variable, String value, String option, boolean coloured)
      throws IOException {
    String out =
        print("claim a show 1 < 2", new Surroundings(terminal, Map.of(variable, value)), option);
    assertThat(out.contains("\u001b[32mproved\u001b[0m")).isEqualTo(coloured);
    assertThat(out.replaceAll("\u001b\\[[0-9;]*m", ""))
        .startsWith("proved       a\n")
        .contains("out/index.html");
  }

  @Test
  void alignsWideCharacters() throws IOException {
    assertThat(
            print(
                "claim 補題 \"x\" show 1 < 2 claim abcde \"y\" show 1 < 2",
                Surroundings.PIPE,
                "auto"))
        .startsWith("proved       補題   x\nproved       abcde  y\n");
  }

  @Test
  void longTitlesGoBelowTheirIdsAndWrap() throws IOException {
    String claims = "claim a \"" + "word ".repeat(12) + "end\" at \"p. 3\" show 1 < 2";
    assertThat(print(claims, new Surroundings(true, Map.of("COLUMNS", "60")), "never"))
        .startsWith(
            """
            proved       a  [p. 3]
                         word word word word word word word word word
                         word word word end
            """);
  }

  @Test
  void outputThatCannotBeWrittenIsNeverAPass() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();
    assertThat(Main.run(List.of("eval", "1"), closed, new PrintWriter(err))).isEqualTo(2);
    assertThat(err.toString()).contains("standard output is incomplete");
  }

  @Test
  void aMisspeltCommandGetsAHint() {
    StringWriter err = new StringWriter();
    Main.run(
        List.of("chek", "a.claims"), new PrintWriter(new StringWriter()), new PrintWriter(err));
    assertThat(err.toString()).contains("Did you mean check?");
  }
}
