package org.hardplus.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Gives a line to each field of a certificate, and to each lemma, term and step. */
final class CertificateLayout extends MinimalPrettyPrinter {
  private static final long serialVersionUID = 1L;

  @Override
  public void beforeObjectEntries(JsonGenerator json) throws IOException {
    breakLine(json, "  ");
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
    json.writeRaw(json.getOutputContext().getNestingDepth() == 1 ? ": " : ":");
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
    json.writeRaw(',');
    breakLine(json, "  ");
  }

  @Override
  public void writeEndObject(JsonGenerator json, int entries) throws IOException {
    breakLine(json, "");
    json.writeRaw('}');
  }

  @Override
  public void beforeArrayValues(JsonGenerator json) throws IOException {
    breakLine(json, "");
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
    json.writeRaw(',');
    breakLine(json, "");
  }

  private static void breakLine(JsonGenerator json, String indent) throws IOException {
    JsonStreamContext context = json.getOutputContext();
    if (context.getNestingDepth() == (context.inArray() ? 2 : 1)) {
      json.writeRaw('\n');
      json.writeRaw(indent);
    }
  }
}
