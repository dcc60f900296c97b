package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.latex.tex.TexSource;
import org.hardplus.latex.typing.ClaimWords;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Annotated appendices in several styles. Their comments say which steps are slips, and which
 * cannot be read.
 */
class AppendicesTest {
  @ParameterizedTest
  @ValueSource(strings = {"learning", "nets", "online", "prox", "rl", "variational"})
  void eachStepIsReadAsAClaimThatParsesWithItsPremises(String name) {
    Path file =
        Commands.ROOT.resolve(
            "proofs/src/test/resources/org/hardplus/latex/appendices/" + name + ".tex");
    List<Paper.Step> steps =
        PaperReader.read(TexSource.read(file, List.of(), path -> {}), name).displays().stream()
            .flatMap(display -> display.steps().stream())
            .filter(
                step ->
                    !step.expected().equals(Optional.of("unread"))
                        && !(step.reading() instanceof Reading.Given
                            || step.reading() instanceof Reading.Skipped))
            .toList();

    assertThat(steps)
        .hasSizeGreaterThan(20)
        .allSatisfy(
            step -> {
              Reading.Stated stated = PaperText.stated(step);
              String whole =
                  Stream.concat(PaperText.premises(stated).stream(), Stream.of(stated.goal()))
                      .collect(Collectors.joining(") and (", "(", ")"));
              assertThat(stated.exact()).isTrue();
              assertThat(ClaimWords.fault(stated.variables(), whole)).isEmpty();
            });
  }
}
