package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.Commands;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

/** Reads the report from its folder in headless Chromium, at the width of a phone. */
@Tag("external")
class BrowserTest {
  private static final long WIDTH = 400;

  @TempDir static Path out;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    Sample.writeTo(out);
    browser = Chromium.start(WIDTH);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  private static void open(String page) {
    browser.get(out.resolve(page).toUri().toString());
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> visibleVerdicts() {
    return browser.findElements(By.cssSelector("#claims .badge")).stream()
        .filter(WebElement::isDisplayed)
        .map(WebElement::getText)
        .toList();
  }

  @Test
  void theFilterLeavesTheClaimsOfOneVerdict() {
    open("index.html");
    find("label[for=refuted]").click();
    assertThat(visibleVerdicts()).containsExactly("refuted", "refuted");
    find("label[for=all]").click();
    assertThat(visibleVerdicts()).hasSize(11).contains("proved", "conditional", "vacuous");
  }

  @Test
  void linksLeadFromAFindingToItsRepairAndFromAStepToItsLemma() {
    open("index.html");
    find("#findings a").click();
    assertThat(find("h1").getText()).isEqualTo("A bound with the wrong constant");
    assertThat(find("figure svg").getSize().getHeight()).isGreaterThan(200);
    browser.findElement(By.linkText("mended")).click();
    assertThat(find(".badge").getText()).isEqualTo("proved");
    find("nav a").click();
    find(".graph a[href$='tail.html'] text").click();
    browser.findElement(By.linkText("soft_reflection")).click();
    assertThat(browser.getCurrentUrl()).endsWith("/lemmas/std.soft_reflection.html");
  }

  @Test
  void theGraphJoinsAClaimToTheLemmasThatItRestsOn() {
    open("transcripts/tail.html");
    assertThat(browser.findElements(By.cssSelector(".graph a")))
        .extracting(link -> link.getDomProperty("textContent"))
        .anyMatch(label -> label.endsWith("std.soft_below_exp"))
        .last()
        .asString()
        .endsWith("tail");
    assertThat(find(".graph path").getSize().getHeight()).isPositive();
  }

  @Test
  void kernelDetailIsFoldedUntilAskedFor() {
    open("transcripts/hostile.html");
    assertThat(find("details p").isDisplayed()).isFalse();
    find("summary").click();
    assertThat(find("details").getText()).contains("steps", "combine");
  }

  @Test
  void aTitleIsNeverRun() {
    open("transcripts/hostile.html");
    assertThat(browser.getTitle()).isEqualTo(Sample.TITLE);
    assertThat(find("h1").getText()).isEqualTo(Sample.TITLE);
  }

  @Test
  void aFractionIsSetWithOnePartAboveTheOther() {
    open("transcripts/pole.html");
    assertThat(find("mfrac > :last-child").getRect().getY())
        .isGreaterThan(find("mfrac > :first-child").getRect().getY() + 8);
  }

  @Test
  void whatIsCutOffHasAScrollBar() {
    open("transcripts/long.html");
    Object bars =
        browser.executeScript(
            """
      const cut = [...document.querySelectorAll('main p')].filter(p => p.scrollWidth > p.clientWidth);
      return cut.length > 0 && cut.every(p => p.offsetHeight - p.clientHeight >= 5);
      """);
    assertThat(bars).isEqualTo(true);
  }

  @Test
  void noPageIsWiderThanAPhoneLoadsAnythingOrLogsAnError() throws IOException {
    assertThat(Commands.run("constants", "--parity", 30, "--out", out).exit()).isZero();
    for (Path page : Sample.files(out, ".html")) {
      browser.get(page.toUri().toString());
      assertThat(
              browser.executeScript(
                  """
                  document.querySelectorAll('details').forEach(fold => fold.open = true);
                  return [innerWidth, document.documentElement.scrollWidth <= innerWidth,
                          document.querySelectorAll('script, link, [src]').length];
                  """))
          .as(page.toString())
          .isEqualTo(List.of(WIDTH, true, 0L));
      assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
          .as(page.toString())
          .isEmpty();
    }
  }
}
