package org.hardplus.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.exact.LimitException;

/** Writes a certificate as JSON: what a person reads comes first, and empty fields are left out. */
public final class CertificateWriter {
  private static final JsonFactory JSON = new JsonFactory();

  private interface Element<T> {
    void write(T element) throws IOException;
  }

  private final JsonGenerator json;

  private CertificateWriter(JsonGenerator json) {
    this.json = json;
  }

  public static byte[] write(Certificate certificate) {
    return write(certificate, List.of());
  }

  /** Writes the certificate with more lemmas embedded after those that it has. */
  static byte[] write(Certificate certificate, List<Certificate> lemmas) {
    byte[] bytes = (text(certificate, lemmas) + "\n").getBytes(UTF_8);
    LimitException.check(
        "the size of a certificate in bytes", bytes.length, CertificateReader.MAX_BYTES);
    return bytes;
  }

  private static String text(Certificate certificate, List<Certificate> lemmas) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json =
        JSON.createGenerator(text).setPrettyPrinter(new CertificateLayout())) {
      new CertificateWriter(json).certificate(certificate, lemmas);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  /** Writes a field whose value is a point, as certificates and reports both have it. */
  public static void point(JsonGenerator json, String field, Map<String, Certificate.Value> point)
      throws IOException {
    json.writeObjectFieldStart(field);
    for (Map.Entry<String, Certificate.Value> variable : point.entrySet()) {
      if (variable.getValue() instanceof Certificate.Cases cases) {
        json.writeObjectFieldStart(variable.getKey());
        for (Map.Entry<String, String> entry : cases.values().entrySet()) {
          json.writeStringField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
      } else {
        json.writeStringField(
            variable.getKey(), ((Certificate.Expression) variable.getValue()).text());
      }
    }
    json.writeEndObject();
  }

  private void certificate(Certificate certificate, List<Certificate> lemmas) throws IOException {
    json.writeStartObject();
    boolean newer =
        Stream.concat(Stream.of(certificate), lemmas.stream()).anyMatch(SecondFormat::isNeeded);
    json.writeNumberField("format", newer ? 2 : 1);
    json.writeStringField("id", certificate.id());
    json.writeStringField("verdict", certificate.verdict());
    json.writeStringField("statement", certificate.statement());
    list("cites", certificate.cites(), json::writeString);
    if (certificate.counterexample().isPresent()) {
      Certificate.Counterexample found = certificate.counterexample().get();
      point(json, "counterexample", found.point());
      json.writeObjectFieldStart("failure");
      json.writeNumberField(
          found.failure().undefined() ? "undefined" : "false", found.failure().condition());
      json.writeEndObject();
    }
    if (certificate.example().isPresent()) {
      json.writeObjectFieldStart("example");
      point(json, "point", certificate.example().get().point());
      json.writeNumberField("step", certificate.example().get().step());
      json.writeEndObject();
    }
    list("lemmas", certificate.lemmas(), this::lemma);
    optional("definitions", certificate.definitions());
    list("terms", certificate.terms(), this::entry);
    list("steps", certificate.steps(), this::line);
    list(
        "embedded",
        Stream.concat(certificate.embedded().stream(), lemmas.stream()).toList(),
        lemma -> json.writeRawValue(text(lemma, List.of())));
    json.writeEndObject();
  }

  private void lemma(Certificate.Lemma lemma) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", lemma.id());
    if (lemma instanceof Certificate.Cited cited) {
      json.writeStringField("cited", cited.statement());
    } else {
      json.writeStringField("hash", ((Certificate.Proved) lemma).hash());
    }
    json.writeEndObject();
  }

  private void entry(Certificate.Entry entry) throws IOException {
    json.writeStartArray();
    for (String word : entry.words()) {
      json.writeString(word);
    }
    for (int argument : entry.arguments()) {
      json.writeNumber(argument);
    }
    json.writeEndArray();
  }

  private void line(Certificate.Line line) throws IOException {
    json.writeStartObject();
    json.writeStringField("rule", line.rule());
    optional("name", line.name());
    list("from", line.premises(), number -> json.writeNumber(number.intValue()));
    list("terms", line.terms(), number -> json.writeNumber(number.intValue()));
    json.writeEndObject();
  }

  private void optional(String field, String text) throws IOException {
    if (!text.isEmpty()) {
      json.writeStringField(field, text);
    }
  }

  private <T> void list(String field, List<T> elements, Element<T> writer) throws IOException {
    if (!elements.isEmpty()) {
      json.writeArrayFieldStart(field);
      for (T element : elements) {
        writer.write(element);
      }
      json.writeEndArray();
    }
  }
}
