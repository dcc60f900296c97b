package org.hardplus.rbm.construction;

import java.util.List;
import java.util.Locale;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.report.narration.Remarks;

/**
 * A network whose weights are still formulas, and the claim that will be made of it.
 *
 * @param purpose what the network computes, such as "a symmetric function"
 * @param error how far its output may be from that
 * @param notes what else a user should know of the claim
 */
public record Blueprint(
    Activation activation,
    Size size,
    String purpose,
    Rational error,
    Rounding rounding,
    Template text,
    List<String> notes) {
  public Blueprint {
    text = text.with("m", size.neurons()).with("n", size.inputs());
    notes = List.copyOf(notes);
  }

  Blueprint(
      Activation activation,
      Size size,
      String purpose,
      Rational error,
      Rounding rounding,
      Template text) {
    this(activation, size, purpose, error, rounding, text, List.of());
  }

  public String title() {
    return String.format(
        Locale.ROOT,
        "A %s network of %s on %s %s %s",
        activation.word(),
        Remarks.counted(size.neurons(), "neuron"),
        Remarks.counted(size.inputs(), "input"),
        error.isZero() ? "computes" : "is within " + Calculations.shown(error) + " of",
        purpose);
  }
}
