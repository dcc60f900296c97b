package org.hardplus.construction;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.exact.Rational;

/** A bundled text in the claim language, with places such as ${n} for numbers and tables. */
final class Template {
  private static final Pattern PLACE = Pattern.compile("\\$\\{(\\w+)}");
  private static final Pattern LET = Pattern.compile("(?m)^ *let (.*)$");

  private final String text;
  private final Map<String, String> values;

  private Template(String text, Map<String, String> values) {
    this.text = text;
    this.values = values;
  }

  static Template named(String name) {
    try (InputStream stream =
        Objects.requireNonNull(Template.class.getResourceAsStream(name + ".template"), name)) {
      return new Template(new String(stream.readAllBytes(), UTF_8), Map.of());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Template with(String place, String value) {
    Map<String, String> more = new HashMap<>(values);
    more.put(place, value);
    return new Template(text, more);
  }

  Template with(String place, long value) {
    return with(place, Long.toString(value));
  }

  Template with(String place, Rational value) {
    return with(place, value.toString());
  }

  Template withList(String place, List<Rational> list) {
    return with(place, list.toString());
  }

  Template withRows(String place, List<List<Rational>> rows) {
    return with(
        place, rows.stream().map(List::toString).collect(Collectors.joining(",\n  ", "[", "]")));
  }

  /** Puts this text's defs and proof steps into the claim of another, and keeps the values. */
  Template inside(Template claim) {
    String[] parts = text.split("# steps\\R", 2);
    Map<String, String> both = new HashMap<>(values);
    both.putAll(claim.values);
    return new Template(
        claim.text.replace("${defs}", parts[0]).replace("${steps}", parts[1]), both);
  }

  /**
   * The defs that come before the network's tables, and the script's abbreviations as defs too. The
   * script has no defs for these because the kernel remembers each call of one, which is slow.
   */
  String formulas() {
    String abbreviations =
        LET.matcher(text)
            .results()
            .map(let -> "def " + let.group(1) + "\n")
            .collect(Collectors.joining());
    return fill(text.substring(0, text.indexOf("# network")) + abbreviations);
  }

  String whole() {
    return fill(text);
  }

  private String fill(String part) {
    return PLACE
        .matcher(part)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(
                    Objects.requireNonNull(values.get(place.group(1)), place.group())));
  }
}
