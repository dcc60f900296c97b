package org.hardplus.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import org.hardplus.checker.certificate.Certificate;

/** Names the file that belongs to an id, the same way in every locale. */
public final class FileNames {
  /** File systems allow 255 bytes, and the extension needs some. */
  private static final int MAX_BYTES = 240;

  private static final int KEPT_CHARACTERS = 48;
  private static final int HASH_DIGITS = 16;

  private FileNames() {}

  /** The id itself or, if that is too long for a file, its start and a hash. */
  public static String stem(String id) {
    if (id.getBytes(UTF_8).length <= MAX_BYTES) {
      return id;
    }
    return id.substring(0, id.offsetByCodePoints(0, KEPT_CHARACTERS))
        + "~"
        + Certificate.hashOf(id).substring(0, HASH_DIGITS);
  }

  /** The id's file in the folder. The extension has its dot. */
  public static Path in(Path folder, String id, String extension) {
    return in(folder, stem(id) + extension);
  }

  static Path in(Path folder, String name) {
    // A URI gives the name as UTF-8 bytes; a string would have to fit the locale's character set.
    URI address = URI.create("file:///" + URLEncoder.encode(name, UTF_8).replace("+", "%20"));
    return folder.resolve(Path.of(address).getFileName());
  }

  /** Whether {@code verify} finds the id's file by its name, whatever the locale. */
  static boolean isPlain(String id) {
    return id.length() <= MAX_BYTES && id.chars().allMatch(character -> character < 128);
  }
}
