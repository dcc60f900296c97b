package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every release must accept these files as they are. Add to them, but never change one. */
class FrozenSamplesTest {
  @Test
  void eachIsAcceptedWithItsVerdict() {
    assertThat(new Replay(List.of(FrozenSamples.FOLDER), checks -> {}).results())
        .map(FrozenSamplesTest::outcome)
        .containsExactly(
            "proved applies",
            "proved axioms",
            "refuted cancel",
            "conditional cited",
            "proved defs",
            "proved enclosure",
            "refuted flat",
            "vacuous gap",
            "refuted matrix",
            "vacuous never",
            "proved pieces",
            "proved powers",
            "proved quotient",
            "refuted root",
            "proved rounding",
            "proved square",
            "conditional standalone",
            "proved std.sum_constant",
            "proved tables",
            "conditional trusting",
            "proved witness");
  }

  @Test
  void thoseAtTheEdgeOfTheFormatAreAccepted() {
    assertThat(
            new Replay(List.of(FrozenSamples.FOLDER.resolveSibling("must-accept")), checks -> {})
                .results())
        .map(FrozenSamplesTest::outcome)
        .containsExactly("proved b", "proved softbig", "proved sqzero");
  }

  @Test
  void thoseOfFormatTwoAreAccepted() {
    assertThat(new Replay(List.of(FrozenSamples.SECOND_FORMAT), checks -> {}).results())
        .map(FrozenSamplesTest::outcome)
        .containsExactly(
            "refuted below_zero",
            "refuted commuting",
            "proved completeness",
            "proved equal_vectors",
            "proved functional",
            "proved naturals",
            "refuted second_entry",
            "proved second_entry_where_defined",
            "proved supremum",
            "refuted uncorrelated");
  }

  /** At the forged part, and not merely because the last step shows something else. */
  @ParameterizedTest
  @CsvSource({"must-reject, 57", "format-2-must-reject, 14"})
  void eachForgeryIsRejectedOnItsOwn(String folder, int count) {
    List<Path> forgeries =
        Listing.ofCertificates(List.of(FrozenSamples.FOLDER.resolveSibling(folder))).files();

    assertThat(forgeries)
        .hasSize(count)
        .allSatisfy(
            file ->
                assertThat(new Replay(List.of(file), checks -> {}).results())
                    .singleElement()
                    .isInstanceOfSatisfying(
                        Replay.Rejected.class,
                        rejected ->
                            assertThat(rejected.reason()).doesNotContain("does not show what")));
  }

  @Test
  void theyUseEveryRuleAndEveryHead() {
    assertThat(all().flatMap(sample -> sample.steps().stream()).map(Certificate.Line::rule))
        .containsAll(Arrays.stream(Rule.values()).map(Rule::toString).toList());
    assertThat(all().flatMap(sample -> sample.terms().stream()).map(row -> row.words().get(0)))
        .contains("number", "variable", "bound", "call")
        .containsAll(Arrays.stream(Op.values()).map(Op::symbol).toList())
        .containsAll(Arrays.stream(Binder.Kind.values()).map(Binder.Kind::symbol).toList());
  }

  @Test
  void theyStateEveryAxiom() {
    Path file = FrozenSamples.FOLDER.resolve("axioms.json");
    Stream<String> first = CertificateFiles.read(file).lemmas().stream().map(Certificate.Lemma::id);
    assertThat(Stream.concat(first, Stream.of("completeness")))
        .isEqualTo(Axioms.all().stream().map(Claim::id).toList());
  }

  private static Stream<Certificate> all() {
    List<Path> second = Listing.ofCertificates(List.of(FrozenSamples.SECOND_FORMAT)).files();
    return Stream.concat(FrozenSamples.files().stream(), second.stream())
        .map(CertificateFiles::read)
        .flatMap(sample -> Stream.concat(Stream.of(sample), sample.embedded().stream()));
  }

  private static String outcome(Replay.Result result) {
    return result instanceof Replay.Accepted accepted
        ? accepted.theorem().verdict() + " " + accepted.theorem().id()
        : result.toString();
  }
}
