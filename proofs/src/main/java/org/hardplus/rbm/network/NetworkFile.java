package org.hardplus.rbm.network;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.JsonTokens;

/** A network as JSON. The format is in docs/sweep.md. */
public final class NetworkFile {
  private static final Pattern ARRAYS =
      Pattern.compile("(?i)\\.(np[yz]|mat|h5|hdf5?|he5|pth?|ckpt|pkl|pickle|joblib|safetensors)$");

  private NetworkFile() {}

  /** Throws {@link InputError} for a file that is unreadable or malformed. */
  public static Network read(Path path) {
    if (ARRAYS.matcher(path.toString()).find()) {
      throw new InputError(
          path,
          "this needs a network as JSON, such as the network.json that 'build' writes;"
              + " an RBM's arrays are for 'logz', 'distance' and 'sweep'");
    }
    return JsonTokens.read(path, tokens -> new NetworkReader(tokens).network());
  }

  /** Tells a network from the arrays of an RBM, which JSON may hold too. */
  public static boolean isMeantAsNetwork(Path path) {
    if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      return !ARRAYS.matcher(path.toString()).find();
    }
    return JsonTokens.read(
        path,
        tokens -> {
          Set<String> keys = new HashSet<>();
          boolean object = tokens.kind() == JsonToken.START_OBJECT;
          while (object && tokens.nextMember()) {
            keys.add(tokens.name());
            tokens.skip();
          }
          tokens.skip();
          return !object
              || keys.containsAll(Set.of("activation", "biases"))
              || NetworkReader.KEY_NAMES.containsAll(keys);
        });
  }

  public static String text(Network network) {
    StringWriter text = new StringWriter();
    try {
      write(network, text);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  /** Writes one neuron a line, leaves out what has its default, and leaves the writer open. */
  public static void write(Network network, Writer out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.setPrettyPrinter(layout());
      json.writeStartObject();
      json.writeStringField("activation", network.activation().word());
      if (network.neurons() == 0) {
        json.writeNumberField("inputs", network.inputs());
      }
      json.writeArrayFieldStart("weights");
      for (List<Rational> row : network.weights()) {
        json.writeStartArray();
        finishList(json, row);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("biases");
      finishList(json, network.biases());
      if (!network.hasUnitOutputWeights()) {
        json.writeArrayFieldStart("outputWeights");
        finishList(json, network.outputWeights());
      }
      json.writeStringField("outputBias", network.outputBias().toString());
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static DefaultPrettyPrinter layout() {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    DefaultPrettyPrinter.Indenter rows =
        new DefaultPrettyPrinter.NopIndenter() {
          @Override
          public void writeIndentation(JsonGenerator json, int level) throws IOException {
            if ("weights".equals(json.getOutputContext().getParent().getCurrentName())) {
              lines.writeIndentation(json, level + 1);
            }
          }
        };
    return new DefaultPrettyPrinter().withObjectIndenter(lines).withArrayIndenter(rows);
  }

  private static void finishList(JsonGenerator json, List<Rational> values) throws IOException {
    for (Rational value : values) {
      json.writeString(value.toString());
    }
    json.writeEndArray();
  }
}
