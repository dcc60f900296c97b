package org.hardplus.rbm.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;

/** Walks through a JSON file value by value, reading numbers exactly and naming places. */
public final class JsonTokens {
  private static final int REMEMBERED_NUMBERS = 1 << 16;
  private static final Pattern PARSER_DETAIL =
      Pattern.compile(" \\((?:start marker|for |not recognized)|: enable `");
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNumberLength(Rational.MAX_DIGITS).build())
          .build();

  /** Reads the value that is current, up to its last token. */
  public interface Reading<T> {
    T from(JsonTokens tokens) throws IOException;
  }

  private final String file;
  private final JsonParser parser;
  private final Map<String, Rational> numbers = new HashMap<>();
  private long counted;

  private JsonTokens(String file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /** Reads the one value of a file, or throws {@link InputError}. */
  public static <T> T read(Path path, Reading<T> reading) {
    try (InputStream stream = Files.newInputStream(path);
        JsonParser parser = JSON.createParser(stream)) {
      JsonTokens tokens = new JsonTokens(path.toString(), parser);
      if (parser.nextToken() == null) {
        throw new InputError(path, "it holds no numbers");
      }
      T value = reading.from(tokens);
      if (parser.nextToken() != null) {
        throw tokens.error("there is more after the end of the JSON value");
      }
      return value;
    } catch (JsonProcessingException malformed) {
      JsonLocation at = Objects.requireNonNullElse(malformed.getLocation(), JsonLocation.NA);
      throw new InputError(path.toString(), at.getLineNr(), at.getColumnNr(), causeOf(malformed));
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  /** The parser's complaint, without its advice to programmers. */
  public static String causeOf(JsonProcessingException malformed) {
    return "this is not valid JSON: " + PARSER_DETAIL.split(malformed.getOriginalMessage(), 2)[0];
  }

  /** Moves to the next value of the open list or object. False at its end. */
  public boolean nextMember() throws IOException {
    return !parser.nextValue().isStructEnd();
  }

  /** Moves past all that the current value holds. */
  public void skip() throws IOException {
    parser.skipChildren();
  }

  public JsonToken kind() {
    return parser.currentToken();
  }

  /** The key of the current value, or "" in a list. */
  public String name() throws IOException {
    return Objects.requireNonNullElse(parser.currentName(), "");
  }

  public String text() throws IOException {
    return parser.getText();
  }

  /** The current number or string. Equal spellings mostly share one number. */
  public Rational number() throws IOException {
    Rational number = numbers.get(text());
    if (number == null) {
      if (kind().isStructStart()) {
        throw mismatch("a number");
      }
      number = Notation.number(cell());
      if (numbers.size() == REMEMBERED_NUMBERS) {
        numbers.clear();
      }
      numbers.put(text(), number);
    }
    return number;
  }

  /** Counts one more value, and refuses a file that has more than the limit. */
  public void count(long limit) {
    counted++;
    if (counted > limit) {
      throw new InputError(file, 0, 0, "it has more than " + limit + " values, the limit");
    }
  }

  /** Says what should stand in place of the current value. */
  public InputError mismatch(String expected) throws IOException {
    return error("expected " + expected + ", but found " + cell().quoted());
  }

  /** An error at the current token. */
  public InputError error(String cause) {
    return place().error(cause);
  }

  /** Where a token stands, for an error that shows only later. */
  public record Place(String file, int line, int column) {
    public InputError error(String cause) {
      return new InputError(file, line, column, cause);
    }
  }

  public Place place() {
    JsonLocation at = parser.currentTokenLocation();
    return new Place(file, at.getLineNr(), at.getColumnNr());
  }

  /** The current key, in quotation marks and safe to print. */
  public String quotedName() throws IOException {
    return cell().withText(name()).quoted();
  }

  Cell cell() throws IOException {
    Place at = place();
    return new Cell(text(), file, at.line(), at.column());
  }
}
