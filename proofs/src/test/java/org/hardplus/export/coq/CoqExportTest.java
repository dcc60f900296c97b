package org.hardplus.export.coq;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoqExportTest {
  static final Path FROZEN =
      Commands.ROOT.resolve("checker/src/test/resources/org/hardplus/checker");
  static final Path AWKWARD =
      Commands.ROOT.resolve("proofs/src/test/resources/org/hardplus/export/coq/awkward.claims");
  private static final Path SQUARE = FROZEN.resolve("certificate/square.json");

  @TempDir private Path folder;

  private Commands.Result export(Path path) {
    return Commands.run("export", "--to", "coq", path, "--out", folder.resolve("coq"), "--json");
  }

  private Commands.Result exportClaims(String text) throws IOException {
    Commands.Result checked =
        Commands.run(
            "check",
            Files.writeString(folder.resolve("a.claims"), text),
            "--out",
            folder,
            "--timeout",
            600);
    assertThat(checked.exit()).as(checked.out() + checked.err()).isZero();
    return export(folder.resolve("certificates"));
  }

  private String written(String name) throws IOException {
    return Files.readString(folder.resolve("coq").resolve(name));
  }

  @Test
  void aTheoremHasTheClaimsOwnNamesAndNoConditionsOfDefinedness() throws IOException {
    exportClaims(
        "def half(x) = x/2 claim c \"A title\" for γ, y: real assume γ > 0 show half(y/γ)*γ = y/2");
    assertThat(written("Definitions.v")).contains("Definition half (x : R) : R :=\n  x / 2.");
    assertThat(written("Theorems.v"))
        .contains(
            """
        (* c: A title *)
        Theorem proved_c :
          forall γ y : R,
          γ > 0 ->
          half (y / γ) * γ = y / 2.
        """,
            "Lemma defined_c :",
            "γ <> 0 /\\",
            "Example applies_c :");
    assertThat(written("_CoqProject")).doesNotContain("Enclosures");
  }

  @Test
  void aRefutationNamesItsPointAndACiteIsAPremise() throws IOException {
    assertThat(export(FROZEN.resolve("certificate")).exit()).isZero();
    assertThat(written("Theorems.v"))
        .contains(
            "Theorem refuted_cancel :\n  let x : R := 0 in\n  ~ (x <> 0).",
            "Definition cited_bound : Prop :=",
            "Theorem conditional_cited :\n  cited_bound ->\n",
            "Theorem vacuous_never :");
    assertThat(written("_CoqProject")).contains("support/Enclosures.v");
  }

  @Test
  @Tag("slow")
  void noNameOrTitleBecomesACommand() throws IOException {
    assertThat(exportClaims(Files.readString(AWKWARD)).exit()).isZero();
    for (String name :
        written("_CoqProject").lines().filter(line -> line.endsWith(".v")).toList()) {
      String code = written(name).replaceAll("(?s)\\(\\*.*?\\*\\)", "");
      assertThat(code)
          .as(name)
          .doesNotContain("broken")
          .doesNotContainPattern(
              "\\b(Admitted|admit|Axioms?|Parameters?|Hypothesis|Variables?|Conjecture)\\b");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      γ₁'  | γ₁'
      x′   | x'
      ∇f   | nablaf
      R    | R_
      fix  | fix_
      𝑥    | u1D465
      1 x) | u0031u0020xu0029
      E[·] | E
      """)
  void aNameIsKeptAsFarAsCoqAllows(String name, String identifier) {
    assertThat(new CoqNames(List.of()).fresh(name)).isEqualTo(identifier);
  }

  @Test
  void noIdentifierIsGivenTwice() {
    CoqNames names = new CoqNames(List.of("f"));
    assertThat(
            List.of(
                names.fresh("f"),
                names.fresh("f_2"),
                names.labelled("proved", "a.b"),
                names.labelled("proved", "a_b")))
        .containsExactly("f_2", "f_2_2", "proved_a_b", "proved2_a_b");
  }

  @Test
  void aCommentCannotBeLeft() {
    assertThat(CoqNames.comment("*) \"a\" (*)\n(")).isEqualTo("(* * ) 'a' ( * )<U+000A>( *)");
  }

  @Test
  void aRejectedCertificateIsListedAndNotExported() throws IOException {
    Commands.Result result = export(FROZEN.resolve("must-reject/cancel.json"));
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.json().at("/certificates/0/reason").asText()).startsWith("step ");
    assertThat(written("Theorems.v")).doesNotContain("Theorem ");
  }

  @Test
  void aCertificateThatIsTooLargeIsListedAndTheOthersAreExported() throws IOException {
    Commands.Result result = exportClaims("claim huge show 1e5000 > 1 claim small show 1 < 2");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.json().at("/certificates/0/reason").asText())
        .isEqualTo("it has a number of over 16,384 bits");
    assertThat(result.json().at("/certificates/1/theorem").asText()).isEqualTo("proved_small");
    assertThat(written("Theorems.v")).contains("proved_small").doesNotContain("huge");
  }

  @Test
  void aFileThatIsNoCertificateIsAnError() {
    Commands.Result result = export(AWKWARD);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("this is not a certificate");
    assertThat(folder.resolve("coq")).doesNotExist();
  }

  @Test
  void aUsersFilesAreKeptAndOurStaleOnesRemoved() throws IOException {
    export(FROZEN.resolve("certificate"));
    Path stale = folder.resolve("coq").resolve(CoqProject.stepsPath(2));
    assertThat(stale).exists();
    Files.writeString(folder.resolve("coq/Theorems.v"), "(* mine *)");
    assertThat(export(SQUARE).exit()).isZero();
    assertThat(written("Theorems.v.bak")).isEqualTo("(* mine *)");
    assertThat(stale).doesNotExist();
  }
}
