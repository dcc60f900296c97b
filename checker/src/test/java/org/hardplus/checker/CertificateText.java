package org.hardplus.checker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;

/** The JSON of small certificates, which prove "1 < BOUND" by one evaluation. */
final class CertificateText {
  private CertificateText() {}

  static String statement(String id, int bound) {
    return "claim " + id + " show 1 < " + bound;
  }

  static String proof(String id, int bound, String... lemmas) {
    return """
        {"format": 1, "id": "%s", "verdict": "proved", "statement": "%s", "lemmas": [%s],
         "terms": [["number", "1"], ["number", "%d"], ["<", 0, 1], ["number", "64"]],
         "steps": [{"rule": "evaluate", "terms": [2, 3]}]}"""
        .formatted(id, statement(id, bound), String.join(",", lemmas), bound);
  }

  static String lemma(String id, int bound) {
    return "{\"id\": \"%s\", \"hash\": \"%s\"}"
        .formatted(id, Certificate.hashOf(statement(id, bound)));
  }

  static String conditional(String id, int bound, String cited) {
    return proof(
            id, bound, "{\"id\": \"fact\", \"cited\": \"cite fact \\\"a book\\\" " + cited + "\"}")
        .replace("\"proved\"", "\"conditional\", \"cites\": [\"fact\"]");
  }

  static String embedding(String certificate, String... lemmas) {
    return Arrays.stream(lemmas).collect(Collectors.joining(",", "{\"embedded\": [", "],"))
        + certificate.substring(1);
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
