package org.hardplus.rbm.network;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.JsonTokens;
import org.hardplus.rbm.input.JsonTokens.Place;
import org.jspecify.annotations.Nullable;

/** Collects the fields of a network file, which come in any order, and checks that they fit. */
final class NetworkReader {
  static final Set<String> KEY_NAMES =
      Set.of("activation", "weights", "biases", "outputBias", "outputWeights", "inputs");

  private static final long MAX_NUMBERS = 20_000_000;
  private static final String KEYS =
      "activation, weights, biases, and optionally outputBias, outputWeights and inputs";

  private record Row(Place place, List<Rational> values) {}

  private final JsonTokens tokens;
  private @Nullable Activation activation;
  private @Nullable List<Row> weights;
  private @Nullable Row biases;
  private @Nullable Row outputWeights;
  private @Nullable Integer inputs;
  private Rational outputBias = Rational.ZERO;

  NetworkReader(JsonTokens tokens) {
    this.tokens = tokens;
  }

  Network network() throws IOException {
    if (tokens.kind() != JsonToken.START_OBJECT) {
      throw tokens.mismatch("a network, which is an object with the keys " + KEYS);
    }
    Place start = tokens.place();
    while (tokens.nextMember()) {
      field();
    }
    List<Row> rows = present(weights, "weights", start);
    int n = inputs != null ? inputs : rows.isEmpty() ? 0 : rows.get(0).values().size();
    return new Network(
        present(activation, "activation", start),
        n,
        rectangle(rows, n),
        onePerNeuron(present(biases, "biases", start), "biases", rows.size()),
        outputWeights == null
            ? Collections.nCopies(rows.size(), Rational.ONE)
            : onePerNeuron(outputWeights, "outputWeights", rows.size()),
        outputBias);
  }

  private void field() throws IOException {
    switch (tokens.name()) {
      case "activation" -> activation = activation();
      case "weights" ->
          weights =
              list(
                  "a list with a row of weights for each neuron",
                  each -> row("a neuron's row of weights, such as [1, \"-1/2\"]"));
      case "biases" -> biases = row("a list of biases");
      case "outputWeights" -> outputWeights = row("a list of output weights");
      case "outputBias" -> outputBias = tokens.number();
      case "inputs" -> inputs = inputCount();
      default ->
          throw tokens.error("unknown key " + tokens.quotedName() + "; a network has " + KEYS);
    }
  }

  private Activation activation() throws IOException {
    Activation named = Activation.named(tokens.text()).orElse(null);
    if (named == null) {
      throw tokens.mismatch("the activation hardplus, softplus or threshold");
    }
    return named;
  }

  private int inputCount() throws IOException {
    Rational count = tokens.number();
    if (!count.isInteger() || count.signum() < 0 || count.compareTo(Rational.of(MAX_NUMBERS)) > 0) {
      throw tokens.mismatch("the number of input bits, from 0 to " + MAX_NUMBERS);
    }
    return count.intValueExact();
  }

  private Row row(String expected) throws IOException {
    return new Row(tokens.place(), list(expected, JsonTokens::number));
  }

  private <T> List<T> list(String expected, JsonTokens.Reading<T> member) throws IOException {
    if (tokens.kind() != JsonToken.START_ARRAY) {
      throw tokens.mismatch(expected);
    }
    List<T> members = new ArrayList<>();
    while (tokens.nextMember()) {
      tokens.count(MAX_NUMBERS);
      members.add(member.from(tokens));
    }
    return List.copyOf(members);
  }

  private static <T> T present(@Nullable T value, String key, Place start) {
    if (value == null) {
      throw start.error("the network has no \"" + key + "\"");
    }
    return value;
  }

  private List<List<Rational>> rectangle(List<Row> rows, int n) {
    String standard = inputs == null ? "row 1 has " : "\"inputs\" is ";
    for (int j = 0; j < rows.size(); j++) {
      int length = rows.get(j).values().size();
      if (length != n) {
        String cause = "row " + (j + 1) + " of \"weights\" has length " + length;
        throw rows.get(j).place().error(cause + ", but " + standard + n);
      }
    }
    return rows.stream().map(Row::values).toList();
  }

  private static List<Rational> onePerNeuron(Row row, String key, int neurons) {
    if (row.values().size() != neurons) {
      String lengths = "\"" + key + "\" has length " + row.values().size() + ", but \"weights\" ";
      throw row.place().error(lengths + neurons + "; each has one entry for each hidden neuron");
    }
    return row.values();
  }
}
