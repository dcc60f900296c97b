package org.hardplus.checker.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.hardplus.checker.term.Rejection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          square | "format": 1 | "format": 1, "verdict": "refuted" | Duplicate field 'verdict'
          square | "rule": "assume" | "rule": "assume", "rule": "logic" | Duplicate field 'rule'
          cancel | {"x": "0"} | {"x": "1", "x": "0"} | Duplicate field 'x'
          square | "format": 1 | "format": 3 | this release reads formats 1 to 2, not 3
          square | "format": 1 | "format": "1" | expected a whole number
          square | "format": 1, | | the field "format" is missing
          square | "id": "square", | | the field "id" is missing
          square | "id" | "title" | a certificate has no field "title" here
          square | "from" | "premises" | a certificate has no field "premises" here
          square | "rule": "assume", | | the field "rule" is missing
          square | "proved" | null | expected a string
          square | "format": 1 | "format": 1, "embedded": [1] | expected an object
          square | "format": 1 | "format": 1, "example": [] | expected an object
          square | "format": 1 | "format": 1, "lemmas": [[]] | expected an object
          square | "steps": [ | "steps": [1, | expected an object
          square | ["^", 0, 1] | {} | expected an array
          square | "from": [0] | "from": 0 | expected an array
          square | "from": [0] | "from": [0.5] | expected a whole number
          square | "from": [0] | "from": [4294967296] | out of range
          square | ["^", 0, 1] | [0, "^", 1] | expected a whole number
          square | "terms": [0]}] | "terms": [0]}]} { | text follows the certificate
          cancel | "failure": {"undefined": 1}, | | the field "failure" is missing
          cancel | "undefined": 1 | "undefined": 1, "false": 1 | a failure has one field
          trusting | "id": "book", | "id": "book", "hash": "0", | either a "hash" or a "cited"
          """)
  void refusesMalformedJson(String name, String before, String after, String reason)
      throws IOException {
    String json = Samples.changed(name, before, after);
    assertThatThrownBy(() -> Samples.read(json))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void everyTruncationIsAnError() throws IOException {
    String json = Samples.text("square").strip();
    for (int length = 0; length < json.length(); length++) {
      String start = json.substring(0, length);
      assertThatThrownBy(() -> Samples.read(start)).isInstanceOf(IOException.class);
    }
  }

  /** Each sample is paired with a false statement, so no damage may make it pass. */
  @Test
  void noDamageToAProofMakesItShowAFalseStatement() throws IOException {
    List<String> forged =
        List.of(
            Samples.changed("square", "x^2 >= 0", "x^2 > 0"),
            Samples.changed("never", "k > 1", "k > 0"),
            Samples.changed("applies", "k > 0", "k >= 0"));
    Random random = new Random(8);
    for (int i = 0; i < 3000; i++) {
      StringBuilder json = new StringBuilder(forged.get(i % forged.size()));
      int proof = json.indexOf("\"terms\"");
      for (int change = 0; change <= i % 2; change++) {
        int place = proof + random.nextInt(json.length() - proof);
        while (place < json.length() - 1 && "0123456789<>=+^".indexOf(json.charAt(place)) < 0) {
          place++;
        }
        String choices = Character.isDigit(json.charAt(place)) ? "012345678" : "<>=+-*/^";
        json.setCharAt(place, choices.charAt(random.nextInt(choices.length())));
      }
      assertThatThrownBy(() -> Samples.check(json.toString(), null), "%s", json)
          .isInstanceOfAny(Rejection.class, IOException.class);
    }
  }

  @Test
  void refusesMoreBytesThanTheLimit() {
    assertThatThrownBy(() -> CertificateReader.read(new byte[CertificateReader.MAX_BYTES + 1]))
        .hasMessageContaining("the size in bytes of a certificate");
  }

  @Test
  void aByteOrderMarkAndCarriageReturnsChangeNothing() throws IOException {
    String json = Samples.text("flat");
    assertThat(Samples.read("\uFEFF" + json.replace("\n", "\r\n"))).isEqualTo(Samples.read(json));
  }
}
