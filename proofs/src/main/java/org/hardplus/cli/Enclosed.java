package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import org.hardplus.exact.Interval;
import org.hardplus.numeric.Digits;
import org.hardplus.rbm.partition.Effort;

/**
 * A value that logz or distance has enclosed, for printing.
 *
 * @param tight whether the enclosure is as narrow as the digits that were asked for
 */
record Enclosed(Digits digits, boolean tight) {
  static Enclosed of(Interval value, Effort effort) {
    return new Enclosed(new Digits(value, effort.digits()), effort.isMetBy(value));
  }

  private Optional<String> rounded() {
    return digits.rounded().map(Digits::spell);
  }

  void print(PrintWriter out, String name) {
    if (rounded().isPresent()) {
      out.println(name + " = " + rounded().get());
      out.println("  " + digits.bounds());
      return;
    }
    out.println(name + " is " + digits.bounds());
    if (digits.enclosure().abs().lower().isZero()) {
      out.println("  It cannot be told from zero.");
    } else if (!tight) {
      out.println(
          "  More digits need more time than was allowed; see " + Effort.LIMIT_OPTION + ".");
    }
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStringField("lower", Digits.spell(digits.lower()));
    json.writeStringField("upper", Digits.spell(digits.upper()));
    json.writeStringField("value", rounded().orElse(null));
  }
}
