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
import org.hardplus.checker.statement.Failure;
import org.hardplus.exact.LimitException;
import org.jspecify.annotations.Nullable;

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
    Integer format = null;
    Map<String, String> texts = new LinkedHashMap<>();
    Map<String, Certificate.Value> point = null;
    Failure failure = null;
    Certificate.Example example = null;
    List<String> cites = List.of();
    List<Certificate.Lemma> lemmas = List.of();
    List<Certificate.Entry> terms = List.of();
    List<Certificate.Line> steps = List.of();
    List<Certificate> embedded = List.of();
    expect(JsonToken.START_OBJECT, "an object");
    for (String field = nextField(); field != null; field = nextField()) {
      switch (field) {
        case "format" -> format = format();
        case "id", "verdict", "statement", "definitions" -> texts.put(field, text());
        case "cites" -> cites = list(this::text);
        case "counterexample" -> point = map(this::value);
        case "failure" -> failure = failure();
        case "example" -> example = example();
        case "lemmas" -> lemmas = list(this::lemma);
        case "terms" -> terms = list(this::entry);
        case "steps" -> steps = list(this::line);
        case "embedded" -> embedded = list(this::certificate);
        default -> throw unknown(field);
      }
    }
    required(format, "format");
    Optional<Certificate.Counterexample> counterexample =
        point == null && failure == null
            ? Optional.empty()
            : Optional.of(
                new Certificate.Counterexample(
                    required(point, "counterexample"), required(failure, "failure")));
    return new Certificate(
        required(texts.get("id"), "id"),
        required(texts.get("verdict"), "verdict"),
        required(texts.get("statement"), "statement"),
        texts.getOrDefault("definitions", ""),
        cites,
        counterexample,
        Optional.ofNullable(example),
        lemmas,
        terms,
        steps,
        embedded);
  }

  private int format() throws IOException {
    if (integer() < 1 || integer() > Certificate.FORMAT) {
      throw error("this release reads formats 1 to " + Certificate.FORMAT + ", not " + integer());
    }
    return integer();
  }

  private Certificate.Value value() throws IOException {
    return json.hasToken(JsonToken.START_OBJECT)
        ? new Certificate.Cases(map(this::text))
        : new Certificate.Expression(text());
  }

  private Failure failure() throws IOException {
    Map<String, Integer> fields = map(this::integer);
    if (fields.size() != 1 || !(fields.containsKey("false") || fields.containsKey("undefined"))) {
      throw error("a failure has one field, \"false\" or \"undefined\"");
    }
    return new Failure(fields.values().iterator().next(), fields.containsKey("undefined"));
  }

  private Certificate.Example example() throws IOException {
    Map<String, Certificate.Value> point = null;
    Integer step = null;
    expect(JsonToken.START_OBJECT, "an object");
    for (String field = nextField(); field != null; field = nextField()) {
      switch (field) {
        case "point" -> point = map(this::value);
        case "step" -> step = integer();
        default -> throw unknown(field);
      }
    }
    return new Certificate.Example(required(point, "point"), required(step, "step"));
  }

  private Certificate.Lemma lemma() throws IOException {
    Map<String, String> fields = map(this::text);
    String id = required(fields.get("id"), "id");
    if (fields.size() != 2) {
      throw error("a lemma has an \"id\" and either a \"hash\" or a \"cited\" statement");
    }
    String cited = fields.get("cited");
    return cited != null
        ? new Certificate.Cited(id, cited)
        : new Certificate.Proved(id, required(fields.get("hash"), "hash"));
  }

  private Certificate.Entry entry() throws IOException {
    List<String> words = new ArrayList<>();
    List<Integer> arguments = new ArrayList<>();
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

  private Certificate.Line line() throws IOException {
    String rule = null;
    String name = "";
    List<Integer> premises = List.of();
    List<Integer> terms = List.of();
    expect(JsonToken.START_OBJECT, "an object");
    for (String field = nextField(); field != null; field = nextField()) {
      switch (field) {
        case "rule" -> rule = text();
        case "name" -> name = text();
        case "from" -> premises = list(this::integer);
        case "terms" -> terms = list(this::integer);
        default -> throw unknown(field);
      }
    }
    return new Certificate.Line(required(rule, "rule"), premises, terms, name);
  }

  /** Moves to the value of the next field and returns the field's name, or null at the end. */
  private @Nullable String nextField() throws IOException {
    String field = json.nextFieldName();
    if (field != null) {
      json.nextToken();
    }
    return field;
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
    for (String field = nextField(); field != null; field = nextField()) {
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

  private <T> T required(@Nullable T value, String field) throws JsonParseException {
    if (value == null) {
      throw error("the field \"" + field + "\" is missing");
    }
    return value;
  }

  private JsonParseException unknown(String field) {
    return error("a certificate has no field \"" + field + "\" here");
  }

  private JsonParseException error(String cause) {
    return new JsonParseException(json, cause);
  }
}
