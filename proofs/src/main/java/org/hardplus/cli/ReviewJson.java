package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import org.hardplus.latex.Reading;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.narration.Refutation;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.Status;
import org.hardplus.report.review.StepRemarks;

/** The fields of the JSON object of {@code review}. */
record ReviewJson(JsonGenerator json) {
  void write(ReviewedPaper paper) throws IOException {
    json.writeArrayFieldStart("steps");
    for (ReviewedStep step : paper.steps()) {
      json.writeStartObject();
      step(step);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("counts");
    for (Status status : Status.values()) {
      json.writeNumberField(status.toString(), paper.count(status));
    }
    json.writeEndObject();
    JsonOption.strings(
        json,
        "notices",
        paper.notices().stream().map(notice -> notice.place() + ": " + notice.cause()).toList());
    json.writeBooleanField("passed", paper.passes());
  }

  private void step(ReviewedStep step) throws IOException {
    JsonReport fields = new JsonReport(json);
    json.writeStringField("file", step.step().place().file());
    json.writeNumberField("line", step.step().place().line());
    fields.optional("label", step.step().label());
    json.writeStringField("status", step.status().toString());
    fields.optional("expected", step.expected().map(Status::toString).orElse(""));
    json.writeStringField("id", step.step().id());
    fields.optional("readAs", step.readAs());
    JsonOption.strings(json, "reading", step.reading());
    JsonOption.strings(json, "used", step.used().stream().map(Reading.Premise::formula).toList());
    JsonOption.strings(
        json, "context", step.context().stream().map(Reading.Premise::formula).toList());
    fields.optional(
        "condition",
        step.diagnosis()
            .condition()
            .filter(any -> step.status() == Status.FAILS)
            .map(Diagnosis.SideCondition::formula)
            .orElse(step.condition()));
    Optional<Refutation> refutation = StepRemarks.refutation(step);
    if (refutation.isPresent()) {
      fields.point("counterexample", refutation.get().values());
      json.writeStringField("failure", refutation.get().isUndefined() ? "undefined" : "false");
    }
    fields.optional("repair", step.repair().map(Diagnosis.Change::goal).orElse(""));
    fields.optional("change", step.repair().map(Diagnosis.Change::what).orElse(""));
    fields.optional("reason", step.reason());
    fields.optional("advice", step.advice());
    if (step.status() == Status.FAILS || step.isLikelySlip()) {
      json.writeBooleanField("likelySlip", step.isLikelySlip());
    } else if (step.status() == Status.HOLDS) {
      json.writeBooleanField("applies", !step.mayBeEmpty());
    }
    if (step.outcome().isPresent() && !step.searched()) {
      json.writeBooleanField("reused", true);
    }
  }
}
