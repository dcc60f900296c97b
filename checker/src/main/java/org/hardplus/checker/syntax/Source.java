package org.hardplus.checker.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Text to be parsed, and the name by which errors refer to it. */
public record Source(String name, String text) {
  /** A file that is packed with the code, in a folder such as {@code /org/hardplus/library/}. */
  public static Source bundled(String folder, String name) {
    try (InputStream stream = Source.class.getResourceAsStream(folder + name)) {
      return new Source(
          name, new String(Objects.requireNonNull(stream, name).readAllBytes(), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
