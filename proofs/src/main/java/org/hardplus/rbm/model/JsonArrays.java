package org.hardplus.rbm.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.JsonTokens;
import org.hardplus.rbm.model.hdf.Unreadable;
import org.jspecify.annotations.Nullable;

/** One value of a JSON object as an array of nested lists. An object inside it is a group. */
final class JsonArrays {
  private final JsonTokens tokens;
  private final List<Rational> entries = new ArrayList<>();
  private final Map<Integer, Integer> lengthAtDepth = new HashMap<>();
  private int depthOfNumbers = -1;

  /** Told only if the array is used. */
  private @Nullable String fault;

  private JsonArrays(JsonTokens tokens) {
    this.tokens = tokens;
  }

  static List<StoredArray> of(JsonTokens tokens) throws IOException {
    if (tokens.kind() != JsonToken.START_OBJECT) {
      throw tokens.mismatch("an object that holds a softplus network or named arrays");
    }
    List<StoredArray> arrays = new ArrayList<>();
    collect("", tokens, arrays);
    return arrays;
  }

  private static void collect(String prefix, JsonTokens tokens, List<StoredArray> arrays)
      throws IOException {
    while (tokens.nextMember()) {
      String path = prefix + tokens.name();
      if (tokens.kind() == JsonToken.START_OBJECT) {
        collect(path + "/", tokens, arrays);
        continue;
      }
      Optional<String> text =
          tokens.kind() == JsonToken.VALUE_STRING ? Optional.of(tokens.text()) : Optional.empty();
      JsonArrays array = new JsonArrays(tokens);
      try {
        array.walk(0);
      } catch (JsonProcessingException malformed) {
        // Python writes NaN and Infinity, which are not JSON.
        throw tokens.error("in the array '" + path + "', " + JsonTokens.causeOf(malformed));
      }
      arrays.add(new StoredArray(path, array::numbers, () -> text));
    }
  }

  private void walk(int depth) throws IOException {
    tokens.count(2L * Numbers.MAX_ENTRIES);
    if (!tokens.kind().isStructStart()) {
      number(depth);
      return;
    }
    if (tokens.kind() == JsonToken.START_OBJECT) {
      note("holds an object");
    }
    int length = 0;
    for (; tokens.nextMember(); length++) {
      walk(depth + 1);
    }
    Integer earlier = lengthAtDepth.putIfAbsent(depth, length);
    if (earlier != null && earlier != length) {
      note("has rows of lengths " + earlier + " and " + length);
    }
  }

  private void number(int depth) throws IOException {
    if (depthOfNumbers >= 0 && depthOfNumbers != depth) {
      note("mixes numbers and lists");
    }
    depthOfNumbers = depth;
    try {
      entries.add(tokens.number());
    } catch (InputError notNumber) {
      note("has a bad entry: " + notNumber.reason());
    }
  }

  private void note(String problem) {
    if (fault == null) {
      fault = problem + " (line " + tokens.place().line() + ")";
    }
  }

  private Numbers numbers() {
    if (fault != null) {
      throw Unreadable.because(fault);
    }
    if (depthOfNumbers >= 0 && depthOfNumbers != lengthAtDepth.size()) {
      throw Unreadable.because("mixes numbers and lists");
    }
    int[] shape =
        IntStream.range(0, lengthAtDepth.size())
            .map(depth -> lengthAtDepth.getOrDefault(depth, 0))
            .toArray();
    return new Numbers(Numbers.shapeOf(shape), false, entries::get);
  }
}
