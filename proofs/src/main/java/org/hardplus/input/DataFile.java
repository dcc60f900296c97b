package org.hardplus.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.hardplus.checker.InputError;

/** Opens a file of numbers. */
final class DataFile {
  private DataFile() {}

  static boolean isJson(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  static void checkSize(Path path, int limit) throws IOException {
    if (Files.isDirectory(path)) {
      throw new InputError(path, "it is a folder, not a file");
    }
    checkLength(path, Files.size(path), limit);
  }

  static String text(Path path, int limit) throws IOException {
    checkSize(path, limit);
    try (InputStream stream = Files.newInputStream(path)) {
      // A pipe has no size until it is read.
      byte[] bytes = stream.readNBytes(limit + 1);
      checkLength(path, bytes.length, limit);
      String text = new String(bytes, UTF_8);
      if (text.indexOf('\0') >= 0) {
        throw new InputError(path, "it is not UTF-8 text; save it as CSV in UTF-8");
      }
      return text.replace("\uFEFF", "");
    }
  }

  private static void checkLength(Path path, long length, int limit) {
    if (length > limit) {
      throw new InputError(path, "it is larger than the limit of " + limit + " bytes");
    }
  }
}
