package org.hardplus.prover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Standard;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.Library;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.StoredCertificates;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the prover's names against the library and against docs/prover.md. */
@Tag("slow")
class MethodsTest {
  @Test
  void everyLemmaThatJavaNamesIsInTheStandardLibrary() {
    assertThat(Library.standard().stream().flatMap(file -> file.claims().stream()).map(Claim::id))
        .containsAll(Stream.of(Standard.values()).map(Standard::id).toList());
  }

  @ParameterizedTest
  @EnumSource
  void theManualHasAnExampleOnWhichTheMethodWins(Method method) throws IOException {
    Matcher entry =
        Pattern.compile(
                "(?is)\\*\\*"
                    + Pattern.quote(method.toString())
                    + "\\.\\*\\*.*?```claims\n(.*?)```")
            .matcher(Files.readString(Commands.ROOT.resolve("docs/prover.md")));
    assertThat(entry.find()).as("a paragraph on " + method).isTrue();
    Selection selection = Selection.ofText("example", entry.group(1));
    Settings settings = new Settings(Prover::attempt, Duration.ofMinutes(10), false);

    List<Outcome> outcomes =
        new Engine(selection, settings, StoredCertificates.none())
            .decide(selection.claims(), each -> {});

    assertThat(outcomes.get(outcomes.size() - 1).cost().accounts())
        .as(method.toString())
        .anyMatch(account -> account.method() == method && account.wins() > 0);
  }
}
