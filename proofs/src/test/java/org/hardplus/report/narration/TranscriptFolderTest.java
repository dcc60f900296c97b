package org.hardplus.report.narration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.hardplus.Commands;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Terms;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.SecondOpinion;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.prover.proof.Method;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.hardplus.report.pages.TranscriptFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TranscriptFolderTest {
  @TempDir static Path out;
  @TempDir Path other;

  @BeforeAll
  static void check() {
    Sample.writeTo(out);
  }

  private static String read(String name) throws IOException {
    return Files.readString(out.resolve("transcripts").resolve(name));
  }

  private static List<Outcome> unknown(String id, String title) {
    Claim parsed = FileParser.parse(new Source("a|b.claims", "claim c show 1 < 2")).claims().get(0);
    Claim claim =
        new Claim(
            parsed.kind(),
            id,
            parsed.name(),
            title,
            parsed.statement(),
            parsed.expected(),
            parsed.notes(),
            List.of());
    Attempt.GaveUp why =
        new Attempt.GaveUp("no time", true, List.of(new Attempt.OpenGoal(7, "x ``` y")));
    return List.of(
        new Outcome.Unknown(
            claim,
            new Cost(Duration.ZERO, List.of(new Ledger.Account(Method.SQUARES, 1, 0, 1))),
            why,
            false,
            false));
  }

  @Test
  void aScriptIsToldWithItsCasesChainsAndLemmas() throws IOException {
    assertThat(read("tail.md"))
        .containsSubsequence(
            "\n  - **Case** $y \\ge 0$",
            "\n    - (right) Calculate:",
            "= \\text{soft}({-}y)$ by [`soft_reflection`]",
            "\\le \\text{exp}({-}y)$ by [`soft_below_exp`]",
            "\n  - **Case** $y < 0$",
            "\n    - (left) ",
            "This case follows by (left)",
            "bin/hardplus verify out/certificates/tail.json");
  }

  @Test
  void anInductionStatesWhatEachPartAssumes() throws IOException {
    assertThat(read("ordered.md"))
        .containsSubsequence(
            "**By induction**",
            "**Base case** $n \\le k$",
            "**Induction step**, given",
            "{f} _ {n - 1}");
  }

  @Test
  void aProofWithNoScriptShowsItsIdentity() throws IOException {
    assertThat(read("hostile.md"))
        .containsSubsequence("The difference of the two sides is", ")}^{2}", "\\ge 0$");
  }

  @Test
  void aRefutationHasThePointBothSidesAPlotAndTheRepair() throws IOException {
    assertThat(read("wrong'.md"))
        .containsSubsequence(
            "The goal is false at $x = ",
            "apfloat",
            "| left side | $\\lbrack 0.",
            "| right side |",
            "## Repair",
            "[`mended`](../transcripts/mended.md) (proved)");
    assertThat(read("wrong'.html")).contains("<figure>");
    assertThat(read("pole.md")).contains("is undefined at $\\vartheta = 3$", "division by zero");
  }

  @Test
  void aConstantStandsBesideItsSecondOpinion() throws IOException {
    assertThat(read("constant.md"))
        .contains(
            "| $\\lbrack 4.13249539083214, 4.13249539083215\\rbrack$ | $4.1324953908321402842$ |");
  }

  @Test
  void aSecondOpinionDoesNotFollowAWrongEnclosure() {
    Digits ofLog = Digits.of(Op.LOG.of(Terms.number(2)), 15);
    assertThat(SecondOpinion.beside(ofLog, Op.EXP.of(Terms.ONE), 20))
        .contains(new BigDecimal("2.7182818284590452354"));
  }

  @Test
  void aCiteIsStatedOnThePageAndListedOnTheIndex() throws IOException {
    assertThat(read("index.md"))
        .containsSubsequence("**conditional**", "## Cited", "`trusted`", "\\text{exp}(x) \\ge x");
    assertThat(Files.readString(out.resolve("index.html")))
        .containsSubsequence("Findings", "Repair: ", "Cited", "trusted", "Claims");
  }

  @Test
  void titlesStayText() throws IOException {
    for (Path page : Sample.files(out, ".html")) {
      assertThat(Files.readString(page)).doesNotContain("<script", "<img", "<b>Section");
    }
    Parser markdown = Parser.builder().build();
    assertThat(TextContentRenderer.builder().build().render(markdown.parse(read("hostile.md"))))
        .startsWith(Sample.TITLE.replace("$", "\"$\""));
    for (Path file : Sample.files(out, ".md")) {
      assertThat(HtmlRenderer.builder().build().render(markdown.parse(Files.readString(file))))
          .doesNotContain("<script", "<img src=x", "<em>", "href=\"f\"");
    }
    assertThat(read("hostile.tex"))
        .contains("5\\% {\\char36}x\\_1", "$\\backslash$input", "Erd\\H{o}s")
        .matches("\\p{ASCII}*");
  }

  @Test
  void aFileNameStaysText() throws IOException {
    Path claims =
        Files.writeString(other.resolve("<script>%$_::|\n# x.claims"), "claim c show 1 < 2");
    assertThat(Commands.run("check", claims, "--out", other.resolve("<i>%\n")).exit()).isZero();
    assertThat(Files.readString(other.resolve("<i>%\n/index.html")))
        .contains("<h3>&lt;script&gt;%$_::| # x.claims</h3>")
        .doesNotContain("<script", "<i>");
  }

  @Test
  void aBuiltInFunctionIsDefinedWhereItIsUsed() throws IOException {
    assertThat(read("tail.md"))
        .contains(
            "\\text{soft}(y) = \\text{log}(1 + \\text{exp}(y))",
            "\\text{hard}(y) = \\text{max}(0, y)")
        .doesNotContain("thresh");
  }

  @Test
  void aStepThatTheKernelNeverSawIsNotTold() throws IOException {
    Path claims =
        Files.writeString(
            other.resolve("c.claims"),
            """
    claim c for x: real show x^2 >= x expect refuted
      proof
        have x^2 >= 12345*x
      qed
    """);
    assertThat(Commands.run("check", claims, "--out", other, "--timeout", 120).exit()).isZero();
    assertThat(Sample.files(other.resolve("transcripts"), ""))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("12345"));
  }

  @Test
  void aClaimInBriefKeepsTheTypesThatMakeItTrue() throws IOException {
    Path claims = Files.writeString(other.resolve("c.claims"), "claim c for n: int show n^2 >= n");
    assertThat(Commands.run("check", claims, "--out", other, "--timeout", 120).exit()).isZero();
    assertThat(Files.readString(other.resolve("index.html")))
        .containsSubsequence("≥", " for ", "ℤ");
  }

  @Test
  void everyLinkLeadsToAFileInTheFolder() throws IOException {
    Pattern link = Pattern.compile("href=\"([^\"#]+)\"");
    assertThat(out.resolve("transcripts/lemmas/std.soft_reflection.html")).exists();
    for (Path page : Sample.files(out, ".html")) {
      link.matcher(Files.readString(page))
          .results()
          .map(found -> page.resolveSibling(URI.create(found.group(1)).getPath()).normalize())
          .forEach(target -> assertThat(target).exists().startsWith(out));
    }
  }

  @Test
  void aSecondRunGivesTheSameBytes() throws IOException {
    Sample.writeTo(other);
    for (Path file : Sample.files(out, "")) {
      assertThat(other.resolve(out.relativize(file))).hasSameBinaryContentAs(file);
    }
  }

  @Test
  void anUnknownClaimShowsWhatWasTriedAndWhatIsOpen() throws IOException {
    TranscriptFolder.update(other, unknown("c", "two\n# lines"), List.of());
    assertThat(Files.readString(other.resolve("transcripts/c.md")))
        .startsWith("# two \\# lines\n")
        .containsSubsequence("**unknown**", "no time", "squares", "line 7", "````\nx ``` y\n````");
    assertThat(Files.readString(other.resolve("index.html")))
        .contains("1 verdict not as expected", "squares");
  }

  @Test
  void anIdCannotLeaveTheFolder() {
    assertThatThrownBy(
            () -> TranscriptFolder.update(other.resolve("out"), unknown("../../c", ""), List.of()))
        .isInstanceOf(InputError.class);
    assertThat(other).isEmptyDirectory();
  }

  @Test
  void aHugeTableGivesSmallTranscripts() throws IOException {
    String row =
        IntStream.range(0, 200).mapToObj(i -> i + "/7").collect(Collectors.joining(", ", "[", "]"));
    Path claims =
        Files.writeString(
            other.resolve("t.claims"),
            "def W = [" + (row + ",\n").repeat(199) + row + "]\nclaim big show W(3, 8) = 1");
    assertThat(Commands.run("check", claims, "--out", other, "--timeout", 120).exit()).isZero();
    assertThat(Sample.files(other.resolve("transcripts"), ""))
        .hasSize(4)
        .allSatisfy(file -> assertThat(Files.size(file)).isLessThan(20_000));
    assertThat(Files.readString(other.resolve("transcripts/big.md"))).contains("200 × 200");
  }

  @Test
  void buildDrawsTheBlocksAndTheOutputOfItsNetwork() throws IOException {
    Commands.Result run =
        Commands.run(
            "build",
            "symmetric",
            "--targets",
            "0,3,-1,2",
            "--construction",
            "martens",
            "--out",
            other);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(Sample.files(other, ".svg")).hasSize(3);
    assertThat(Files.readString(other.resolve("index.html")))
        .containsSubsequence(
            "block 3", "building blocks", "output, and the targets", "<h3>network.claims</h3>");
  }

  @Test
  void constantsDrawsFigure2ForAnyTargets() throws IOException {
    assertThat(Commands.run("constants", "--majority", 300, "--out", other).exit()).isZero();
    assertThat(Sample.files(other, ".svg")).hasSize(3);
    assertThat(Files.readString(other.resolve("constants.html")))
        .contains("the first 8 of 300", "The first 20 blocks")
        .doesNotContain("NaN");
  }
}
