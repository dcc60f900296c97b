package org.hardplus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks each block of the docs that is marked "claims". A "console" block straight after it shows
 * the start of the output; without one, every verdict must be the expected one. A "tex" block with
 * such output is reviewed. A line of three dots stands for any lines.
 */
@Tag("slow")
class DocumentationTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```(claims|tex)\n([^`]*)```(?:\n\n```console\n\\$ ([^\n]*)\n([^`]*)```)?");
  private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]+)[)#]");

  record Example(
      String place, boolean isPaper, String text, List<String> call, Optional<String> output) {
    @Override
    public String toString() {
      return place;
    }
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Commands.ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(Commands.ROOT.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  static List<Example> examples() throws IOException {
    List<Example> examples = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page);
      for (Matcher block = EXAMPLE.matcher(text); block.find(); ) {
        long line = text.substring(0, block.start()).lines().count() + 1;
        boolean isPaper = block.group(1).equals("tex");
        if (!isPaper || block.group(3) != null) {
          examples.add(
              new Example(
                  page.getFileName() + ":" + line,
                  isPaper,
                  block.group(2),
                  List.of(
                      Objects.requireNonNullElse(block.group(3), "bin/hardplus check review.claims")
                          .split(" ")),
                  Optional.ofNullable(block.group(4))));
        }
      }
    }
    return examples;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void theExampleDoesWhatThePageSays(Example example, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(example.isPaper() ? "paper.tex" : "review.claims"), example.text());
    List<Object> call = new ArrayList<>(example.call().subList(1, example.call().size()));
    call.set(1, file);
    call.addAll(List.of("--out", folder, "--timeout", 600));
    Commands.Result result = Commands.run(call.toArray());
    String printed = (result.out() + result.err()).replace(folder + "/", "");
    if (example.output().isPresent()) {
      String[] parts = example.output().get().split("(?m)^\\.\\.\\.\n", -1);
      assertThat(printed).startsWith(parts[0]).containsSubsequence(parts);
    } else {
      assertThat(result.exit()).as(printed).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) throws IOException {
    List<Path> targets =
        LINK.matcher(Files.readString(page).replaceAll("`[^`\\n]+`", "code"))
            .results()
            .map(link -> page.resolveSibling(link.group(1)))
            .toList();
    assertThat(targets).allSatisfy(target -> assertThat(target).exists());
  }
}
