package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the console blocks of the pages on networks. A line of three dots stands for any lines. */
@Tag("slow")
class RoundTripTest {
  private static final Pattern CALL =
      Pattern.compile("(?m)^\\$ bin/hardplus (.*)\\n((?:(?!\\$ |```).*\\n)*)");

  @ParameterizedTest
  @ValueSource(strings = {"build.md", "sweep.md", "models.md"})
  void eachCallPrintsWhatThePageShows(String page, @TempDir Path folder) throws IOException {
    List<MatchResult> calls =
        CALL.matcher(Files.readString(Commands.ROOT.resolve("docs/" + page))).results().toList();
    assertThat(calls).isNotEmpty();
    for (MatchResult call : calls) {
      Commands.Result result =
          Commands.run(Stream.of(call.group(1).split(" ")).map(word -> at(folder, word)).toArray());
      assertThat(result.exit()).as(call.group(1) + "\n" + result.err()).isZero();
      assertThat(result.out().replace(folder + "/", "")).matches(pattern(call.group(2)));
    }
  }

  private static Object at(Path folder, String word) {
    if (word.startsWith("examples/")) {
      return Commands.ROOT.resolve(word);
    }
    return word.matches("rbm(/.*)?") ? folder.resolve(word) : word;
  }

  private static String pattern(String shown) {
    return shown
        .lines()
        .map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line) + "\\R")
        .collect(Collectors.joining());
  }
}
