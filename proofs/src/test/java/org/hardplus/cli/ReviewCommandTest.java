package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The statuses of a review, its files, its reuse and its reports for CI, on small papers. */
@Tag("slow")
class ReviewCommandTest {
  private static final String SLIP =
      """
      %hp for a, b: real
      %hp assume $a \\le b$
      \\[ (a + b)^2 = a^2 + 2ab + b^2 \\]
      \\[ (a - b)^2 = a^2 + 2ab + b^2 \\]
      \\[ 2a \\le a + b \\]
      \\[ \\frac{a}{b} b = a \\]
      """;

  private final List<Task> searched = Collections.synchronizedList(new ArrayList<>());
  private Workspace work;

  /** The real prover, but it gives up on a goal that has 777 in it. */
  @BeforeEach
  void open(@TempDir Path folder) {
    work =
        new Workspace(
            folder,
            task -> {
              searched.add(task);
              return task.claim().statement().goal().toString().contains("777")
                  ? Attempt.GaveUp.because("stuck")
                  : Prover.attempt(task);
            });
  }

  private Workspace.Finished review(String paper, String... options) throws IOException {
    searched.clear();
    return work.run(
        Stream.concat(
                Stream.of("review", work.write("paper.tex", paper), "--out", work.path("out")),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private JsonNode steps(String paper, String... options) throws IOException {
    return review(
            paper, Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new))
        .json()
        .get("steps");
  }

  private static List<String> statuses(JsonNode steps) {
    return steps.findValuesAsText("status");
  }

  @Test
  void eachStepHasItsStatusWithWhatBacksIt() throws IOException {
    JsonNode steps = steps(SLIP);

    assertThat(statuses(steps)).containsExactly("holds", "fails", "holds", "needs");
    assertThat(steps.findValuesAsText("line")).containsExactly("3", "4", "5", "6");
    assertThat(steps.at("/0/used")).isEmpty();
    assertThat(steps.at("/2/used/0").asText()).isEqualTo("a <= b");
    assertThat(steps.at("/1/counterexample/a").asInt())
        .isLessThanOrEqualTo(steps.at("/1/counterexample/b").asInt());
    assertThat(steps.at("/1/repair").asText()).isEqualTo("(a - b)^2 = a^2 - 2*a*b + b^2");
    assertThat(steps.at("/3/condition").asText()).isEqualTo("b != 0");
    assertThat(steps.at("/3/advice").asText()).endsWith("%hp assume b != 0");
    assertThat(statuses(steps("%hp for a, b: real\n%hp assume b != 0\n\\[ \\frac{a}{b} b = a \\]")))
        .containsExactly("holds");
  }

  @Test
  void aRepairIsFoundAmongDistributionsAndIsReused() throws IOException {
    String paper =
        """
        %hp for d: nat; h, Z: real; p, q, l: int -> real
        %hp assume h > 0 and forall(i = 1..d, p(i) > 0 and 0 <= l(i) <= 1) and sum(i = 1..d, p(i)) = 1
        %hp assume Z = sum(i = 1..d, p(i)*exp(-h*l(i))) and forall(i = 1..d, q(i) = p(i)*exp(-h*l(i))/Z)
        \\[ \\frac{h^2}{2} \\sum_{i=1}^d p_i l_i^2 \\le \\frac{h^2}{4} \\]
        """;

    assertThat(steps(paper).at("/0/change").asText()).isEqualTo("write h^2/2 in place of h^2/4");
    assertThat(steps(paper).at("/0/change").asText()).isEqualTo("write h^2/2 in place of h^2/4");
    assertThat(searched).isEmpty();
  }

  @Test
  void aStepThatHoldsAlsoSaysThatItsLogsHaveValues() throws IOException {
    String paper =
        """
        %hp for T: nat; D, u: int -> real; B: real
        %hp assume T >= 1 and D(0) = 1 and D(T) <= B and forall(s = 1..T, 0 <= u(s) <= 1)
        %hp assume forall(s = 1..T, D(s) = D(s - 1)*(1 + u(s)^2))
        \\[ 0 \\le \\log D_T \\le \\log B \\]
        \\[ \\sqrt{T \\log D_T} \\le \\sqrt{T \\log B} \\]
        """;

    assertThat(statuses(steps(paper, "--timeout", "600")))
        .containsExactly("holds", "holds", "holds");
  }

  @Test
  void checkAndVerifyWorkOnTheClaimsOfAReview() throws IOException {
    review(SLIP);
    String claims = work.path("out/paper.claims");

    assertThat(work.run("verify", work.path("out/certificates"), "--against", claims).exit())
        .isZero();
    assertThat(work.run("check", claims, "--out", work.path("again")).exit()).isZero();
  }

  @Test
  void aFalseStepFailsUnderAnExactContextAndElseNeedsItsCondition() throws IOException {
    String step = "Let $a \\le b$. Then \\[ ca \\le cb \\]";

    assertThat(statuses(steps("%hp for a, b, c: real\n%hp assume a <= b\n" + step)))
        .containsExactly("fails");
    JsonNode loose = steps(step);
    assertThat(statuses(loose)).containsExactly("needs");
    assertThat(loose.at("/0/condition").asText()).isEqualTo("c >= 0");
    assertThat(review("\\[ a + b = c \\]").out()).contains("does not follow from what was read");
  }

  @Test
  void aStepThatIsUndefinedAtOnePointAndFalseAtAnotherFailsAtTheOther() throws IOException {
    JsonNode step =
        steps("%hp for a, c: real\n\\[ \\frac{a}{c} + \\frac{1}{c} = \\frac{a}{c} \\]").get(0);

    assertThat(step.get("status").asText()).isEqualTo("fails");
    assertThat(step.get("failure").asText()).isEqualTo("false");
  }

  @Test
  void aPremiseThatIsUndefinedSomewhereTroublesOnlyTheStepsThatUseIt() throws IOException {
    assertThat(
            statuses(
                steps(
                    "%hp for h, L: real\n%hp assume 0 < h <= 1/L\n\\[ hL = Lh \\]\n\\[ hL \\le 1 \\]")))
        .containsExactly("holds", "needs");
  }

  @Test
  void aContradictionAnywhereInTheContextMakesAStepVacuous() throws IOException {
    JsonNode step =
        steps(
                "%hp for a, b: real\n%hp assume a > 1\n%hp assume b > 0\n%hp assume a < 0\n\\[ b \\le 2b \\]")
            .get(0);

    assertThat(step.get("status").asText()).isEqualTo("vacuous");
    assertThat(step.get("used")).extracting(JsonNode::asText).containsExactly("a > 1", "a < 0");
  }

  @Test
  void aStepNeverRestsOnOneThatFails() throws IOException {
    assertThat(statuses(steps("%hp for a: real\n\\[ a^2 \\le a \\]\n\\[ a^2 \\le a + 1 \\]")))
        .containsExactly("fails", "fails");
  }

  @Test
  void aStepThatRestsOnAnUnknownOneNeedsIt() throws IOException {
    String paper =
        "%hp for a, b, c: nat\n%hp assume a > 0 and b > 0 and c > 0\n\\[ 777a^3 + 777b^3 \\ne 777c^3 \\]\n\\[ a^3 + b^3 \\ne c^3 \\]";
    JsonNode steps = steps(paper, "--timeout", "600");

    assertThat(statuses(steps)).containsExactly("unknown", "needs");
    assertThat(steps.at("/1/condition").asText()).contains("paper.tex:3");
  }

  @Test
  void aClaimDoesNotGrowWithThePaper() throws IOException {
    StringBuilder paper =
        new StringBuilder("%hp for a, b: real; y: int -> real\n%hp assume a > 0\n");
    for (int i = 0; i < 60; i++) {
      paper.append("%hp assume y(").append(i).append(") > b\n");
    }
    JsonNode steps = steps(paper + "\\[ a \\le 2a \\]\n\\[ a \\le a^2 \\]");

    assertThat(statuses(steps)).containsExactly("holds", "fails");
    assertThat(steps.findValues("context")).allSatisfy(context -> assertThat(context).hasSize(1));
  }

  @Test
  void anEditSearchesOnlyForWhatItTouchedThoughLinesMove() throws IOException {
    String paper = SLIP + "\\[ 777 a \\le 777 b \\]\n";
    List<String> first = statuses(steps(paper));

    assertThat(statuses(steps("A new line.\n" + paper, "--timeout", "0.000001"))).isEqualTo(first);
    assertThat(searched).isEmpty();
    assertThat(work.filesIn("out/certificates"))
        .contains("paper_7_1.json")
        .doesNotContain("paper_3_1.json", "paper_4_1_repaired.json");
    assertThat(
            work.run(
                    "verify",
                    work.path("out/certificates"),
                    "--against",
                    work.path("out/paper.claims"))
                .exit())
        .isZero();

    JsonNode edited = steps(paper.replace("2a \\le a + b", "a + b \\le 2b"));
    assertThat(statuses(edited)).isEqualTo(first);
    assertThat(edited).extracting(step -> step.has("reused")).startsWith(true, true, false, true);
  }

  @Test
  void theLogOfSearchesCannotGiveAStatus() throws IOException {
    List<String> first = statuses(steps(SLIP));
    work.write(
        "out/paper.searches",
        work.read("out/paper.searches").replaceAll("FALSE|UNDEFINED", "TRUE"));

    assertThat(statuses(steps(SLIP))).isEqualTo(first);
  }

  @Test
  void aShortTimeoutGivesOnlyUnknownAndALongerOneSearchesAgain() throws IOException {
    assertThat(statuses(steps(SLIP, "--timeout", "0.000001"))).containsOnly("unknown");
    assertThat(statuses(steps(SLIP))).containsExactly("holds", "fails", "holds", "needs");
  }

  @Test
  void theExitCodeSaysWhetherEveryStatusIsExpected() throws IOException {
    assertThat(review("\\[ 1 + 1 = 2 \\]").exit()).isZero();
    assertThat(review("\\[ 1 + 1 = 3 \\]").exit()).isEqualTo(1);
    assertThat(review("\\[ 1 + 1 = 3 \\] %hp expect fails").exit()).isZero();
    assertThat(review("\\[ 1 + 1 = 2 \\] %hp expect fails").out())
        .contains("its comment expects fails");
    assertThat(review("No formula.").exit()).isEqualTo(2);
    assertThat(work.run("review", work.path("missing.tex")).exit()).isEqualTo(2);
  }

  @Test
  void ciGetsEachFindingAtItsLineWithTheSlipsFirst() throws IOException {
    String paper = work.write("paper.tex", "%hp for b: real\n\\[ b/b = 1 \\]\n" + SLIP);
    Surroundings runner =
        new Surroundings(
            false,
            Map.of(
                "GITHUB_ACTIONS",
                "true",
                "GITHUB_WORKSPACE",
                work.path(""),
                "GITHUB_STEP_SUMMARY",
                work.path("summary.md")));

    Workspace.Finished run =
        work.runIn(
            runner, "review", paper, "--out", work.path("out"), "--junit", work.path("junit.xml"));

    assertThat(
            run.out()
                .lines()
                .filter(line -> line.startsWith("::error"))
                .map(line -> line.split(",title")[0]))
        .containsExactly(
            "::error file=paper.tex,line=6",
            "::error file=paper.tex,line=2",
            "::error file=paper.tex,line=8");
    assertThat(work.read("junit.xml"))
        .contains(
            "tests=\"5\" failures=\"3\"",
            "name=\"paper_6_1\"",
            "line=\"6\"",
            "change the sign of 2*a*b");
    assertThat(work.read("summary.md")).contains("3 steps to look at");
    assertThat(work.run("review", paper, "--junit", paper).exit()).isEqualTo(2);
    assertThat(work.read("paper.tex")).endsWith(SLIP);
  }

  @Test
  void aFragmentCanComeFromStandardInput() throws IOException {
    InputStream before = System.in;
    System.setIn(
        new ByteArrayInputStream("\\[ \\sq{a} \\ge 0 \\]".getBytes(StandardCharsets.UTF_8)));
    try {
      Workspace.Finished run =
          work.run(
              "review",
              "-",
              "--macros",
              work.write("main.tex", "\\newcommand{\\sq}[1]{#1^2}"),
              "--out",
              work.path("out"),
              "--json");

      assertThat(statuses(run.json().get("steps"))).containsExactly("holds");
      assertThat(work.filesIn("out")).contains("stdin.claims", "stdin.md", "index.html");
    } finally {
      System.setIn(before);
    }
  }
}
