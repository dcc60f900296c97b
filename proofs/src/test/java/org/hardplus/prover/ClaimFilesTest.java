package org.hardplus.prover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class ClaimFilesTest {
  // Fuel bounds the search, so a generous timeout keeps a slow machine from failing the test.
  private static final int SECONDS = 600;

  static List<Path> files() throws IOException {
    try (Stream<Path> own =
            Files.list(Commands.ROOT.resolve("proofs/src/test/resources/org/hardplus/prover"));
        Stream<Path> examples = Files.list(Commands.ROOT.resolve("examples"))) {
      return Stream.concat(own, examples)
          .filter(file -> file.toString().endsWith(".claims"))
          .filter(file -> !file.endsWith("headlines.claims"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void everyClaimGetsItsVerdictAndACertificateOfItsStatement(Path file, @TempDir Path out)
      throws IOException {
    Commands.Result check =
        Commands.run("check", file, "--out", out, "--timeout", SECONDS, "--json", "--timing");
    assertThat(check.err().lines())
        .allMatch(line -> line.contains("warning: in own_inf, 'inf' is a variable"));
    assertThat(check.claims().values())
        .isNotEmpty()
        .filteredOn(claim -> !claim.get("verdict").equals(claim.get("expected")))
        .isEmpty();

    FuelRecord recorded = FuelRecord.read();
    check
        .claims()
        .forEach(
            (id, claim) ->
                assertThat(
                        claim.get("fuel").properties().stream()
                            .mapToLong(each -> each.getValue().asLong())
                            .sum())
                    .as("the fuel of %s; if the rise is worth it, run %s", id, FuelRecord.RENEWAL)
                    .isLessThanOrEqualTo(recorded.allowance(file, id)));
    Commands.Result verify = Commands.run("verify", out.resolve("certificates"), "--against", file);
    assertThat(verify.exit()).as(verify.out() + verify.err()).isZero();
  }
}
