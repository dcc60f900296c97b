package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Commands;

/** The report of pages.claims. */
final class Sample {
  static final Path CLAIMS =
      Path.of("src/test/resources/org/hardplus/report/narration/pages.claims");
  static final String TITLE =
      "<script>document.title='taken'</script> 5% $x_1$ a::b | `c` \\input{x} ~^ *d* [e](f) Erdős γ² ≤ 中";

  private Sample() {}

  static void writeTo(Path out) {
    Commands.Result run = Commands.run("check", CLAIMS, "--out", out, "--timeout", 120);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
  }

  static List<Path> files(Path folder, String extension) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> file.toString().endsWith(extension))
          .sorted()
          .toList();
    }
  }
}
