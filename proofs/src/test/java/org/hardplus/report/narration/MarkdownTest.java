package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;

/** Reads the Markdown as GitHub does: its parser first, and then the formulas that are left. */
@Tag("external")
class MarkdownTest {
  private static final Pattern FORMULA =
      Pattern.compile("(?<![^\\s(])\\$([^$\\s](?:[^$\\n]*[^$\\s])?)\\$(?!\\w)");

  /** From Debian's libjs-katex. */
  private static final Path KATEX = Path.of("/usr/share/javascript/katex/katex.min.js");

  @TempDir Path out;
  @TempDir Path work;

  private static List<String> formulas(String text) {
    return FORMULA.matcher(text).results().map(found -> found.group(1)).toList();
  }

  @Test
  void everyFormulaSurvivesTheParserAndRendersInKatex() throws IOException, InterruptedException {
    Sample.writeTo(out);
    Sample.auditTo(out);
    List<String> all = new ArrayList<>();
    for (Path file : Sample.files(out, ".md")) {
      String source = Files.readString(file);
      String html =
          Sample.output(
              work, source, "cmark-gfm", "-e", "table", "-e", "strikethrough", "-e", "autolink");
      String text =
          html.replaceAll("(?s)<code>.*?</code>|<[^>]*>", "\n")
              .replace("&lt;", "<")
              .replace("&gt;", ">")
              .replace("&amp;", "&");
      assertThat(formulas(text)).as(file.toString()).isEqualTo(formulas(source.replace("`$`", "")));
      assertThat(FORMULA.matcher(text).replaceAll("")).as(file.toString()).doesNotContain("$");
      all.addAll(formulas(text));
    }
    assertThat(String.join("\n", all)).contains("\\vartheta", "\\text{has}", "中", "\\begin{array}");
    assertThat(faultsInKatex(all)).isEqualTo(List.of());
  }

  private static Object faultsInKatex(List<String> formulas) throws IOException {
    String script =
        Files.readString(KATEX)
            + """
      ;return arguments[0].flatMap(tex => {
        try { self.katex.renderToString(tex); return []; } catch (fault) { return [fault.message]; }
      });
      """;
    ChromeDriver browser = Chromium.start(400);
    try {
      return Objects.requireNonNull(browser.executeScript(script, formulas));
    } finally {
      browser.quit();
    }
  }
}
