package org.hardplus.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.certificate.CertificateReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecondFormatTest {
  private static final Path FROZEN =
      Commands.ROOT.resolve("checker/src/test/resources/org/hardplus/checker");

  private static boolean isNeeded(String statement, String rest) throws IOException {
    String json =
        "{'format': 1, 'id': 'c', 'verdict': 'proved', 'statement': '%s' %s}"
            .formatted(statement, rest == null ? "" : ", " + rest);
    return SecondFormat.isNeeded(
        CertificateReader.read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          claim c for n: nat show true |
          claim c show forall(a: nat -> real, true) |
          claim c for F: (int -> real) -> real show true |
          claim c for ∇f: real show true |
          claim c for x: vector(2) show true |
          claim c show 3! = 6 |
          def d(n: nat) = n claim c show d(1) = 1 |
          claim c show true | 'definitions': 'def d(x) = ind(x > 0)'
          claim c show true | 'lemmas': [{'id': 'b', 'cited': 'cite b “x” show true iff true'}]
          claim c for x: real show true | 'example': {'point': {'x': 'pi'}, 'step': 0}
          claim c show true | 'terms': [['true'], ['forall', 'k', 'nat', 0]]
          claim c show true | 'terms': [['bound', '0'], ['fun', 'k', 'real', 0], ['sup', 1]]
          claim c show true | 'terms': [['bound', '0'], ['fun', 'k', 'real', 0], ['variable', 'F', 1]]
          claim c show true | 'terms': [['number', '0'], ['fun', 'k', 'real -> real', 0]]
          claim c show true | 'steps': [{'rule': 'axiom', 'name': 'completeness'}]
          claim c show true | 'terms': [['bound', '0'], ['fun', 'k', 'real', 0]], 'steps': [{'rule': 'congruence', 'terms': [1, 0]}]
          """)
  void eachAdditionNeedsIt(String statement, String rest) throws IOException {
    assertThat(isNeeded(statement, rest)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          claim nat “for n: nat” for nat, vector, iff: real; E: real -> real show E(nat) = iff |
          def sup(x) = x def sinh(x) = x claim c show sup(sinh(1)) = 1 |
          claim c show true | 'terms': [['variable', 'sup'], ['true'], ['forall', 'nat', 'int -> bit', 1]]
          """)
  void aWordAloneDoesNot(String statement, String rest) throws IOException {
    assertThat(isNeeded(statement, rest)).isFalse();
  }

  @Test
  void theFrozenSamplesHaveTheFormatThatWouldBeWritten() throws IOException {
    for (String folder : List.of("certificate", "must-accept", "format-2")) {
      try (Stream<Path> files = Files.list(FROZEN.resolve(folder))) {
        assertThat(files.filter(Files::isRegularFile))
            .isNotEmpty()
            .allSatisfy(
                file ->
                    assertThat(SecondFormat.isNeeded(CertificateFiles.read(file)))
                        .as("%s", file)
                        .isEqualTo(folder.equals("format-2")));
      }
    }
  }
}
