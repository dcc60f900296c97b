package org.hardplus.report.narration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class LatexTest {
  @TempDir Path out;
  @TempDir Path work;

  @Test
  void everyTranscriptCompilesAndStaysWithinTheMargins() throws IOException, InterruptedException {
    Sample.writeTo(out);
    assertThat(Commands.run("constants", "--parity", 5, "--out", out).exit()).isZero();
    assertThat(Sample.files(out, ".tex")).hasSize(12);
    for (Path file : Sample.files(out, ".tex")) {
      Files.write(work.resolve("page.tex"), Files.readAllBytes(file));
      Process latex =
          new ProcessBuilder(
                  "pdflatex",
                  "-interaction=nonstopmode",
                  "-halt-on-error",
                  "-no-shell-escape",
                  "page.tex")
              .directory(work.toFile())
              .redirectErrorStream(true)
              .start();
      String log = new String(latex.getInputStream().readAllBytes(), ISO_8859_1);
      assertThat(log)
          .as(file.toString())
          .contains("Output written on page.pdf")
          .doesNotContain("Overfull \\hbox");
      assertThat(latex.waitFor()).isZero();
    }
  }
}
