package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.Commands;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class LatexTest {
  @TempDir static Path out;
  @TempDir Path work;

  @BeforeAll
  static void write() {
    Sample.writeTo(out);
    Sample.auditTo(out);
    assertThat(Commands.run("constants", "--parity", 5, "--out", out).exit()).isZero();
  }

  private String compiled(String document) throws IOException, InterruptedException {
    Files.writeString(work.resolve("page.tex"), document);
    return Sample.output(
        work,
        "",
        "pdflatex",
        "-interaction=nonstopmode",
        "-halt-on-error",
        "-no-shell-escape",
        "page.tex");
  }

  @Test
  void everyTranscriptCompilesAndStaysWithinTheMargins() throws IOException, InterruptedException {
    assertThat(Sample.files(out, ".tex")).hasSize(15);
    for (Path file : Sample.files(out, ".tex")) {
      assertThat(compiled(Files.readString(file)))
          .as(file.toString())
          .contains("Output written on page.pdf")
          .doesNotContain("Overfull \\hbox");
    }
  }

  @Test
  void aBodyCompilesInAnotherPaperAndLeavesItsSettingsAlone()
      throws IOException, InterruptedException {
    List<String> bodies = new ArrayList<>();
    for (Path file : Sample.files(out, ".tex")) {
      String whole = Files.readString(file);
      bodies.add(
          whole.substring(whole.indexOf("\n\\begingroup"), whole.indexOf("\\end{document}")));
    }
    assertThat(compiled(paper("amsmath,amssymb", bodies))).contains("Indent 15.0pt");
    assertThat(compiled(paper("amsmath,amssymb,graphicx", bodies))).contains("Indent 15.0pt");
  }

  private static String paper(String packages, List<String> bodies) {
    return "\\documentclass{article}\\usepackage{"
        + packages
        + "}\\begin{document}"
        + String.join("", bodies)
        + "\\typeout{Indent \\the\\parindent}\\end{document}";
  }
}
