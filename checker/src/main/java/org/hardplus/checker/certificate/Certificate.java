package org.hardplus.checker.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.statement.Failure;

/**
 * A certificate of format 1 as it was read. Nothing in it has been checked.
 *
 * @param statement the claim as text, after the definitions that it needs
 * @param definitions the text of further definitions that only the proof needs
 * @param cites the ids of all cited statements on which the proof rests, sorted
 * @param embedded certificates of lemmas that travel inside this one
 */
public record Certificate(
    String id,
    String verdict,
    String statement,
    String definitions,
    List<String> cites,
    Optional<Counterexample> counterexample,
    Optional<Example> example,
    List<Lemma> lemmas,
    List<Entry> terms,
    List<Line> steps,
    List<Certificate> embedded) {
  /** The latest. Each format only adds to the one before, so all are read alike. */
  public static final int FORMAT = 2;

  /** A point at which the claim fails, and how. */
  public record Counterexample(Map<String, Value> point, Failure failure) {}

  /** A point that meets the assumptions, and the step that shows it. */
  public record Example(Map<String, Value> point, int step) {}

  /** The value of a variable at a point. */
  public sealed interface Value {}

  /** A term without variables, as text. */
  public record Expression(String text) implements Value {}

  /** A function given at some arguments, such as "0" or "1,2", and under "else" at all others. */
  public record Cases(Map<String, String> values) implements Value {}

  /** A statement that the proof uses. */
  public sealed interface Lemma {
    String id();
  }

  /** A lemma with its own certificate, whose statement has this SHA-256 hash. */
  public record Proved(String id, String hash) implements Lemma {}

  /** A statement taken on trust, as text. */
  public record Cited(String id, String statement) implements Lemma {}

  /** One row of the table of terms: words that name the head, then rows of earlier terms. */
  public record Entry(List<String> words, List<Integer> arguments) {}

  /** A step, with its terms given as rows of the table. */
  public record Line(String rule, List<Integer> premises, List<Integer> terms, String name) {}

  /** The hash by which other certificates name this one's statement. */
  public String hash() {
    return hashOf(statement);
  }

  public Proved asLemma() {
    return new Proved(id, hash());
  }

  public static String hashOf(String statement) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(statement.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("every JDK has SHA-256", impossible);
    }
  }
}
