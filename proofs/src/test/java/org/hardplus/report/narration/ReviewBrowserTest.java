package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.Commands;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

/** Drives the report of a review in headless Chromium, at the width of a phone. */
@Tag("external")
class ReviewBrowserTest {
  private static final long WIDTH = 400;
  private static final String PAPER =
      """
      \\section{A <img src=x onerror=alert(1)> title}
      %hp for a, b, c: real
      %hp assume $a \\le b$
      \\[ \\frac{a}{c} c = a \\]
      \\begin{align}
        (a + b + c)^2 &= a^2 + b^2 + c^2 + 2ab + 2bc + 2ca \\label{<script>alert(1)</script>} \\\\
        &= a^2 + b^2 + c^2 + 2b(a + c) - 2ca
      \\end{align}
      \\[ 2a \\le a + b \\]
      \\[ a = O(\\text{</math><b>b</b>}) \\]
      """;

  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws IOException {
    assertThat(
            Commands.run(
                    "review",
                    Files.writeString(folder.resolve("paper.tex"), PAPER),
                    "--out",
                    folder.resolve("out"))
                .exit())
        .isEqualTo(1);
    browser = Chromium.start(WIDTH);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void open() {
    browser.get("about:blank");
    browser.get(folder.resolve("out/index.html").toUri().toString());
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> statuses(String selector) {
    return browser.findElements(By.cssSelector(selector + " .badge")).stream()
        .filter(WebElement::isDisplayed)
        .map(WebElement::getText)
        .toList();
  }

  @Test
  void theSlipsComeFirstAndTheDerivationsKeepTheirOrder() {
    assertThat(statuses("#findings")).containsExactly("fails", "needs");
    assertThat(statuses("#derivations"))
        .containsExactly("needs", "holds", "fails", "holds", "unread");
    assertThat(find(".line mfrac > :last-child").getRect().getY())
        .isGreaterThan(find(".line mfrac > :first-child").getRect().getY() + 8);
  }

  @Test
  void oneClickShowsHowAStepWasReadAndWhatItUses() {
    assertThat(find("#paper_9_1").isDisplayed()).isFalse();

    find(".line:has(#paper_9_1) > summary").click();

    assertThat(find("#paper_9_1").getText()).contains("Read as", "2*a <= a + b", "Uses", "line 3");
    assertThat(
            folder
                .resolve("out")
                .resolve(find("#paper_9_1 a[href$='.json']").getDomAttribute("href")))
        .exists();
  }

  @Test
  void aFindingLeadsToItsLineWithTheCounterexampleAndTheRepair() {
    find("#findings a").click();

    assertThat(find("#paper_7_1").getText())
        .contains("Counterexample", "change the sign of", "Repaired");
  }

  @Test
  void theMarkdownAndTheAdviceAreThereToCopy() throws IOException {
    find("#paste summary").click();

    assertThat(find("#paste pre").getText())
        .contains(
            Files.readString(folder.resolve("out/paper.md"))
                .lines()
                .filter(line -> line.startsWith("- "))
                .toList());
    assertThat(find(".finding.needs .copy").getText()).isEqualTo("%hp assume c != 0");
  }

  @Test
  void thePapersTextStaysTextAndNothingIsWiderThanAPhone() {
    assertThat(
            browser.executeScript(
                """
        document.querySelectorAll('details').forEach(fold => fold.open = true);
        return [document.documentElement.scrollWidth <= innerWidth,
          document.querySelectorAll('script, link, [src], #derivations b').length];
        """))
        .isEqualTo(List.of(true, 0L));
    assertThat(find("#derivations").getText())
        .contains("<img src=x onerror=alert(1)>", "<script>alert(1)</script>");
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }
}
