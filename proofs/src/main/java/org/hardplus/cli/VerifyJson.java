package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.Against;
import org.hardplus.checker.Display;
import org.hardplus.checker.LookAlikes;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.rbm.construction.NetworkMatch;
import org.hardplus.report.narration.Refutation;
import org.hardplus.store.CertificateWriter;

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
    counts(verification);
    JsonOption.strings(json, "skipped", verification.skipped());
    json.writeObjectFieldStart("sharedIds");
    for (Map.Entry<String, List<Replay.Accepted>> shared : verification.sharedIds().entrySet()) {
      JsonOption.strings(
          json,
          shared.getKey(),
          shared.getValue().stream().map(each -> each.file().toString()).toList());
    }
    json.writeEndObject();
    if (!verification.matches().isEmpty()) {
      json.writeArrayFieldStart("against");
      for (Against.Match match : verification.matches()) {
        match(match);
      }
      json.writeEndArray();
    }
  }

  void network(NetworkMatch match) throws IOException {
    json.writeObjectFieldStart("network");
    json.writeStringField("file", match.file().toString());
    json.writeBooleanField("matched", match.matched());
    certificate(match.certificate());
    optional("reason", String.join("\n", match.objections()));
    json.writeEndObject();
  }

  private void counts(Verification verification) throws IOException {
    List<Theorem> theorems =
        verification.accepted().stream().map(Replay.Accepted::theorem).toList();
    json.writeObjectFieldStart("counts");
    for (Verdict verdict : EnumSet.complementOf(EnumSet.of(Verdict.UNKNOWN))) {
      json.writeNumberField(
          verdict.toString(), theorems.stream().filter(each -> each.verdict() == verdict).count());
    }
    json.writeNumberField("rejected", verification.results().size() - theorems.size());
    json.writeEndObject();
    List<Certificate.Counterexample> points =
        theorems.stream().flatMap(each -> each.counterexample().stream()).toList();
    long undefined = points.stream().filter(each -> each.failure().undefined()).count();
    json.writeObjectFieldStart("failures");
    json.writeNumberField("false", points.size() - undefined);
    json.writeNumberField("undefined", undefined);
    json.writeEndObject();
  }

  private void certificate(Optional<Replay.Accepted> certificate) throws IOException {
    if (certificate.isPresent()) {
      json.writeStringField("certificate", certificate.get().theorem().id());
      json.writeStringField("certificateFile", certificate.get().file().toString());
    }
  }

  private void applies(Theorem theorem) throws IOException {
    if (theorem.verdict() == Verdict.PROVED || theorem.verdict() == Verdict.CONDITIONAL) {
      json.writeBooleanField("applies", !theorem.mayBeVacuous());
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
    json.writeStringField("statement", Display.statement(theorem.claim()));
    optional("title", theorem.claim().title());
    applies(theorem);
    Stream<Claim> shown =
        Stream.concat(
            Stream.of(theorem.claim()), theorem.citations().stream().map(Theorem.Citation::claim));
    List<String> warnings = shown.flatMap(claim -> LookAlikes.warnings(claim).stream()).toList();
    if (!warnings.isEmpty()) {
      JsonOption.strings(json, "warnings", warnings);
    }
  }

  private void match(Against.Match match) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", match.claim().id());
    json.writeStringField("expected", match.claim().expected().toString());
    json.writeBooleanField("matched", match.objection().isEmpty());
    certificate(match.certificate());
    if (match.theorem().isPresent()) {
      applies(match.theorem().get());
    }
    optional("reason", match.objection().orElse(""));
    json.writeEndObject();
  }

  private void theorem(Theorem theorem) throws IOException {
    JsonOption.strings(
        json, "cites", theorem.citations().stream().map(Theorem.Citation::id).toList());
    if (theorem.counterexample().isPresent()) {
      Certificate.Counterexample found = theorem.counterexample().get();
      CertificateWriter.point(json, "counterexample", Points.printed(found.point()));
      json.writeStringField("failure", found.failure().undefined() ? "undefined" : "false");
      Refutation refutation = Refutation.of(theorem).orElseThrow();
      if (refutation.failingLink().isPresent()) {
        json.writeNumberField("failingLink", refutation.failingLink().getAsInt());
      }
      JsonOption.strings(json, "explanation", refutation.lines());
    }
    if (theorem.example().isPresent()) {
      CertificateWriter.point(json, "example", Points.printed(theorem.example().get().point()));
    }
  }

  private void optional(String field, String text) throws IOException {
    if (!text.isEmpty()) {
      json.writeStringField(field, text);
    }
  }
}
