package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.hardplus.cli.Workspace.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class CiReportsTest {
  private static final String TITLE = "<script>&]]> 100% $x_1 ::a|b, \u0001\uFFFF";
  private static final String CLAIMS =
      "claim good show 1 < 2\n\nclaim bad \"false=1 " + TITLE + "\" show 2 < 1";

  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private Element report() throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new File(work.path("reports/junit.xml")))
        .getDocumentElement();
  }

  private Finished onGitHub(String name, String claims, String option) throws IOException {
    Map<String, String> variables =
        Map.of(
            "GITHUB_ACTIONS",
            "true",
            "GITHUB_WORKSPACE",
            work.path(""),
            "GITHUB_STEP_SUMMARY",
            work.path("summary.md"));
    return work.runIn(
        new Surroundings(false, variables),
        "check",
        work.write(name, claims),
        "--out",
        work.path("out"),
        option);
  }

  private static List<String> commands(String output) {
    return output
        .lines()
        .filter(line -> line.strip().startsWith("::") || line.contains("##["))
        .toList();
  }

  @Test
  void junitHasAFailureWithItsPlaceAndExplanation() throws Exception {
    String file = work.write("a\n<b>.claims", CLAIMS);
    work.run("check", file, "--out", work.path("out"), "--junit", work.path("reports/junit.xml"));
    Element report = report();
    assertThat(report.getAttribute("tests")).isEqualTo("2");
    assertThat(report.getAttribute("failures")).isEqualTo("1");
    Element failure = (Element) report.getElementsByTagName("failure").item(0);
    assertThat(failure.getAttribute("message")).isEqualTo("bad is refuted, but expects proved");
    assertThat(failure.getTextContent())
        .contains("<script>&]]> 100% $x_1 ::a|b, <U+0001><U+FFFF>", "left - right = 1");
    Element testCase = (Element) failure.getParentNode();
    assertThat(testCase.getAttribute("line")).isEqualTo("3");
    assertThat(testCase.getAttribute("file")).endsWith("a<U+000A><b>.claims");
  }

  @Test
  void aMistakeReplacesTheReportOfTheRunBefore() throws Exception {
    work.check("claim a show 1 < 2", "--junit", work.path("reports/junit.xml"));
    assertThat(report().getAttribute("errors")).isEqualTo("0");
    work.check("claim a show x", "--junit", work.path("reports/junit.xml"));
    assertThat(report().getElementsByTagName("error").item(0).getTextContent())
        .contains("main.claims:1:14: unknown name 'x'");
  }

  @Test
  void aClassNameHasDotsOnlyBetweenFolders() throws Exception {
    String file = work.write("paper/v1.2.claims", CLAIMS);
    work.run("check", file, "--out", work.path("out"), "--junit", work.path("reports/junit.xml"));
    assertThat(
            ((Element) report().getElementsByTagName("testcase").item(0)).getAttribute("classname"))
        .endsWith(".paper.v1_2")
        .doesNotStartWith(".");
  }

  @Test
  void theJobSummaryNamesEveryFailureAndKeepsWhatWasThere() throws IOException {
    work.write("summary.md", "Earlier\n\n");
    String many =
        IntStream.range(0, 11)
            .mapToObj(i -> CLAIMS.replace("good", "good" + i).replace("bad", "bad" + i) + "\n")
            .collect(Collectors.joining());
    onGitHub("a.claims", many, "--timing");
    onGitHub("b.claims", "claim a show x", "--timing");
    String page =
        HtmlRenderer.builder()
            .build()
            .render(Parser.builder().build().parse(work.read("summary.md")));
    assertThat(page)
        .containsSubsequence(
            "Earlier",
            "<h1>Hardplus: 11 unexpected verdicts",
            "<h2>bad10 is refuted, but expects proved",
            "left - right = 1",
            "could not finish",
            "b.claims:1:14: unknown name")
        .doesNotContain("<script", "good0");
  }

  @Test
  void aSummaryThatCannotBeWrittenLeavesTheVerdicts() throws IOException {
    work.write("summary.md/other", "");
    Finished run = onGitHub("a.claims", "claim a show 1 < 2", "--timing");
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("No job summary", "summary.md");
  }

  @Test
  void findingsAreCountedByKindButOnlyWhereTheClaimIsRefuted() throws IOException {
    String claims =
        """
      claim a "false=1" show 2 < 1 expect refuted finding corner "Two is too large."
      claim b "false=1" show 3 < 1 expect refuted
      claim c show 1 < 2 expect refuted finding error "This is not so."
      """;
    assertThat(work.check(claims).out())
        .contains(
            "corner case: Two is too large.",
            "Findings: 0 errors, 1 corner case, 0 misprints, 1 of no stated kind.")
        .doesNotContain("not so");
    JsonNode json = work.check(claims, "--json").json();
    assertThat(json.get("findings")).hasToString("{\"error\":0,\"corner\":1,\"misprint\":0}");
    assertThat(json.findValues("finding"))
        .singleElement()
        .hasToString("{\"kind\":\"corner\",\"sentence\":\"Two is too large.\"}");
  }

  @Test
  void junitNeverOverwritesClaims() throws IOException {
    assertThat(work.check(CLAIMS, "--junit", work.path("main.claims")).exit()).isEqualTo(2);
    assertThat(work.read("main.claims")).isEqualTo(CLAIMS);
  }

  @Test
  void anAnnotationIsOneEscapedLineAtTheClaim() throws IOException {
    assertThat(commands(onGitHub("d/a,b::5%\n.claims", CLAIMS, "--timing").out()))
        .singleElement()
        .asString()
        .startsWith("::error file=d/a%2Cb%3A%3A5%25%0A.claims,line=3,title=bad is refuted::")
        .contains("expects proved%0Afalse=1 <script>&]]> 100%25 $x_1 ::a|b");
  }

  @Test
  void aSyntaxErrorIsAnnotatedAtItsColumn() throws IOException {
    Finished run = onGitHub("a.claims", "claim a show 1 < 2\n::warning::x", "--timing");
    assertThat(commands(run.out() + run.err()))
        .singleElement()
        .asString()
        .startsWith("::error file=a.claims,line=2,col=1,title=Hardplus::expected");
  }

  @Test
  void textFromAFileIsNeverACommand() throws IOException {
    String claims = "section \"::error::x\" claim a \"##[error]y\" show 1 < 2";
    assertThat(commands(onGitHub("a.claims", claims, "--timing").out())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {CLAIMS, "claim a show x"})
  void annotationsStayOutOfJsonAndObeyTheirOption(String claims) throws IOException {
    Finished run = onGitHub("a.claims", claims, "--json");
    assertThat(run.json().isObject()).isTrue();
    assertThat(commands(run.err())).hasSize(1);
    assertThat(commands(onGitHub("a.claims", claims, "--no-github").out())).isEmpty();
    assertThat(commands(work.check(claims).out())).isEmpty();
    assertThat(commands(work.check(claims, "--github").out())).hasSize(1);
  }
}
