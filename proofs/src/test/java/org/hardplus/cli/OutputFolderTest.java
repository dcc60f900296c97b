package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.cli.Workspace.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OutputFolderTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private static final String HELPERS =
      "claim base show 1 < 2 claim helper \"needs=base\" show 1 < 3 claim spare show 1 < 4";
  private static final String USER = "import helpers claim top \"needs=helper\" show 1 < 5";

  @Test
  void writesOnlyTheLemmasThatAreUsedAndTheSameBytesEachTime() throws IOException {
    work.write("helpers.claims", HELPERS);
    work.check(USER);
    work.run("check", work.path("main.claims"), "--out", work.path("again"));
    assertThat(work.filesIn("out"))
        .containsExactly(
            ".hardplus-files",
            "certificates/lemmas/base.json",
            "certificates/lemmas/helper.json",
            "certificates/top.json",
            "index.html",
            "transcripts/lemmas/base.html",
            "transcripts/lemmas/base.md",
            "transcripts/lemmas/helper.html",
            "transcripts/lemmas/helper.md",
            "transcripts/top.html",
            "transcripts/top.md",
            "transcripts/top.tex",
            "transcripts/top.txt");
    for (String file : work.filesIn("out")) {
      assertThat(work.read("again/" + file)).isEqualTo(work.read("out/" + file));
    }
    assertThat(work.verify().verdicts()).containsExactly("proved");
  }

  @Test
  void aStandaloneCertificateNeedsNoOtherFile() throws IOException {
    work.write("helpers.claims", HELPERS);
    work.check(USER, "--standalone");
    assertThat(work.filesIn("out/certificates")).containsExactly("top.json");
    assertThat(work.verify().verdicts()).containsExactly("proved");
  }

  @Test
  void lemmasThatShareAnIdStayApart() throws IOException {
    work.write("helpers.claims", HELPERS);
    Finished run =
        work.check(
            """
            import helpers
            claim base "needs=helper" show 1 < 7
            claim helper "needs=base" show 1 < 3
            claim top "needs=helper needs=spare" show 1 < 8
            """);
    assertThat(run.exit()).isZero();
    assertThat(work.verify().verdicts()).containsExactly("proved", "proved", "proved");
  }

  @Test
  void anUnknownClaimLosesItsStaleFilesAndTheUserLosesNone() throws IOException {
    work.check("claim a show 1 < 2");
    work.write("out/certificates/b.json", "{\"mine\": true}");
    work.write("out/transcripts/b.txt", "my notes");
    work.check("claim a \"stuck\" show 1 < 9 claim b \"stuck\" show 1 < 2");
    assertThat(work.filesIn("out"))
        .filteredOn(file -> file.endsWith(".json") || file.endsWith(".txt"))
        .containsExactly("certificates/b.json", "transcripts/b.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claim a show 1 < 9
          claim a "stuck" show 1 < 9
          import helpers claim z "needs=helper" show 1 < 9
          cite c "x" show 5 < 6 claim a "needs=helper needs=c" show 1 < 6 expect conditional
          """)
  void aSecondRunLeavesTheFirstVerifiable(String second) throws IOException {
    work.write("helpers.claims", HELPERS);
    work.check("import helpers claim a \"needs=helper\" show 1 < 6 claim b \"needs=a\" show 1 < 7");
    work.write("helpers.claims", "claim helper show 1 < 30");
    work.check(second);
    assertThat(work.filesIn("out/certificates")).contains("b.json");
    assertThat(work.verify().exit()).isZero();
  }

  @Test
  void aUsersFileInACertificatesPlaceIsKeptAndNamed() throws IOException {
    for (String notes : List.of("first notes", "second notes")) {
      work.write("out/certificates/a.json", notes);
      assertThat(work.check("claim a show 1 < 2").err()).contains("kept as", "a.json.bak");
    }
    assertThat(work.read("out/certificates/a.json.bak")).isEqualTo("first notes");
    assertThat(work.read("out/certificates/a.json.bak2")).isEqualTo("second notes");
    assertThat(work.verify().verdicts()).containsExactly("proved");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"certificates", "certificates/lemmas", "transcripts", "transcripts/lemmas"})
  void aLinkedFolderInsideIsRefused(String name) throws IOException {
    work.write("elsewhere/notes.txt", "mine");
    Path link = Path.of(work.path("out/" + name));
    Files.createDirectories(link.getParent());
    Files.createSymbolicLink(link, Path.of(work.path("elsewhere")));
    Finished run = work.check("claim a show 1 < 2");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(name + ": this is a symbolic link");
    assertThat(work.filesIn("elsewhere")).containsExactly("notes.txt");
  }

  @Test
  void theFolderItselfMayBeALinkAndALinkedFileIsNotWrittenThrough() throws IOException {
    Path real = Files.createDirectories(Path.of(work.path("real/certificates"))).getParent();
    Files.createSymbolicLink(Path.of(work.path("out")), real);
    Files.createSymbolicLink(
        real.resolve("certificates/a.json"), Path.of(work.write("notes", "mine")));
    assertThat(work.check("claim a show 1 < 2").exit()).isZero();
    assertThat(work.read("notes")).isEqualTo("mine");
    assertThat(work.verify().verdicts()).containsExactly("proved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "transcripts/a.md", "transcripts/a.txt"})
  void aUsersPageIsKeptAndOursAreReplacedSilently(String name) throws IOException {
    work.write("out/" + name, "mine");
    assertThat(work.check("claim a show 1 < 2").err()).contains(name + ".bak");
    assertThat(work.check("claim a show 1 < 3").err()).isEmpty();
    assertThat(work.read("out/" + name + ".bak")).isEqualTo("mine");
  }

  @Test
  void anEditedTranscriptIsKept() throws IOException {
    work.check("claim a show 1 < 2");
    String edited = work.read("out/transcripts/a.tex") + "% my remark\n";
    work.write("out/transcripts/a.tex", edited);
    assertThat(work.check("claim a show 1 < 2").err()).contains("a.tex.bak");
    assertThat(work.read("out/transcripts/a.tex.bak")).isEqualTo(edited);
  }

  @Test
  void theListOfOurFilesDoesNotGrow() throws IOException {
    work.check("claim a show 1 < 2");
    String first = work.read("out/.hardplus-files");
    work.check("claim a show 1 < 3");
    assertThat(work.check("claim a show 1 < 2").err()).isEmpty();
    assertThat(work.read("out/.hardplus-files")).isEqualTo(first);
  }

  @Test
  void aRunThatStoppedHalfwayLeavesNothingToSetAside() throws IOException {
    work.check("claim a show 1 < 2");
    Path index = Path.of(work.path("out/index.html"));
    Files.delete(index);
    Files.createDirectory(index);
    assertThat(work.check("claim a show 1 < 3").exit()).isEqualTo(2);
    Files.delete(index);
    assertThat(work.check("claim a show 1 < 4").err()).isEmpty();
    assertThat(work.read("out/.hardplus-files")).containsOnlyOnce("a.tex");
  }

  @ParameterizedTest
  @CsvSource({
    "constants, constants.tex",
    "constants, constants-1.svg",
    "build symmetric, network.json",
    "build symmetric, index.html"
  })
  void otherCommandsKeepAUsersFileToo(String command, String name) throws IOException {
    work.write("out/" + name, "mine");
    assertThat(runWithProver(command + " --targets 0,1")).contains(name + ".bak");
    assertThat(runWithProver(command + " --targets 1,0")).doesNotContain(".bak");
    assertThat(work.read("out/" + name + ".bak")).isEqualTo("mine");
  }

  @Test
  void aBuildRemovesTheNpzFileOfAnEarlierOneButNotAUsers() throws IOException {
    runWithProver("build symmetric --targets 0,1 --softplus 0.1 --npz");
    assertThat(work.filesIn("out")).contains("network.npz");
    runWithProver("build symmetric --targets 1,0");
    assertThat(work.filesIn("out")).doesNotContain("network.npz");
    work.write("out/network.npz", "mine");
    runWithProver("build symmetric --targets 1,0");
    assertThat(work.read("out/network.npz")).isEqualTo("mine");
  }

  /** Returns standard error. */
  private String runWithProver(String words) {
    List<String> arguments = new ArrayList<>(List.of(words.split(" ")));
    arguments.addAll(List.of("--out", work.path("out")));
    StringWriter err = new StringWriter();
    int exit = Main.run(arguments, new PrintWriter(new StringWriter()), new PrintWriter(err));
    assertThat(exit).as(err::toString).isZero();
    return err.toString();
  }

  @Test
  void aFileInPlaceOfTheFolderIsRefusedBeforeAnySearch() throws IOException {
    work.write("out", "mine");
    Finished run = work.check("claim a show 1 < 2");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(work.read("out")).isEqualTo("mine");
  }

  @Test
  void aCertificateThatAnotherRunWritesMeanwhileKeepsItsLemmas() throws IOException {
    work.write("other/helpers.claims", HELPERS);
    String other = work.write("other/main.claims", USER);
    work.write("helpers.claims", HELPERS.replace("1 < 3", "2 < 3"));
    Workspace overtaken =
        new Workspace(
            work.folder(),
            task -> {
              if (task.claim().id().equals("mine")) {
                work.run("check", other, "--out", work.path("out"));
              }
              return TitleProver.attempt(task);
            });

    overtaken.check(USER.replace("top", "mine"));

    assertThat(work.verify().verdicts()).containsExactly("proved", "proved");
  }
}
