package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.export.coq.CoqExport;
import org.hardplus.report.narration.Remarks;

/** What {@code export --to coq} prints. */
record CoqListing(CoqExport export, Path folder) {
  void print(PrintWriter out) {
    Function<String, String> column =
        ExportCommand.column(export.items().stream().map(CoqExport.Item::id).toList());
    for (CoqExport.Item item : export.items()) {
      String word =
          switch (item.fate()) {
            case EXPORTED -> "exported  ";
            case TOO_LARGE -> "too large ";
            case REJECTED -> "rejected  ";
          };
      out.println(
          Display.line(
              word + column.apply(item.id()) + item.detail().lines().findFirst().orElse("")));
    }
    out.println();
    export.skipped().forEach(sentence -> out.println(Display.line(sentence)));
    out.println(
        Display.line(
            "Exported "
                + export.count(CoqExport.Fate.EXPORTED)
                + " of "
                + Remarks.counted(export.items().size(), "certificate")
                + " to "
                + folder
                + ": "
                + Remarks.counted(export.theorems(), "theorem")
                + " with lemmas, stated in Theorems.v."));
    out.println(
        "Coq has not checked them yet. In that folder, with Coq"
            + (export.needsInterval() ? " and its library Interval" : "")
            + " installed, run:");
    out.println("  coq_makefile -f _CoqProject -o Makefile && make");
  }

  void fields(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("certificates");
    for (CoqExport.Item item : export.items()) {
      boolean exported = item.fate() == CoqExport.Fate.EXPORTED;
      json.writeStartObject();
      json.writeStringField("id", item.id());
      json.writeStringField("file", item.file().toString());
      json.writeBooleanField("accepted", item.fate() != CoqExport.Fate.REJECTED);
      json.writeBooleanField("exported", exported);
      json.writeStringField(exported ? "theorem" : "reason", item.detail());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeNumberField("theorems", export.theorems());
    json.writeBooleanField("needsInterval", export.needsInterval());
    JsonOption.strings(json, "skipped", export.skipped());
  }
}
