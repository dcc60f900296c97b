package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hardplus.checker.Display;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.model.Model;
import org.hardplus.rbm.model.ModelFile;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.partition.Effort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What logz and distance share: the model, how to read it, and how hard to work. */
final class ModelOptions {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "An RBM as .npz, .mat, HDF5 or JSON, or a softplus network.")
  private Path file = Path.of("");

  @Option(
      names = "--digits",
      paramLabel = "N",
      description = "Significant digits. Default: 12 for logz, 10 for distance.")
  private @Nullable String digits;

  @Option(
      names = Effort.LIMIT_OPTION,
      paramLabel = "S",
      description =
          "Refuse work estimated at more seconds of one core, and stop work that takes twice as"
              + " many. Default: 600.")
  private String maxSeconds = "600";

  @Mixin private final ArrayOptions arrays = new ArrayOptions();

  Model read() {
    return ModelFile.read(file, arrays.choices());
  }

  Effort effort(int defaultDigits) {
    Rational limit = NumberOption.rational(Effort.LIMIT_OPTION, maxSeconds);
    if (limit.signum() <= 0) {
      throw new InputError(Effort.LIMIT_OPTION + " is " + maxSeconds + ", and must be above 0");
    }
    return new Effort(
        digits == null ? defaultDigits : NumberOption.count("--digits", digits, Effort.MAX_DIGITS),
        Doubles.near(limit));
  }

  static void print(PrintWriter out, Rbm rbm, List<String> notes) {
    out.println();
    out.println(
        "The model has " + rbm.visible() + " visible and " + rbm.hidden() + " hidden units.");
    notes.forEach(note -> out.println(Display.line(note)));
  }

  /** What the notes say of the file, for programs. */
  static void writeSource(JsonGenerator json, Model model) throws IOException {
    Optional<Model.Source> source = model.source();
    json.writeStringField("weights", source.map(Model.Source::weights).orElse(null));
    json.writeStringField("visibleBias", source.map(Model.Source::visibleBias).orElse(null));
    json.writeStringField("hiddenBias", source.map(Model.Source::hiddenBias).orElse(null));
    json.writeStringField("layout", source.map(read -> read.layout().toString()).orElse(null));
    json.writeStringField("units", model.units().name().toLowerCase(Locale.ROOT));
  }

  static void write(JsonGenerator json, Rbm rbm, List<String> notes) throws IOException {
    json.writeNumberField("visible", rbm.visible());
    json.writeNumberField("hidden", rbm.hidden());
    JsonOption.strings(json, "notes", notes);
  }
}
