package org.hardplus.rbm.construction;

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

/**
 * A bundled text in the claim language, with places such as ${n} for numbers and tables. Each part
 * is a resource, such as compact.defs. A construction has no claim, and a claim has no steps.
 *
 * @param defs the imports, and all defs but the network's tables
 * @param weights the formulas of the weights, one a line. The script abbreviates them with let,
 *     because the kernel remembers each call of a def, which is slow
 * @param steps the steps of the script that show what a network with those weights computes
 * @param claim the network's tables and the claim, with the place ${steps}
 */
record Template(
    String defs, String weights, String steps, String claim, Map<String, String> values) {
  private static final Pattern PLACE = Pattern.compile("\\$\\{(\\w+)}");

  static Template named(String name) {
    return new Template(
        part(name + ".defs"),
        part(name + ".weights"),
        part(name + ".steps"),
        part(name + ".claim"),
        Map.of());
  }

  private static String part(String resource) {
    try (InputStream stream = Template.class.getResourceAsStream(resource)) {
      return stream == null ? "" : new String(stream.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Template with(String place, String value) {
    Map<String, String> more = new HashMap<>(values);
    more.put(place, value);
    return new Template(defs, weights, steps, claim, more);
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

  /** Completes this construction with the claim of another text. */
  Template inside(Template other) {
    return new Template(other.defs + defs, weights, steps, other.claim, values);
  }

  /** A file that defines the weights, from which the network's tables are computed. */
  String formulas() {
    return fill(defs + weightsAfter("def "));
  }

  String whole() {
    return fill(defs + claim.replace("${steps}", weightsAfter("    let ") + steps));
  }

  private String weightsAfter(String keyword) {
    return weights.lines().map(line -> keyword + line + "\n").collect(Collectors.joining());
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
