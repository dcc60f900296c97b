package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hardplus.checker.Display;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.sweep.Finding;
import org.hardplus.rbm.sweep.Goal;
import org.hardplus.rbm.sweep.SweepResult;
import org.hardplus.rbm.sweep.SweptNetwork;
import org.hardplus.rbm.sweep.Tolerance;

/** The result of a sweep as text and as JSON. */
record SweepReport(
    SweptNetwork subject,
    Goal goal,
    Optional<Echo> echo,
    SweepResult result,
    Tolerance tolerance,
    Optional<Finding> finding) {
  private static final MathContext SHORT = new MathContext(12);

  /** One figure. Where a single number stands for its enclosure, it is the end on the safe side. */
  private record Figure(
      String key, String inputKey, String label, SweepResult.Extreme extreme, boolean safeAbove) {
    String safeEnd() {
      return safeAbove ? upper(extreme.value()) : lower(extreme.value());
    }
  }

  private List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure("min", "minInput", "least output", result.least(), false));
    figures.add(new Figure("max", "maxInput", "greatest output", result.greatest(), true));
    if (goal.hasTargets()) {
      figures.add(new Figure("maxError", "worstInput", "worst error", result.error(), true));
    } else if (goal instanceof Goal.Margin) {
      figures.add(new Figure("margin", "worstInput", "margin", result.margin(), false));
    }
    return figures;
  }

  void print(PrintWriter out) {
    Network network = subject.network();
    out.printf(
        Locale.ROOT,
        "%s network, n = %d, m = %d: %,d inputs, %s in %s%n",
        network.activation().word(),
        network.inputs(),
        subject.neurons(),
        1L << network.inputs(),
        result.isExact() ? "exact" : "enclosed",
        result.method());
    subject.notes().forEach(note -> out.println(Display.line(note)));
    echo.ifPresent(read -> EchoReport.print(out, read));
    for (Figure figure : figures()) {
      String input = figure.extreme().input();
      String place = input.isEmpty() ? "" : "  at " + input;
      out.printf("%-16s %s%s%n", figure.label(), readable(figure.extreme().value()), place);
    }
    if (goal instanceof Goal.Margin margin) {
      result
          .bestSeparation(margin)
          .filter(best -> best.margin().lower().signum() > 0)
          .ifPresent(
              best ->
                  out.printf(
                      "%-16s %s  with --threshold %s%n",
                      "widest margin", readable(best.margin()), threshold(best)));
    }
    finding.ifPresent(outcome -> out.println(outcome.word() + ": " + reason(outcome)));
  }

  private String reason(Finding outcome) {
    String more = "; --digits gives narrower enclosures";
    if (goal instanceof Goal.Margin margin) {
      String figure = "the margin at the threshold " + margin.threshold();
      return switch (outcome) {
        case MET -> figure + " is positive";
        case MISSED -> figure + " is not positive";
        case TOO_CLOSE, TOO_COARSE -> figure + " cannot be told from zero" + more;
      };
    }
    if (outcome == Finding.MET && tolerance.value().isZero()) {
      return "every output equals its target";
    }
    String bound =
        "the tolerance "
            + brief(tolerance.value())
            + (tolerance.given() ? "" : " (the default of --tolerance)");
    return switch (outcome) {
      case MET -> "the worst error is within " + bound;
      case MISSED -> "the worst error is above " + bound;
      case TOO_CLOSE -> "the worst error cannot be told from " + bound + more;
      case TOO_COARSE ->
          "the worst error is within "
              + bound
              + ", but a constant would be as near to these targets; give --tolerance";
    };
  }

  void write(JsonGenerator json) throws IOException {
    Network network = subject.network();
    json.writeNumberField("inputs", 1L << network.inputs());
    json.writeNumberField("n", network.inputs());
    json.writeNumberField("neurons", subject.neurons());
    json.writeStringField("activation", network.activation().word());
    json.writeStringField("method", result.method());
    json.writeBooleanField("exact", result.isExact());
    for (Figure figure : figures()) {
      json.writeStringField(figure.key(), figure.safeEnd());
      json.writeStringField(figure.inputKey(), figure.extreme().input());
    }
    if (goal.hasTargets()) {
      json.writeStringField("tolerance", tolerance.value().toString());
    } else if (goal instanceof Goal.Margin margin) {
      json.writeStringField("threshold", margin.threshold().toString());
      Optional<SweepResult.Separation> best = result.bestSeparation(margin);
      if (best.isPresent()) {
        json.writeStringField("bestThreshold", threshold(best.get()));
        json.writeStringField("bestMargin", lower(best.get().margin()));
      }
    }
    if (finding.isPresent()) {
      json.writeStringField("outcome", finding.get().word());
    }
    if (!result.isExact()) {
      writeEnclosures(json);
    }
    JsonOption.strings(json, "notes", subject.notes());
    if (echo.isPresent()) {
      EchoReport.write(json, echo.get());
    }
  }

  private void writeEnclosures(JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("enclosures");
    for (Figure figure : figures()) {
      json.writeObjectFieldStart(figure.key());
      json.writeStringField("lower", lower(figure.extreme().value()));
      json.writeStringField("upper", upper(figure.extreme().value()));
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private static String threshold(SweepResult.Separation best) {
    return end(best.threshold(), best.margin(), RoundingMode.HALF_EVEN);
  }

  private static String readable(Interval value) {
    if (!value.isPoint()) {
      return "[" + lower(value) + ", " + upper(value) + "]";
    }
    Rational exact = value.lower();
    return exact.isInteger() || exact.bitLength() < 8
        ? exact.toString()
        : exact
            + " (about "
            + Digits.spell(Digits.decimal(exact, SHORT).stripTrailingZeros())
            + ")";
  }

  /** A decimal where a short one is exact, as for a tolerance of 1e-30. */
  private static String brief(Rational value) {
    BigDecimal decimal = Digits.decimal(value, SHORT).stripTrailingZeros();
    return Rational.of(decimal).equals(value) ? Digits.spell(decimal) : value.toString();
  }

  private static String lower(Interval value) {
    return end(value.lower(), value, RoundingMode.FLOOR);
  }

  private static String upper(Interval value) {
    return end(value.upper(), value, RoundingMode.CEILING);
  }

  /** Exact for a point, and otherwise with the decimal places that the width makes worth while. */
  private static String end(Rational number, Interval enclosure, RoundingMode rounding) {
    if (enclosure.isPoint() || number.isZero()) {
      return number.toString();
    }
    int places = Digits.decimal(enclosure.width(), new MathContext(1)).scale() + 1;
    BigDecimal top = new BigDecimal(number.numerator());
    BigDecimal rounded = top.divide(new BigDecimal(number.denominator()), places, rounding);
    return rounded.signum() == 0 ? "0" : Digits.spell(rounded);
  }
}
