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

/** Every release must accept these files as they are. Add to them, but never change one. */
class FrozenSamplesTest {
  @Test
  void eachIsAcceptedWithItsVerdict() {
    assertThat(new Replay(List.of(FrozenSamples.FOLDER)).results())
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
    assertThat(new Replay(List.of(FrozenSamples.FOLDER.resolveSibling("must-accept"))).results())
        .map(FrozenSamplesTest::outcome)
        .containsExactly("proved b", "proved softbig", "proved sqzero");
  }

  @Test
  void thoseOfFormatTwoAreAccepted() {
    assertThat(new Replay(List.of(FrozenSamples.FOLDER.resolveSibling("format-2"))).results())
        .map(FrozenSamplesTest::outcome)
        .containsExactly("refuted below_zero", "proved completeness", "proved naturals");
  }

  /** At the forged part, and not merely because the last step shows something else. */
  @Test
  void eachForgeryIsRejectedOnItsOwn() {
    List<Path> forgeries =
        Listing.ofCertificates(List.of(FrozenSamples.FOLDER.resolveSibling("must-reject"))).files();

    assertThat(forgeries)
        .hasSize(57)
        .allSatisfy(
            file ->
                assertThat(new Replay(List.of(file)).results())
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
        .containsAll(Arrays.stream(Op.values()).filter(op -> op != Op.SUP).map(Op::symbol).toList())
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
    return FrozenSamples.files().stream().map(CertificateFiles::read);
  }

  private static String outcome(Replay.Result result) {
    return result instanceof Replay.Accepted accepted
        ? accepted.theorem().verdict() + " " + accepted.theorem().id()
        : result.toString();
  }
}
