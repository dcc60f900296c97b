package org.hardplus.report.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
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

  /** Adds pages with mathematics in their titles, a table and plots. */
  static void auditTo(Path out) {
    Commands.Result run =
        Commands.run(
            "audit",
            "martens2013.figure2",
            "martens2013.claim1_misprint",
            "martens2013.theorem6_size",
            "--out",
            out);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
  }

  /** What a program prints for this input, once it has ended well. */
  static String output(Path folder, String input, String... command)
      throws IOException, InterruptedException {
    Path in = Files.writeString(folder.resolve("input"), input);
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(in.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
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
