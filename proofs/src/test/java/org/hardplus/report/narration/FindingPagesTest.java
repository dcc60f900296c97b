package org.hardplus.report.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.Commands;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.report.document.Html;
import org.hardplus.report.picture.LibraryRows;
import org.hardplus.run.Library;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class FindingPagesTest {
  private static final String CLAIMS =
      """
      def reachable(a: int -> real, n: int) = exists(y: real, sum(k = 1..n, a(k)*y^2) - 1 = -2)
      claim growth "2^n is large" at "Lemma 3" for n: int assume n >= 0 show 2^n >= n^2
        expect refuted finding corner "It fails at one n" repair later
      claim later for n: int assume n >= 0 and n != 3 show 2^n >= n^2
      claim factor for a, b: real show (a + b)^2 <= a^2 + b^2 + a*b expect refuted repair doubled
      claim doubled for a, b: real show (a + b)^2 <= a^2 + b^2 + 2*a*b
      claim typed for n: real show n^2 >= n expect refuted repair whole
      claim whole for n: int show n^2 >= n
      claim close show exp(1) < 2.71828182 expect refuted repair whole
      claim roots for n: int; a: int -> real show reachable(a, n) expect refuted
        proof counterexample n = 2, a = [1, 3] qed
      cite trusted "A book" for x: real show exp(x) >= x
      claim trusting for x: real show exp(x) + 1 >= x expect conditional
        proof have exp(x) >= x by trusted qed
      claim lemmas for y: real show soft(y) <= exp(y)
      """;

  @TempDir static Path folder;
  @TempDir static Path audit;

  @BeforeAll
  static void check() throws IOException {
    Commands.Result run =
        Commands.run(
            "check",
            Files.writeString(folder.resolve("a.claims"), CLAIMS),
            "--out",
            folder.resolve("out"),
            "--timeout",
            120);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    assertThat(
            Commands.run(
                    "audit",
                    "martens2013.figure2",
                    "martens2013.theorem7_i",
                    "martens2013.claim1_zero",
                    "--out",
                    audit)
                .exit())
        .isZero();
  }

  private static String read(String name) throws IOException {
    return Files.readString(folder.resolve("out").resolve(name));
  }

  private static String audited(String name) throws IOException {
    return Files.readString(audit.resolve("transcripts/martens2013." + name));
  }

  @Test
  void aRefutationIsOneParagraphThatStandsAlone() throws IOException {
    assertThat(read("transcripts/growth.md").lines())
        .filteredOn(line -> line.startsWith("In Lemma 3, the claim that $"))
        .singleElement()
        .asString()
        .containsSubsequence(
            "is false at $n = 3$.",
            "left side is $8$",
            "right side is $9$",
            "**Corner case.** It fails at one n.",
            "add the assumption $n \\ne 3$.")
        .doesNotContain("](", "kernel");
    assertThat(read("transcripts/close.md")).contains("left − right is about $8.45905");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      growth | add the assumption $n \\ne 3$
      factor | write $2 a b$ in place of $a b$ in the goal
      typed | take $n \\in \\mathbb{Z}$
      close | It is another statement
      """)
  void aRepairSaysWhatChanges(String id, String change) throws IOException {
    assertThat(read("transcripts/" + id + ".md")).containsSubsequence("## Repair", change);
  }

  @Test
  void theStatementIsWrittenOutAtTheWitness() throws IOException {
    assertThat(read("transcripts/growth.md")).contains("{2}^{3} \\ge {3}^{2}");
    assertThat(read("transcripts/roots.md")).contains("{y}^{2} + 3 {y}^{2} - 1 = {-}2");
  }

  @Test
  void theIndexCountsTheRefutationsAndDrawsTheCites() throws IOException {
    assertThat(read("index.html"))
        .containsSubsequence(
            "5 are refuted: 0 errors, 1 corner case, 0 misprints, 4 of no stated kind.",
            "<h3>Corner cases",
            "2^n is large",
            "It fails at one n.",
            "<h3>Others",
            "class=\"graph\"",
            "trusted (cited)")
        .doesNotContain("expected", "Martens");
  }

  @Test
  void everyPageHasACommandThatReplaysTheCertificateThatItLinksTo() throws IOException {
    for (Path page : Sample.files(folder.resolve("out"), ".md")) {
      String text = Files.readString(page);
      Matcher command = Pattern.compile("\nbin/hardplus verify out/(\\S+)\n").matcher(text);
      assertThat(command.find()).as(page.toString()).isTrue();
      assertThat(text)
          .contains("../" + command.group(1) + ")")
          .doesNotContain("![", "\\mkern", "Kernel detail");
      assertThat(command.group(1))
          .endsWith("/" + page.getFileName().toString().replace(".md", ".json"));
      Pattern.compile("\\]\\((.*?)\\)")
          .matcher(text)
          .results()
          .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }
    assertThat(
            Commands.run(
                    "verify", folder.resolve("out/certificates/lemmas/std.soft_below_exp.json"))
                .exit())
        .isZero();
  }

  @Test
  void anEmbeddedLemmaLinksToTheCertificateThatHoldsIt(@TempDir Path out) throws IOException {
    assertThat(Commands.run("audit", "martens2013.lemma2", "--standalone", "--out", out).exit())
        .isZero();
    assertThat(Sample.files(out.resolve("transcripts/lemmas"), ".md"))
        .isNotEmpty()
        .allSatisfy(
            page ->
                assertThat(page)
                    .content(UTF_8)
                    .contains(
                        "a part of the certificate [`certificates/martens2013.lemma2.json`]"));
  }

  @Test
  void aPartOfTheAuditNamesThePaperButDoesNotVouchForItsHeadlines() throws IOException {
    assertThat(Files.readString(audit.resolve("index.html")))
        .contains("Representational Efficiency", "inside the proof of Lemma 19", "γ<sub>j</sub>")
        .doesNotContain("headline", "Neurocomputing");
  }

  @Test
  void aRepairThatTheRunDoesNotListIsStillExplained() throws IOException {
    assertThat(audited("claim1_zero.md"))
        .containsSubsequence(
            "## Repair",
            "`claim1` (proved), which this run does not list",
            "add the assumption $d > 0$");
  }

  @Test
  void eachHeadlineNamesClaimsThatItsLibraryProves() {
    for (LibraryRows.Group paper : LibraryRows.read("papers.csv")) {
      List<String> proved =
          Library.select(List.of(paper.id()), false).claims().stream()
              .filter(
                  claim -> claim.kind() == Claim.Kind.CLAIM && claim.expected() == Verdict.PROVED)
              .map(claim -> claim.name().text())
              .toList();
      paper.parts().stream()
          .filter(row -> row.get(1).equals("headline"))
          .forEach(row -> assertThat(proved).contains(row.get(3).split(" ", -1)));
    }
  }

  @Test
  void theTableOfFigure2AgreesWithTheCommandAndTheorem7LinksToIt() throws IOException {
    List<String> printed =
        Commands.run("constants", "--parity", 5, "--d", 150)
            .out()
            .lines()
            .filter(line -> line.matches("\\d .*"))
            .map(line -> line.replaceAll(" +", " "))
            .toList();
    assertThat(
            audited("figure2.md")
                .lines()
                .filter(line -> line.matches("\\| \\$\\d\\$ .*"))
                .map(
                    line ->
                        line.replace("}{", "/")
                            .replace("\\frac", "")
                            .replaceAll("[|${}]", "")
                            .replaceAll(" +", " ")
                            .strip()))
        .hasSize(5)
        .isEqualTo(printed);
    assertThat(audited("theorem7_i.md")).contains("(../transcripts/martens2013.figure2.md)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      at most 2^(k/4 - 1), or 2^-n | at most <span>2<sup>k/4 − 1</sup></span>, or <span>2<sup>−n</sup></span>
      if j <= t_{j+1}^2 holds | if <span>j ≤ t<sub>j+1</sub><sup>2</sup></span> holds
      floor(3n/2) zero-neurons | ⌊3n/2⌋ zero-neurons
      see theorem6_size | see theorem6_size
      ^_ x^( y_ | ^_ <span>x<sup>(</sup></span> y_
      """)
  void aBundledTitleIsSetAsMathematics(String typed, String html) {
    assertThat(Html.line("p", TitleNotation.of(typed)).render()).isEqualTo("<p>" + html + "</p>");
  }
}
