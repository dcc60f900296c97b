package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.CertificateText.lemma;
import static org.hardplus.checker.CertificateText.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.hardplus.checker.fixtures.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code verify} prints must not suggest more than was checked. */
class ReportTest {
  private static final Path MISLEADING = FrozenSamples.FOLDER.resolveSibling("misleading");

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return CertificateText.write(folder.resolve(name), text);
  }

  private static String verify(int exit, Object... arguments) {
    StringWriter out = new StringWriter();
    List<String> words = Arrays.stream(arguments).map(Object::toString).toList();
    int code = Verify.run(words, new PrintWriter(out), new PrintWriter(out));
    assertThat(code).as(out.toString()).isEqualTo(exit);
    return out.toString();
  }

  @Test
  void aTitleCannotPassForAStatement() {
    assertThat(verify(0, MISLEADING.resolve("title.json")))
        .contains("Fermat” for a, b, c, n: int assume", "...\"", "show 1 < 2")
        .doesNotContain("c^n", "sanity");
  }

  @Test
  void aPointIsPrintedAsItWasParsed() throws IOException {
    String cancel = Files.readString(FrozenSamples.FOLDER.resolve("cancel.json"));
    String padded = cancel.replaceFirst("\"x\": ?\"0\"", "\"x\": \"   ( +0.0e7   )\"");

    assertThat(padded).isNotEqualTo(cancel);
    assertThat(verify(0, write("a.json", padded))).contains("The claim is undefined at x = 0.");
  }

  @Test
  void namesThatLookAlikeAreSpelledOut() {
    assertThat(verify(0, MISLEADING.resolve("rho.json"), MISLEADING.resolve("prime.json")))
        .contains("The name exρ is spelled ex<U+03C1>.", "The name c′ is spelled c<U+2032>.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "v, ν | 1",
        "Iog | 1",
        "μ, µ | 1",
        "ε, ϵ | 1",
        "mιn | 1",
        "х | 1",
        "ν, ρ, c′, x1, x0, I, Δt, α, a, η_max | 0"
      })
  void onlyANameThatCanMisleadGetsAWarning(String names, int warnings) {
    String claim = "claim c for " + names + ": real show true";

    assertThat(LookAlikes.warnings(Texts.file(claim).claims().get(0))).hasSize(warnings);
  }

  @Test
  void aProofFromAssumptionsThatNoPointMeetsIsMarked() throws IOException {
    Path claims = write("a.claims", "claim mine for y: real assume y > 0 and y <= 0 show y = 7");

    assertThat(verify(0, MISLEADING.resolve("contradictory.json"), "--against", claims))
        .contains(
            "No point that meets the assumptions is given",
            "matched mine: proved (not shown to apply) by bound",
            "Verdicts: 1 proved (not shown to apply).");
    assertThat(
            verify(
                0,
                FrozenSamples.FOLDER.resolve("applies.json"),
                FrozenSamples.FOLDER.resolve("square.json")))
        .contains("Verdicts: 2 proved.");
  }

  @Test
  void aKnownContradictionOutranksAProof() throws IOException {
    Path proved = MISLEADING.resolve("contradictory.json");
    Path vacuous =
        write(
            "v.json",
            Files.readString(proved)
                .replace("proved", "vacuous")
                .replace("[\"=\", 0, 5]", "[\"false\"]"));
    Path claims = write("a.claims", "claim mine for y: real assume y > 0 and y <= 0 show y = 7");

    assertThat(verify(1, proved, vacuous, "--against", claims))
        .contains("bound is vacuous, but the file expects proved");
  }

  @Test
  void twoStatementsUnderOneIdAreReported() throws IOException {
    Path first = write("one/a.json", proof("a", 2));
    Path copy = write("copy/a.json", proof("a", 2));
    Path second = write("two/a.json", proof("a", 3));

    assertThat(verify(0, first, copy)).doesNotContain("DIFFERENT");
    assertThat(verify(0, first, second))
        .contains("DIFFERENT statements have the id a: " + List.of(first, second));
  }

  @Test
  void aCompanionCertificateLeavesTheMatchAlone() throws IOException {
    Path own = write("out/a.json", proof("a", 2));
    write("out/a_where_defined.json", proof("a_where_defined", 3));
    write("claims/a.claims", "claim a show 1 < 2");

    assertThat(verify(0, folder.resolve("out"), "--against", folder.resolve("claims")))
        .contains("matched a: proved by a (" + own + ")", "Claims: 1 matched, 0 unmatched.")
        .doesNotContain("DIFFERENT");
  }

  @Test
  void linkedFoldersAreFollowedAndEachFileCountsOnce() throws IOException {
    Path own = write("in/z/a.json", proof("a", 2));
    write("elsewhere/b.json", proof("b", 0));
    Files.createSymbolicLink(folder.resolve("in/linked"), folder.resolve("elsewhere"));
    Files.createSymbolicLink(folder.resolve("in/again"), folder.resolve("in/z"));
    Files.createSymbolicLink(folder.resolve("in/same.json"), own);
    Files.createSymbolicLink(folder.resolve("elsewhere/loop"), folder.resolve("in"));

    assertThat(verify(1, folder.resolve("in")))
        .contains("proved a (" + own + ")", "1 accepted, 1 rejected");
  }

  @Test
  void filesAreToldApartByTheirRealPaths() throws IOException {
    Path good = write("good/c.json", proof("c", 2));
    write("bad/c.json", proof("c", 0));
    Files.createSymbolicLink(
        folder.resolve("good/link"), Files.createDirectory(folder.resolve("bad/sub")));

    assertThat(verify(1, good, folder.resolve("good/link/../c.json")))
        .contains("1 accepted, 1 rejected");
  }

  @Test
  void whatIsLeftOutOfAFolderIsNamed() throws IOException {
    write("a.json", proof("a", 2, lemma("used", 3)));
    write("lemmas/used.json", proof("used", 3));
    write("lemmas/idle.json", proof("idle", 0));
    write("b.json.txt", proof("b", 0));
    write("notes.txt", "");
    Files.createSymbolicLink(folder.resolve("gone"), folder.resolve("nowhere"));

    assertThat(verify(0, folder))
        .contains(
            "b.json.txt: its name does not end in .json",
            "gone: this link leads nowhere",
            "Skipped 1 in lemmas/")
        .doesNotContain("notes.txt");
  }
}
