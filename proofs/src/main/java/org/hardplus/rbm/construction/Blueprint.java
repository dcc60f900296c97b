package org.hardplus.rbm.construction;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;

/** A network whose weights are still formulas, and the claim that will be made of it. */
public final class Blueprint {
  private final Activation activation;
  private final Size size;
  private final String purpose;
  private final Rational error;
  private final Rounding rounding;
  private final Template text;
  private final List<String> notes;

  /**
   * @param purpose what the network computes, such as "a symmetric function"
   * @param error how far its output may be from that
   */
  Blueprint(
      Activation activation,
      Size size,
      String purpose,
      Rational error,
      Rounding rounding,
      Template text) {
    this.activation = activation;
    this.size = size;
    this.purpose = purpose;
    this.error = error;
    this.rounding = rounding;
    this.text = text.with("m", size.neurons()).with("n", size.inputs());
    this.notes = new ArrayList<>();
  }

  Blueprint noting(String note) {
    notes.add(note);
    return this;
  }

  Activation activation() {
    return activation;
  }

  Size size() {
    return size;
  }

  Rounding rounding() {
    return rounding;
  }

  Template text() {
    return text;
  }

  public Rational error() {
    return error;
  }

  /** What else a user should know of the claim. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  public String title() {
    return String.format(
        Locale.ROOT,
        "A %s network of %s on %s %s %s",
        activation.word(),
        counted(size.neurons(), "neuron"),
        counted(size.inputs(), "input"),
        error.isZero() ? "computes" : "is within " + Calculations.shown(error) + " of",
        purpose);
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
