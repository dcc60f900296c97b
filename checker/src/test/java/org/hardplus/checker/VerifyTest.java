package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.CertificateText.conditional;
import static org.hardplus.checker.CertificateText.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyTest {
  @TempDir Path folder;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private String write(String name, String text) throws IOException {
    return CertificateText.write(folder.resolve(name), text).toString();
  }

  private int verify(String... arguments) {
    return Verify.run(List.of(arguments), new PrintWriter(out), new PrintWriter(err));
  }

  @Test
  void printsWhatACertificateStatesAndCites() throws IOException {
    assertThat(verify(write("a.json", conditional("a", 2, "show 5 < 6")))).isZero();
    assertThat(out.toString())
        .contains(
            "conditional a",
            "show 1 < 2",
            "cite fact \"a book\"",
            "show 5 < 6",
            "1 accepted, 0 rejected");
  }

  @Test
  void printsWhereAndHowAClaimFails() {
    assertThat(verify(sample("matrix"), sample("cancel"))).isZero();
    assertThat(out.toString().lines())
        .containsExactly(
            "refuted matrix (" + sample("matrix") + ")",
            "  claim matrix",
            "    for w: (int, int) -> bit",
            "    show w(0, 1) = w(1, 0)",
            "  The claim is false at w = {0,1: 1; else: 0}.",
            "",
            "refuted cancel (" + sample("cancel") + ")",
            "  claim cancel",
            "    for x: real",
            "    show x/x = 1",
            "  The claim is undefined at x = 0.",
            "",
            "Verdicts: 1 refuted (false), 1 refuted (undefined).",
            "Certificates: 2 accepted, 0 rejected.");
  }

  private static String sample(String name) {
    return FrozenSamples.FOLDER.resolve(name + ".json").toString();
  }

  @Test
  void countsCertificatesAndClaims() throws IOException {
    write("a.json", proof("a", 2));
    write("b.json", proof("b", 0));
    write("c.json", conditional("c", 3, "show true"));
    String wanted = write("wanted.claims", "claim a show 1 < 2 claim b show 1 < 0");
    assertThat(verify(folder.toString(), "--against", wanted)).isEqualTo(1);
    assertThat(out.toString().lines())
        .contains("  Rests on the cited statement fact:")
        .endsWith("Certificates: 2 accepted, 1 rejected.", "Claims: 1 matched, 1 unmatched.");
  }

  @Test
  void ofTwoCertificatesTheOneWithTheExpectedVerdictCounts() throws IOException {
    write("a.json", conditional("a", 2, "show true"));
    write("b.json", proof("b", 2));
    String wanted = write("wanted.claims", "claim c show 1 < 2");
    assertThat(verify(folder.toString(), "--against", wanted)).isZero();
    assertThat(out.toString()).contains("matched c: proved by b");
  }

  @Test
  void anEmptyFileIsAnError() throws IOException {
    assertThat(verify(write("empty.json", ""))).isEqualTo(2);
    assertThat(verify(write("a.json", proof("a", 2)), "--against", write("empty.claims", "")))
        .isEqualTo(2);
    assertThat(err.toString())
        .contains("empty.json:1:1: this is not a certificate", "this file has no claims");
  }

  @Test
  void aLongReasonLosesItsMiddle() throws IOException {
    String rule = "a".repeat(3000) + "z".repeat(3000);
    verify(write("a.json", proof("a", 2).replace("evaluate", rule)));
    assertThat(out.toString())
        .contains("a ... z", "z): there is no such rule")
        .hasSizeBetween(4000, 4500);
  }

  @Test
  void helpIsNoError() {
    assertThat(verify("--help")).isZero();
    assertThat(out.toString()).startsWith("Usage");
  }

  @Test
  void aRejectionNamesTheStepAndShowsNoVerdict() throws IOException {
    assertThat(verify(write("a.json", proof("a", 0)))).isEqualTo(1);
    assertThat(out.toString()).contains("REJECTED a", "step 0 (evaluate)").doesNotContain("proved");
  }

  @Test
  void controlCharactersAreSpelledOut() throws IOException {
    write("a.json", proof("a", 2).replace("claim a", "claim a \\\"\\u001b[2J\\u202e\\\""));
    write("b.json", proof("b", 2).replace("\"id\": \"b\"", "\"id\": \"b\\nproved c\""));
    verify(folder.toString());
    assertThat(out.toString())
        .contains("<U+001B>[2J<U+202E>")
        .doesNotContain("\u001b", "\nproved c");
  }

  @Test
  void malformedJsonGivesItsPlace() throws IOException {
    assertThat(verify(write("a.json", "{\"format\": 1,\n  oops"))).isEqualTo(2);
    assertThat(err.toString()).contains("a.json:2:3: this is not a certificate");
  }

  @Test
  void aLimitIsNoRejection() throws IOException {
    String precise = proof("a", 2).replace("[\"number\", \"64\"]", "[\"number\", \"1e999999999\"]");
    assertThat(verify(write("a.json", precise))).isEqualTo(2);
    assertThat(err.toString()).contains("a.json: past a limit");
  }

  @Test
  void badCallsAreUnusable() throws IOException {
    assertThat(verify()).isEqualTo(2);
    assertThat(verify(write("a.json", proof("a", 2)), "--against")).isEqualTo(2);
    assertThat(verify(folder.resolve("none.json").toString())).isEqualTo(2);
    assertThat(err.toString())
        .contains("Usage", "none.json: cannot read it: there is no such file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claim renamed show 1 < 2                                      | 0 | matched renamed: proved by a
          claim a show 1 < 9                                            | 1 | no accepted certificate
          claim a show 1 < 0                                            | 1 | no accepted certificate
          claim a for n: int show 1 < 2                                 | 1 | no accepted certificate
          def two = 2 claim a show 1 < two                              | 1 | no accepted certificate
          claim a show 1 < 2 expect refuted                             | 1 | but the file expects refuted
          claim open show 1 < 9 expect unknown                          | 0 | no certificate, as expected
          cite c "x" show 5 < 6 claim b show 1 < 3 expect conditional   | 0 | conditional by b
          import cites claim b show 1 < 3 expect conditional            | 0 | conditional by b
          cite fact "x" show 5 < 7 claim b show 1 < 3 expect conditional | 1 | b cites fact
          claim c show 5 < 6 claim b show 1 < 3 expect conditional      | 1 | b cites fact
          import cites claim b show 1 < 3                               | 1 | but the file expects proved
          import cites                                                  | 2 | this file has no claims
          claim a show 1 <                                              | 2 | wanted.claims:1:17
          """)
  void holdsCertificatesAgainstAFile(String claims, int exit, String message) throws IOException {
    write("a.json", proof("a", 2));
    write("b.json", conditional("b", 3, "show 5 < 6"));
    write("cites.claims", "cite other \"y\" show 5 < 6");
    assertThat(verify(folder.toString(), "--against", write("wanted.claims", claims)))
        .isEqualTo(exit);
    assertThat(out.toString() + err).contains(message);
  }

  @Test
  void anAssumptionDiffersFromAPremiseOfTheGoal() throws IOException {
    String certificate =
        write(
            "a.json",
            """
        {"format": 1, "id": "a", "verdict": "vacuous", "statement": "claim a assume 2 < 1 show 2 < 1",
         "terms": [["number", "2"], ["number", "1"], ["<", 0, 1], ["false"], ["implies", 2, 3]],
         "steps": [{"rule": "evaluate", "terms": [4, 0]}]}""");
    String same = write("same.claims", "claim a assume 2 < 1 show 2 < 1 expect vacuous");
    String other = write("other.claims", "claim a show 2 < 1 implies 2 < 1 expect vacuous");
    assertThat(verify(certificate, "--against", same)).isZero();
    assertThat(verify(certificate, "--against", other)).isEqualTo(1);
  }

  @Test
  void aRejectedCertificateMatchesNothing() throws IOException {
    verify(
        write("a.json", proof("a", 0)), "--against", write("wanted.claims", "claim a show 1 < 0"));
    assertThat(out.toString()).contains("UNMATCHED a");
  }
}
