package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.hardplus.cli.Workspace.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private Finished check() {
    return work.run("check", work.path("paper"), "--out", work.path("out"), "--json");
  }

  @Test
  void aFolderStandsForItsFilesInSortedOrder() throws IOException {
    work.write("paper/z.claims", "import shared claim last show one < 2");
    work.write("paper/shared.claims", "def one = 1");
    work.write("paper/appendix/A.CLAIMS", "claim first show 1 < 3");
    work.write("paper/notes.txt", "not claims");
    work.write("paper/._z.claims", "\0");
    assertThat(check().json().findValuesAsText("id")).containsExactly("first", "last");
  }

  @Test
  void verifyHoldsCertificatesAgainstEveryFileOfAFolder() throws IOException {
    work.write("paper/shared.claims", "def one = 1");
    work.write("paper/a.claims", "import shared claim main show one < 2");
    work.write("paper/x/b.claims", "claim main show 1 < 3");
    check();
    String[] verify = {"verify", work.path("out"), "--against", work.path("paper")};
    assertThat(work.run(verify).out()).contains("Claims: 2 matched, 0 unmatched.");
    work.write("paper/x/b.claims", "claim main show 3 < 1");
    Finished stale = work.run(verify);
    assertThat(stale.exit()).isEqualTo(1);
    assertThat(stale.out()).contains("Claims: 1 matched, 1 unmatched.");
  }

  @Test
  void nothingToCheckIsNeverAPass() throws IOException {
    work.write("paper/notes.txt", "not claims");
    assertThat(check().err()).contains("this folder holds no .claims files");
    work.write("paper/a.claims", "claim a show 1 < 2");
    work.write("paper/empty.claims", "");
    assertThat(check().err()).contains("empty.claims:1:1: this file has no claims");
  }

  @Test
  void aNameInSeveralFilesGetsTheirNamesAndOtherIdsStay() throws IOException {
    work.write("paper/one.claims", "claim main show 1 < 2 claim only \"needs=main\" show 1 < 3");
    work.write("paper/two-b.claims", "claim main show 1 < 4 claim more \"needs=main\" show 1 < 5");
    work.write("paper/x/part.claims", "claim step show 1 < 6");
    work.write("paper/y/part.claims", "claim step show 1 < 7");
    assertThat(check().json().findValuesAsText("id"))
        .containsExactly("one.main", "only", "two_b.main", "more", "x_part.step", "y_part.step");
    assertThat(work.read("out/certificates/more.json"))
        .contains("two_b.main")
        .doesNotContain("embedded");
    assertThat(
            work.run("verify", work.path("out"), "--against", work.path("paper/two-b.claims"))
                .exit())
        .isZero();
  }

  @Test
  void idsThatDifferInCaseOrAreNotAsciiHaveTheirOwnFiles() throws IOException {
    Finished run =
        work.check(
            "claim A show 1 < 2 claim a show 1 < 3 claim γ′ \"needs=a\" show 1 < 4 claim b \"needs=γ′\" show 1 < 5");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(work.verify().verdicts()).containsExactly("proved", "proved", "proved", "proved");
  }
}
