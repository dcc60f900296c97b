package org.hardplus.checker.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;

/** The frozen certificates of format 1, which every release must accept. */
final class Samples {
  private Samples() {}

  static String text(String name) throws IOException {
    try (InputStream stream = Samples.class.getResourceAsStream(name + ".json")) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }

  static String changed(String name, String before, String after) throws IOException {
    assertThat(text(name)).contains(before);
    return text(name).replace(before, after == null ? "" : after);
  }

  static Certificate read(String json) throws IOException {
    return CertificateReader.read(json.getBytes(UTF_8));
  }

  /** Offers the one theorem, if there is one, for whichever lemma the certificate names. */
  static Theorem check(String json, Theorem lemma) throws IOException {
    return Theorem.check(read(json), wanted -> lemma);
  }
}
