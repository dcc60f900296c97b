package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hardplus.certificates.CertificateWriter;
import org.hardplus.checker.Against;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.transcript.Refutation;

/** The fields of the JSON object of {@code verify}. */
final class VerifyJson {
  private final JsonGenerator json;

  VerifyJson(JsonGenerator json) {
    this.json = json;
  }

  void verification(Verification verification) throws IOException {
    json.writeArrayFieldStart("claims");
    for (Replay.Result result : verification.results()) {
      json.writeStartObject();
      if (result instanceof Replay.Rejected rejected) {
        json.writeStringField("id", rejected.id());
        json.writeStringField("verdict", "rejected");
        JsonOption.strings(json, "cites", List.of());
        json.writeStringField("reason", rejected.reason());
      } else {
        accepted(((Replay.Accepted) result).theorem(), verification.matches());
      }
      json.writeStringField("file", result.file().toString());
      json.writeEndObject();
    }
    json.writeEndArray();
    if (!verification.matches().isEmpty()) {
      json.writeArrayFieldStart("against");
      for (Against.Match match : verification.matches()) {
        match(match);
      }
      json.writeEndArray();
    }
  }

  private void accepted(Theorem theorem, List<Against.Match> matches) throws IOException {
    Verdict expected =
        matches.stream()
            .filter(match -> match.theorem().equals(Optional.of(theorem)))
            .map(match -> match.claim().expected())
            .findFirst()
            .orElse(theorem.verdict());
    json.writeStringField("id", theorem.id());
    json.writeStringField("verdict", theorem.verdict().toString());
    json.writeStringField("expected", expected.toString());
    theorem(theorem);
    json.writeStringField("statement", theorem.claim().text(new StatementPrinter()));
  }

  private void match(Against.Match match) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", match.claim().id());
    json.writeStringField("expected", match.claim().expected().toString());
    json.writeBooleanField("matched", match.objection().isEmpty());
    optional("certificate", match.theorem().map(Theorem::id).orElse(""));
    optional("reason", match.objection().orElse(""));
    json.writeEndObject();
  }

  private void theorem(Theorem theorem) throws IOException {
    JsonOption.strings(
        json, "cites", theorem.citations().stream().map(Theorem.Citation::id).toList());
    Optional<Refutation> refuted = Refutation.of(theorem);
    if (refuted.isPresent()) {
      Refutation refutation = refuted.get();
      CertificateWriter.point(json, "counterexample", refutation.point());
      json.writeStringField("failure", refutation.isUndefined() ? "undefined" : "false");
      if (refutation.failingLink().isPresent()) {
        json.writeNumberField("failingLink", refutation.failingLink().getAsInt());
      }
      JsonOption.strings(json, "explanation", refutation.lines());
    }
    if (theorem.example().isPresent()) {
      CertificateWriter.point(json, "example", theorem.example().get().point());
    }
  }

  private void optional(String field, String text) throws IOException {
    if (!text.isEmpty()) {
      json.writeStringField(field, text);
    }
  }
}
