package org.hardplus.checker.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Text to be parsed, and the name by which errors refer to it. */
public record Source(String name, String text) {
  /** A file of the trusted code, which lies beside the class. */
  public static Source bundled(Class<?> owner, String name) {
    try (InputStream stream = Objects.requireNonNull(owner.getResourceAsStream(name))) {
      return new Source(name, new String(stream.readAllBytes(), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
