package org.hardplus.checker.certificate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate.Cases;
import org.hardplus.checker.certificate.Certificate.Cited;
import org.hardplus.checker.certificate.Certificate.Counterexample;
import org.hardplus.checker.certificate.Certificate.Example;
import org.hardplus.checker.certificate.Certificate.Expression;
import org.hardplus.checker.certificate.Certificate.Line;
import org.hardplus.checker.certificate.Certificate.Proved;
import org.hardplus.checker.statement.Failure;
import org.hardplus.exact.LimitException;

/** Reads the JSON of a certificate. A repeated, unknown, missing or mistyped field is an error. */
public final class CertificateReader {
  public static final int MAX_BYTES = 64 << 20;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(MAX_BYTES)
                  .maxNestingDepth(16)
                  .maxTokenCount(6_000_000)
                  .build())
          .build();

  /** Reads the value that starts at the parser's current token. */
  private interface Reader<T> {
    T read() throws IOException;
  }

  private final JsonParser json;
  private final Reader<?> numbers = () -> list(this::integer);
  private final Map<String, Reader<?>> fieldsOfLine =
      Map.of("rule", this::text, "name", this::text, "from", numbers, "terms", numbers);

  private CertificateReader(JsonParser json) {
    this.json = json;
  }

  public static Certificate read(byte[] bytes) throws IOException {
    LimitException.check("the size in bytes of a certificate", bytes.length, MAX_BYTES);
    try (JsonParser json = JSON.createParser(bytes)) {
      CertificateReader reader = new CertificateReader(json);
      json.nextToken();
      Certificate certificate = reader.certificate();
      if (json.nextToken() != null) {
        throw reader.error("text follows the certificate");
      }
      return certificate;
    }
  }

  private Certificate certificate() throws IOException {
    Map<String, Object> fields = map(this::fieldOfCertificate);
    required(fields, "format");
    Counterexample found = null;
    if (fields.containsKey("counterexample") || fields.containsKey("failure")) {
      found = new Counterexample(required(fields, "counterexample"), required(fields, "failure"));
    }
    return new Certificate(
        required(fields, "id"),
        required(fields, "verdict"),
        required(fields, "statement"),
        optional(fields, "definitions", ""),
        optional(fields, "cites", List.of()),
        Optional.ofNullable(found),
        optional(fields, "example", Optional.empty()),
        optional(fields, "lemmas", List.of()),
        optional(fields, "terms", List.of()),
        optional(fields, "steps", List.of()),
        optional(fields, "embedded", List.of()));
  }

  private Object fieldOfCertificate() throws IOException {
    return switch (json.currentName()) {
      case "format" -> format();
      case "id", "verdict", "statement", "definitions" -> text();
      case "cites" -> list(this::text);
      case "counterexample" -> point();
      case "failure" -> failure();
      case "example" -> example(object(Map.of("point", this::point, "step", this::integer)));
      case "lemmas" -> list(this::lemma);
      case "terms" -> list(this::entry);
      case "steps" -> list(this::line);
      case "embedded" -> list(this::certificate);
      default -> unknown();
    };
  }

  private int format() throws IOException {
    if (integer() < 1 || integer() > Certificate.FORMAT) {
      throw error("this release reads formats 1 to " + Certificate.FORMAT + ", not " + integer());
    }
    return integer();
  }

  private Map<String, Certificate.Value> point() throws IOException {
    return map(
        () ->
            json.isExpectedStartObjectToken()
                ? new Cases(map(this::text))
                : new Expression(text()));
  }

  private Failure failure() throws IOException {
    Map<String, Integer> fields = map(this::integer);
    if (fields.size() != 1 || !(fields.containsKey("false") || fields.containsKey("undefined"))) {
      throw error("a failure has one field, \"false\" or \"undefined\"");
    }
    return new Failure(fields.values().iterator().next(), fields.containsKey("undefined"));
  }

  private Optional<Example> example(Map<String, Object> fields) throws IOException {
    return Optional.of(new Example(required(fields, "point"), required(fields, "step")));
  }

  private Certificate.Lemma lemma() throws IOException {
    Map<String, String> fields = map(this::text);
    String id = required(fields, "id");
    if (fields.size() != 2) {
      throw error("a lemma has an \"id\" and either a \"hash\" or a \"cited\" statement");
    }
    String cited = fields.get("cited");
    return cited != null ? new Cited(id, cited) : new Proved(id, required(fields, "hash"));
  }

  private Certificate.Entry entry() throws IOException {
    List<String> words = new ArrayList<>(2);
    List<Integer> arguments = new ArrayList<>(2);
    expect(JsonToken.START_ARRAY, "an array");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (arguments.isEmpty() && json.hasToken(JsonToken.VALUE_STRING)) {
        words.add(text());
      } else {
        arguments.add(integer());
      }
    }
    return new Certificate.Entry(List.copyOf(words), List.copyOf(arguments));
  }

  private Line line() throws IOException {
    Map<String, Object> fields = object(fieldsOfLine);
    List<Integer> premises = optional(fields, "from", List.of());
    List<Integer> terms = optional(fields, "terms", List.of());
    return new Line(required(fields, "rule"), premises, terms, optional(fields, "name", ""));
  }

  /** An object whose fields have these readers. */
  private Map<String, Object> object(Map<String, Reader<?>> readers) throws IOException {
    return map(() -> readers.getOrDefault(json.currentName(), this::unknown).read());
  }

  private <T> List<T> list(Reader<T> element) throws IOException {
    List<T> elements = new ArrayList<>();
    expect(JsonToken.START_ARRAY, "an array");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      elements.add(element.read());
    }
    return List.copyOf(elements);
  }

  private <T> Map<String, T> map(Reader<T> value) throws IOException {
    Map<String, T> fields = new LinkedHashMap<>();
    expect(JsonToken.START_OBJECT, "an object");
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      json.nextToken();
      fields.put(field, value.read());
    }
    return fields;
  }

  private String text() throws IOException {
    expect(JsonToken.VALUE_STRING, "a string");
    return json.getText();
  }

  private int integer() throws IOException {
    expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
    return json.getIntValue();
  }

  private void expect(JsonToken token, String description) throws JsonParseException {
    if (!json.hasToken(token)) {
      throw error("expected " + description);
    }
  }

  /** The name of a field decides its reader, and so its type. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private <T> T required(Map<String, ?> fields, String name) throws JsonParseException {
    Object value = fields.get(name);
    if (value == null) {
      throw error("the field \"" + name + "\" is missing");
    }
    return (T) value;
  }

  private <T> T optional(Map<String, ?> fields, String name, T absent) throws JsonParseException {
    return fields.containsKey(name) ? required(fields, name) : absent;
  }

  private Object unknown() throws IOException {
    throw error("a certificate has no field \"" + json.currentName() + "\" here");
  }

  private JsonParseException error(String cause) {
    return new JsonParseException(json, cause);
  }
}
