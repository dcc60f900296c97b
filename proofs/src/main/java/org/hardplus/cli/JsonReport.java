package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Refutation;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.narration.WitnessText;
import org.hardplus.store.CertificateWriter;

/** The fields of the JSON object of {@code audit} and {@code check}. */
final class JsonReport {
  private final JsonGenerator json;

  JsonReport(JsonGenerator json) {
    this.json = json;
  }

  void outcomes(List<Outcome> outcomes, boolean timing) throws IOException {
    json.writeArrayFieldStart("claims");
    for (Outcome outcome : outcomes) {
      Claim claim = outcome.claim();
      json.writeStartObject();
      json.writeStringField("id", claim.id());
      json.writeStringField("verdict", outcome.verdict().toString());
      json.writeStringField("expected", claim.expected().toString());
      if (outcome instanceof Outcome.Decided decided) {
        theorem(decided.certificate().theorem());
        if (decided.certificate().isReused()) {
          json.writeBooleanField("reused", true);
        }
      } else {
        unknown((Outcome.Unknown) outcome);
      }
      remarks(outcome);
      json.writeStringField("file", claim.name().source().name());
      json.writeNumberField("line", claim.name().line());
      optional("title", claim.title());
      optional("section", claim.notes().section());
      optional("place", claim.notes().place());
      optional("repair", claim.notes().repair());
      if (timing) {
        json.writeNumberField("milliseconds", outcome.cost().time().toMillis());
        json.writeObjectFieldStart("fuel");
        for (Ledger.Account account : outcome.cost().accounts()) {
          json.writeNumberField(account.method().toString(), account.fuel());
        }
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("counts");
    for (Verdict verdict : Verdict.values()) {
      json.writeNumberField(
          verdict.toString(), outcomes.stream().filter(each -> each.verdict() == verdict).count());
    }
    json.writeEndObject();
    long undefined = outcomes.stream().filter(Outcome::isUndefined).count();
    long refuted = outcomes.stream().filter(each -> each.verdict() == Verdict.REFUTED).count();
    json.writeObjectFieldStart("failures");
    json.writeNumberField("false", refuted - undefined);
    json.writeNumberField("undefined", undefined);
    json.writeEndObject();
    json.writeObjectFieldStart("findings");
    for (Claim.Fault fault : Claim.Fault.values()) {
      json.writeNumberField(keyword(fault), Remarks.count(fault, outcomes));
    }
    json.writeEndObject();
    json.writeBooleanField("passed", outcomes.stream().allMatch(Outcome::isExpected));
  }

  private static String keyword(Claim.Fault fault) {
    return fault.name().toLowerCase(Locale.ROOT);
  }

  private void remarks(Outcome outcome) throws IOException {
    if (outcome.finding().isPresent()) {
      json.writeObjectFieldStart("finding");
      json.writeStringField("kind", keyword(outcome.finding().get().fault()));
      json.writeStringField("sentence", outcome.finding().get().sentence());
      json.writeEndObject();
    }
    if (outcome.isTrue()) {
      json.writeBooleanField("applies", !outcome.mayBeEmpty());
    }
    if (outcome.claim().kind() == Claim.Kind.CITE) {
      json.writeBooleanField("cite", true);
    }
    optional("granted", Remarks.granted(outcome.claim().statement()).orElse(""));
    optional("objection", outcome.objection().orElse(""));
    if (outcome.whereDefined().isPresent()) {
      whereDefined(outcome.whereDefined().get());
    }
    diagnosis(outcome.diagnosis());
  }

  private void diagnosis(Diagnosis diagnosis) throws IOException {
    if (diagnosis.condition().isPresent()) {
      json.writeObjectFieldStart("condition");
      json.writeStringField("formula", diagnosis.condition().get().formula());
      json.writeStringField("certificate", diagnosis.condition().get().proof().claim().id());
      json.writeEndObject();
    }
    if (diagnosis.change().isPresent()) {
      json.writeObjectFieldStart("change");
      json.writeStringField("what", diagnosis.change().get().what());
      json.writeStringField("goal", diagnosis.change().get().goal());
      json.writeBooleanField("whereDefined", diagnosis.change().get().whereDefined());
      json.writeStringField("certificate", diagnosis.change().get().proof().claim().id());
      json.writeEndObject();
    }
  }

  private void whereDefined(Outcome rest) throws IOException {
    json.writeObjectFieldStart("whereDefined");
    json.writeStringField(
        "status",
        switch (rest.verdict()) {
          case PROVED, CONDITIONAL -> "holds";
          case REFUTED -> "fails";
          case VACUOUS -> "nowhere";
          case UNKNOWN -> "open";
        });
    if (rest.certified().isPresent()) {
      json.writeStringField("certificate", rest.claim().id());
    }
    json.writeStringField("remark", Remarks.whereDefined(rest));
    json.writeEndObject();
  }

  private void theorem(Theorem theorem) throws IOException {
    JsonOption.strings(
        json, "cites", theorem.citations().stream().map(Theorem.Citation::id).toList());
    Optional<Refutation> refuted = Refutation.of(theorem);
    if (refuted.isPresent()) {
      Refutation refutation = refuted.get();
      point("counterexample", refutation.values());
      json.writeStringField("failure", refutation.isUndefined() ? "undefined" : "false");
      if (refutation.failingLink().isPresent()) {
        json.writeNumberField("failingLink", refutation.failingLink().getAsInt());
      }
      JsonOption.strings(json, "explanation", refutation.lines());
    }
    if (theorem.example().isPresent()) {
      point(
          "example", WitnessText.of(theorem.claim().statement(), theorem.example().get().point()));
    }
  }

  private void unknown(Outcome.Unknown outcome) throws IOException {
    Attempt.GaveUp why = outcome.why();
    JsonOption.strings(json, "cites", List.of());
    json.writeStringField("reason", why.reason());
    JsonOption.strings(json, "tried", outcome.cost().tried());
    json.writeArrayFieldStart("open");
    for (Attempt.OpenGoal goal : why.open()) {
      json.writeStartObject();
      json.writeNumberField("line", goal.line());
      json.writeStringField("goal", Remarks.goal(outcome, goal));
      if (goal.falseAt().isPresent()) {
        point("falseAt", WitnessText.of(outcome.claim().statement(), goal.falseAt().get()));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  void point(String field, WitnessText point) throws IOException {
    CertificateWriter.point(json, field, point.values());
    if (!point.probabilities().isEmpty()) {
      JsonOption.strings(json, "probabilities", point.probabilities());
    }
  }

  void optional(String field, String text) throws IOException {
    if (!text.isEmpty()) {
      json.writeStringField(field, text);
    }
  }
}
